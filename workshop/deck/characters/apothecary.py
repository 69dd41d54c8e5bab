from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "d8c0a0",
    width=0.88,
    length=1.14,
    jaw=0.88,
    plump=-1,
    age=0.75,
    nose=1.45,
    nose_length=1.2,
    nose_width=0.8,
    hook=0.6,
    chin=0.6,
    eyes=1.12,
    lids=(1.15, 0.85),
    brow_lift=(0.9, 0),
    frown=0.7,
    gaze=(-0.7, 0.6),
    iris="88a048",
    smile=0.3,
    smirk=-0.7,
    lips=0.5,
    blush=0,
    stubble=0.35,
    eye_shadow="786068",
    brows="282820",
)
WORN = [
    Piece(both([(6, -4, 1), (6.6, 3, -2), (6, 10, -3)], [1.4, 1.8, 0.8]) + scalp(-0.2), "484840", (0, -14, 0), 8),
    Piece([Drum((0, -8.8, -0.8), 7.4, 5.4, -0.6, nod=-12)], "582838", stripes=("b89040", (0, 0.3, 0))),
]
COAT = "305040 14241c"

CARD = Recipe(
    description="A hollow-cheeked apothecary in a striped cap peers at a glowing green flask, before shelves of bottles with a skull, a candle, toadstools and a snake.",
    sun=(0, 150),
    light="d8ffa0",
    shade="284840",
    air="58a880",
    steps=[
        fill("1c4030 10281c", ("planks", "081410", 10, 0.6)),
        [thing(box(0, y, 100, 2.4), "584828", bevel=0.5, drop=0.8) for y in (38, 66)],
        [
            group(flask(c, tall), x, y, 0.85)
            for c, tall, x, y in (
                ("48a858", 1, 22, 38),
                ("b87828", 1.3, 33, 38),
                ("3888a0", 0.8, 44, 38),
                ("983858", 1, 78, 38),
                ("88b838", 1.2, 88, 66),
                ("3888a0", 1.2, 10, 66),
            )
        ],
        group(SKULL, 24, 57, 0.85),
        glow(28, 92, 36, "70e040", 0.5),
        looming(
            [
                cloth("54 70 72 64 88 78 94 110 94 152! 40 152! 42 100 44 82", COAT, "60 100 56 130;74 96 76 120"),
                cloth(
                    "50 74! 44 88! 48 90! 46 95! 58 124! 54 92;70 70! 78 84! 73 87! 76 92! 58 124! 66 92",
                    "486850 203428",
                    vol=0.5,
                ),
                beads("59 90 59 112", BRASS, 4, 0.9),
                collar(59, 78, "d8d8b8", "601828", turn=10),
                head(FACE, 60, 51, 2.07, (-30, 10, -5), WORN),
            ],
            13,
            -2,
        ),
        thing(box(0, 134, 100, 18), "685028 302010", bevel=1, drop=0.7),
        arm(
            "46 90 38 128 28 118",
            COAT,
            (12, 11, 8),
            "d8d8b8",
            [
                group(
                    [
                        thing(
                            twin("0 -22 2.4 -22! 2 -13 8 -7 8 3 0 7.5"),
                            "e8ffd8",
                            glass=0.7,
                            on=flat(oval(0, 2, 9, 7), "80f030"),
                        ),
                        flat(oval(0, 1, 7, 5.6), "c8ff60 40c020"),
                        sparks(14, (-5, -10, 5, 4), "ffffff", 0.5),
                    ],
                    -2,
                    -17,
                    halo="80f040",
                ),
                hand(CUP, FACE.skin, -22, -50, -1.62, 0.8),
            ],
        ),
        smoke("26 78 30 72 35 68 36 58", (1.5, 6), "b0ff80", 0.6),
        arm("85 86 92 124 74 132", COAT, (13, 12, 8), "d8d8b8", hand(CUP, FACE.skin, -100, 160, -1.62, 0.8)),
        snake("56 143 66 141 80 143 87 134 80 122 86 110 82 100 74 102", "d8d048 88a028", 3.6, 170),
        copies(TOADSTOOL, "36 145 .9 -8;47 145 .6 12"),
        group(CANDLE, 13, 140),
        gloom(44, 76, 80, 0.55),
    ],
)
