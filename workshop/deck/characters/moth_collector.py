from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "ecc8a0",
    width=0.98,
    length=0.92,
    jaw=0.85,
    chin=-0.7,
    nose=0.75,
    nose_length=0.9,
    eyes=1.22,
    lids=(1.05, 1.05),
    slant=0.5,
    brow_lift=(1.2, 1.2),
    frown=-0.6,
    brows="201818",
    gape=0.55,
    mouth=0.65,
    gaze=(0.7, 0.6),
    iris="403020",
    ears=1.1,
)
WORN = [
    Piece(
        [
            *scalp(0.5),
            *rods([(-4, -9, 3), (1, -8.6, 5.4), (5.4, -6, 4.4)], [2, 2.4, 1.2], 0.8),
            Rod((-2, -11, -3), (-4, -15, -4), 1.2, 0.3),
        ],
        "282428",
        (-4, -11, 0),
        5,
        0.25,
        0.3,
    ),
    spectacles(FACE, "503820", 2.65),
]
TWEED, CHECK = "788040 485028", ("plaid", "303818", 5, 0.45)
JAR = [
    glow(0, 0, 17, "f8ffb0", 0.8),
    thing(box(-10, -12, 20, 25, 4), "e8f8d0", glass=0.75),
    group(moth("c8f090", "587038"), 0, 0, 0.95, 12),
    thing(box(-8.4, -15.4, 16.8, 4, 1), BRASS, metal=0.6),
]

CARD = Recipe(
    description="An owlish young collector in round spectacles stares at a moth glowing in his jar, a net on his shoulder, under a gnarled tree with a lantern at night.",
    sun=(110, 140),
    light="fff0b0",
    shade="304858",
    air="88c0b0",
    steps=[
        sky("0c2028 204838 386040", 130),
        trunks([14, 34, 56], 130, 5, "204038", 0.15),
        tree(92, 150, 150, "584830 302818", girth=0.17, levels=5, angle=-100),
        line("90 130 80 142 66 148;92 134 88 150", "483820", (8, 2)),
        line("76 18 76 30", "a09060", 0.4),
        group(LANTERN, 76, 29, 0.85),
        thing("9 34 6 54 12 70 22 56 30 32", "e8f0d8", vol=0.2, a=0.4, pattern=("net", "102820", 2, 1)),
        edge(oval(20, 32, 11, 8, -15), "d8b878", 1),
        neck(44, 66, FACE.skin, 8.5),
        cloth("36 82 52 82 66 92 66 120 68 152! 20 152! 22 120 20 92", TWEED, "44 112 45 150", pattern=CHECK),
        thing("37 82! 53 82! 45 112!", "f0e8d0", vol=0.3),
        cloth(
            "36 81! 30 92! 34 94! 32 98! 45 116! 39 96;53 81! 59 92! 55 94! 57 98! 45 116! 51 96",
            "909850 586030",
            vol=0.5,
        ),
        collar(45, 86, tie="c86828"),
        head(FACE, 45, 61, 1.95, (22, 8, 6), WORN),
        arm(
            "64 98 70 136 73 128",
            TWEED,
            (12, 11, 7.5),
            "f0e8d0",
            [group(JAR, 2, -22), hand(CUP, FACE.skin, 5, -30, 1.45, 0.9)],
            pattern=CHECK,
        ),
        arm(
            "22 98 10 130 19 128",
            TWEED,
            (12, 11, 7.5),
            "f0e8d0",
            [line("1 -88 11 16", "c8a060", 1.7, drop=0.6), hand(GRIP, FACE.skin, 75, 160, 1.55, 0.9)],
            pattern=CHECK,
        ),
        copies(moth("f8ecc8"), "56 20 .8 -20;86 66 .7 30;72 74 .5 -30;40 22 .45 20;52 132 .8 -25", halo="605830"),
        sparks(40, c="e0ff90"),
    ],
)
