from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "dcac88",
    length=1.1,
    width=0.9,
    jaw=0.9,
    smirk=1,
    smile=0.4,
    brow_lift=(0, 1.1),
    frown=0.8,
    lids=(0.7, 0.8),
    nose=1.3,
    hook=0.4,
    nose_width=0.85,
    plump=-0.4,
    stubble=0.25,
    gaze=(0.6, 0),
    brows="181018",
    iris="607048",
    age=0.3,
    eye_shadow="886078",
)
GOATEE = Piece([Rod((0, 10, 6.4), (0, 14, 7.4), 1.3, 0.2)], "201820", (0, 4, 6), 2)
WORN = [
    Piece(
        [*scalp(), Rod((0, -9.6, 4), (0, -6.4, 7), 2.2, 0.3), *both([(6, -3, 2), (5.9, 2, 2)], [1, 0.5])],
        "282030",
        (0, -4, 10),
        8,
        0.03,
        0.5,
    ),
    moustache(FACE, "201820", 5, -1.4, 0.55),
    GOATEE,
]
COAT = "382858 1c1430"

CARD = Recipe(
    description="A thin, smirking conjuror with a waxed moustache and a violet cape fans playing cards in a white glove, while a white rabbit peers from his top hat among stars.",
    sun=(120, 130),
    light="ffe0c0",
    shade="402868",
    air="b088f0",
    steps=[
        fill("401c78 6830a0 281048", ("stars", "f8d078", 13, 0.55)),
        glow(52, 46, 36, "d898ff", 0.7),
        looming(
            [
                cloth(
                    "52 74 26 42! 32 66 20 78 6 152! 98 152! 88 80 74 66 82 40!",
                    "c038a0 581868",
                    "20 96 14 140;86 96 92 140;32 52 42 66;76 50 66 66",
                    gloss=0.2,
                ),
                neck(54, 48, FACE.skin, 9),
                cloth("46 67 62 67 76 76 72 110 72 152! 36 152! 36 110 31 77", COAT),
                thing("46 67! 62 67! 60 96 53 112! 46 96", "fff4e8", vol=0.4),
                cloth(
                    "44 88! 53 102! 63 88! 63 124! 53 130! 44 124!",
                    "e8b848 a87020",
                    pattern=("sprig", "784010", 4, 0.5),
                ),
                cloth(
                    "46 66! 38 78! 42 81! 39 85! 46 112! 45 86;62 66! 70 78! 66 81! 69 85! 61 112! 63 86",
                    "584080 302050",
                    gloss=0.4,
                ),
                collar(53, 70, tie="d02848"),
                head(FACE, 54, 43, 1.90, (-22, 7, 7), WORN),
            ],
            -15,
            0,
            0.9,
        ),
        arm(
            "33 82 20 114 21 97",
            COAT,
            (11, 10, 7),
            "fff4e8",
            hand(
                PINCH,
                "fff4e8",
                2,
                -20,
                1.51,
                gloved=True,
                holding=[group(playing_card(i), 1 + i * 0.5, -9, 1.15, -40 + i * 19) for i in range(5)],
            ),
        ),
        arm("74 82 88 116 80 139", COAT, (11, 10, 7), "fff4e8", hand(CUP, "fff4e8", -100, -70, -1.51, gloved=True)),
        thing(
            twin("0 0 10 0! 9.4 10 10.5 19! 0 21", 68, 116),
            "302840 14101c",
            gloss=0.4,
            drop=0.7,
            on=flat(box(50, 120, 40, 4), "d02848"),
        ),
        thing(oval(68, 116, 16, 4.4), "484060 201830", drop=0.6),
        flat(oval(68, 116, 9, 2.4), "08040c"),
        inside(box(50, 70, 40, 46) + oval(68, 116, 9, 2.4), group(rabbit("fff8f0 e0d8e0", "c03048"), 70, 122, 1.15)),
        sparks(50, (8, 50, 40, 140), r=0.5),
        group(playing_card(0), 22, 138, 0.8, -30),
        gloom(52, 66, 90, 0.5),
    ],
)
