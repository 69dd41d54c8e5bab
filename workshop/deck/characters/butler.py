from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "e4bca0",
    width=0.9,
    length=1.2,
    jaw=0.95,
    age=0.7,
    nose=1.35,
    nose_length=1.25,
    hook=0.5,
    nose_width=0.85,
    lids=(0.5, 0.5),
    brow_lift=(1.2, 1.2),
    brow_weight=0.7,
    brows="484040",
    smile=-0.9,
    lips=0.65,
    mouth=0.85,
    chin=-0.5,
    jowls=0.3,
    gaze=(-0.7, 0.5),
    iris="607078",
    blush=0.15,
)
WORN = [fringe_of_hair("585458", 1.1), Piece(both([(6, -1, 2.2), (5.6, 5, 2.6)], [0.6, 1.1]), "888488", (0, -9, 3), 2)]
COAT = "28343c 101418"
TEA = [
    thing(oval(0, 0, 17, 2.8), SILVER, metal=0.7, drop=0.6),
    thing(oval(0, -1.6, 9, 1.6), "fff8f0", drop=0.5),
    edge(oval(7.4, -7.4, 2.6), "fff8f0", 1),
    thing(twin("0 -12 7 -12! 6 -5.4 3 -2! 0 -2"), "fff8f0", pattern=("sprig", "3060b0", 4), gloss=0.5),
    inside(oval(0, -12, 7, 1.4), fill("884018"), (BRASS, 0.5)),
    smoke("0 -13 -2 -19 2 -25 -1 -33", (2, 5)),
]

CARD = Recipe(
    description="A long-faced, haughty butler carries a steaming teacup on a silver tray past the stairs, keys at his waist, with a door and a service bell behind him.",
    sun=(-40, 20),
    light="ffe8c0",
    shade="304040",
    air="78a890",
    steps=[
        fill("28684c 184030", ("stripes", "103024", 6, 0.4)),
        thing(box(4, 44, 28, 92), "784424 402010", bevel=1, drop=0.8),
        [thing(box(x, y, 8, 26), "683818", bevel=0.8) for x in (8, 20) for y in (49, 80, 110)],
        flat(box(32, 44, 1.6, 92), "ffd878"),
        glow(33, 80, 16, "ffc060", 0.4),
        floor(136, "d8d0b8", "283028", 0.7),
        [
            [
                thing(box(44 + i * 5, 140 - i * 9, 60, 9), "f8e0b0 b06838", bevel=0.5),
                line([47 + i * 5, 140 - i * 9, 47 + i * 5, 112 - i * 9], "e8dcc0", (1, 1.8, 0.8)),
            ]
            for i in range(10)
        ],
        line("44 117 94 27", "783818", 2.6, gloss=0.5),
        line(spiral(28, 24, 4, 2, 90), BRASS, 0.5),
        group(BELL, 28, 28, 1.1, 15),
        looming(
            [
                neck(53, 50, FACE.skin, 9),
                cloth("46 68 62 68 76 77 73 112 76 152! 34 152! 35 112 32 78", COAT),
                thing("45 68! 62 68! 60 96 52 110! 45 96", "fff8ec", vol=0.4),
                cloth(
                    "43 92! 52 104! 62 92! 63 126! 52 131! 42 126!",
                    "c8b050 887028",
                    pattern=("stripes", "202820", 2, 0.8),
                ),
                cloth(
                    "45 67! 38 78! 42 81! 39 85! 44 114! 45 86;62 67! 70 78! 66 81! 69 85! 61 114! 62 86",
                    "384850 182024",
                    gloss=0.3,
                ),
                collar(52, 72, tie="181820"),
                head(FACE, 54, 43, 1.8, (-36, -13, 0), WORN),
            ],
            11,
            2,
            0.55,
        ),
        edge(oval(56, 122, 3), BRASS, 0.7),
        copies(
            thing(
                ring(0, 2, 2, w=1) + limb("0 4 0 15", 1.1) + box(0, 12, 3, 1.1) + box(0, 14.2, 3, 1.1), BRASS, drop=0.7
            ),
            "54 123 1.1 22;57 124 1.2 -4;59 123 1 -30",
        ),
        arm("74 83 84 112 74 134", COAT, (12, 11, 8), "fff8ec", hand(REST, "fff8ec", 200, 150, 1.35, gloved=True)),
        arm("34 83 30 118 28 104", COAT, (12, 11, 7), "fff8ec", hand(OPEN, "fff8ec", -50, -35, -1.35, gloved=True)),
        group(TEA, 23, 92),
        gloom(46, 66, 85, 0.55),
    ],
)
