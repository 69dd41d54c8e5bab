from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "ecc4a4",
    width=0.92,
    jaw=0.85,
    age=0.4,
    plump=-0.2,
    nose=1.2,
    nose_width=0.75,
    slant=0.8,
    lashes=0.8,
    lids=(0.8, 0.8),
    brow_lift=(1, 0.1),
    frown=0.5,
    brow_weight=0.6,
    brows="201820",
    mouth=0.75,
    lips=0.85,
    lipstick="b03848",
    smile=-0.3,
    gaze=(0.7, -0.3),
    iris="407878",
    ears=0.85,
)
NEEDLES = Piece([Rod((-8, -18, 0), (7, -11, -2), 0.3, 0.2), Rod((7, -19, -1), (-6, -11, 0), 0.3, 0.2)], "e8c060")
WORN = [
    Piece(parted(0.8), "382830", (0, -7, 9), 7),
    Piece([Ball((0, -14, -2), (4.4, 3.6, 4))], "382830", (-6, -12, 2), 5),
    NEEDLES,
    spectacles(FACE, "e0b050", 2, 1.7, 0.55),
]
BLOUSE, STRIPES = "30a0a0 186870", ("stripes", "e0f0e0", 3, 0.7)
SHEARS = [
    thing("0 -1.6! 28 -8! 14 0 -4 3!;0 1.6! 28 7! 14 -.6 -4 -3!", SILVER, bevel=0.5, drop=0.6),
    thing([ring(-9, -4.4, 4.6, 2.8, 1.4), ring(-9, 4.4, 4.6, 2.8, 1.4)], BRASS, metal=0.5),
    dot(1, 0, 1, BRASS),
]

CARD = Recipe(
    description="A sharp-eyed seamstress in a striped teal blouse peers over her spectacles as she cuts a red thread with big shears, before an oval mirror with moths.",
    sun=(140, 20),
    light="fff0d8",
    shade="305060",
    air="a0e0d8",
    steps=[
        fill("206068 184850 102c38", ("trellis", "58a8a0", 11, 0.4)),
        inside(
            oval(25, 52, 15, 26),
            [
                sky("d0f0e8 589098", 80),
                thing(twin("0 -14 2 -14! 2 -10 8 -8 7 0 4 7 9 20! 0 21", 24, 58), "487880", fog=0.3),
                shine(poly("8 50 36 26 40 32 8 60"), 0.5),
            ],
            (BRASS, 2.4),
        ),
        looming(
            [
                neck(60, 54, FACE.skin, 8),
                cloth("46 122! 74 122! 84 152! 36 152!", "203040 101820", "52 128 48 148;68 128 72 148"),
                cloth(
                    "54 72 66 72 80 80 78 104 72 124! 48 124! 42 104 40 81",
                    BLOUSE,
                    "52 104 55 122;68 104 66 122",
                    pattern=STRIPES,
                ),
                cloth("54 65! 65 65! 67 76! 60 79 52 76!", "fff4e0", pattern=("lace", "a0a898", 3)),
                line(
                    "52 75 50 92 52 114;68 75 70 90 67 106",
                    "f0c848",
                    2.2,
                    vol=0.2,
                    pattern=("bands", "584018", 1.2, 0.4),
                    drop=0.5,
                ),
                head(FACE, 60, 48, 1.84, (-24, 9, 3), WORN),
            ],
            -10,
            2,
            0.6,
        ),
        arm(
            "41 85 24 112 17 96",
            BLOUSE,
            (15, 9, 6),
            "fff4e0",
            hand(PINCH, FACE.skin, -5, -60, -1.40, 0.85),
            pattern=STRIPES,
        ),
        line("23 86 30 98 35 114 30 128 22 134", "f02838", 0.7, drop=0.4),
        group(SHEARS, 50, 112, -1, 20),
        arm(
            "79 85 88 118 70 120",
            BLOUSE,
            (15, 10, 6),
            "fff4e0",
            hand(GRIP, FACE.skin, -72, 160, -1.40, 0.85),
            pattern=STRIPES,
        ),
        thing(box(0, 141, 100, 10), "885838 482818", bevel=1, drop=0.6),
        [
            group(
                [
                    thing(box(-4, -11, 8, 11), c, pattern=("bands", darker(c), 0.8, 0.5), drop=0.5),
                    thing([box(-5, -12.5, 10, 2, 1), box(-5, -1, 10, 2, 1)], "e0b880"),
                ],
                x,
                141,
            )
            for x, c in ((19, "e82838"), (31, "f0c040"), (82, "e8e0d0"))
        ],
        copies(moth("f0e0b8"), "84 46 .8 25;40 20 .65 -30;85 64 .5 -10"),
        gloom(54, 72, 90, 0.45),
    ],
)
