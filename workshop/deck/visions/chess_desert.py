from workshop.deck.visions._keepsakes import GOLD, crown
from workshop.painter.kit import *

KNIGHT = blob(
    "-20 -22! -24 -42 -21 -64 -11 -80 -3 -85! -2 -96! 5 -86! 9 -94! 11 -83! 19 -76 27 -63 36 -54 35 -47 29 -45! 26 -49! 24 -44! 17 -50 8 -54! 9 -46 19 -34 21 -22!"
)
STONE = "484870 302848"
HOUSE = [
    line("-6 -86 -19 -76 -27 -56 -27 -36 -22 -24", "302040", 8, pattern=("bands", "100c20", 3, 0.7)),
    thing(
        KNIGHT,
        STONE,
        drop=0.6,
        rim=1,
        pattern=("stone", "140c28", 5, 0.6),
        on=[
            line("8 -54 1 -60 1 -68", "140c28", (1.4, 0.2)),
            flat(poly("-22 -50 -12 -54 -8 -46 -12 -38 -23 -39"), "e87848", pattern=("brick", "502030", 2.6)),
            line("-8 -46 -2 -44 0 -38;-12 -54 -10 -62 -13 -68", "502c40", 0.5, smooth=False),
            flat(oval(31.6, -54, 1.5, 1), "502c40"),
        ],
    ),
    [
        inside(arch(x, y, w, w * 1.6), [fill("ffe890 ffa040", ("net", "603020", 2))], ("784840", 0.8))
        for x, y, w in ((13, -68, 4.6), (-8, -66, 4), (6, -29, 5.4))
    ],
    thing(box(-25, -25, 50, 6, 3), STONE, drop=0.7),
    thing(poly("-22 -19 22 -19 28 -5 -28 -5"), STONE, pattern=("stone", "140c28", 4, 0.6), bevel=2),
    thing(box(-31, -6, 62, 7, 3), STONE, drop=0.6),
    inside(
        arch(4, 1, 13, 22),
        [
            fill("fff0a0 ffa840"),
            thing(poly("-3 -24 4 -19 4 0 -3 2"), "207880", bevel=0.4, pattern=("stripes", "104048", 1.8)),
            dot(2.8, -9, 0.6, GOLD),
        ],
        ("784840", 1.4),
    ),
]
PAWN = [thing([twin("0 -15 4 -14! 2 -12 3 -5 6.4 -2 6.4 0! 0 .6"), oval(0, -17.4, 3.8)], "fff4e0 d8b8a8", gloss=0.3)]

CARD = Recipe(
    description="A ruined black chess knight with a lit door stands like a house on a chequered desert, where a golden crown lies half buried in sand.",
    sun=(96, 84),
    light="ffd8a0",
    shade="703c68",
    air="f8b888",
    steps=[
        sky("b87890 f0a888 ffcc98 ffe8b0", 104),
        flock("98 60 80 50 70 14", 12, 3, "583858", "bat"),
        moon(88, 95, 10, "fff4c8", 0),
        clouds("50 30 80 24 112 32", 5, "ffd0a8 d08888 887098", 2),
        floor(104, "ffe0b0", "983c40", 1.1, eye=7),
        mist(104, 5, 0.8),
        copies(PAWN, "72 108 .45 8; 92 116 .85 -14", fog=0.3, cast=(-2, 0.4)),
        shade(poly("8 118 62 120 20 152 -20 150"), 0.7, 0.8),
        group(HOUSE, 34, 120, 1.08, -3),
        beam("38 121 44 121 70 150 36 150", 0.4),
        thing(
            "-10 120 4 116 16 121 30 126 10 129 -10 134",
            "f8c888 d08860",
            vol=0.15,
            rim=0,
            pattern=("waves", "b06850", 3, 0.3),
        ),
        group(crown(), 78, 141, 1.55, 20, cast=(-1.4, 0.3)),
        thing(
            "40 154 56 142 70 138 86 143 108 132 110 158",
            "ffd090 c87850",
            vol=0.25,
            pattern=("waves", "b06850", 4, 0.35),
        ),
        smoke("104 128 80 122 56 126", (8, 1), "ffe0b0", 0.6),
        figure(24, 144, 15, "283858", "walk", skirt=0.6),
    ],
)
