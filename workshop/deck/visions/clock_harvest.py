from workshop.deck.visions._keepsakes import clock_face
from workshop.deck.visions._wildlife import bee, rabbit
from workshop.painter.kit import *

PUFF = [
    glow(0, 0, 19, "fff0c8", 0.5),
    around([line("0 -9 0 -15", "fff4d8", 0.16), flat(star(0, -15, 2, 8, 0.12), "fffcec")], 0, 0, 30),
    clock_face(),
]


def dandelion(x: float, y: float, size: float) -> Steps:
    return [
        line([x, y, x + 3 * size, y + 26, x, 150], "686020 282410", 1.7 * size),
        group(PUFF, x, y, size, x * 7 % 50),
    ]


BONE = "fff4dc d8c4a0"
KNUCKLES = ((0.6, -5), (0, -1.6), (0.4, 1.8), (1.4, 5))
BONY_HAND = [
    line("10 -2 21 -7; 11 .6 22 -3.6", BONE, (2.4, 1.5, 1.8)),
    line("9 -3 4.6 -8 -.6 -9.4", BONE, (2.4, 1.9, 1.5), smooth=False, drop=0.5),
    [
        [
            line([9, y * 0.3 - 0.6, x + 1, y], BONE, (2, 1.3, 2)),
            line([x, y, x - 4.4, y + 0.8, x - 4, y + 2.6], BONE, (2, 1.8, 1.2), smooth=False, drop=0.6),
            dot(x, y, 1.45, BONE, drop=0.5),
            dot(x - 4.4, y + 0.8, 1.15, BONE, drop=0.4),
        ]
        for x, y in KNUCKLES
    ],
    [dot(x, y, 1.6, BONE, drop=0.5) for x, y in ((9, -2.4), (9.4, 0.8), (11.4, -1.2), (4.6, -8))],
    thing("15 -12! 26 -16! 26 16! 19 10! 17 0", "382028 180c0c", drop=0.6),
]
SEED = [line("0 0 0 4", "fff0d0", 0.15), flat(star(0, 0, 1.8, 9, 0.12), "fff8e0")]

CARD = Recipe(
    description="At sunset a huge scythe sweeps through dandelions whose heads are clock dials, spilling sand, while a rabbit crouches and bees fly off.",
    tags=tags(
        "clock scythe dandelion 1, blade rabbit bee sunset field .8, sand seed bronze grass .6, orange .5, hand "
        "reaper sun time death brown skeleton .4, elegiac .3"
    ),
    sun=(72, 92),
    light="ffd898",
    shade="583030",
    air="e09850",
    steps=[
        sky("301820 a04820 ffc860", 104),
        moon(72, 96, 12, "fff4c0", 0),
        clouds("-10 60 20 66 50 58", 5, "e89048 a05030 683028", 2),
        hills(104, 3, "884820 502810", 0.2),
        scatter(
            [line("0 0 0 8", "402410", 0.3), dot(0, 0, 2.2, "ffe8b0"), line("0 -1.5 0 0 1 .5", "402410", 0.25)],
            46,
            (0, 98, 100, 116),
            (0.4, 1.1),
        ),
        thing(
            "106 -6! 70 -6! 74 12 84 26 88 60 96 84! 99 74! 106 96!",
            "281418 100808",
            pattern=("folds", "000000", 9, 0.5),
        ),
        meadow(112, 134, "482810 c08830", 900, 8),
        dandelion(46, 42, 0.72),
        dandelion(22, 34, 1.15),
        dandelion(10, 76, 0.62),
        line("70 -4 78 40 90 104", "a06838 482410", 3.8, drop=0.6),
        group(BONY_HAND, 77, 32, 1.15),
        thing(
            "92 94! 70 98 44 94 22 82 12 68! 22 92 44 107 70 111 93 106!",
            "ffffff e0e0e0 888898",
            bevel=1,
            metal=0.2,
            drop=0.7,
        ),
        line("13 69 23 83 44 94.4 70 98.4 91 94.6", "ffffff", 0.6),
        thing(box(86, 93, 7, 14, 1), "584840", bevel=0.6),
        line("56 72 50 84 46 95", "787028", 1.4),
        group(PUFF, 60, 64, 0.95, 50),
        line("65 72 68 90 68 132", "ffe0a0 e8b060", (1, 2.2), a=0.85),
        sparks(90, (64, 74, 73, 130), "ffe0a0", 0.2, 0),
        thing("46 144! 60 136 68 126! 78 136 96 144! 70 148", "ffe0a0 c08040", pattern=("dots", "885020", 1.2, 0.5)),
        group(clock_face(), 84, 139, 0.8, 70, 0.85),
        shadow(25, 143, 16, 3),
        group(rabbit("f8e8d0 b89070"), 24, 143, 1.55),
        meadow(147, 154, "180c08 583010", 300, 9),
        scatter(SEED, 24, (30, 2, 74, 50), (0.6, 1.3), 60),
        gloom(44, 70, 100, 0.5),
        copies(bee(), "56 16 1.1 -20; 34 66 -1.05 10; 50 120 .9 -10"),
    ],
)
