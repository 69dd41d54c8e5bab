from workshop.deck.visions._furnishing import treasure_map
from workshop.painter.kit import *

CLIFF = blob("104 20! 66 24 42 32! 43 56 37 82 38 110 30 154! 104 154!")
SPONGE = ("dots", "c88840", 1.6, 0.5)
BERRY = [
    thing(
        twin("0 -15 3.6 -12 6.6 -4 4.6 0 0 .6"),
        "f84048 b01028",
        gloss=0.6,
        pattern=("polka", "ffe090", 2, 0.6),
        drop=0.6,
    ),
    flat(star(0, 0, 6, 7, 0.4).at(0, 0, 1, 0, 0.35), "489040"),
]
PEAK = thing(
    poly("0 0 7 11 11 12 30 50 -30 50 -13 18 -8 15"),
    "5070b0 283878",
    vol=0.1,
    on=[
        flat(poly("0 -2 16 18 8 16 6 25 0 18 -6 27 -8 20 -18 24"), "ffffff"),
        shade(poly("0 0 -1 12 4 22 1 34 8 52 34 52"), 0.45, 0.2),
    ],
)
EGG = thing(twin("0 -14 3.6 -11.6 5.4 -5 3.6 -.8 0 0"), "ffffff e8d0b0", gloss=0.3, drop=0.6)


def layer(y: float, x: float) -> Steps:
    icicles = [
        limb([at, y + 4 - (at - x) * 0.16, at, y + 9 + at * 7 % 9 - (at - x) * 0.16], (3.4, 1.4, 0.2))
        for at in range(int(x), 104, 5)
    ]
    return [
        thing(limb([x + 3, y + 6, 70, y + 2, 106, y - 4], 7), "e02848 901030", gloss=0.8, drop=0.7),
        thing(
            [limb([x, y + 1, 68, y - 3, 106, y - 9], 6.4), *icicles],
            "ffffff fff0e8 c0e0f0",
            gloss=0.5,
            vol=0.6,
            drop=0.9,
        ),
    ]


def climber(x: float, y: float, h: float, coat: str) -> Step:
    kit = [
        thing(box(-24, -80, 18, 30, 5), "784020"),
        thing(oval(0, -98, 10, 7), "f8c020"),
        line("14 -96 24 -126; 12 -127 24 -127 35 -119", "302838", 3),
    ]
    return group(figure(0, 0, h, coat, "reach", build=1.4, extras=kit), x, y, 1, 10, drop=0.8)


CARD = Recipe(
    description="Roped climbers scale a cliff of strawberry layer cake hung with icicles, high over snowy peaks, past a nest of eggs and a map on a ledge.",
    sun=(4, 20),
    light="fff4e0",
    shade="884068",
    air="c8d8f0",
    steps=[
        sky("2868a8 78b8e0 ffd8e0", 100),
        clouds("-4 50 16 44 40 52", 6, "ffffff f0b8d0"),
        copies(PEAK, "34 76 .8; 2 70 .9", fog=0.35),
        copies(PEAK, "17 80 1.15; -2 102 1"),
        clouds("-4 124 40 118", 8, "ffffff e8a8c8"),
        hills(142, 6, "ffffff 7880b8", length=26),
        thing(CLIFF, "ffe0a0 e8b060 c07838", vol=0.4, angle=0, pattern=SPONGE),
        layer(124, 34),
        layer(94, 37),
        layer(64, 41),
        thing(
            [
                blob("38 33 46 23 70 15 104 12! 104 28! 70 33 48 39"),
                *[limb([x, 30, x, 46 + x * 5 % 11 - x * 0.12], (6, 3, 2.6)) for x in range(43, 104, 7)],
            ],
            "ffc0d0 f06890",
            gloss=0.7,
            drop=0.9,
        ),
        copies(BERRY, "94 20 1.2 8; 78 22 1.05 -6; 64 25 .8; 94 83 .7 20"),
        line("49 27 49 8", "382838", 0.6),
        flat("49 8! 42 8.6 35 12! 43 13 49 15!", "ffd030"),
        figure(54, 27, 14, "185898", "dance"),
        rope("54 21 44 32 45 50 48 62 58 76 57 88 44 100 42 116 28 128 22 152", "683810", 1.4),
        climber(46, 73, 21, "108878"),
        climber(57, 101, 24, "1850a0"),
        climber(39, 130, 27, "582888"),
        thing("48 146 62 138 104 132! 104 154! 44 154!", "ffffff e0d0e8", drop=1, vol=0.4),
        group(treasure_map(), 64, 137, 0.95, -12),
        thing(oval(85, 117, 14, 5), "785028 382010", drop=0.8),
        copies(EGG, "85 115 1.15; 77 118 1 -16; 93 117 1 16"),
        strands("70 114 78 117 90 117 100 112", "73 119 82 123 92 122 98 118", "d8a058 583018", 60, 0.5),
        copies(BERRY, "92 149 1.3 10"),
        sparks(110, c="ffffff", r=0.35, halo=0),
        gloom(50, 70, 120, 0.25),
    ],
)
