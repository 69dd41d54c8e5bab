from workshop.deck.visions._keepsakes import GOLD
from workshop.deck.visions._wildlife import rabbit
from workshop.painter.kit import *


def bed(quilt: str, sleeper: Steps) -> Steps:
    """It hangs from the origin."""
    return [
        line("0 0 -11 12; 0 0 11 14", "e8c880", 0.4),
        dot(0, 0, 1.4, GOLD),
        thing(box(-11, 17, 22, 4, 1), "fff8f0"),
        thing(oval(-7, 15.6, 4.4, 2.6, 20), "ffffff d8d8f0"),
        sleeper,
        thing("-4 15 1 13 6 14.6 11 16 11 23! 4 24 -4 23!", "fff0e0", pattern=("stripes", quilt, 3, 0.95), drop=0.6),
        line("-12 9 -12 26; 12 13 12 26; -12 21.6 -4 21.6", GOLD, 1.3, metal=0.5),
        dot(-12, 9, 1.3, GOLD),
        dot(12, 13, 1.3, GOLD),
    ]


CHILD = [
    thing(oval(-6.4, 12.6, 3.4), "582818"),
    thing(oval(-5.4, 13, 2.6), "f8d0b0", vol=0.4),
    line("-6.4 12.6 -5.8 13.1 -5.2 12.6; -4.6 12.4 -4 12.9 -3.4 12.4", "301820", 0.25),
]
HARE = group(rabbit(), -3, 16, 0.85)
TENT = [
    line("0 -19 0 -27", GOLD, 0.6),
    flat(poly("0 -27 6 -25 0 -23"), "ffd040"),
    thing(box(-11, -10, 22, 12), "fff0e0", vol=0.4, pattern=("stripes", "d83858", 4, 1)),
    flat("0 -9! 2 -3 5 2! -5 2! -2 -3", "401838 ffc060"),
    thing(
        "0 -21! 5 -15 13 -10! 0 -8.6 -13 -10! -5 -15",
        "fff0e0",
        drop=0.7,
        on=flat(poly("0 -21 -2 -8 2 -8; 0 -21 6 -8 11 -8; 0 -21 -6 -8 -11 -8"), "d83858"),
    ),
]
HUB = (18, 62)
SEATS = ((10, 12), (52, 21), (76, 58), (52, 102), (10, 111))
QUILTS = ("e84878", "38b8b0", "f09030", "a060d8")

CARD = Recipe(
    description="A glowing Ferris wheel carries beds with striped quilts above the night fog and a circus tent, with a white rabbit in one and a long ladder leaning up to another.",
    sun=(18, 62),
    light="ffe0c0",
    shade="383070",
    air="8868b0",
    steps=[
        sky("080c28 102050 385090", 135),
        sparks(450),
        flat([star(x, y, r) for x, y, r in ((90, 10, 3), (76, 5, 1.8), (94, 32, 1.6), (93, 98, 2))], "ffe8a0"),
        glow(*HUB, 44, "f868a0", 0.8),
        line("18 62 -8 150; 18 62 46 150; 6 104 31 104; 6 104 38 128; 31 104 -2 128", "684898 302860", 3, smooth=False),
        group(
            [
                around(
                    [
                        line("0 0 0 -58", "f8b8c8", 0.8),
                        line("0 -34 12 -56.6; 0 -34 -12 -56.6", "b878b8", 0.4),
                        along(flat(oval(0, 0, 0.7), "fff0b0"), "0 -12 0 -52", 7),
                    ],
                    0,
                    0,
                    14,
                ),
                thing(ring(0, 0, 34, w=1.2), "68d8d0"),
                thing(ring(0, 0, 58, w=3), "fff0e0", pattern=("checks", "e84878", 5)),
            ],
            *HUB,
            1,
            8,
            50 / 58,
        ),
        group(along(flat(oval(0, 0, 0.9), "fff8d0"), arc(*HUB, 61, 53), 60), halo="ffb050"),
        thing(star(*HUB, 10, 8, 0.55), GOLD, metal=0.4, drop=0.8),
        clouds("-10 128 50 134 110 124", 9, "ffe8e0 c898c0 685898"),
        [
            group(bed(QUILTS[index % 4], HARE if index == 2 else CHILD), x, y, 1.15, 5 - index * 3, drop=0.8)
            for index, (x, y) in enumerate(SEATS)
        ],
        ladder("96 146 84 84", 6, "f8d898"),
        figure(89, 122, -14, "f8f0f8", "reach", skirt=0.8),
        clouds("-10 146 50 150 110 146", 9, "d8a8d0 685098 302868", 2),
        group(TENT, 77, 148, drop=0.6),
    ],
)
