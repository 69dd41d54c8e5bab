from workshop.deck.visions._keepsakes import crown, lantern, letter, quill
from workshop.painter.kit import *

PLUME = "ffffff e8dcc8"
WING = [
    [
        thing(
            leaf(4 + index * 1.1, -2 - index * 0.8, 10 + index * 1.2, 62 - index * 11, 0.15),
            PLUME,
            vol=0.3,
            drop=0.35,
            pattern=("dots", "786058", 2.2, 0.6),
        )
        for index in range(10)
    ],
    thing("2 -5 9 -10 18 -13 17 -6 10 1 3 3", PLUME, vol=0.4, pattern=("scales", "b8a080", 1.8, 0.6)),
]
OWL = [
    [thing(leaf(0, 5, 10, turn, 0.2), PLUME, vol=0.3) for turn in (62, 118, 80, 100)],
    mirrored(WING),
    thing(oval(0, 1, 5, 8), PLUME, drop=0.4, pattern=("dots", "786058", 1.6)),
    thing(oval(0, -7, 5.6, 5), "e8c898 c09868", drop=0.4),
    thing(twin("0 -9! 2.4 -10.8 4.8 -8.4 3.6 -4.4 0 -2.4!"), "ffffff", vol=0.3),
    mirrored([dot(2.2, -7.4, 1.5, "ffc020"), dot(2.2, -7.4, 0.9, "100c10")]),
    flat(poly("-.7 -6.4 .7 -6.4 0 -3.8"), "483830"),
]
RED = "e83030 981420"
POSTBOX = [
    thing(box(-12, -7, 24, 8, 1), "282430"),
    thing(box(-10.4, -44, 20.8, 38, 1), RED, gloss=0.3),
    edge(box(-6.4, -30, 12.8, 20, 1), "701018", 0.5),
    group(crown(), 0, -17, 0.4),
    thing(box(-6, -39, 14, 4, 1), "100810"),
    thing("-13 -43! -12 -47 0 -51 12 -47 13 -43! 0 -42", RED, drop=0.7),
    thing("-14 -46 -10 -52 0 -55 10 -52 14 -46 6 -47 -4 -46", "ffffff d8e0f8"),
    line("-11 -44 -11 -37;-8 -43 -8 -39;11.6 -44 11.6 -38", "e8f8ff", (1.2, 0.1)),
]

CARD = Recipe(
    description="Letters stream out of a red postbox in the snow and turn into white owls, under a lantern at dusk.",
    sun=(84, 84),
    light="fff0d8",
    shade="485078",
    air="a8b0c8",
    steps=[
        sky("202438 485070 9098b0 e0c8c0", 116),
        clouds("-10 64 30 70 60 92", 9, "a8a8c0 707898 606888", 2, 0.6),
        town("34 116 70 114 105 112", 6, "787c98", "e0e4f0", 20, 0.35, 9),
        hills(117, 3, "e8e8f4 b0b8d8 7880b0", depth=40),
        tree(4, 120, 44, "383850", fog=0.25),
        line("92 138 92 88 90 80 84 78 81 82", "201c2c", (2.2, 1.2, 0.8)),
        shine(oval(80, 134, 22, 6), 0.7, 3, "ffd890"),
        group(lantern(), 81, 82, 0.95),
        shadow(16, 143, 20, 3),
        group(POSTBOX, 22, 143, 1.02, -3),
        thing("2 146 12 140 26 142 40 140 46 146 24 150", "f0f0fc b0b8d8", vol=0.3, rim=0.1),
        smoke("26 104 54 102 66 82 48 62 40 44", (3, 30), "e8ecff", 0.35),
        flock("26 105 54 104 68 86 54 66 24 62 6 44", 90, 3.4, "fff8e8 d8d0c8", "page", 9),
        copies(
            group(letter(), scale=0.8),
            "28 105 .55 -14; 39 107 .6 20; 50 101 .7 -25; 60 92 .75 -55; 56 113 .55 30; 60 142 .9 12; 76 146 .7 -16",
        ),
        group([group(mirrored(WING), 0, 1, 0.55), group(letter(), scale=0.8)], 58, 76, 0.85, -25),
        group(
            [
                group(mirrored(WING), 0, 1, 0.8),
                group(letter(), scale=0.8),
                mirrored([dot(3, -2.6, 1.5, "ffc020"), dot(3, -2.6, 0.8, "100c10")]),
            ],
            27,
            68,
            0.8,
            -12,
        ),
        copies(OWL, "15 40 .55 -22; 18 13 .4 10"),
        group(OWL, 63, 35, 1.5, 14, drop=0.5),
        copies(quill("ffffff e0d8d0"), "86 72 .7 30; 8 88 .55 40; 68 126 .6 70"),
        sparks(380, None, "ffffff", 0.35, 0),
    ],
)
