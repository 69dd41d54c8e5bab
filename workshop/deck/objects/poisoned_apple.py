from workshop.deck.objects._animals import bee, snake
from workshop.deck.objects._props import apple
from workshop.painter.kit import *

FRUIT = twin("0 31! 12 25.6 25 32 30 50 25 71 13 84 0 82", 48)
BITE = oval(76, 44, 8) + oval(72, 52, 8.4) + oval(75, 61, 8)
FLESH = thing(
    (FRUIT - BITE) - (FRUIT - BITE.at(-9, 0, 1)),
    "fffad8 f0e8a8",
    vol=0.25,
    rim=0,
    on=[stain(oval(65, 60, 7, 7), "88d028", 0.8, 2), line("62 41 66 44;58 50 63 51;60 60 65 59", "c8a860", 0.4)],
)

CARD = Recipe(
    description="A glossy red apple with a bite gone drips green poison; bees hover, a snake creeps up, and a ladder leans in the orchard behind.",
    sun=(15, 10),
    light="fff0c8",
    shade="381828",
    air="688858",
    steps=[
        sky("183830 487048 a8b060", 80),
        group(
            [
                tree(84, 76, 80, "282018", "688838 183020", leaf=3, n=4),
                ladder("74 78 86 14", 8, "d8b070"),
                foliage("56 -4 62 14 80 22 104 34 104 -4;-4 -4 30 -4 20 14 -4 26", "88b048 183828", 3, 700),
                copies(apple(), "66 16 .5;92 30 .5;76 9 .5"),
                tree(6, 76, 64, "282018", "587838 183020", leaf=3, n=4),
            ],
            soft=0.3,
        ),
        hills(74, 1, "587830 182c18"),
        meadow(76, 100, "88a840 1c3820", 900, 7),
        shadow(52, 85, 30, 6),
        thing(
            FRUIT - BITE,
            "f03828 c01024 780c24",
            gloss=0.7,
            pattern=("dots", "f8b060", 2.2, 0.25),
            on=[tint(46, 29, 9, "f0c040", 0.6), shade(oval(48, 31, 7, 2.6), 0.7)],
        ),
        FLESH,
        shine("25 46 29 36 37 32 33 40 29 50", 0.85, 0.6, "ffffff"),
        line("48 32 48 23 53 14", "583018", (1.8, 2, 3)),
        thing(
            leaf(49, 22, 24, -160),
            "98c048 386828",
            drop=0.5,
            on=line("49 22 28 14.4;42 19.6 38 13;38 18 33 21", "285020", 0.35),
        ),
        thing(
            [
                limb("66 60 67.6 70 67 78", (5, 1.6, 3)),
                limb("61 62 61 70", (3, 1.2, 2.2)),
                oval(67, 83, 1.2, 1.8),
                oval(69, 89, 11, 2.4),
            ],
            "d8ff48 68c818",
            gloss=1,
        ),
        glow(68, 80, 10, "98f030", 0.4),
        snake("60 98 44 93 26 94 12 88 10 76 16 70 15 62", 4.6, "e8d858 88982c"),
        copies(bee(), "84 48 -1.25 -15;68 22 -1 -20;15 28 .9 20"),
        lighting("9098a0", (44, 48, 52, "907858")),
    ],
)
