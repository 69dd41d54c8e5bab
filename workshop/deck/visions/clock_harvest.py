from workshop.deck.visions._kit import *
from workshop.painter.kit import *

REAPER = person(
    face("woman", "calm", "e0ac84"),
    [*hair("bob", "583828"), *brimmed("f8dc90", "a04830", 15, 7.4)],
    Clothes("f8ecd8", skirt=0.9, skirt_colour="485878", flare=6, wind=(-5, 0)),
    "0 -50; 11 -78; 6 -56 12; 24 -45 8; 12 -3; -12 -3",
    55,
    (48, 14, 4),
    (Hand(GRIP), Hand(GRIP, 0, 120)),
    stoop=2,
)
SCYTHE = Cutout(
    [
        line("0 -66 14 -52 30 -38 46 -8", "885830", 2),
        thing("44 -11! 62 -14 80 -10 90 -2! 76 -6 62 -7 47 -5!", "f0f4f8 8890a8", bevel=0.5, metal=0.4),
    ],
    9,
)
DIAL = [
    stain(oval(0, 0, 13), "fff8e0", 0.45, 1.5),
    flat(
        [limb([0, 8, 0, 13 + i % 3], 0.16).at(0, 0, 1, i * 7.5) for i in range(48)]
        + [star(0, 13 + i % 3, 1.3, 6, 0.15).at(0, 0, 1, i * 7.5) for i in range(48)],
        "fffcf0",
    ),
    thing(oval(0, 0, 8), "fff8e0 f0dcb0", vol=0.2),
    edge(oval(0, 0, 8), "c89040", 0.9, metal=0.5),
    flat(
        [
            *(box(-0.3, -7, 0.6, 1.6).at(0, 0, 1, 30 * hour) for hour in range(12)),
            leaf(0, 0, 6.4, -35, 0.08),
            leaf(0, 0, 4.4, -140, 0.14),
        ],
        "382420",
    ),
]


def dandelion(x: float, foot: float, h: float, lean: float, fog: float = 0) -> Steps:
    stalk = [
        line([0, 0, lean * 0.2, -30, lean, -60], "788038 485020", 0.9),
        line("0 0 -4 -7 -10 -8;0 0 3 -9 8 -12", "788038 485020", (0.4, 2, 0.2)),
        group(DIAL, lean, -62, 1, lean * 7),
    ]
    return group(stalk, x, foot, h / 62, fog=fog)


CARD = Recipe(
    description="At sunset a woman in a straw hat mows a golden field of tall dandelions whose heads are clocks. One lies cut at her feet, and their seeds blow away.",
    sun=(10, 80),
    light="ffe0a0",
    shade="805868",
    air="f8c888",
    steps=[
        sky("885868 e09058 fce0a0", 96),
        moon(10, 90, 6, "fff4c8", 0),
        hills(95, 0.6, "e0b058 885828", depth=55),
        [
            dandelion(x, y, h, lean, 0.45)
            for x, y, h, lean in ((48, 99, 12, 3), (58, 101, 16, -4), (72, 100, 13, 5), (94, 102, 18, -3))
        ],
        meadow(97, 134, "fcd878 784820", 2600, 8),
        dandelion(68, 118, 54, -7, 0.1),
        dandelion(86, 131, 96, -6),
        shadow(32, 138, 22, 2),
        group(model(REAPER, SCYTHE), 25, 137, 0.74),
        line("92 142 76 144 62 143", "687030", 0.9),
        shadow(56, 145, 9, 2),
        group(DIAL, 56, 143, 0.8, 0, 0.42),
        meadow(146, 154, "b88038 684020", 400, 5),
        flock("4 10 36 18 64 30", 40, 1.6, "fffcf0", "petal", 8),
    ],
)
