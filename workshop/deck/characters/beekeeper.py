from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "f4c8a4",
    length=0.9,
    jaw=0.92,
    plump=0.2,
    nose=0.7,
    nose_length=0.82,
    nose_width=0.9,
    hook=-0.8,
    eyes=1.12,
    iris="588840",
    lashes=0.5,
    brows="a04c20",
    brow_weight=0.7,
    smile=0.8,
    smirk=0.4,
    freckles=110,
    blush=0.6,
    gaze=(-0.5, 0),
    ears=0.85,
    mouth=0.92,
)
WORN = [
    Piece(
        [
            *parted(0.7, -1),
            Drum((0, -12, 0), 13, 11, nod=-12, cut=True),
            *both([(5.5, -3, 3), (6.4, 3, 0)], [1.6, 1.2]),
        ],
        "c86428",
        (-1, -8, 8),
        5,
        0.25,
    ),
    *brimmed("f0cc78", "a84828", 14.5, 5.5, -1.2, -0.6),
]
SMOCK = "f8c838 c88818"
HIVE = [
    thing(twin("0 -16 6 -13 9 -5 9.4 0! 0 1"), "e8c068 b08030", pattern=("bands", "805820", 2.4, 0.6), drop=0.5),
    flat(arch(0, 0, 3.4, 3.4), "382010"),
]
CELLS = edge(
    [star(x * 3.1 + y % 2 * 1.55, y * 2.7, 1.8, 3, 1) for x in range(-5, 6) for y in range(-4, 5)], "fff0a0", 0.35
)

CARD = Recipe(
    description="A freckled young beekeeper with a red plait and a veiled straw hat holds a dripping honeycomb, in an apple orchard with a ladder, bees and a smoker.",
    sun=(130, 0),
    light="fff4c0",
    shade="686040",
    air="f8e0a0",
    steps=[
        sky("a8d0c0 fff0b0 ffe080", 85),
        hills(78, 3, "c8c860 789838", 0.2),
        [tree(x, 82, 26, "786838", "b8c858 689040", fog=0.3, levels=5) for x in (10, 28, 72)],
        meadow(80, 150, "c8c858 386020", 2200, 7, "fff8e0"),
        gloom(46, 60, 75, 0.7),
        line("88 104 88 60 82 30;87 56 98 36", "684828", (7, 4), pattern=("fur", "382010", 2, 0.5)),
        foliage("0 0! 100 0! 100 48 80 42 62 22 36 16 14 40 0 44", "b8d058 588830 285028", 3, 1500),
        copies(APPLE, "84 36 .8;72 20 .8;91 47 .7;16 34 .8;28 18 .7;54 11 .7"),
        ladder("88 112 76 42", 9, "d8b078"),
        copies(HIVE, "12 90 .85"),
        neck(46, 56, FACE.skin, 9),
        cloth(
            "38 72 46 76 54 72 68 80 66 108 72 152! 24 152! 29 108 24 82",
            SMOCK,
            "36 120 34 136 30 150;58 120 60 136 64 150",
        ),
        cloth("34 90! 60 90! 62 118 70 152! 26 152! 33 118", "fff4dc e0d0a8", "40 124 37 148;56 124 60 148"),
        line("35 91 33 76;59 91 61 77", "fff4dc", 2.4, vol=0.2),
        collar(47, 77),
        head(FACE, 46, 52, 1.90, (16, 3, -7), WORN),
        along(
            thing(oval(0, 0, 3, 2.2, 30), "d87030 a84818", pattern=("fur", "702810", 1, 0.4), drop=0.5),
            "36 62 34 74 37 92",
            9,
            (1.1, 0.7),
        ),
        [
            flat(p, "fffcf0", a=0.55, pattern=("net", "585030", 1.6, 0.9))
            for p in ("19 46! 31 43! 29 60 33 79! 23 81 18 62", "61 39! 70 37! 73 58 69 79! 58 75! 63 60")
        ],
        group(
            [
                thing(box(-16, -11, 32, 22), "f8b020 c86808", vol=0.3, on=CELLS, drop=0.7),
                edge(box(-16, -11, 32, 22), "a87040", 2),
                line("-6 11 -6 18;3 11 3 23;8 11 8 15", "f8a818", (0.8, 0.7, 1.8), gloss=1),
            ],
            52,
            104,
            1,
            -7,
        ),
        arm("28 85 16 116 29 113", SMOCK, (12, 11, 7), "fff4dc", hand(GRIP, FACE.skin, 58, 160, 1.46)),
        arm("67 85 82 112 74 108", SMOCK, (12, 11, 7), "fff4dc", hand(GRIP, FACE.skin, -42, 160, -1.46)),
        thing("70 128! 78 132! 78 144! 70 146!", "984828", pattern=("stripes", "482010", 2), drop=0.6),
        thing(
            poly("78 146 78 128 84 120 88 119 89 122 90 128 90 146"),
            "c88850 784828",
            metal=0.8,
            drop=0.6,
            on=line("76 128 92 128;76 141 92 141", "382010", 0.7),
        ),
        smoke("87 119 91 110 87 100 92 84", (2, 10), "ffffff", 0.8),
        copies(
            BEE, "14 58 1.1 -20;78 66 -1.2 10;50 98 1 30;60 107 -.9;12 104 1 -30;24 132 1.3;68 130 -1.1 20;18 68 .7"
        ),
    ],
)
