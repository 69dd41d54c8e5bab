from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "b88058",
    width=0.95,
    length=1.03,
    age=0.7,
    nose=1.4,
    hook=0.9,
    nose_length=1.1,
    brows="b8b4b8",
    brow_weight=1.2,
    brow_lift=(0.7, 0.7),
    frown=-0.4,
    eyes=1.08,
    gaze=(-0.5, -0.8),
    plump=-0.2,
)
TURBAN = [
    Piece(
        [
            Ball((0, -9, -1.5), (8.4, 6.5, 9)),
            *(
                Ball((s * 1.2, -6.4 - i * 2, -0.6), (9.6 - i * 0.5, 1.9, 9.6 - i * 0.4), 0.2, tilt=s * 22, nod=-12)
                for i in range(3)
                for s in (-1, 1)
            ),
        ],
        "f0e0c0",
    ),
    Piece([Ball((0, -8.4, 8.6), (1.3, 1.7, 1))], "2890c8", gloss=1),
]
WORN = [beard(FACE, "b8b8c0", 8, 4), moustache(FACE, "c8c8d0", 3.8, 2.4), *TURBAN]
ROBE, STARS = "4848b0 202060", ("stars", "f8d878", 7, 0.9)


def flight(top: float) -> Steps:
    """One turn of the stair round the tower."""
    treads = [box(91 - i * 2.8, top + i * 2, 4.4, 3.4) for i in range(7)]
    return [
        thing(treads, "f0e4ff a898d0", bevel=0.4, drop=0.8),
        line([95, top - 5, 85, top + 1, 74, top + 8], BRASS, 0.5),
    ]


CARD = Recipe(
    description="A grey-bearded astronomer in a turban and starry indigo robe gazes up beside his brass telescope at the moon, a book in his arm and a stair winding round a tower behind.",
    sun=(-40, -20),
    light="e0e8ff",
    shade="383878",
    air="f0c080",
    steps=[
        sky("0c0c38 282878 6858a8", 130),
        sparks(320, r=0.35),
        group(
            line(spiral(0, 0, 12, 2.6), "c8c0ff", (0.2, 1.2, 2), vol=0), 68, 18, 1, -20, 0.55, halo="9080ff", soft=0.25
        ),
        moon(27, 28, 11),
        town("0 132 30 128 100 120", 8, "383878 282858", "181840", 12, lit=0.8),
        flat(box(0, 124, 100, 30), "202050 101030"),
        thing(box(78, 44, 14, 100), "8078b0 484078", pattern=("brick", "282850", 3, 0.5)),
        thing(twin("0 -14 .6 -10 7 -5 8 0! 0 1", 85, 44), BRASS, metal=0.5),
        [flight(y) for y in (52, 74, 96)],
        line("22 84 10 150;22 84 34 150", "684028", 2.2),
        group(
            [
                thing(box(x, -w / 2, long, w, 0.6), BRASS, metal=0.8, drop=0.5)
                for x, long, w in ((14, 12, 3.6), (0, 16, 6), (-24, 26, 8.6), (-27, 4, 10.4))
            ],
            23,
            76,
            1,
            62,
        ),
        neck(63, 60, FACE.skin, 12, -2),
        cloth(
            "52 76 70 74 84 86 88 116 92 152! 34 152! 38 116 38 88", ROBE, "50 124 46 148;76 128 80 148", pattern=STARS
        ),
        line("54 80 56 110 54 152", "e8b850", 4, pattern=("diamonds", "884820", 2), vol=0.3, drop=0.5),
        head(FACE, 59, 58, 1.78, (-38, -15, 4), WORN),
        arm(
            "42 92 34 120 28 104", ROBE, (13, 13, 11), "e8b850", hand(POINT, FACE.skin, -14, 150, -1.51), pattern=STARS
        ),
        group(
            [
                thing(box(-9, -12, 21, 27, 1), PAPER, drop=0.7, vol=0.2),
                thing(box(-11, -14, 21, 27, 1), "b03828 702018", bevel=0.8),
                edge(box(-8, -11, 15, 21), BRASS, 0.5),
                flat(star(-0.5, -3, 5, 8), BRASS),
            ],
            66,
            117,
            1,
            12,
        ),
        arm("82 92 90 128 76 134", ROBE, (14, 14, 11), "e8b850", hand(REST, FACE.skin, -62, 170, -1.51), pattern=STARS),
    ],
)
