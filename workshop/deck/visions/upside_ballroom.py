from workshop.deck.visions._keepsakes import GOLD, candle, playing_card, quill
from workshop.deck.visions._trinkets import mask
from workshop.painter.kit import *

SKIN = "ffe0c0 f0b898"
HALL = View(50, 70, 150, 90)
WALL = [
    fill("c8b890 f0e0b8"),
    [
        [
            flat(arch(x, 128, 17, 90), "102050 4878c0"),
            edge(arch(x, 128, 17, 90), GOLD, 2),
            line([x, 40, x, 128], GOLD, 0.8),
        ]
        for x in range(14, 130, 28)
    ],
]


def dancer(c: str) -> Steps:
    return [
        thing(twin("0 -28 4 -27 12 -16 16 -1! 8 1 0 1.6"), c, pattern=("folds", darker(c, 0.5)[:6], 5, 0.5)),
        line("-13 -10 -6 -7 0 -10 6 -7 13 -10", "fff4d8", 1.2),
        thing([limb("0 -38 0 -46", 3.4), oval(0, -38.6, 6.4, 2.6)], SKIN),
        thing(
            [
                limb("-6 -38 -11.6 -31 -5 -26.6", (4, 3.2, 2.4), smooth=False),
                limb("6 -38 13 -38.6 15 -46", (4, 3.2, 2.4), smooth=False),
                oval(15.2, -47.6, 1.6, 2.4),
            ],
            SKIN,
        ),
        thing(twin("0 -36 3 -38 5.6 -37! 4.6 -32 3.4 -26! 0 -24"), c),
        thing([oval(-6.6, -38, 3, 2.7), oval(6.6, -38.4, 3, 2.7)], c, drop=0.4),
        thing(oval(-4, -26.6, 2.2, 1.5), SKIN, drop=0.4),
        group(quill(c), 2, -53, 0.5, 35),
        thing([oval(0, -49, 5.8, 6), oval(0, -55.4, 3)], "a86030 683018"),
        group(mask(), 0, -47.6, 0.58),
    ]


ARMS = (
    ("50 132 30 130 14 120 12 108", 12, 108),
    ("50 124 36 118 26 106 27 96", 27, 96),
    ("50 112 42 102 39 88", 39, 88),
)
HALF = [
    [
        line(p, GOLD, (3, 1.4), metal=0.5),
        thing(oval(x, y, 4.4, 1.3), GOLD),
        group(candle(9), x, y),
        copies(
            thing(poly("0 0 1.4 4 0 7 -1.4 4"), "ffffff a0c8f0", gloss=1), f"{x - 3.4} {y + 1} .9; {x + 3.4} {y + 1} .7"
        ),
    ]
    for p, x, y in ARMS
]

CARD = Recipe(
    description="In an upside-down ballroom a golden chandelier grows like a tree; masked dancers hang from the chequered floor above, and playing cards fall past a mirror.",
    tags=tags(
        "chandelier candle mask ballroom 1, chequer mirror card dancer gold .8, blue tree gown upside-down .6, "
        "window ceiling crystal dress inverted red dark .4, giddy .3"
    ),
    sun=(50, 90),
    light="fff0c8",
    shade="384880",
    air="8098c8",
    steps=[
        group(
            HALL.room(
                0,
                100,
                150,
                130,
                fill("c8b890 e8d8b0"),
                fill("f8ecd0", ("checks", "182858", 25, 1)),
                ceiling=fill("183060 284888", ("stars", "e8c870", 12, 0.7)),
                left=WALL,
                right=WALL,
            ),
            0,
            150,
            1,
            0,
            -1,
        ),
        lighting("3c4888", (50, 0, 55, "c0b090")),
        inside(
            oval(50, 72, 15, 23),
            [
                sky("78a0d0 182858", 95, 50),
                copies(candle(8), "44 88 .6; 50 84 .6; 56 88 .6", a=0.6),
                beam("38 60 60 50 64 58 36 72", 0.5, "ffffff"),
            ],
            (GOLD, 2.4),
        ),
        group(dancer("3868c0 183070"), 54, 38, 0.42, 180),
        group(dancer("d03848 781830"), 24, 14, 1.05, 176),
        group(dancer("f0c860 b07828"), 78, 20, 0.85, 186),
        glow(50, 102, 36, "ffb050", 0.3),
        thing(oval(50, 144, 28, 6), "f8ecd0 b8a078", on=edge(oval(50, 144, 22, 4), "a88040", 0.8)),
        mirrored(
            [
                line("50 138 42 144 26 147 16 152;49 138 45 146 40 152", GOLD, (4, 0.8)),
                HALF,
                line("12 109 21 112 27 98;27 97 34 100 39 89", "e8f4ff", 0.4),
                line(spiral(34, 125, 4, 1.5), GOLD, 0.8),
            ],
            50,
        ),
        thing(twin("0 -58 2 -57 1.4 -46 4.6 -39 1.8 -33 3 -24 7 -16 3 -9 6 0! 0 1", 50, 143), GOLD, metal=0.6),
        group(candle(10), 50, 85),
        copies(playing_card(), "12 88 .65 -30; 90 128 .85 24; 66 70 .35 50"),
        copies(playing_card("spade"), "88 84 .6 35; 10 136 .8 -20"),
        sparks(50, (8, 76, 92, 130)),
    ],
)
