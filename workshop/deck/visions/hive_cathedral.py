from workshop.deck.visions._keepsakes import bell, candle
from workshop.deck.visions._wildlife import bee
from workshop.painter.kit import *


def comb(size: float) -> Shape:
    cells = [
        star((column + row % 2 / 2) * size * 1.732, row * size * 1.5, size * 0.84, 3, 1)
        for row in range(int(105 / size))
        for column in range(int(62 / size) + 2)
    ]
    return Shape(parts=tuple(cells))


def vault(width: float, height: float, foot: float, size: float, wax: str, honey: str) -> Steps:
    opening = arch(58, foot, width, height, True)
    return [
        shade(box(-9, -9, 120, foot + 9) - opening, 0.7, 2.5),
        inside(box(-9, -9, 120, foot + 9) - opening, [fill(wax), thing(comb(size), honey, bevel=size * 0.2, rim=0)]),
        inside(box(-9, -9, 120, foot + 9), [edge(opening.at(0, 3), lighter(wax, 0.2), size * 0.8, gloss=0.4)]),
    ]


ACOLYTE = [
    group(bee(), scale=1.55),
    line("5 4 10 6", "241408", 0.6),
    thing(oval(11.4, 6.4, 3, 0.9), "582810"),
    group(candle(14, "e83828 981818"), 11.4, 6, 0.85),
]

CARD = Recipe(
    description="In a golden cathedral built of honeycomb, bees carry candles up a chequered nave, beneath a great bell.",
    sun=(50, 62),
    light="fff0b0",
    shade="70381c",
    air="f0b848",
    steps=[
        fill("fff0b0 ffd868"),
        [
            thing(star(58 + x, 76 + y, 3.4, 3, 1), c, vol=0.2)
            for x, y, c in (
                (0, 0, "ffffff"),
                (6.2, 0, "f07030"),
                (-6.2, 0, "f07030"),
                (3.1, 5.4, "50a8a0"),
                (-3.1, 5.4, "d04040"),
                (3.1, -5.4, "d04040"),
                (-3.1, -5.4, "50a8a0"),
            )
        ],
        floor(114, "fff0c0", "582808", 1, shine=0.4, eye=12),
        vault(26, 58, 116, 1.8, "f8c050", "c87818"),
        vault(42, 80, 120, 2.6, "d89030", "904008"),
        vault(62, 106, 127, 3.8, "a86018", "582004 783408"),
        vault(90, 140, 140, 5.6, "603010", "180802 401804"),
        glow(58, 84, 34, a=0.3),
        line("20 36 20 52;30 18 30 30;88 30 88 48;78 14 78 24;14 56 14 66", "ffc030", (1.4, 0.5, 0.5, 2.2), gloss=0.8),
        chain("56 -2 56 18", "40200c", 2.2),
        group(bell("fff0a8 e0a838"), 56, 17, 1.4, 10, drop=0.6),
        group(ladder("88 138 84 100 80 62", 5, "ffe0a0"), drop=0.5),
        along(ACOLYTE, "56 106 66 98 62 88 48 92", 5, (0.22, 0.5)),
        shade(oval(20, 122, 22, 16) + oval(20, 73, 14, 10), 0.8, 4),
        group(ACOLYTE, 76, 112, -1, 8),
        group(ACOLYTE, 22, 74, 1.3, -12),
        shadow(26, 144, 17, 3),
        shade(box(-9, 134, 120, 30), 0.7, 6),
        group(ACOLYTE, 22, 124, 2.2, -10, drop=0.6),
        copies(candle(), "86 148 .8; 93 150 1.1; 47 120 .3; 70 119 .3"),
    ],
)
