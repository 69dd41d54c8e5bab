from math import sin

from workshop.deck.visions._keepsakes import galleon
from workshop.deck.visions._wildlife import bee
from workshop.painter.kit import *

SHELL = "fffaf0 e8d0c8"
RIVER = "52 48! 61 48! 62 66 66 80 56 92 58 100 82 110 90 126 78 142 74 156! 10 156! 30 138 58 126 60 117 42 106 42 92 54 79 53 66"

CARD = Recipe(
    description="A huge egg cracks on a lilac mountain, and its yolk rises as the sun and runs down as a golden river with ships, stairs and bees.",
    sun=(52, 34),
    light="fff0b0",
    shade="685098",
    air="e0c0e0",
    steps=[
        sky("282060 684898 d890a8 ffd8b0", 80),
        rays(0.3, 90),
        hills(76, 12, "a888c8", 0.45, crag=0.5),
        clouds("-10 82 30 84 110 78", 7, "fff0e0 e8b8d0 b898d0", 2),
        thing(
            "-10 116 14 94 26 80 38 62! 74 60! 84 80 96 90 112 104 112 160! -10 160!",
            "7858a8 483880 282458",
            vol=0.5,
            pattern=("cracks", "483878", 14, 0.4),
            on=[
                shade(poly("38 62 34 84 20 100 26 116 -10 130 -10 110"), 0.6, 0.5),
                shade(poly("74 60 76 84 90 104 112 108"), 0.6, 0.5),
            ],
        ),
        glow(56, 36, 36, "ffb040", 0.7),
        around([flat(leaf(18, 0, 11, 0, 0.14), "fff0a0", rim=0, a=0.8)], 56, 38, 18),
        flat(oval(56, 38, 17), "ffd020 ff9808"),
        glow(54, 33, 15, "fff8c0", 0.9),
        thing(
            blob(
                "32 38! 38 44! 43 38! 49 46! 53 43! 57 54! 62 43! 67 46! 73 38! 76 43! 80 37! 78 54 68 66 56 69 43 66 34 54"
            ),
            SHELL,
            drop=0.6,
            pattern=("dots", "b89078", 3.4, 0.5),
        ),
        group(
            thing(
                blob("-23 0! -19 -16 -9 -28 0 -31 9 -28 19 -16 23 0! 17 -5! 12 2! 6 -5! 0 2! -6 -5! -12 2! -17 -5!"),
                SHELL,
                pattern=("dots", "b89078", 3.4, 0.5),
            ),
            30,
            33,
            0.85,
            -58,
        ),
        hills(118, 7, "585090 282858", firs=5),
        thing(
            RIVER,
            "ffc018 ffd840 f8a010",
            vol=0.3,
            gloss=0.6,
            drop=0.5,
            on=[
                line(
                    "56 52 58 72 58 82 48 98 68 112 74 126 48 146;60 104 80 118 74 134 62 150;58 132 40 142 30 152",
                    "fff8c0",
                    (0.3, 1.2, 0.3),
                )
            ],
        ),
        [
            thing(box(x - w / 2, y, w, w * 0.26), "fff0e0 b898c0", bevel=0.2, drop=0.6)
            for x, y, w in [
                (39 - step * 0.95 + 5 * sin(step / 3.2), 68 + step * (1.9 + step * 0.04), 6 + step * 0.42)
                for step in range(33)
            ]
        ],
        figure(19, 108, 9, "d83848", "walk"),
        town("82 106 92 104 102 108", 4.4, "fff0d8 f0c8c0", "b84868", 9),
        copies(galleon(), "52 101 .3; 73 120 -.45; 52 143 .8", reflect=0.35),
        foliage(oval(98, 150, 20, 14) + oval(0, 154, 16, 10), "685898 282450", 3, 400, "ffe0f0", 0.1),
        copies(bee(), "90 60 -1.1 20; 88 16 -.8 -15; 12 70 1.2 -15"),
    ],
)
