from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "f8d8c0",
    length=0.9,
    jaw=0.86,
    nose=0.7,
    nose_width=0.75,
    nose_length=0.86,
    eyes=1.16,
    lashes=1.3,
    lids=(0.72, 0.72),
    slant=0.7,
    lipstick="a81428",
    mouth=0.78,
    lips=1.15,
    smirk=0.3,
    gaze=(1, 0),
    iris="487860",
    brow_weight=0.45,
    brow_lift=(0.3, 0.7),
    brows="181014",
    eye_shadow="907888",
    ears=0.6,
    red_nose=0.05,
)
BOB = Piece(
    [
        Ball((0, -4.8, -0.2), (8.2, 7.4, 9)),
        *both([(6, -3, 0), (6.2, 3.4, 0.4), (5.6, 5, 3.2)], [2.4, 2.4, 0.6]),
        Ball((0, 1, -4), (7.6, 6, 5.6)),
        Ball((0, 1.4, 8), (5.8, 5.4, 6), 0.3, True),
    ],
    "241c28",
    (0, -13, 0),
    7,
    0.02,
    0.18,
)
WORN = [BOB, tiara("f8d878", -9.4, 9, 3.6, 6.8)]
GLOVE = "fff4e4"
MASK = thing(
    twin("0 -1.4 5 -3.6 11 -5! 9 2 4.6 3.6 0 1.4") - oval(5, -0.2, 2.4, 1.2, -15) - oval(-5, -0.2, 2.4, 1.2, 15),
    "302838 181420",
    gloss=0.6,
    drop=0.6,
)

CARD = Recipe(
    description="A cool young heiress with a black bob, a tiara and pearls glances sidelong, holding a hand mirror, near a golden cage, a mask and a shell.",
    sun=(-40, 10),
    light="fff4e0",
    shade="605060",
    air="f8e0b0",
    steps=[
        fill("b88c48 806030 403020", ("scales", "f8d890", 13, 0.5)),
        glow(34, 46, 36, "fff0c0", 0.65),
        looming(
            [
                flesh(
                    [
                        *shoulders(54, 77, 17, 4.6),
                        Rod((69, 86, 0), (76, 114, 0), 4.8, 3.8, 1.5),
                        Rod((39, 86, 0), (32, 114, 0), 4.8, 3.8, 1.5),
                    ],
                    FACE.skin,
                ),
                cloth(
                    "39 96! 46 94 53 99! 60 94 69 96! 67 120 74 152! 34 152! 41 120",
                    "fff8ec d8c8b0",
                    "48 118 44 150;60 118 64 150",
                    pattern=("scales", "c89838", 3.4, 0.7),
                    gloss=0.5,
                ),
                line("43 95 43 78.5;65 95 65 78.5", BRASS, 0.7),
                beads("48 73 51 78 56 79 61 73", "fffcf4", 8, 1.1),
                beads("47 76 46 94 52 112 60 94 62 75", "fffcf4", 34, 1.1),
                head(FACE, 54, 54, 2, (-27, 5, 6), WORN),
            ],
            12,
            2,
        ),
        line("82 20 82 38", "885818", 0.5),
        group(cage(), 82, 38, 0.95),
        line("22 82 25 108", BRASS, 2, metal=0.6),
        inside(
            oval(20, 69, 9.6, 13, -8),
            [sky("e8f8ff 7898b0", 84, 54), shine(poly("8 72 28 54 31 60 9 79"), 0.7)],
            (BRASS, 2.4),
        ),
        arm(
            "32 113 31 124 27 107",
            GLOVE,
            (8.2, 8.2, 5.4),
            GLOVE,
            hand(GRIP, GLOVE, -22, 130, 1.3, 0.85, gloved=True),
            on_top=True,
        ),
        arm(
            "75.6 112 78 124 66 130",
            GLOVE,
            (8.4, 8.4, 5.4),
            GLOVE,
            [group(MASK, -17, 5, 1.3, -12), hand(PINCH, GLOVE, -105, 150, -1.3, 0.85, gloved=True)],
            on_top=True,
        ),
        thing(box(0, 140, 36, 12), "584030 302018", bevel=0.8, drop=0.6),
        group(scallop(), 19, 132, 1.7),
        dot(19, 138, 2.2, "fffcf4", drop=0.6),
        gloom(50, 66, 85, 0.55),
    ],
)
