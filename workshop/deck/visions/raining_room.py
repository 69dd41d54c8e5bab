from workshop.deck.visions._keepsakes import book, umbrella
from workshop.deck.visions._wildlife import cat, toadstool
from workshop.painter.kit import *

V = View(72, 62, 150, 90)
VELVET = "b84858 702840"
TUFTS = ("diamonds", "481828", 6, 0.3)
ARMCHAIR = [
    line("-17 -6 -19 0; 17 -6 19 0; -11 -8 -11 -3", "382018", (3.4, 1.8)),
    thing(twin("0 -58 12 -56 19 -50 17 -36 16 -16! 0 -16"), VELVET, vol=0.6, pattern=TUFTS),
    [dot(x, y, 0.8, "481828") for x, y in ((-7, -47), (7, -47), (0, -41), (-7, -35), (7, -35))],
    thing(box(-19, -15, 38, 10, 2), darker(VELVET, 0.2), vol=0.5),
    thing(box(-15, -22, 30, 9, 4), "d06070 883048", drop=0.8),
    shade(oval(0, -21, 9, 2), 0.6),
    flat(oval(0, -20, 9, 1.6), "b8d0e0"),
    line("4 -19 5 -14 5 0", "c8e0f0", (1.4, 0.4), a=0.8),
    mirrored([thing(limb("19 -27 18 -8", (9, 6)), VELVET, drop=0.8), line(spiral(19, -27, 3, 1.5), "e8a870", 0.35)]),
]
OUTSIDE = [
    sky("88d0f0 fff8b0", 80, 20),
    moon(30, 24, 7, "fff8c0", 0),
    hills(64, 3, "d8e060 88b840"),
    meadow(66, 80, "c8d850 68a038", 400, 5, "ffe020 ffffff", 0.2),
    line("20 0 20 80; 0 26 40 26; 0 52 40 52", "f0ead0", 1.6),
]

CARD = Recipe(
    description="Rain pours from a grey cloud indoors onto an empty red armchair, while the window shows a sunlit field; a cat shelters under a yellow umbrella by books and mushrooms.",
    sun=(96, 44),
    light="fff4b0",
    shade="303c60",
    air="8098b0",
    steps=[
        V.room(
            -26,
            150,
            190,
            46,
            fill("384860 607890", ("trellis", "98b0c0", 14, 0.3)),
            fill("485060 303848", ("planks", "181c28", 9, 0.6)),
            back=[
                group(inside(box(0, 0, 40, 78), OUTSIDE, ("f0ead0", 3)), 88, 72),
                flat(box(0, 180, 180, 10), "98a8b8"),
                stain(limb("20 40 21 120; 34 40 33 100; 62 40 63 130", (8, 1)), "283850", 0.5),
            ],
        ),
        water(122, "587090 283850", 0.6, 0.6),
        beam("96 44 70 44 20 140 72 146 96 92", 0.3),
        shadow(35, 128, 28),
        group(ARMCHAIR, 35, 128, 1.08, reflect=0.4),
        rain(520, (4, 26, 68, 132), size=9, angle=92, a=0.6),
        clouds("0 20 34 12 68 20", 12, "c8d0d8 687898 303c58"),
        [ripples(x, y, r) for x, y, r in ((14, 136, 9), (44, 140, 11), (58, 130, 6), (32, 147, 7))],
        shadow(80, 142, 17),
        group(umbrella("ffe840 e8b020"), 82, 138, 1.95, -8),
        group(cat(), 76, 142, -1.05),
        [
            group(book(c), x, y, 1.05, turn)
            for c, x, y, turn in (("286058", 14, 148, 0), ("a06028", 15, 143.4, -3), ("384888", 13, 139, 3))
        ],
        copies(toadstool("f8d880 d08838"), "12 133 .6 -8; 20 134 .42 12; 50 70 .45 20; 44 67 .3; 57 97 .4 14"),
        lighting("c0c8e0", (80, 70, 46, "786830"), (40, 100, 40, "504020")),
        glow(82, 56, 22, "fff090", 0.4),
    ],
)
