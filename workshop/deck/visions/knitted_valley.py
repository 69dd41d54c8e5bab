from workshop.deck.visions._keepsakes import scissors
from workshop.deck.visions._wildlife import apple, cat
from workshop.painter.kit import *

CLOTH = "-6 -6! 106 -6! 106 70! 86 80 60 92 34 96 14 106 -6 104!"
CROPS = ("a8d058", "f0d860", "58a048", "d8e890", "e8a858", "388858", "c0dc70")


def stitches(columns: int, rows: int) -> Shape:
    return Shape(
        parts=tuple(
            leaf(x * 3.2, y * 2.6, 3, turn, 0.26) for x in range(columns) for y in range(rows) for turn in (-62, -118)
        )
    )


FIELDS = [
    [
        thing(box(x * 22 - y % 2 * 9, y * 19, 22, 19), CROPS[(x * 3 + y * 2) % 7], bevel=1, rim=0),
        edge(box(x * 22 - y % 2 * 9, y * 19, 22, 19), "286038", 1.2),
    ]
    for x in range(7)
    for y in range(7)
]
LAND = [
    FIELDS,
    line("84 -4 70 20 86 42 60 66 66 90 50 130", "58a8e0", (5, 11), vol=0),
    shade(box(0, 0, 140, 130) - stitches(45, 52), 0.55, 0.1),
    along([flat(oval(0, 0, 1), "fff8e0")], "20 20 44 34 40 60 84 76 112 50", 34),
]
APPLE_TREE = [
    shadow(3, 0, 9, 2),
    line("0 0 0 -10", "684028", 2.4),
    foliage(oval(0, -16, 10, 8), "88c048 205830", 2, 220),
    copies(apple(), "-5 -13 .27; 4 -11 .27; 1 -18 .27"),
]

CARD = Recipe(
    description="Two needles knit a patchwork valley of fields and apple trees that unravels into the dark, where a cat sits on a ball of red wool beside scissors.",
    sun=(10, 0),
    light="fff8d8",
    shade="485070",
    air="d8ecd0",
    steps=[
        sky("181838 201840 080818", 150),
        sparks(160, (0, 80, 100, 150)),
        inside(CLOTH, plane("-8 -4 108 -4 136 108 -30 108", 140, 130, LAND)),
        mist(-2, 14, 0.6),
        town("68 30 80 30 92 34", 5, "fff4dc f8d8b8", "c83830", 9, rise=4),
        copies(APPLE_TREE, "42 20 .55; 10 24 .6; 22 58 1.55"),
        [
            line([x, y, x + 2, y + 6, x - 2, y + 11, x + 2, y + 16, x - 1, y + 18 + x % 11], CROPS[x % 7], (1, 0.6))
            for x, y in ((2, 104), (8, 105), (15, 104), (22, 101), (83, 81), (90, 77), (96, 74))
        ],
        line("4 112 96 66", "f0e0c0 c8a070", (1, 2.8), gloss=0.5, drop=0.8),
        line("82 112 26 80", "f0e0c0 c8a070", (2.8, 1), gloss=0.5, drop=0.8),
        dot(96, 66, 3, "d83030"),
        dot(82, 112, 3, "d83030"),
        along([edge(oval(0, 0, 1.3, 3.2), "e83038", 1.1)], "26 100 78 74", 15),
        rope("46 92 42 106 52 114 46 122 36 118 42 112 56 122 62 132", "f03840", 1.3),
        thing(
            oval(72, 134, 13),
            "e83038 a01428",
            on=[
                [edge(oval(66, 130, r, 16, 40), "701020", 0.4) for r in range(2, 20, 2)],
                inside(
                    oval(80, 138, 8, 14, 20),
                    [fill("e83038"), [edge(oval(80, 134, 16, r, 20), "701020", 0.4) for r in range(2, 18, 2)]],
                ),
            ],
        ),
        group(cat("f8c078 d87830", "60c060"), 71, 122.6, 1.05),
        group(scissors(), 22, 132, 1.45, -24),
        shadow(78, 60, 7, 2),
        group(apple(), 77, 60, 0.65, 12),
    ],
)
