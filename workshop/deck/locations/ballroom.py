from workshop.deck.locations._furniture import chair, chandelier, panelling
from workshop.deck.objects._props import GOLD, balloon, mask, scallop, score
from workshop.painter.kit import *

V = View(84, 46, 102, 80)
WALL = [
    fill("b88038 986028", ("trellis", "fff0c0", 11, 0.45)),
    panelling(88, 20, "b89060"),
    thing(box(0, 0, 260, 8), GOLD, bevel=1, pattern=("scales", "885018", 4)),
]


def mirrors(xs: range) -> Steps:
    return [
        [
            inside(
                arch(x, 86, 25, 68),
                [
                    fill("607088 c0d0d8"),
                    flat(box(x - 14, 68, 28, 20), "c8d0d8", pattern=("diamonds", "586078", 9)),
                    shine(poly([x - 14, 60, x + 14, 30, x + 14, 42, x - 14, 72]), 0.5, 0.6),
                    sparks(14, r=0.7),
                ],
                (GOLD, 3),
            ),
            group(scallop(GOLD), x, 18, 0.7),
            thing(box(x + 17, 8, 4, 100), "c8a070", vol=0.6, drop=0.6),
        ]
        for x in xs
    ]


PIANO = [
    shadow(0, 0, 24),
    line("-16 -12 -16 0;4 -12 4 1;17 -12 17 -2", "201820", (3, 1.4)),
    thing("-12 -19! 17 -38! 22 -31 20 -20!", "383040 181420", gloss=0.6, vol=0.4),
    line("14 -19 13 -34", GOLD, 0.5),
    thing(box(-20, -20, 42, 9, 2), "302838 14101c", gloss=0.7, vol=0.5),
    flat(box(-20, -16, 25, 3), "fffaf0"),
    flat([box(x, -16, 0.9, 1.9) for x in range(-19, 4, 2)], "100c14"),
    group(score(), -9, -25, 0.42, -6),
]

CARD = Recipe(
    description="An empty golden ballroom after a party: the chandelier is lowered over a chequered floor, with tall mirrors, a piano, balloons and a dropped mask.",
    sun=(60, 40),
    light="fff0c0",
    shade="583048",
    air="e8c080",
    steps=[
        V.room(
            -14,
            170,
            108,
            90,
            WALL,
            fill("fff0d0", ("diamonds", "402838", 22, 0.9)),
            fill("c89858", ("tiles", "684020", 20)),
            back=mirrors(range(35, 160, 38)),
            left=mirrors(range(26, 90, 38)),
            right=mirrors(range(26, 90, 38)),
        ),
        V.put(PIANO, 132, 40, scale=1.3, reflect=0.4),
        V.put(chair(GOLD, "c03048"), -2, 30, scale=1.1),
        copies(balloon("f04858 b81830"), "118 22 .95 6;22 26 .9 -8"),
        copies(balloon("68b0e0 3060a8"), "128 18 .85 14;100 17 .6"),
        copies(balloon("fff0f0 e8a8b8"), "110 19 .75 -10"),
        shadow(56, 88, 26, 4, 0.6),
        chain("56 -2 56 28", "a87028", 2.6),
        group(balloon("f04858 b81830", 14), 22, 92, 0.95, -70, drop=0.6),
        flock("10 90 70 88 146 94", 110, 1.3, "f04858 f8d048 58a8e0", "petal", 8),
        group(mask("28a8b0 186078"), 104, 92, 1.3, -8, drop=0.7),
        lighting("b8a8b0", (56, 72, 60, "706030"), (120, 50, 44, "706030")),
        shade(oval(56, 50, 36, 28), 0.8, 7),
        group(chandelier(), 56, 58, 1.3, drop=0.9),
        glow(56, 50, 26, "ffd080", 0.15),
        sparks(40, (24, 44, 88, 82), "ffffff", 0.5, 3),
    ],
)
