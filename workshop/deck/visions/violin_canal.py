from workshop.deck.visions._keepsakes import GOLD, book, galleon, note, quill
from workshop.deck.visions._trinkets import mask
from workshop.painter.kit import *

V = View(58, 26, 160, 70)
SPINES = "a83048 e8a060 286878 d87880 583868 f0d0a0"
BODY = twin("0 -30 9 -28 14 -20 12 -11! 8.6 -8 8.6 -1 13.6 2! 17 12 13 23 0 27")
HOLES = mirrored(
    [
        line("6 -6 4.4 -5 5 2 7 9 8.6 8", "200808", (0.5, 1.3, 0.5)),
        dot(6.2, -5.6, 0.9, "200808"),
        dot(8.6, 7.6, 1, "200808"),
    ]
)
VIOLIN = [
    shade(BODY.at(3, 8, 1.05), 0.9, 2),
    edge(BODY.at(1, 4.6, 1.08), "ffe0d8", 0.5, a=0.7),
    thing(BODY.at(1, 4), "581c10 280c08"),
    thing(BODY, "f09838 b04814", gloss=0.6, vol=0.45, on=[edge(BODY.at(0, 0, 0.92), "481808", 0.35), HOLES]),
    thing(limb("0 -28 0 -50 -1 -57", 3.6), "a04818"),
    dot(-2, -59, 3.8, "d07828"),
    line(spiral(-2, -59, 3.2, 2), "381008", 0.45),
    line("-4.6 -50 4.6 -51; -4.6 -53 4.6 -54", "201010", 1.2),
    thing(poly("-1.4 -48 1.4 -48 2.6 -10 -2.6 -10; -3 10 3 10 1 24 -1 24"), "282028", bevel=0.3, drop=0.6),
    flat(box(-4, 2, 8, 1.2), "ffe8b0"),
    [line([x * 0.4, -48, x, 2, x * 0.8, 11], "fff0d0", 0.18, smooth=False) for x in (-2.4, -0.8, 0.8, 2.4)],
]


def palace(x: float, z: float, h: float, c: str) -> Steps:
    """A book on end, with its spine to us and windows in its cover."""
    spine = [
        flat([box(0, y, 24, 1.6) for y in (4, 8, h - 12, h - 8)], GOLD),
        flat([arch(at, y, 5, 12, True) for at in (7, 17) for y in range(28, int(h) - 14, 20)], "fff0b0 ffa850"),
    ]
    return V.block(
        x,
        z,
        24,
        h,
        22,
        c,
        front=spine,
        side=shelves(0, 22, 0, h, SPINES, 16),
        top=[flat(box(2, 0, 20, 20), "fff0d8"), [line([at, 0, at, 20], "b89078", 0.3) for at in range(4, 22, 2)]],
    )


CARD = Recipe(
    description="A gondolier poles a giant violin down a pink canal between houses made of books, under a crescent moon, with a carnival mask on a post and a ship far off.",
    sun=(60, 24),
    light="ffe0c8",
    shade="502858",
    air="f0a8b0",
    steps=[
        sky("584090 e880a0 ffd8b0", 40),
        glow(44, 13, 18, "fff0d0", 0.5),
        flat(oval(44, 13, 8.6) - oval(48, 10.6, 7.6), "fffad8"),
        sparks(30, (0, 0, 100, 16)),
        town("24 38 90 38", 3, "c878a0", "985888", 16, 0.3, 2),
        flat(box(-2, 38, 104, 116), "8870b0 d87898 684080 202850"),
        line("30 44 50 44; 70 48 82 48; 44 54 70 54; 40 58 56 58", "ffe0d0", 0.4),
        ripples(61, 46, 14),
        group(galleon(), 61, 45, 0.52, reflect=0.5),
        [
            palace(x, z, h, c)
            for x, z, h, c in (
                (-26, 150, 130, "d87880"),
                (122, 150, 140, "8868a0"),
                (-24, 95, 126, "386878"),
                (110, 95, 120, "d89060"),
                (-20, 55, 132, "a03050"),
                (102, 55, 126, "c86078"),
                (-20, 22, 112, "583870"),
                (100, 22, 104, "286070"),
            )
        ],
        thing(
            "28 76! 42 61 58 64! 74 61 84 76! 80 77! 72 67 58 69! 44 67 33 77!",
            "fff4dc d8b098",
            drop=0.6,
            on=line("30 76 43 63 58 66; 58 66 73 63 82 76", "a08068", 0.3),
        ),
        line("33 77 44 67 58 69; 58 69 72 67 80 77", "882038", 1.2),
        [
            ripples(x, y, r, "ffd8d0")
            for x, y, r in ((58, 52, 8), (46, 84, 10), (76, 120, 14), (36, 140, 24), (64, 146, 12))
        ],
        group(VIOLIN, 47, 118, 1.12, 26, 0.86),
        shadow(38, 131, 5),
        figure(
            37,
            131,
            29,
            "fff8f0",
            "carry",
            extras=[thing(oval(0, -98, 17, 3.4) + box(-8, -107, 16, 9), "f0d080"), line("-9 -54 9 -54", "c02030", 7)],
        ),
        line("48 98 22 146", "381810", 0.8),
        copies(note("fff4d0"), "52 84 1.1 -10; 41 90 .9 10; 76 92 1"),
        thing(box(84, 118, 5, 36, 2), "fff0e0", pattern=("bands", "c02848", 6, 1)),
        copies(quill("48c0c0 186078"), "84 120 .9 -30; 87 119 1 0; 90 120 .8 24"),
        group(mask(), 86, 126, 1.1, 10, drop=0.7),
        group(book("a03050"), 10, 148, 1.3, 6),
        group(book("286878"), 8, 142, 1.1, -4),
        gloom(54, 80, 110, 0.3),
    ],
)
