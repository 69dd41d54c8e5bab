from workshop.deck.visions._trinkets import bone
from workshop.deck.visions._wildlife import moth
from workshop.painter.kit import *


def giant(x: float, foot: float, w: float, h: float, fog: float = 0, c: str = "ffe8a8 f09850 803850") -> Steps:
    top = foot - h
    trunk = twin(
        [
            0,
            top,
            w * 0.46,
            top - w * 0.06,
            w * 0.5,
            top + w,
            w * 0.5,
            foot - w * 1.4,
            w * 0.66,
            foot - w * 0.4,
            w * 1.2,
            foot,
            0,
            foot + w * 0.2,
        ],
        x,
    )
    runs = [
        limb([x + at * w, top + 1, x + at * w * 1.08, top + h * reach], (w * 0.2, w * 0.11, w * 0.19))
        for at, reach in ((-0.44, 0.34), (-0.24, 0.12), (-0.04, 0.5), (0.2, 0.2), (0.43, 0.42))
    ]
    return [
        thing(trunk, c, fog=fog),
        thing(runs, "fff4c8 f8b870", vol=0.6, drop=0.5 - fog / 2, fog=fog),
        line([x, top, x, top - w * 0.3], "301818", w * 0.06),
        flame(x, top - w * 0.12, w * 1.35),
    ]


RIDER = [
    line(
        "-8 -12 -11 -6 -11 0; -6 -12 -5 -6 -7 0; 5 -12 5 -6 4 0; 7 -12 11 -8 9 -3",
        "180c20",
        (3, 1.3, 1.1),
        smooth=False,
    ),
    thing(
        "-11 -15 -7 -19 3 -18 8 -24 11 -26! 11.6 -28.6! 13 -25! 17.6 -19 16 -17.6 12 -20 9 -12 3 -10 -8 -10.6",
        "281430",
        rim=1,
    ),
    line("-10 -17 -14 -14 -15 -5", "180c20", (1.4, 2.6, 0.4)),
    figure(-1, -10, 30, "306880", "sit", extras=curtain("0 -62! 4 -30 -10 -18 -30 -24! -14 -40", "4890a8 183850", 3)),
]

CARD = Recipe(
    description="A small rider picks a way through a forest of giant dripping candles, with moths round the flames, smoke from a snuffed one and bones in the wax.",
    sun=(56, 50),
    light="ffd890",
    shade="502050",
    air="a04860",
    steps=[
        sky("200c30 582048 d86848 ffb868", 104),
        [giant(x, 102, 2.6, 22 + x * 7 % 31, 0.65) for x in range(22, 90, 7)],
        hills(102, 1, "d87858 702c50 281030", depth=48),
        mist(100, 6, 0.6, "ffb070"),
        giant(36, 108, 5.6, 58, 0.35),
        giant(68, 108, 5, 68, 0.35),
        giant(52, 104, 4, 46, 0.5),
        thing(
            "52 104! 58 104! 56 112 72 124 70 140 60 156! 22 156! 46 136 48 122 44 112",
            "ffe0a0 e89060",
            vol=0.2,
            rim=0.1,
        ),
        giant(25, 118, 9, 88, 0.12),
        giant(78, 120, 10, 52, 0.1),
        group(RIDER, 55, 128, -0.85, cast=(0.2, 0.5)),
        giant(5, 146, 19, 92, c="ffd890 c86048 401840"),
        thing(
            "86 30! 92 33 104 28! 104 150! 74 152! 85 134 87 100",
            "784868 301438",
            on=line("88 32 88 70; 94 33 94 54; 99 30 99 90", "a87088", (3.4, 2, 3.2), drop=0.6),
        ),
        line("94 32 93 27", "100810", 1),
        smoke("93 27 88 18 76 16 66 6 50 2", (1.4, 6, 10), "e8c8d8", 0.8),
        group(moth(), 47, 26, 1.05, -50),
        group(moth(), 72, 84, 0.65, 25),
        group(moth(), 18, 66, 0.6, -40),
        flock("40 60 60 44 56 16", 16, 3.4, "ffe8c0", "moth", 12),
        shadow(33, 146, 11),
        thing(
            twin("0 -8 6 -6 7 0 4.4 3.4 3.6 7! 0 7.4", 32, 139, 1, -12),
            "fff4dc c8a890",
            on=[
                flat([oval(29.2, 139.6, 2), oval(34.8, 138.4, 2), poly("32.4 140.6 33.8 143 31.8 143.4")], "301430"),
                line("31 144.6 31.4 147; 33 144 33.6 147; 35 143.6 35.6 146", "603848", 0.3),
            ],
        ),
        copies(bone(), "70 144 .8 -18; 75 138 .6 24"),
        gloom(50, 84, 95, 0.4),
    ],
)
