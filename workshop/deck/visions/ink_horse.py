from workshop.deck.visions._furnishing import galloper
from workshop.deck.visions._keepsakes import GOLD, letter, quill
from workshop.painter.kit import *

INKS = "242850 080814"
SPLASH = "22 116 24 104 20 94 30 84; 23 114 34 106 38 94 44 82; 21 114 12 104 8 92 12 84; 26 112 42 110 54 104 60 96"
INKPOT = [
    thing(box(-14, -24, 28, 24, 5) + box(-6, -31, 12, 9), "88b8c8 305878", gloss=1, bevel=2.4, on=flat("-12 -14 0 -18 5 -31! 12 -20 12 -2! -12 -2!", INKS), drop=0.7),
    thing(box(-8, -15, 16, 10, 1), "fff0d0", bevel=0.3, on=[edge(box(-6.6, -13.6, 13.2, 7.2), "b02828", 0.4), flat(star(0, -10, 2.6), "b02828")]),
    thing(box(-8, -34, 16, 4, 1.6), GOLD, metal=0.6),
]
SCRIBBLE = [line([(5 + step * 1.1, y + (step * step * 7 + y) % 5 * 0.25) for step in range(30)], "786050", 0.2) for y in range(6, 48, 4)]
LEAF = [fill("fffae4 f0e0b8"), SCRIBBLE]

CARD = Recipe(
    description="A black horse gallops up out of a toppled ink bottle in a great splash, over an open book, a red quill and a sealed letter on a cream desk.",
    tags=tags("horse ink 1, bottle black .8, book feather letter .7, splash paper .6, cream desk writing mane .4, red gallop .3"),
    sun=(90, 0), light="fff8e0", shade="585068", air="f0e0c0",
    steps=[
        sky("d8b888 f8ecc8 fff8e0", 100), glow(66, 40, 50, a=0.6),
        smoke("-10 50 30 26 70 10 110 14", (26, 12), "687090", 0.4),
        hills(92, 7, "8890a8 f0e4c8", 0.4, crag=0.4, depth=16), hills(102, 3, "585c80 e8d8b8", 0.25, firs=8, depth=8),
        flat(box(-5, 108, 110, 50), "b88850 684020", pattern=("wood", "482810", 8, 0.35)),
        thing(poly("36 103 100 103 112 134 30 134"), "802028", bevel=0.6, drop=1), plane("38 100 68 103 70 132 33 130", 42, 52, LEAF), plane("68 103 98 100 108 130 70 132", 42, 52, LEAF), shade(poly("66 103 69 103 72 132 67 132"), 0.5),
        thing("4 138 22 130 40 128 54 122 62 126 48 134 52 142 34 144 18 147", INKS, vol=0.2, gloss=0.6),
        group(INKPOT, 12, 140, 0.9, 24),
        line(SPLASH, INKS, (6, 4, 2.4, 0.3), gloss=0.3), strands("20 112 14 96 18 80 30 70", "27 114 36 102 42 88 52 76", INKS, 130, 0.6),
        group(galloper(INKS, "080814 303868"), 53, 62, 1.12, -30),
        [scatter(flat(oval(0, 0, 0.5) + leaf(0, 0, 2.2, 125, 0.2), "101024"), n, area, (0.5, 1.7), 30, False) for n, area in ((50, (2, 60, 30, 112)), (40, (44, 84, 80, 118)), (36, (14, 20, 50, 56)))],
        group(letter(), 82, 142, 1.25, -10, 0.75), group(quill("e84040 901828"), 48, 146, 1.75, 52),
        gloom(54, 70, 105, 0.35),
    ],
)
