from workshop.deck.visions._kit import *
from workshop.painter.kit import *

MOTHER = person(
    face("woman", "fond"),
    hair("bun", "6a4030"),
    Clothes("b84850", skirt=1, flare=5),
    "-2 -20 -14; -22 -42 -12; -44 -27 -10; -30 -17 2; 12 2 -14; 12 2 -8",
    -60,
    (-55, 28, -14),
    (Hand(REST, -25, -125), Hand(REST, 25, 170)),
    stoop=3,
)
CHILD = head(face("child", "calm"), 0, 0, 0.95, (20, 0, -62), hair("curls", "b87038"))
SNOW = "ffffff e4ecf8 c4d0e8"

CARD = Recipe(
    description="A kneeling mother in red tucks her sleeping child under a blanket that is a whole snowy hillside, with fir trees and a tiny lit village in its folds.",
    sun=(-20, 10),
    light="fff4e0",
    shade="9090c0",
    air="e8ecf4",
    steps=[
        sky("b8c8e0 e8e4ec fcece0", 85),
        moon(22, 24, 4, "fffcf0", 0.05),
        hills(80, 3, "e8ecf8 f8f8fc", 0.2, firs=0),
        sparks(260, c="ffffff", r=0.45, halo=0.5),
        shadow(72, 90, 24, 3, 0.5),
        group(model(MOTHER), 72, 91, 0.95),
        shadow(22, 91, 20, 4, 0.5),
        thing("4 72! 20 71 38 69! 39 80 42 92! 22 92 3 94! 5 83", "fffaf0 e8dce0", vol=0.7),
        group(CHILD, 24, 79),
        thing(
            "-5 104! 14 98 28 88 36 76 48 73 60 79 72 81 86 78 105 84! 105 155! -5 155!",
            SNOW,
            vol=0.35,
            drop=0.4,
            on=[
                shade("58 84! 52 104 20 122 -8 128! 30 124 58 110", 0.35, 1.6),
                shade("80 90! 82 112 60 138 30 155! 70 142 88 116", 0.35, 2),
                shade("96 96! 98 120 90 150! 104 130", 0.3, 2),
            ],
        ),
        thing(
            "-5 102! 14 96 27 86 35 75 44 72! 43 81 34 94 18 104 -5 110!",
            "ffffff eceef8",
            vol=0.5,
            drop=0.5,
            on=line("-5 107.5 17 101.6 32 92 41 80 42 72", "b84850", 0.5),
        ),
        [
            [
                shadow(x + 1, y, h / 3, a=0.4),
                group(
                    [
                        flat(
                            twin("0 -10! 1.6 -6.5! .8 -6.5! 2.5 -3.5! 1.4 -3.5! 3.4 -.6! .3 -.6! .3 0! 0 0"),
                            "507080 284858",
                        )
                    ],
                    x,
                    y,
                    h / 10,
                ),
            ]
            for x, y, h in (
                (60, 100, 5),
                (64, 102, 7),
                (69, 99, 4),
                (12, 132, 9),
                (19, 136, 12),
                (84, 132, 10),
                (90, 139, 14),
            )
        ],
        town("36 130 48 127 62 122", 4.4, "c89880 e8c8a0", "a86058 885050", 9, rise=2, lit=0.9),
        stain("30 132 48 128.5 68 122 66 128 48 134", "e8eef8", 0.95, 0.8),
        glow(48, 124, 12, "ffc870", 0.3),
    ],
)
