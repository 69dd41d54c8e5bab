from workshop.deck.visions._keepsakes import galleon
from workshop.deck.visions._wildlife import eye
from workshop.painter.kit import *

STONE = "c0e0c0 70a890 386860"
HALF = [
    shade(oval(20, -16, 16, 10), 0.85, 2.4),
    shine(oval(24, 8, 10, 9), 0.35, 4),
    shade(limb("40 6 32 26 24 44", 8), 0.5, 4),
    group(eye("58a890 184840"), 20, -13, 1.25, 8),
    thing("6 -14! 12 -21 24 -21 34 -10! 22 -16 12 -16.4", STONE, drop=0.8),
    line("5 -32 14 -28 26 -25 37 -18", "a8d0b0 487868", (4.6, 4, 1), drop=0.9),
    line("9 -8 20 -5 32 -8", "386058", 0.6),
    shade(limb("11 16 17 26 19 36", 2), 0.5, 1.2),
]
FACE = [
    thing(twin("0 -70 34 -60 46 -26 44 14 32 46 0 64"), STONE, pattern=("cracks", "204840", 18, 0.55), vol=0.7),
    mirrored(HALF),
    shade(poly("3 -22 14 18 0 24"), 0.7, 1.6),
    thing(twin("0 -26 3.4 -22 4.4 0 9.6 11 8.6 16 4 16.4 0 19"), "b0d8b8 80b098", vol=0.9),
    mirrored(flat(oval(5.4, 15.4, 2.4, 1.1, -15), "102828")),
    thing(twin("0 32 10 33 15 37! 8 40 0 41"), "98c8a8 487868", drop=0.9),
    thing(twin("0 27! 4 25.6 10 30 16 37! 8 33.4 0 33"), "689888 305850", drop=0.9),
    line("-16 37 -8 33.4 0 33 8 33.4 16 37", "0c2020", 1),
    [shell(x, -50 + x * x / 95, 8, "98c0a0 386858") for x in (-48, 48, -39, 39, -27, 27, -14, 14, 0)],
]


def tears(x: float, y: float) -> Steps:
    left, right = [x - 5, y, x - 6, y + 20, x - 8, 124], [x + 4, y, x + 4, y + 20, x + 6, 124]
    return [
        line([x, y + 3, x - 1, y + 24, x - 1, 122], "e8ffff 88d8d0", (7, 8, 12), a=0.7, vol=0.2),
        strands(left, right, "ffffff a8e8e0", 40, 0.35),
    ]


CARD = Recipe(
    description="A colossal jade-green stone head, sunk to the chin in the sea, weeps waterfalls in the rain; ships shelter below and a ladder climbs its cheek.",
    sun=(0, 20),
    light="e8fff0",
    shade="184848",
    air="68a898",
    steps=[
        sky("082020 286058 88b8a0", 116),
        clouds("-10 40 10 30 30 20", 9, "588878 305850 183838"),
        hills(112, 6, "305850", 0.4, crag=1),
        group(FACE, 58, 68, 1, 6),
        vines(20, 100, 20, 14, "204828 689848", 12, 1.5),
        tears(39, 56),
        tears(80, 60),
        water(122, "206860 041c20", 0.5),
        clouds("28 123 48 123", 3.4, "ffffff d0f0e8 88c8c0", 2),
        clouds("70 123 90 123", 3.4, "ffffff d0f0e8 88c8c0", 2),
        ladder("12 128 24 58", 6, "d8a058 885028"),
        figure(19, 92, 12, "d83828", "reach"),
        thing("-4 132 2 122 14 124 24 134 8 137", "284840 0c2020"),
        waves(134, 152, "206860 082828", 4, 4),
        group(galleon(), 60, 130, -0.55),
        glow(60, 127, 10, "ffb050", 0.5),
        group(galleon(sails="ffd898 d87838"), 33, 146, 0.85, -4),
        group(galleon(), 86, 143, -0.55, 5),
        rain(320, size=8, a=0.4),
        gloom(52, 70, 100, 0.5),
    ],
)
