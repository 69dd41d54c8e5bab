from workshop.deck.visions._keepsakes import quill
from workshop.deck.visions._wildlife import conch, scallop
from workshop.painter.kit import *


def cottage(wall: str, roof: str, legs: str) -> Steps:
    """Its floor is at the origin, and its feet are 62 below."""
    window = [
        flat(box(-2.4, -3, 4.8, 6), "ffe9a0 ffb050"),
        line("0 -3 0 3; -2.4 0 2.4 0", "403038", 0.4),
        edge(box(-2.4, -3, 4.8, 6), "403038", 0.6),
    ]
    return [
        line(legs, "c87038 483038", (5, 1.5, 2.8, 1.3, 1.3), smooth=False, pattern=("bands", "402828", 1.4, 0.35)),
        [group(quill("fff8f0 8088a8"), 12, -2, 1, turn) for turn in (48, 64, 80, 96)],
        thing(oval(0, -1, 19, 11), "f8f0e8 8088a8"),
        fur(oval(0, 1, 18, 9), 6, 500, (-30, -14)),
        thing(poly("2 0 18 -2 19 -21 2 -20"), darker(wall, 0.35), bevel=0.4, pattern=("boards", "403040", 3, 0.3)),
        thing(
            poly("-17 -1 2 0 2 -20 -8 -34 -18 -20"),
            wall,
            bevel=0.4,
            on=line("-18 -19 2 -19; -8 -34 -8 -19; -14 -25 -8 -19 -2 -25", "584040", 0.8, smooth=False),
        ),
        thing(box(8, -42, 4.4, 12), "a86858", bevel=0.4, pattern=("brick", "503038", 1.6)),
        thing(poly("-8 -36 12 -35 23 -19 3 -18"), roof, bevel=0.5, pattern=("scales", "281c30", 2.6, 0.5), drop=0.7),
        line("-8 -36 -20.6 -18", roof, 1.6),
        copies(window, "-12.6 -11 .9; 10 -10.6"),
        flat(arch(-3.6, -0.4, 6, 13), "285868 183040"),
    ]


STRIDE = "-4 2 1 32 -13 62; 6 2 17 29 22 59"
LIFT = "5 2 9 31 4 62; -4 2 -21 20 -8 36"
TOES = line("-13 62 -22 63; -13 62 -18 66; -13 62 -8 63; 22 59 14 61; 22 59 19 64; 22 59 26 62", "684038", (1.1, 0.4))

CARD = Recipe(
    description="Cottages with feathered tails stride on long heron legs across a misty tidal flat, trailing smoke and a ladder, past a nest of blue eggs and seashells.",
    sun=(16, 78),
    light="ffe0c0",
    shade="585878",
    air="f0cdb8",
    steps=[
        sky("404868 8888a0 f0b8a0 ffe8c8", 98),
        moon(16, 80, 6, spots=0),
        clouds("-10 30 20 24 50 30", 8, "f8d8c8 a8a0b0 8888a0", 2, 0.6),
        water(96, "f8d8c0 8880a0 404868", 0.55),
        flat(
            "-5 102 20 100 50 102 20 104; 40 108 80 105 110 108 76 111; -10 118 14 115 36 118 10 121",
            "987c80",
            a=0.8,
            pattern=("waves", "f8d8c0", 1.4, 0.4),
        ),
        group(cottage("f0e0d0", "886070", STRIDE), 5, 90, 0.14, fog=0.6, reflect=0.4),
        group(cottage("f0e0d0", "506880", LIFT), 15, 87, 0.25, fog=0.45, reflect=0.4),
        smoke("35 62 36 56 42 52", (1, 5)),
        group(cottage("e8d8b8", "487078", LIFT), 30, 82, 0.48, fog=0.12, reflect=0.4),
        mist(96, 5, 0.5),
        ripples(44, 128, 14),
        ripples(84, 125, 11),
        smoke("72 9 80 4 104 6", (3, 11), a=0.8),
        group([cottage("fff0dc", "c05040 803038", STRIDE), TOES], 60, 56, 1.14, reflect=0.5),
        ladder("56 56 58 72 64 88 66 104", 4.4, "40303c"),
        figure(64, 99, 13, "c83830", "reach"),
        thing(
            "-10 132 14 129 40 137 70 141 110 138 110 160 -10 160",
            "a08878 504858",
            vol=0.2,
            pattern=("waves", "403848", 3, 0.25),
        ),
        pebbles((0, 142, 100, 150), 50, "c8b0a0 605868", 1.2),
        shadow(21, 142, 16),
        [
            thing(
                twin("0 -7 3.4 -3.6 4.6 2 0 6", x, y, 1, turn),
                "e0f8f0 88c0c0",
                pattern=("dots", "487078", 2, 0.5),
                drop=0.6,
            )
            for x, y, turn in ((21, 130, 0), (14, 133, -25), (28, 133, 25))
        ],
        strands("5 133 14 138 28 138 37 133", "9 140 16 145 28 145 34 140", "c8a068 503828", 140, 0.4),
        group(conch(), 80, 147, 0.9, -6),
        group(scallop(), 54, 148, 0.5, 20),
        copies(quill(), "86 88 .8 30; 18 44 .7 -50"),
    ],
)
