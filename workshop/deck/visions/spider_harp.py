from math import cos, radians, sin

from workshop.deck.visions._keepsakes import GOLD, note
from workshop.deck.visions._wildlife import moth
from workshop.painter.kit import *

LEGS = "0 -3 -8 -16 -17 -22 -21 -17;0 -1 -12 -9 -22 -8 -26 -1;0 1 -11 3 -19 11 -20 19;0 3 -7 11 -10 21 -7 28"
SPIDER = [
    mirrored(line(LEGS, "201020", (1.9, 1.5, 0.3), smooth=False, rim=0.8)),
    thing(
        oval(0, 11, 7.4, 10), "382040 100810", gloss=0.6, on=flat(poly("-3 6 3 6 .6 11 3 16 -3 16 -.6 11"), "f03838")
    ),
    thing(oval(0, -2, 4.6, 5), "281428", gloss=0.4),
    [dot(x, y, r, "ffd860") for x, y, r in ((-1.5, -4, 1), (1.5, -4, 1), (-3, -2, 0.5), (3, -2, 0.5))],
]
OPENING = "16 24! 40 20 62 38 88 38! 36 132! 20 132!"

CARD = Recipe(
    description="A black spider plays a cobweb strung in a golden harp held by a pale hand, with a moth caught in the strings and roses at its foot.",
    sun=(56, 66),
    light="ffd890",
    shade="502050",
    air="a05888",
    steps=[
        fill("280c30 581c50 200828"),
        [
            inside(
                arch(x, 124, 30, 112, True),
                [sky("602868 c06888 f8b888", 124), fill("783070 e89090 602858", ("net", "401440", 7, 0.5))],
                ("301030", 2.4),
            )
            for x in (18, 54, 90)
        ],
        glow(52, 66, 50, "ffd8a0", 0.9),
        floor(126, "582850", "200c28", 1.3, shine=0.4),
        lighting("583868", (48, 62, 46, "f0c890")),
        inside(
            OPENING,
            [
                [
                    line([50, 64, 50 + 90 * cos(radians(turn)), 64 + 90 * sin(radians(turn))], "fff8e0", 0.35, drop=0.5)
                    for turn in range(8, 368, 24)
                ],
                [edge(star(50, 64, r, 15, 0.94, 98), "fff8e0", 0.3, drop=0.5) for r in range(6, 72, 5)],
            ],
        ),
        shadow(32, 141, 30, 4),
        line(
            "90 40 64 86 36 134", "f8c860 b87020", (6, 11, 15), gloss=0.4, pattern=("sprig", "582810", 6, 0.6), drop=0.6
        ),
        line("14 22 30 16 46 23 60 36 76 39 88 33 93 38", GOLD, (9, 8, 6, 5), metal=0.7, drop=0.6),
        along([dot(0, 0, 0.8, "582030")], "22 19 32 17 46 23 60 36 76 39", 14),
        line("15 20 18 136", GOLD, 6.4, metal=0.7, pattern=("stripes", "804818", 1.8, 0.5), drop=0.6),
        [
            thing(oval(x, y, 5.4, 2.2), GOLD, metal=0.6, drop=0.5)
            for x, y in ((15, 32), (15.4, 37), (17.6, 116), (17.6, 121))
        ],
        shell(14, 15, 9, "ffe08a b87828"),
        thing(box(8, 132, 40, 10, 3), GOLD, metal=0.6),
        line("50 26 50 60", "ffffff", 0.3),
        group(SPIDER, 47, 62, 1.02, 200, drop=0.5),
        group(moth("f0fff0 a8e0c0", "305858"), 32, 102, 0.95, -30),
        thing(
            [
                limb("108 108 94 99 84 93", (10, 8, 12)),
                limb("82 89 74 80 67 77;80 91 71 85 63 84;80 94 70 91 62 91;81 97 73 97 66 98", (4, 3.2, 2.2)),
                limb("88 91 86 83 82 78", (5, 2.6)),
            ],
            "fff0e8 d8b8c8",
            drop=0.8,
            vol=0.6,
        ),
        curtain("96 92! 110 96! 110 126! 89 108!", "301838 180820", 3),
        line("96 92 89 108", "f8e8f0", 3.4, pattern=("lace", "886888", 2)),
        foliage(oval(72, 144, 30, 10), "487048 182828", 4, 260),
        [rose(x, y, r) for x, y, r in ((56, 140, 7), (74, 136, 9), (91, 142, 7), (16, 76, 4), (19, 85, 3))],
        copies(note("ffe8a0"), "70 20 1.5 10; 86 12 1.9 -12; 56 9 1.1; 90 64 1.3 14"),
    ],
)
