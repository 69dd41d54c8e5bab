from workshop.deck.characters._hand import CUP, hand
from workshop.deck.visions._keepsakes import GOLD, air_balloon, gear
from workshop.painter.kit import *

CLOTH = "-5 -5! 96 -5! 84 26 62 58 36 82! 42 104 52 130! -5 130!"
FOLDS = [
    "92 -4 76 30 56 60 36 81",
    "72 -4 62 30 48 60 34 80",
    "50 -4 46 32 40 60 32 80",
    "26 -4 28 36 30 62 31 80",
    "35 84 40 104 46 130",
    "32 84 30 106 28 130",
    "29 84 18 106 8 130",
]
WORKS = ((96, 20, 17), (70, 62, 15), (100, 54, 19), (52, 94, 13), (82, 96, 22), (60, 120, 15), (104, 122, 14))

CARD = Recipe(
    description="A giant hand draws the blue sky aside like a curtain, clouds, balloon and all, to show brass cogwheels turning in the dark behind a sand desert.",
    sun=(10, 10),
    light="fff4d0",
    shade="384070",
    air="c0e0f0",
    steps=[
        fill("180c0c 301810"),
        scatter(gear(11, "784820 402010"), 22, (40, 0, 105, 130), (0.8, 1.3), 40),
        glow(76, 80, 36, "ff8820", 0.6),
        [
            group(gear(r, GOLD if index % 2 else "f0b070 a85828", 5 + index % 3), x, y, 1, index * 17)
            for index, (x, y, r) in enumerate(WORKS)
        ],
        shade(blob(CLOTH).at(5, 3), 1, 2.4),
        inside(
            CLOTH,
            [
                sky("1868c0 50a8e8 c8ecf8", 125),
                clouds("40 26 62 16 90 6", 8, "ffffff e0f0ff 98c0e8", 2),
                clouds("-10 62 10 58 34 62", 7, "ffffff e0f0ff 98c0e8", 2),
                [
                    [
                        shade(limb(fold, (7, 5, 1) if index < 4 else (1, 5, 7)), 0.55, 1.1),
                        shine(limb(fold, (3, 3, 0.4) if index < 4 else (0.4, 3, 3)).at(-4), 0.35, 1),
                    ]
                    for index, fold in enumerate(FOLDS)
                ],
            ],
        ),
        line("96 -5 84 26 62 58 36 82; 36 82 42 104 52 130", "e8c060", 1.6, pattern=("bands", "986020", 1), drop=0.6),
        group(air_balloon(), 19, 44, 1.3, -5),
        line("-12 104 10 94", "f8d0b0", (14, 11)),
        group(hand(CUP, "f8d0b0", 68, 160, 3.2, 1.05), 10, 94),
        thing(poly("-10 94 5 86 14 103 -6 116"), "fff8f0", bevel=1, drop=0.7),
        thing(poly("-10 92 0 87 9 108 -8 118"), "802030", bevel=1.4, drop=0.7),
        dot(8, 99, 1.3, GOLD),
        hills(124, 3, "f8d898 d89858"),
        hills(134, 5, "ffe0a0 c88040", pattern=("waves", "a86838", 3, 0.25)),
        hills(146, 4, "e8a860 884830", depth=12),
        group(figure(0, 0, 17, "282048", "reach", skirt=0.9), 72, 138, cast=(-1, 0.4)),
    ],
)
