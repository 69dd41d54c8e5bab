from workshop.deck.visions._kit import *
from workshop.painter.kit import *

MAN = person(
    face("man", "grieving", "d8a078"),
    hair("short", "484040"),
    Clothes("886858", "484858"),
    "0 -46; 25 -63; 24 -54 11; 30 -56 -4; 17 -3; -20 -6",
    76,
    (62, 22, 14),
    (Hand(GRIP, -20), Hand(GRIP, -20, 40)),
    stoop=3,
)
HOUSE = [
    thing(box(-8, -58, 6, 16), "a86858", bevel=0.5, pattern=("brick", "784840", 2)),
    thing(poly("-26 0 -26 -32 -8 -32 -8 0"), "b8a088", bevel=0.4),
    thing(poly("-8 0 -8 -32 7 -50 22 -32 22 0"), "f0d8a8", bevel=0.4, pattern=("stone", "b89868", 4, 0.3)),
    thing(poly("-29 -30 -13 -51 7 -52 -9 -30"), "b86050", bevel=0.5, pattern=("tiles", "783830", 3), drop=0.5),
    line("7 -52 24 -30", "884038", 1.6),
    thing(arch(0, 0, 8, 16), "507888", bevel=0.5),
    dot(2.4, -7, 0.5, "e8c060"),
    [
        [
            flat(box(x, y, 7, 8), c),
            edge(box(x, y, 7, 8), "886858", 0.6),
            line([x + 3.5, y, x + 3.5, y + 8], "886858", 0.4),
        ]
        for x, y, c in ((10, -18, "586078"), (-21, -22, "484860"), (3.5, -35, "ffd060"))
    ],
    glow(7, -31, 8, "ffc050", 0.6),
    [tree(x, -0.5, 13, "786050", angle=a, levels=4) for x, a in ((-24, 100), (-17, 95))],
]

CARD = Recipe(
    description="A tired man walks bent double across a white salt plain, with a whole cottage roped to his back. One window is still lit, and its smoke trails back along his footprints.",
    sun=(120, 50),
    light="fff0d8",
    shade="9890b0",
    air="f4ece8",
    steps=[
        sky("d8d4e0 f8e8dc fcf4e8", 108),
        hills(108, 0.2, "f8f4f0 e4dcdc", depth=42),
        plane(
            "-10 108 110 108 260 156 -160 156",
            200,
            100,
            line(
                ";".join(
                    f"{x} {y} {x + 9} {y + 5} {x + 20} {y + 1} {x + 24} {y + 9};{x + 9} {y + 5} {x + 7} {y + 14}"
                    for y in range(0, 100, 14)
                    for x in range(y % 9, 200, 24)
                ),
                "c8c0c8",
                0.3,
                False,
                a=0.6,
            ),
        ),
        along(shade(oval(0, 0, 2.6, 0.7), 0.7, 0.2), "8 110 20 114 14 121 26 130 40 136", 15, (0.25, 1)),
        smoke("38 45 32 33 18 32 0 24", (2, 7, 11), "a098b0", 0.7),
        shadow(60, 137, 22, 1.6, 0.4),
        group(
            [group(HOUSE, 3, -60, 1.08, -26), model(MAN), rope("28 -58 25 -67 16 -75 -27 -56", "b89060", 1.1)],
            62,
            137,
            0.8,
            cast=(-1.2, 0.1),
        ),
    ],
)
