from math import cos, sin, tau

from workshop.deck.visions._keepsakes import crown
from workshop.painter.kit import *

EYE = (62, 52)
WHITE, BLACK = "fffcf0 c8b8a0", "484050 100c14"


def whirl(band: int, sector: float) -> tuple[float, float]:
    radius, angle = 2.4 * 1.3**band, sector * tau / 18 + band * 0.3
    return EYE[0] + radius * cos(angle), EYE[1] + radius * sin(angle) * (0.7 if sin(angle) > 0 else 0.32)


SQUARES = [
    poly(
        [
            *(whirl(band, sector + step / 4) for step in range(5)),
            *(whirl(band + 1, sector + 1 - step / 4) for step in range(5)),
        ]
    )
    for band in range(17)
    for sector in range(band % 2, 18, 2)
]
SEA = "-4 30! 20 27 44 31 72 27 104 31! 104 154! -4 154!"
PAWN = twin("0 -22 3.6 -20 3.4 -16 2 -14.6! 4.6 -13.4! 2 -12.4! 3 -5 6 -2 6 0! 0 0")
KING = twin("0 -38 5.6 -37! 3.4 -29! 6 -27.4! 2.8 -26! 3.6 -10 7.6 -3 7.6 0! 0 0")
KNIGHT = [
    thing(
        "-9 0! -11 -14 -9 -28 -2 -36! -1 -42! 3 -36! 8 -33 17 -23 15 -19 11 -20 5 -24! 4 -18 9 -8 9 0!",
        WHITE,
        gloss=0.4,
        drop=0.8,
        on=line("-9 -6 -10 -18 -7 -29 -2 -36", "584838", 4, pattern=("bands", "fff0d0", 1.6, 0.8)),
    ),
    dot(5, -30.6, 1.5, "ffffff"),
    dot(5.2, -30.6, 0.9, "101010"),
    dot(14.6, -23, 0.6, "302020"),
    line("15 -20 10 -22.6", "302020", 0.4),
]
HAT = [
    thing(oval(0, -24, 33, 8), "f89030 c04810", vol=0.3),
    flat(oval(0, -24, 23, 5), "280c08"),
    thing(KING.at(-10, -20, 1, -12), BLACK, gloss=0.8, rim=0.9, drop=0.6),
    group(crown(), -17.6, -56, 0.85, -18),
    group(KNIGHT, 8, -20, 1, 6),
    thing(PAWN.at(-19, -19, 0.85, -24), WHITE, drop=0.7),
    thing(PAWN.at(20, -19, 0.75, 26), BLACK, gloss=0.7),
    thing(
        "-23 -20! 23 -20! 21 -4 24 12! 0 16 -24 12! -21 -4",
        "f88020 a83008",
        gloss=0.3,
        on=line("-25 -13 0 -8 25 -13", "18101c", 7),
    ),
    line("-33 -25 -24 -19.6 0 -17 24 -19.6 33 -25", "ffb050 e06018", (2, 5, 2), drop=0.9),
]

CARD = Recipe(
    description="A crowned chess king, a white knight and pawns flee in an upturned orange top hat from a whirlpool in a black and white chequered sea.",
    tags=tags(
        "chess chequer 1, hat whirlpool spiral horse .8, crown orange .7, sea black white .6, pawn wave boat "
        "sunset cloud .4"
    ),
    sun=(20, 18),
    light="ffd8a0",
    shade="382030",
    air="f89040",
    steps=[
        sky("501810 e85810 ffc860", 32),
        moon(22, 24, 9, "fff0c0", 0),
        clouds("40 10 70 4 104 14", 8, "f88030 401418"),
        inside(
            SEA,
            [
                fill("ffc880 fff4e0 e8dcd0"),
                flat(SQUARES, "281820 100c18"),
                stain(oval(*EYE, 13, 7), "100408", 0.9, 3),
                group(line(spiral(0, 0, 56, 2.6, 100), "ff8020", (2.6, 1.4, 0.3), gloss=0.5), 62, 55, 1, 0, 0.5),
                mist(30, 6, 0.6),
            ],
        ),
        [
            [ripples(x, y, 8 * size, "ff9030"), thing(PAWN.at(x, y, size, turn), c, gloss=0.6, rim=0.9, drop=0.8)]
            for x, y, size, turn, c in (
                (86, 48, 0.6, -30, WHITE),
                (44, 44, 0.45, 40, BLACK),
                (90, 86, 0.9, -24, "ffa040 c04810"),
            )
        ],
        shade(oval(46, 128, 36, 14), 0.9, 4),
        stain(oval(38, 84, 26, 22), "f08030", 0.55, 6),
        group(HAT, 42, 121, 1.1, -10),
        thing(
            "-4 128! 8 120 18 124! 12 126 20 133 44 135 68 128 78 114 90 110 97 116! 89 117 90 127 104 132! 104 154! -4 154!",
            "fff8e8 c8b8a8",
            pattern=("checks", "181018", 13, 1),
            vol=0.7,
            gloss=0.5,
            drop=0.9,
        ),
        line("12 126 20 133 44 135 68 128 78 114 90 110 97 116", "ffffff", (0.6, 2.2, 1)),
        flock("64 130 76 112 94 104", 36, 2, "ffffff ffa040", "petal", 5),
        gloom(50, 78, 105, 0.4),
    ],
)
