from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "e0c8b8",
    length=1.03,
    width=0.9,
    jaw=0.85,
    plump=-0.8,
    age=1,
    nose=1.3,
    hook=0.8,
    nose_length=1.05,
    nose_width=0.8,
    smile=-0.8,
    lips=0.6,
    chin=0.4,
    brows="787078",
    brow_weight=0.6,
    lids=(0.75, 0.75),
    iris="708890",
    lashes=0.5,
    blush=0.1,
    lipstick="905060",
    gaze=(-0.7, 0),
    ears=0.85,
    brow_lift=(0.4, 0.4),
)
WORN = [
    Piece(parted(0.3), "b0b0b8", (0, -8, 9), 7),
    Piece([Ball((0, -5, -10.5), 4.2)], "a0a0ac", (0, -12, -8), 4, 0.3),
    earrings("201c28"),
]
DRESS = "383448 14121c"
CANOPY = thing(
    twin("0 0 15 2.6 28 11 34 24! 27 21.6 21 25! 14 22 7 25.6! 0 23"),
    "484860 181824",
    gloss=0.3,
    on=mirrored(line("0 0 14 10 21 25;0 0 5 11 7 25.6", "0c0c14", 0.5)),
)
ANGEL = [
    thing(
        "0 -26 8 -38 14 -42! 13 -28 6 -14!;0 -26 -8 -38 -14 -42! -13 -28 -6 -14!",
        "c8d0d0 909ca0",
        pattern=("scales", "687478", 2.4, 0.5),
    ),
    curtain("-3 -30 3 -30 5 -24 4 -14 7 0! -7 0! -4 -14 -5 -24", "d8dcd8 909c9c", 4),
    thing([oval(-0.6, -33, 2.8, 3.3), limb("-4.6 -27 -4 -21 0 -25 4 -21 4.6 -27", 1.8)], "d8dcd8", drop=0.5),
    thing(box(-8, 0, 16, 22), "98a4a4 586468", bevel=1),
]

CARD = Recipe(
    description="A gaunt old widow in black, seen in profile, holds an umbrella and one red rose in a rainy graveyard, watched by a crow and a stone angel.",
    sun=(140, 10),
    light="e8f0f0",
    shade="404058",
    air="b8c4cc",
    steps=[
        sky("586474 98a8b0 d8dcd4", 100),
        tree(14, 104, 70, "485058", fog=0.4),
        hills(104, 2, "708078 303c40", 0.2),
        group(ANGEL, 81, 96, 0.85),
        mist(112, 8, 0.6),
        thing(
            [arch(12, 124, 13, 24), arch(82, 152, 22, 24)], "889494 48545c", bevel=1, pattern=("rust", "506848", 5, 0.4)
        ),
        group(CROW, 83, 129, -0.95),
        rain(260),
        line("57 10 62.6 116 61 120 58 119", "302828", 1.3, smooth=False),
        group(CANOPY, 57.2, 14, 1, -3),
        curtain("30 48 22 62 14 100 10 152! 36 152! 38 70", "282434 14121c", 5, 0.85),
        cloth(
            "34 78 46 79 54 90 58 104 52 120 66 152! 16 152! 26 120 22 94",
            DRESS,
            "34 124 28 148;44 124 48 148",
            pattern=("lace", "686480", 6, 0.35),
        ),
        cloth("35 64! 46 68! 47 82! 32 80!", DRESS, pattern=("lace", "a8a4b8", 3, 0.6)),
        dot(47, 82, 2, "d8d0c8"),
        head(FACE, 41, 56, 1.78, (64, 0, -3), WORN),
        line("63 110 70 98 69 88", "385030", 0.7),
        thing([leaf(69, 99, 6, -20), leaf(69, 96, 5, -150)], "486840"),
        rose(68, 86, 5),
        arm("34 90 36 118 54 110", DRESS, (13, 10, 6), "c8c4d0", hand(GRIP, FACE.skin, 72, 160, 1.46, 0.85)),
        rain(70, (0, 44, 100, 150), a=0.35),
    ],
)
