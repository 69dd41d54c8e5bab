from workshop.deck.visions._bestiary import horse
from workshop.deck.visions._keepsakes import cartwheel, note
from workshop.painter.kit import *


def steed(c: str, mane: str, saddle: str) -> Steps:
    tack = [
        thing("-7 -28! 5 -28! 5 -19 -1 -17 -7 -19", saddle, pattern=("stars", "ffe088", 3)),
        line("-7 -26 -7 -19 -1 -17 5 -19 5 -26;7 -27 11 -22 15 -22", "e8b040", 0.9),
        line("21.6 -33 19.6 -29.6;15.6 -38 17 -32 20 -31 6 -26", saddle, 0.5),
    ]
    return [line("1 -44 1 -4", "f0c050", 1.2, pattern=("bands", "fff8e0", 2)), horse(c, mane, tack=tack)]


ROOF = poly("0 -82 14 -70 42 -58 -42 -58 -14 -70")
ROUNDABOUT = [
    thing(box(-40, -3, 80, 8, 2), "b05878", pattern=("diamonds", "f8d890", 4)),
    thing(oval(0, -3, 41, 5), "e8f4ff a8c8e8", vol=0.2),
    thing(box(-36, -56, 72, 50), "303870 5868a8", vol=0, a=0.7),
    thing(box(-8, -56, 16, 52), "68a8c8", pattern=("stripes", "f8e8d0", 4)),
    line("-36 -54 -36 -3;36 -54 36 -3;-20 -54 -20 0;22 -54 22 0", "e8b858", 1.4),
    copies(steed("b8e0f8", "e8f8ff", "6898d0"), "-18 -8 .8; 16 -12 .75"),
    thing(ROOF, "fff8f0", vol=0.4, on=[flat(poly([0, -83, x, -57, x + 7, -57]), "e04868") for x in range(-42, 42, 14)]),
    [
        thing(poly([x - 1.4, -53, x + 1.4, -53, x, -47 + x * 7 % 11]), "ffffff a8e0ff", vol=0.3)
        for x in range(-40, 42, 3)
    ],
    along([thing(oval(0, 0, 4.4), "d84868", on=[dot(0, 1, 1.2, "ffe8a0")])], "-39 -55 0 -54 39 -55", 10),
    line("-42 -58 -20 -58.6 0 -57.6 20 -58.6 42 -58", "ffffff", 2.6),
    line("0 -82 0 -91", "c89040", 0.6),
    flat(poly("0 -91 9 -89 0 -86"), "e04868"),
]

CARD = Recipe(
    description="Painted horses leap free of a frozen, icicle-hung carousel and gallop away over the snow at dawn, trailing notes of music.",
    sun=(88, 64),
    light="fff0e0",
    shade="5860a8",
    air="e8d0e8",
    steps=[
        sky("34488c 8888c8 f4b0c0 ffe8d0", 84),
        sparks(70, (0, 0, 100, 30)),
        moon(88, 72, 7, "fff8e8", 0),
        hills(80, 6, "9898d0 c8c0e8", 0.35, firs=6),
        hills(90, 4, "e8d0e8 7890d0 304890", depth=60),
        shadow(22, 102, 48, 8),
        group(ROUNDABOUT, 25, 97, 1, -9),
        thing("-10 108 10 103 36 104 62 96 76 100 50 111 10 116", "ffffff c0d0f0", vol=0.4),
        copies(steed("fff0f0", "c85880", "4890b0"), "88 28 .36 -28; 78 54 .56 -24"),
        group(cartwheel("e8b858 b87828"), 13, 133, 1.2, 10, cast=(-1, 0.3)),
        thing("-8 140 6 135 20 138 32 145 20 154 -8 154", "f8f4ff 98a8e0", vol=0.5),
        shadow(52, 143, 28, 3, 0.6),
        smoke("24 110 28 124 34 138", (4, 14), "ffffff", 0.6),
        group(steed("ffffff f8e8e8", "384890 202858", "d83058"), 60, 139, 1.45, -14, drop=0.6),
        flock("20 108 30 126 38 142", 40, 2.4, "ffffff b8e8ff", "petal", 7),
        copies(group(note("fff4d0"), scale=1.6), "52 22 .7 -10; 62 13 .9 12; 76 9 .65 -14; 68 27 .5 8"),
        sparks(200, None, "ffffff", 0.35, 0),
    ],
)
