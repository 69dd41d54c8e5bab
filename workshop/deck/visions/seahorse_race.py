from workshop.deck.visions._keepsakes import bottle, coin
from workshop.deck.visions._wildlife import conch, scallop
from workshop.painter.kit import *


def racer(c: str, silk: str) -> Steps:
    body = blob(
        "30 -25! 20 -28 15 -35 6 -39 -3 -35 -6 -24 -4 -14 -9 -2 -9 12 -4 22! 4 20! 13 8 15 -4 9 -16 8 -23! 13 -22 20 -22 29 -19!"
    )
    mane = poly("10 -37 8 -46 4 -40 -1 -45 -2 -38 -9 -39 -6 -32 -13 -30 -7 -25 -12 -20 -3 -16")
    return [
        thing(
            [mane, blob("-7 4! -19 2 -22 12 -17 19 -6 16!")],
            lighter(c, 0.45),
            vol=0.2,
            pattern=("bands", darker(c)[:6], 1.6, 0.4),
        ),
        line(
            "0 16 -2 28 -1 39 7 44 13 39 10 33 6 35 7 38",
            c,
            (10, 6, 3.6, 1.2),
            pattern=("bands", darker(c)[:6], 2.4, 0.5),
        ),
        thing(
            body,
            c,
            gloss=0.3,
            on=[
                flat("9 -18 4 -6 4 8 0 24 18 10 18 -10", "fff4c8", a=0.8),
                [line([-10, y, 2, y + 2, 16, y + 1], darker(c, 0.4), 0.35) for y in range(-18, 22, 4)],
            ],
        ),
        dot(11, -30, 2.3, "fffff0"),
        dot(11.6, -30, 1.3, "101820"),
        line("21 -28 20 -22;20 -23 6 -17 -2 -17", "582010", 0.7),
        thing("-10 -5 0 -6 2 5 -9 6", silk, drop=0.6),
        line("-14 -5 -3 -3 -6 3", "ffffff", (6, 4), drop=0.6),
        line("-5 1 -8 9 -4 10", "201820", 3.2, smooth=False),
        line("-15 -7 -16 -14 -13 -20", "ffffff", 8.4, pattern=("bands", silk, 3.6, 1)),
        line("-13 -18 -8 -14 -2 -17;-15 -19 -22 -23 -23 -29", silk, 2.8),
        line("-23 -29 -32 -36", "301810", 0.5),
        dot(-12, -26, 3.6, "f0b890"),
        dot(-10.4, -26, 0.5, "201010"),
        thing("-16 -26! -15 -30.6 -10 -31 -8 -28.4! -4.6 -27.4!", silk),
    ]


def kelp(x: float, top: float, c: str) -> Steps:
    stem = [x, 154, x + 5, 120, x - 3, 86, x + 5, 50, x, top]
    return [
        line(stem, c, 1),
        along(thing([leaf(0, 0, 17, -55, 0.17), leaf(0, 5, 15, -125, 0.17)], c, vol=0.4), stem, 13, (1, 0.6)),
    ]


CARD = Recipe(
    description="Jockeys in striped silks race seahorses up through lime kelp, above a seabed of shells, coins and a lost bottle.",
    sun=(80, 0),
    light="f8ffd0",
    shade="206070",
    air="58c8b8",
    steps=[
        sky("d0f8b0 30b0a8 084860", 140),
        rays(0.35),
        group([kelp(x, 4, "68c078 288878") for x in (26, 58, 84)], fog=0.45, soft=0.4),
        hills(132, 4, "e0d898 788860", 0.1),
        group(racer("8860b8 583890", "f8d020"), 20, 30, 0.42, 20, fog=0.3),
        group(racer("f8f0e0 c0c0b0", "182050"), 44, 20, 0.3, 22, fog=0.35),
        kelp(2, -4, "b8e038 387820"),
        group(racer("f05878 b02050", "2040b0"), 76, 40, 0.72, 20),
        kelp(99, 60, "98d030 205820"),
        flock("6 120 14 96 8 70", 18, 1.6, "e8ffff", "bubble"),
        flock("50 76 56 60 52 44", 12, 1.3, "e8ffff", "bubble"),
        group(racer("ffc030 e86018", "d01828"), 44, 88, 1.15, 16, drop=0.4),
        scatter(coin(0.6), 26, (34, 136, 76, 150), (1.1, 1.8)),
        copies(coin(), "72 104 1.5; 78 116 1.3; 68 124 1.6"),
        group(bottle("58c880 106040"), 76, 146, 1.4, 32),
        group(scallop(), 14, 147, 1.15, -12),
        group(conch(), 34, 150, 0.8),
    ],
)
