from workshop.deck.visions._furnishing import galloper
from workshop.deck.visions._keepsakes import GOLD, letter, quill
from workshop.painter.kit import *

INKS = "242850 080814"
SPLASH = "23 113 22 104 25 95 23 84; 24 112 30 106 36 99 40 88; 21 112 15 107 9 105 5 99; 26 113 35 111 43 112 50 107; 22 111 17 101 11 93"
INKPOT = [
    thing(
        box(-14, -24, 28, 24, 5) + box(-6, -31, 12, 9),
        "c8e8f0 5890b0",
        gloss=1,
        bevel=2.4,
        on=flat("-12 -14 0 -18 5 -31! 12 -20 12 -2! -12 -2!", INKS),
        drop=0.7,
    ),
    thing(
        box(-8, -15, 16, 10, 1),
        "fff0d0",
        bevel=0.3,
        on=[edge(box(-6.6, -13.6, 13.2, 7.2), "b02828", 0.4), flat(star(0, -10, 2.6), "b02828")],
    ),
    thing(box(-8, -34, 16, 4, 1.6), GOLD, metal=0.6),
]
SCRIBBLE = [
    line([(5 + step * 1.1, y + (step * step * 7 + y) % 5 * 0.25) for step in range(30)], "786050", 0.2)
    for y in range(6, 48, 4)
]
LEAF = [fill("fffae4 f0e0b8"), SCRIBBLE]

CARD = Recipe(
    description="A black horse gallops up out of an ink bottle in a great splash, over an open book, a red quill and a sealed letter on a cream desk.",
    sun=(90, 0),
    light="fff8e0",
    shade="585068",
    air="f0e0c0",
    steps=[
        sky("d8b888 f8ecc8 fff8e0", 100),
        glow(66, 40, 50, a=0.6),
        smoke("-10 50 30 26 70 10 110 14", (26, 12), "687090", 0.4),
        hills(92, 7, "8890a8 f0e4c8", 0.4, crag=0.4, depth=16),
        hills(102, 3, "585c80 e8d8b8", 0.25, firs=8, depth=8),
        flat(box(-5, 108, 110, 50), "b88850 684020", pattern=("wood", "482810", 8, 0.35)),
        thing(poly("36 103 100 103 112 134 30 134"), "802028", bevel=0.6, drop=1),
        plane("38 100 68 103 70 132 33 130", 42, 52, LEAF),
        plane("68 103 98 100 108 130 70 132", 42, 52, LEAF),
        shade(poly("66 103 69 103 72 132 67 132"), 0.5),
        flat(
            [
                oval(42, 124, 5, 2),
                oval(52, 119, 2, 0.9),
                oval(84, 116, 3.4, 1.6),
                oval(36, 144, 6, 2),
                star(42, 124, 8, 9, 0.4).at(0, 74.4, 1, 0, 0.4),
            ],
            INKS,
        ),
        shadow(18, 142, 16),
        group(INKPOT, 18, 142, 0.92, 9),
        smoke("23 110 26 96 34 80", (4, 26), "404878", 0.6),
        line(SPLASH, INKS, (5, 2.6, 1, 0.7, 2.6), gloss=0.3, rim=0),
        line("23 112 27 102 36 94; 23 110 24 98 30 92 48 92", INKS, (7, 2.6)),
        group(galloper(INKS, "080814 181c40"), 52, 60, 1.02, -30),
        [
            scatter(flat(oval(0, 0, 0.45), "101024"), n, area, (0.4, 1.6), 30, False)
            for n, area in ((50, (2, 60, 30, 112)), (40, (44, 84, 80, 118)), (36, (14, 20, 50, 56)))
        ],
        group(letter(), 82, 142, 1.25, -10, 0.75),
        group(quill("e84040 901828"), 48, 146, 1.75, 52),
        gloom(54, 70, 105, 0.35),
    ],
)
