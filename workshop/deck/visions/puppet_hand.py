from workshop.deck.visions._keepsakes import GOLD, crown, scissors
from workshop.painter.kit import *

FINGERS = ("37 30 26 37 22 46 23 54", "43 33 37 44 36 54 38 62", "51 34 50 45 51 55 54 62", "58 31 62 41 65 49 68 54")
KING = [
    curtain("-7 -31! 6 -31! 12 -12 15 -3! 0 -5 -15 -2! -11 -16", "c02030 701020", 4),
    line("-2 -16 -4 -8 -3 0 -6 1;3 -16 10 -13 9 -5 12 -4", "f4ecdc", 2.4),
    line("-5 -29 -12 -25 -17 -32;5 -29 12 -28 16 -22", "304878", 3),
    thing(twin("0 -32 5 -30 5.6 -20 7 -14! 0 -13"), "4060a0 283868", pattern=("diamonds", "e8c060", 3)),
    thing(oval(0, -30, 7.6, 2.6), "ffffff", pattern=("dots", "181018", 2)),
    [dot(x, y, 1.5, "f0c8a0") for x, y in ((-17, -33), (16.4, -21.6), (-4, -8), (10, -13))],
    group(
        [
            thing(oval(0, 0, 4.6, 5), "f8d4b0"),
            thing("-4.4 1! 0 2 4.4 1! 3 6 0 8.6! -3 6", "f0f0f0"),
            flat(oval(-1.8, -0.6, 0.55) + oval(1.8, -0.6, 0.55) + oval(0, 3.4, 0.9, 0.6), "301820"),
            dot(0, 1, 0.9, "e08070"),
            group(crown(), 0, -3, 0.58),
        ],
        1,
        -37,
        1,
        16,
    ),
]

CARD = Recipe(
    description="A huge white glove reaches out of the clouds to work a little king on threads between red curtains, as scissors close in.",
    sun=(10, 50),
    light="ffe8d8",
    shade="503048",
    air="a8a0a8",
    steps=[
        sky("100c18 302c3c 686070 b8a8a8", 124),
        town("10 125 50 122 95 125", 7, "888090", "685c70", 22, 0.5, 16),
        floor(124, "b88860", "583028", 1.2, True),
        shine(oval(44, 131, 26, 5), 0.6, 1.5),
        curtain("-4 -4! 24 -4! 18 44 6 92! 12 134! -4 136!", "d02838 801024", 6),
        curtain("104 -4! 76 -4! 84 44 96 96! 89 134! 104 136!", "b02030 601020", 6),
        rope("-2 90 7 92 5 104", "e8b850"),
        shadow(46, 131, 14, 2),
        line("23 54 24.6 89;38 62 44 79;54 62 55.6 110;68 54 63 102;76 38 50 90", "fff8e0", 0.35),
        group(KING, 44, 126, 1.14),
        thing(
            [
                limb("60 0 54 14 48 27", (19, 17, 27)),
                *(limb(finger, (8, 7, 6, 5)) for finger in FINGERS),
                limb("57 20 68 26 73 32 77 37", (11, 7, 5.4)),
            ],
            "fffcf4 e8dcd8",
            drop=0.8,
            on=[
                line("48 15 40 28;52 16 47 30;56 17 54 29", "988890", (0.2, 0.7, 0.2)),
                line("22 41 27 43;34 49 39 49.6;48 50 53 49.4;61 45 66 43", "a898a0", 0.3),
            ],
        ),
        thing(
            poly("42 8 67 17 74 -4 48 -4"),
            "302838",
            drop=0.7,
            on=[line("42 8 67 17", "ffffff", 5), dot(62, 14, 1.4, GOLD)],
        ),
        clouds("-10 10 24 8 50 -2 80 10 110 16", 8, "c8c0c8 787080 403848", 2),
        group(scissors(), 79, 74, -1.55, 8, drop=0.7),
        [
            along(
                [thing(oval(0, -8, 3.6, 4.2) + oval(0, 2, 7.6, 6.4), "281420 100810", rim=0.8, vol=0.3)],
                row,
                count,
                (size, size),
            )
            for row, count, size in (("2 147 50 148 98 146", 9, 0.85), ("-4 155 50 156 104 154", 7, 1.15))
        ],
        gloom(46, 76, 90, 0.5),
    ],
)
