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


ACOLYTE = [group(candle(10), 5, 7, 0.85), group(bee(), scale=1.55)]

CARD = Recipe(
    description="In a golden cathedral built of honeycomb, bees carry candles up a chequered nave, beneath a great bell.",
    tags=tags(
        "bee honeycomb 1, cathedral candle gold bell .8, arch chequer honey yellow .6, ladder window light .5, solemn .3"
    ),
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
        vault(26, 58, 116, 1.8, "ffe088", "f0b030"),
        vault(42, 80, 120, 2.6, "f8c858", "d88018"),
        vault(62, 106, 127, 3.8, "d89830", "a04c08 c87010"),
        vault(90, 140, 140, 5.6, "985818", "381404 803808"),
        glow(58, 84, 40, a=0.45),
        line("20 36 20 52;30 18 30 30;88 30 88 48;78 14 78 24;14 56 14 66", "ffc030", (1.4, 0.5, 0.5, 2.2), gloss=0.8),
        chain("56 -2 56 18", "40200c", 2.2),
        group(bell("c08838 683810"), 56, 17, 1.4, 10, drop=0.6),
        group(ladder("88 138 84 100 80 62", 5, "48200c"), drop=0.5),
        along(ACOLYTE, "56 106 66 98 62 88 48 92", 5, (0.22, 0.5)),
        group(ACOLYTE, 70, 122, -0.95, 8),
        group(ACOLYTE, 36, 76, 1.15, -12),
        shadow(30, 144, 17, 3),
        group(ACOLYTE, 28, 121, 2.1, -10, drop=0.6),
        copies(candle(), "80 148 .8; 87 151 1.2; 94 149 .9; 47 120 .3; 70 119 .3"),
    ],
)
