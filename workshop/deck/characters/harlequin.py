from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "f8e0d0",
    width=0.92,
    length=1.04,
    jaw=0.82,
    chin=0.7,
    nose=1.4,
    nose_width=0.8,
    smile=1.7,
    gape=0.6,
    mouth=1.25,
    lipstick="c82828",
    blush=0.9,
    eyes=1.1,
    gaze=(-0.7, 0),
    iris="60a070",
    ears=0.7,
    brow_lift=(1.3, 1.3),
    frown=0.6,
)
MASK = Piece(
    [
        Ball((0, -0.5, 3), (7, 3.6, 5.4)),
        *both([(4, -1, 5.4), (7.6, -3.4, 3.6)], [1.8, 0.3]),
        *(Ball((s * 3.1, 0, 7), (1.9, 1.15, 4), 0.3, True, -s * 10) for s in (-1, 1)),
    ],
    "281c30",
    gloss=0.7,
)
HORN = [(3, -8, 0), (8, -13.5, 0), (13, -13.5, 0), (15.5, -8.5, 0)]
CAP = [
    Piece(
        [
            Ball((s * 1.4, -6.4, -0.8), (6.6, 5.4, 8.6)),
            *rods([(s * x, y, z) for x, y, z in HORN], [4.6, 3, 1.7, 0.5], 0.6),
        ],
        c,
        gloss=0.2,
    )
    for s, c in ((-1, "f07818"), (1, "287880"))
]
WORN = [
    Piece(scalp(), "382018", (0, -12, 0)),
    MASK,
    *CAP,
    Piece([Ball((s * 15.8, -6.6, 0), 1.7) for s in (-1, 1)], "f8c848", gloss=1),
]
SUIT, DIAMONDS = "f88820 e06010", ("diamonds", "205860", 9, 1)
LUTE = [
    thing(box(10, -2.2, 36, 4.4) + poly("44 -2.6 54 -1 53 5 44 2.6"), "583018", bevel=0.5, drop=0.6),
    thing("22 0 10 -9 -4 -15 -17 -10 -20 0 -17 10 -4 15 10 9", "f8d088 c88840", bevel=1.6, gloss=0.3, drop=0.8),
    flat(oval(2, 0, 4.6), "381808", pattern=("lace", "e8b870", 4)),
    thing(box(-13, -5, 2, 10), "482410"),
    [line([-12, y * 1.8, 46, y], "fff4d8", 0.18) for y in (-1.5, -0.5, 0.5, 1.5)],
]
PLAYER = [
    cloth("40 72 60 72 72 82 66 116 74 170! 28 170! 34 116 28 82", SUIT, "42 120 40 146", pattern=DIAMONDS),
    group(around(thing(leaf(0, 0, 21, 0, 0.2), "fff8ec", drop=0.5), 0, 0, 18), 50, 73, 1, 0, 0.5),
    head(FACE, 50, 52, 1.8, (12, 4, -4), WORN),
    arm("69 88 84 116 78 104", SUIT, (12, 10, 7), "fff8ec", pattern=DIAMONDS),
    group(LUTE, 46, 119, 1, -32),
    group(hand(GRIP, FACE.skin, -28, 10, -1.35, 0.9), 79, 107),
    arm("31 88 16 112 29 120", SUIT, (12, 11, 7), "fff8ec", hand(CUP, FACE.skin, 95, 160, 1.45, 0.9), pattern=DIAMONDS),
]

CARD = Recipe(
    description="A grinning, masked harlequin in orange diamonds and a belled cap leans sideways as he plays a lute under a crescent moon.",
    sun=(-40, 110),
    light="ffd8a0",
    shade="503060",
    air="90a0f0",
    steps=[
        sky("282058 884868 f89040", 130),
        sparks(110, (0, 0, 100, 80)),
        group(flat(oval(0, 0, 11) - oval(5, -3, 10), "fff4c8"), 70, 22, halo="ffe0a0"),
        town("0 128 50 128 100 127", 9, "683858 482848", "301838", 14, 0.15),
        hills(122, 0.5, "482848 201028"),
        town("0 152 50 156 100 150", 12, "482848 281830", "201028", 10),
        group(PLAYER, -16, 14, 1, -11),
        gloom(50, 70, 95, 0.4),
    ],
)
