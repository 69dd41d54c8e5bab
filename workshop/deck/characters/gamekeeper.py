from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "e0a07c",
    width=1.08,
    jaw=1.18,
    chin=0.5,
    age=0.6,
    nose=1.1,
    nose_width=1.2,
    hook=0.7,
    frown=1.1,
    brow_weight=1.4,
    brows="a84818",
    lids=(0.7, 0.7),
    iris="688048",
    smile=-0.7,
    stubble=0.4,
    red_nose=0.5,
    gaze=(-0.6, 0),
    lips=0.75,
)
WHISKERS = Piece(both([(6.4, -2, 1.4), (6.6, 4, 2.4), (5.4, 8, 4)], [1, 2, 2.3], 1), "b85420", (0, 0, 7), 3, 0.4)
PATCH = Piece(
    [
        Ball((-3.3, 0.1, 6.8), (2.3, 2, 1), 0.1),
        *rods([(-7, 1, 2), (-5.6, 0.6, 5.6), (-1.6, -2, 7.7), (2, -4.4, 7.5), (5, -6, 4.6)], [0.26] * 5),
    ],
    "201818",
    gloss=0.3,
)
CAP = Piece(
    [Ball((0, -8, 0.4), (8.8, 3.8, 10), nod=6), Ball((0, -5.4, 7), (6, 0.7, 4.4), 0.3, nod=8)],
    "686038",
    stripes=("504828", (0.6, 0, 0)),
)
WORN = [fringe_of_hair("a84c1c"), WHISKERS, moustache(FACE, "b85420", 4.6, 2.4, 0.9), PATCH, CAP]
COAT, CHECK = "985028 582c14", ("plaid", "381c0c", 6, 0.35)
STAG = [
    thing("-5 30 -4 8 -4 0 0 -3 4 0 4 8 9 30;-3 0 -9 -3! -4 3;3 0 9 -3! 4 3", "684030"),
    mirrored(
        [
            line("2 -2 7 -8 10 -18;7 -8 13 -10;8.4 -12 4 -17;4 -4 3 -10;9.4 -15 14 -18", "482c20", (1.3, 0.5)),
            flat(oval(2, 2, 0.6), "ffe8a0"),
        ]
    ),
]

CARD = Recipe(
    description="A red-whiskered gamekeeper with an eyepatch carries an owl on his gauntlet in an autumn wood, with an antlered stag, a rabbit and toadstools among roots.",
    sun=(-40, 20),
    light="ffe0a0",
    shade="503830",
    air="f0b870",
    steps=[
        sky("d87828 f8c870 c88840", 110),
        trunks([10, 28, 50, 66, 92], 116, 5, "884828", 0.4),
        foliage("0 0! 100 0! 100 30 70 14 40 18 0 34", "f8b030 d05818 782810", 3, 800),
        hills(112, 2, "a86028 482410"),
        group(STAG, 18, 46, 0.85, fog=0.1),
        foliage("0 62 20 62 32 76 20 100 0 110", "d88028 783010", 3, 500),
        gloom(56, 50, 62, 0.8),
        cloth(
            "34 68 56 68 72 80 72 114 74 152! 18 152! 20 114 18 82", COAT, "32 120 30 146;46 96 47 150", pattern=CHECK
        ),
        cloth("34 66! 26 80! 34 84! 46 98! 40 78;56 66! 64 80! 57 84! 46 98! 51 78", "486038 283820", vol=0.5),
        line("66 82 24 128", "382010", 4, vol=0.3, drop=0.5),
        beads("60 89 36 115", BRASS, 7, 1.3),
        head(FACE, 45, 52, 1.85, (20, 4, 0), WORN),
        arm("22 88 12 116 22 132", COAT, (15, 13, 9), hand=hand(GRIP, FACE.skin, 130, 165, 1.5, 1.1), pattern=CHECK),
        arm(
            "68 88 64 122 72 114",
            COAT,
            (14, 13, 11),
            "d8a860",
            hand(GRIP, "d8a860", 62, 160, 1.6, 1.25, gloved=True),
            pattern=CHECK,
        ),
        group(owl("d8b888 987048", "fff4e0"), 80, 104, 1.1),
        line("102 130 88 138 72 143 54 148;96 136 90 150;80 140 70 150", "583820", (7, 2), drop=0.6),
        group(rabbit("f0d8b0 b89068"), 82, 144, 0.85),
        copies(TOADSTOOL, "60 146 .9 -8;49 147 .65 10"),
        gloom(50, 66, 90, 0.5),
    ],
)
