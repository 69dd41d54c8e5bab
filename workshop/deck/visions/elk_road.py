from workshop.deck.visions._bestiary import horse
from workshop.deck.visions._keepsakes import GOLD, lantern
from workshop.deck.visions._trinkets import treasure_map
from workshop.painter.kit import *

COAT = "684838 281c20"
BACK = blob("-8 156! -4 122 12 100 30 88 38 68! 60 66! 68 88 84 104 96 130 98 156!")
FIR = thing(
    poly("0 -14 2.6 -8 1.4 -8 4 -3.6 2.4 -3.6 5 0 -5 0 -2.4 -3.6 -4 -3.6 -1.4 -8 -2.6 -8"),
    "e0fff0 286858 103838",
    vol=0.3,
)
ANTLER = [
    copies(FIR, "14 -12 .8; 21 -14 1.15; 29 -19 1.1; 36 -24 .9"),
    thing(
        "3 2! 14 -1 28 -3 40 -12 46 -26 45 -40! 41 -26! 38 -20! 35 -34! 33 -18! 28 -15! 25 -38! 23 -14! 18 -12! 14 -32! 13 -11! 9 -7! 6 -22! 5 -5! 2 -3",
        "fff8dc b8a078",
        vol=0.5,
        drop=0.5,
    ),
    copies(FIR, "20 -6 .6; 27 -8 .75; 34 -11 .65"),
    group(lantern(), 34, -7, 0.55),
]
ROAD = "40 156 58 132 38 112 52 92 48 74 49 54"
SLEIGH = [
    figure(-2, -2, 16, "284878", "sit"),
    thing("-9 -10! -6 -5 3 -5 8 -9! 7 -2 -7 -2", "e83830 981820"),
    line("-10 0 7 0 10 -3", GOLD, 0.8),
    line("4 -8 18 -7", "382018", 0.3),
    group(horse("785038 402820", "181010"), 19, 0, 0.36),
]

CARD = Recipe(
    description="A lantern-lit sleigh road runs up a giant elk's snowy back into the forest on its antlers, under stars and a green aurora, with a map in the snow.",
    sun=(80, 20),
    light="c8ffe0",
    shade="183850",
    air="408888",
    steps=[
        sky("040c20 0c3040 287868", 110),
        sparks(260),
        [
            [
                line(p, "50f0a0", 7, a=0.16, vol=0),
                strands(p, top, "58f8a8 28a890", 14, 2, 0.1),
                shine(limb(p, 9), 0.8, 4, "40f098"),
            ]
            for p, top in (("-6 66 24 44 56 30 106 34", "-6 50 24 28 56 14 106 16"),)
        ],
        smoke("-6 30 24 16 60 12 106 4", (10, 14), "48f0a0", 0.4),
        hills(98, 12, "b8e8e0 487890", 0.35, crag=1, length=28),
        hills(116, 4, "c8e8e8 6090a8", 0.1, firs=6),
        thing(BACK, COAT, pattern=("fur", "b89878", 4, 0.5)),
        fur(BACK, 4, 1200),
        shade(limb("62 86 76 110 84 156", 16), 0.6, 5),
        thing(
            "6 108! 16 96 31 87! 30 95 22 97 17 105;67 87! 82 100 92 117! 84 112 79 103 71 99",
            "ffffff a8d0d8",
            drop=0.6,
        ),
        copies(FIR, "16 100 .8; 23 95 .65; 9 109 1; 76 101 .75; 84 111 1; 88 128 1.3"),
        thing([leaf(42, 58, 17, -172, 0.26), leaf(56, 56, 14, -20, 0.26)], COAT),
        thing(
            "38 70 38 56 46 49 58 51 68 58 82 63 86 70 82 76 70 75 64 77! 62 88! 57 78 46 78", "886048 402c28", drop=0.6
        ),
        dot(62, 59, 1.7, "ffd860"),
        dot(62.3, 59, 0.9, "100808"),
        flat(oval(81, 67, 1.6, 1, 40), "100808"),
        line("83 73 76 72.4 71 71", "181010", 0.5),
        group(mirrored(ANTLER), 50, 50, 1.02),
        line(ROAD, "c0e8e8 ffffff", (30, 20, 12, 7, 3), vol=0.3),
        line(ROAD, "88b0c8", (13, 8, 5, 2.6, 1), vol=0),
        line(ROAD, "e8f8f8", (11, 6.8, 4.2, 2, 0.7), vol=0),
        copies(
            [line("0 0 0 -22 5 -22", "181418", 0.9), group(lantern(), 5, -22, 0.62)],
            "74 140 1.15; 28 116 .85; 59 98 .55; 42 82 .4",
        ),
        group(SLEIGH, 57, 132, -0.95, 22),
        thing("-6 132 10 126 26 132 34 156! -6 156!", "e8f8f8 88b0c8", vol=0.4, drop=0.6),
        group(treasure_map(), 15, 139, 0.85, -14, 0.8, drop=0.7),
        sparks(90, (0, 60, 100, 150), "ffffff", 0.3, 0),
    ],
)
