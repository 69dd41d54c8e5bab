from workshop.deck.visions._keepsakes import GOLD, clock_face
from workshop.deck.visions._wildlife import crow
from workshop.painter.kit import *

GLASS = twin("0 -54 24 -54! 29 -38 24 -20 9 -7 3 0 9 7 24 20 29 38 24 54! 0 54")
SAND = "ffd878 d88830"
STEPS = [
    thing(box(-20 + step * 2.4, 44 - step * 2.8, 7, 3), "fff0d8 a87060", bevel=0.25, drop=0.7) for step in range(8)
]
WITHIN = [
    sky("e88838 ffc868 fff0b0", 0, -56),
    inside(box(-40, 0, 80, 60), sky("281840 803848", 44)),
    town("-22 -22 -4 -17 22 -23", 7, "a86858 785068 d89878", "b83830 305878", 20, rise=12),
    group(
        [
            thing(box(-5.6, -26, 11.2, 30), "f8e0b8 c89068", bevel=0.5, pattern=("brick", "986040", 2, 0.4), drop=0.6),
            thing(poly("-7 -26 0 -35 7 -26"), "b83830", bevel=0.4),
            group(clock_face(), 0, -19, 0.62),
        ],
        1,
        -18,
        1,
        9,
    ),
    thing("-30 -25! -14 -20 0 -13 14 -20 30 -26! 0 6!", SAND, vol=0.2, pattern=("dots", "a86020", 1.2)),
    thing("-32 48 -16 42 0 32! 16 42 32 46 30 60 -30 60", SAND, vol=0.3, pattern=("waves", "b86828", 2.6, 0.5)),
    line("0 -4 0 33", "ffe090", (2.2, 1, 2)),
    sparks(120, (-5, 6, 5, 34), "ffe090", 0.25, 0),
    STEPS,
    figure(-10, 35, 8, "203058", "walk"),
    [
        group(town("-1 0 1 0", 4.4, "fff0d0", "b83830", 1), x, y, 1, turn)
        for x, y, turn in ((5, 16, 130), (13, 43, 35), (21, 49, -20))
    ],
]
PILLAR = [
    line("33 -54 33 54", "a86030 683418", (3, 4.4, 2.4, 4.4, 3), gloss=0.4),
    [thing(oval(33, y, 3, 1.5), GOLD, metal=0.6) for y in (-48, 0, 48)],
]
CAP = thing(box(-38, 53, 76, 7, 3), "b87038 582c14", gloss=0.3, on=line("-38 55.4 38 55.4", GOLD, 0.8), drop=0.6)

CARD = Recipe(
    description="In a tilted hourglass, a town with a clock tower drains away into a desert with a lone stair, while a crow waits on top against the moon.",
    sun=(26, 40),
    light="ffd890",
    shade="303060",
    air="485088",
    steps=[
        sky("04061c 0c1440 202860", 126),
        sparks(220, (0, 0, 100, 120)),
        moon(46, 13, 12, "d8dcf8"),
        hills(122, 7, "484878 282850", 0.1),
        hills(134, 6, "a87048 382840", pattern=("waves", "382840", 4, 0.4)),
        glow(50, 110, 50, "e88838", 0.2),
        group(
            [
                inside(GLASS, WITHIN),
                thing(GLASS, "fff0d8", glass=1, a=0.6),
                edge(GLASS, "ffe8c0", 0.6),
                line("-22 -48 -25 -37 -21 -24;-20 22 -25 34 -24 44", "ffffff", (0.4, 1.6, 0.4), a=0.7),
                mirrored(PILLAR),
                CAP,
                group(CAP, squash=-1),
            ],
            49,
            83,
            1,
            13,
        ),
        thing(
            "-10 134 10 133 34 142 60 143 80 146 110 138 110 160! -10 160!",
            "c88848 503040",
            vol=0.25,
            pattern=("waves", "583038", 4, 0.4),
        ),
        shadow(44, 22.4, 6, 1),
        group(crow(), 44, 22, 1.15, 13),
        flock("34 16 16 26 6 48", 9, 3.4, "8890c8"),
    ],
)
