from workshop.deck.visions._keepsakes import GOLD, candlestick
from workshop.deck.visions._wildlife import cat
from workshop.painter.kit import *

V = View(70, 62, 150, 90)
FRAME = box(10, 14, 54, 74) - box(17, 21, 40, 60)
ABSENCE = twin("0 -52 7 -49 9 -41 7 -33 3.6 -29 4 -25 14 -20 18 -8 19 1! 0 1", 37, 81)
PRINT = flat(
    [
        blob("-2 -3 0 -7 2.4 -6 2.4 -2 1.4 2 1.4 5 -1 5.4 -1.4 2 -.6 0"),
        *[oval(x, y, 0.7) for x, y in ((-1.2, -7.6), (0.4, -8.6), (1.9, -8.2), (3, -7))],
    ],
    "e8ffff 90d8e0",
    drop=0.8,
)
PORTRAIT = [
    sky("d8a050 784828 302018", 84, 20),
    hills(62, 4, "485028"),
    curtain("44 20! 58 20! 58 82! 52 82! 54 50", "b02838 581020", 4),
    flat(ABSENCE, "e8f8f0 90b8c0", on=shine(poly("18 70 56 32 56 42 18 80"), 0.6, 0.4)),
    edge(ABSENCE, "201810", 0.6),
]

CARD = Recipe(
    description="A gilt portrait holds only a blank silhouette; wet footprints lead from it past a fallen rose to a ghost in a doorway, by a candle, a cobweb and a staring cat.",
    sun=(10, 80),
    light="ffd898",
    shade="102838",
    air="306878",
    steps=[
        fill("0c4858 187080", ("trellis", "58c0a8", 12, 0.45)),
        thing(box(-2, 96, 104, 12), "103840 082028", bevel=0.8, drop=0.7),
        V.level(-70, 0, 220, 84, fill("301c18 684028", ("planks", "140808", 13, 0.7))),
        inside(
            box(80, 30, 24, 78),
            [
                sky("205878 b8f0f0", 108, 30),
                mist(100, 10, 0.6, "ffffff"),
                group(figure(0, 0, 48, "ffffff", "walk", "ffffff", "e0f8ff", "ffffff", 1), 93, 106, a=0.55),
            ],
            ("281810", 3.6),
        ),
        beam("82 108 102 108 96 152 36 152", 0.25, "a0f0f0"),
        inside(box(17, 21, 40, 60), PORTRAIT),
        thing(FRAME, GOLD, bevel=2, metal=0.5, drop=1),
        [
            along(dot(0, 0, 1.2, GOLD, drop=0.6), p, n)
            for p, n in (
                ("13.5 18 13.5 84", 18),
                ("60.5 18 60.5 84", 18),
                ("14 17.5 60 17.5", 13),
                ("14 84.5 60 84.5", 13),
            )
        ],
        [
            thing(star(x, y, 6, 8, 0.65), GOLD, metal=0.5, drop=0.7)
            for x, y in ((12, 16), (62, 16), (12, 86), (62, 86), (37, 13))
        ],
        line("30 81 30 100; 36 81 36.6 114; 42 81 42 104", "c8f8f8", (2, 0.6, 1), a=0.75),
        flat("22 117 30 113 40 113 52 115 45 118 44 121 34 120 28 122", "88c8d0 386878", a=0.8),
        ripples(36, 117, 7),
        [
            group(group(PRINT, 0, 0, -size if index % 2 else size, turn), x, y, 1, 0, 0.7)
            for index, (x, y, size, turn) in enumerate(
                (
                    (38, 128, 1.05, 150),
                    (51, 133, 1.2, 110),
                    (62, 140, 1.25, 80),
                    (71, 129, 1.1, 50),
                    (84, 126, 1, 30),
                    (82, 117, 0.75, 24),
                    (91, 112, 0.6, 20),
                )
            )
        ],
        cobweb(0, 0, 24, 0, 90),
        shadow(11, 126, 8),
        group(candlestick(14), 10, 126, 1.6),
        glow(10, 84, 30, "ffb050", 0.6),
        shadow(68, 115, 10),
        group(cat("f8a850 a85018"), 68, 115, 1.25),
        line("18 140 32 145 48 146", "488040", 0.9, drop=0.7),
        thing([leaf(32, 145, 8, -40, 0.3), leaf(38, 146, 7, 150, 0.3)], "68a850 285830"),
        shadow(17, 145, 9),
        rose(17, 139, 8),
        flock("24 134 30 138 28 148", 6, 2.6, "d02840", "petal"),
        lighting("98a0b8", (14, 80, 62, "c09858"), (88, 110, 44, "508888")),
        gloom(46, 80, 110, 0.3),
        cobweb(98, 2, 34, 90, 180, "ffffff"),
    ],
)
