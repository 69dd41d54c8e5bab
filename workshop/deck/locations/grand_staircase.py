from workshop.deck.locations._furniture import balustrade, door, panelling, portrait
from workshop.deck.objects._animals import cat
from workshop.deck.objects._props import GOLD, candle, key
from workshop.painter.kit import *


def ends(t: float) -> tuple[float, float, float]:
    """The left and right end of a step, and its height on the card, from the top (0) to the foot (1)."""
    middle, half = 108 + 26 * t - 80 * t * t, 13 + 22 * t * t + 4 * t
    return middle - half, middle + half, 36 + 40 * t + 18 * t * t


def tread(index: int) -> Steps:
    (a, b, y), (c, d, below) = ends(index / 16), ends((index + 1) / 16)
    nose, inset = y + (below - y) * 0.4, (d - c) * 0.2
    return [
        flat(poly([c, nose, d, nose, d, below + 0.4, c, below + 0.4]), "786060 b09888"),
        flat(poly([a, y, b, y, d, nose, c, nose]), "f8e8d0"),
        flat(poly([c + inset, nose, d - inset, nose, d - inset, below + 0.4, c + inset, below + 0.4]), "680c18 981828"),
        flat(poly([a + (b - a) * 0.2, y, b - (b - a) * 0.2, y, d - inset, nose, c + inset, nose]), "e83840"),
        line([c + inset, below, d - inset, below], GOLD, 0.3),
    ]


LEFT, RIGHT = ([(ends(i / 6)[side], ends(i / 6)[2]) for i in range(7)] for side in (0, 1))
NEWEL = [thing(box(-2.6, -22, 5.2, 24) + oval(0, -24, 3.2), "784020 402010", gloss=0.5, drop=0.6)]

CARD = Recipe(
    description="A red-carpeted staircase sweeps up an oxblood hall to a figure in a half-open door, past portraits with watching eyes; a black cat sits by a dropped key.",
    sun=(108, 6),
    light="ffe0b0",
    shade="300c18",
    air="904040",
    steps=[
        fill("701824 501420", ("trellis", "b85040", 10, 0.4)),
        panelling(60, 22, "482014", 13),
        floor(81, "e8d8c0", "482028", 1.1, shine=0.3, eye=26),
        group(door("784020", 17, 30), 108, 36),
        flat(poly("111 6 116.4 6 116.4 36 111 36"), "ffe8a0 ffb850"),
        flat(oval(114, 17, 1.7, 2.2) + limb("115 21 115 35", (4, 5)), "281018"),
        group(door("583018", 17, 38), 12, 82),
        group(
            portrait(
                "283858",
                "d8d4d0",
                before=thing("-4 -1! -3 6 0 10! 3 6 4 -1! 2 1.4 0 1 -2 1.4", "d0dce8", pattern=("fur", "787070", 0.6)),
            ),
            36,
            30,
            1.2,
        ),
        group(
            portrait("306048", "883818", thing([oval(0, -10, 3.6, 2.6), limb("-5 -5 -6 6;5 -5 6 6", 3)], "883818")),
            66,
            26,
            1.05,
            4,
        ),
        group(portrait("201828", "201820", thing(oval(0, -3, 7, 8), "d8d0c0")), 12, 22, 0.72),
        group(
            portrait(
                "882028",
                "302020",
                before=[
                    thing("-9 -6 0 -13 9 -6 0 -7.4", "181820"),
                    line("-3.4 1 0 1.2 3.4 1", "302020", (0.2, 1.2, 0.2)),
                ],
            ),
            139,
            24,
            0.8,
        ),
        flat(
            poly([*RIGHT, (RIGHT[-1][0], 98), (132, 88), (128, 40)]),
            "582818 301410",
            pattern=("planks", "180808", 6),
            drop=0.9,
        ),
        shade(poly([*LEFT, (60, 84), (92, 70)]), 0.6, 2),
        [tread(index) for index in range(16)],
        balustrade(LEFT, 22, (10, 21), "f0dcc0", "884820"),
        balustrade(RIGHT, 18, (10, 21), "f0dcc0", "884820"),
        group(NEWEL, *LEFT[-1]),
        group(NEWEL, *RIGHT[-1]),
        group(candle(8), LEFT[-1][0], LEFT[-1][1] - 26, 0.9),
        beam("114 8 117 36 92 84 62 84 110 36", 0.25, soft=1.4),
        shadow(134, 97, 12),
        group(cat(), 134, 97, -1, halo="402018"),
        group(key(), 112, 94, 0.8, -10),
        lighting("988090", (100, 44, 52, "a08050"), (30, 56, 46, "a07840"), (128, 88, 22, "907050")),
    ],
)
