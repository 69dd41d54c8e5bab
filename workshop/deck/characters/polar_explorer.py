from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "c88c64",
    width=1.08,
    length=0.95,
    age=0.55,
    plump=0.2,
    nose=0.65,
    nose_width=1.05,
    lids=(0.65, 0.65),
    slant=0.9,
    lashes=0.4,
    frown=0.4,
    smile=-0.2,
    blush=0.9,
    brows="201818",
    brow_weight=0.8,
    iris="382418",
    gaze=(0.8, -0.1),
    ears=0.7,
)
WORN = [
    Piece(parted(0.3), "282028", (0, -8, 8), 6),
    Piece([Ball((0, -1, -5), (11.5, 13.5, 8))], "5888b0"),
    Piece(hoop((0, 0.4, 1.6), 9.8, 2.9, 1.2), "f0e4d0", (0, 0.4, 6), 2.6, 0.3),
]
PARKA = "70a8d0 386090"

CARD = Recipe(
    description="A weathered explorer in a fur hood holds a map and a lantern, a rope across her chest, with an antlered reindeer on the ice under an aurora.",
    sun=(-40, 130),
    light="ffe0b0",
    shade="385088",
    air="80e0d8",
    steps=[
        sky("0c1c48 205888 88d0d8", 90),
        sparks(120, (0, 0, 100, 60)),
        smoke("0 44 22 22 50 20 72 28 100 10", (12, 18), "60f8b8", 0.6),
        hills(72, 9, "f0fcff 78b0d8", 0.2, 30, crag=0.6),
        hills(92, 2, "e8f8ff 88b0d8"),
        group(
            [
                line("-6 0 -5 -11;-4 0 -3 -11;5 0 5 -11;7 0 6 -11", "383040", 1),
                thing("-7 -14 4 -15 7 -20 12 -19 12 -17 9 -16 7 -9 -6 -9", "584850"),
                line("7 -20 3 -25 4 -32;3 -25 -1 -28;3.4 -28 7 -31;8 -20 11 -25 10 -32;11 -25 15 -28", "383040", 0.8),
            ],
            88,
            96,
            -0.9,
        ),
        cloth(
            "34 68 60 68 74 80 76 112 80 152! 18 152! 22 112 20 80",
            PARKA,
            "34 120 32 146;62 124 66 146",
            marks=flat(box(0, 136, 100, 5), "f0e4d0", pattern=("diamonds", "b83830", 5, 1)),
        ),
        line("47 76 48 136", "f0e4d0", 5, pattern=("diamonds", "b83830", 3.4, 1), vol=0.3, drop=0.5),
        rope("64 72 54 96 23 114;67 74 57 99 22 118;70 76 60 102 22 122", "e0c088 b08850", 2.6),
        head(FACE, 46, 50, 1.84, (14, -4, 0), WORN),
        group(chart(), 66, 112, 1.1, 12),
        arm(
            "71 86 88 122 77 131",
            PARKA,
            (15, 14, 10),
            "f0e4d0",
            hand(PINCH, "b84030", -48, 160, -1.57, 1.25, gloved=True),
        ),
        group(LANTERN, 29, 111, 1.15),
        arm(
            "24 86 10 110 17 109", PARKA, (15, 14, 10), "f0e4d0", hand(GRIP, "b84030", 80, 160, 1.57, 1.25, gloved=True)
        ),
        sparks(130, c="ffffff", r=0.4, halo=0.5),
    ],
)
