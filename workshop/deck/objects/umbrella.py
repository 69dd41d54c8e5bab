from workshop.deck.objects._animals import crow
from workshop.deck.objects._props import umbrella
from workshop.painter.kit import *

CARD = Recipe(
    description="A red umbrella lies open on wet stone steps in the rain, watched by a crow.",
    tags=tags(
        "umbrella 1, red rain .9, stair crow .7, stone grey wet puddle .5, bird railing handle .4, lonely blue .3"
    ),
    sun=(20, 0),
    light="e8f0ff",
    shade="202844",
    air="8898b0",
    steps=[
        fill("485470 303850", ("stone", "181c30", 9, 0.6)),
        [
            [
                flat(box(-2, y, 104, h), "58647c 303850", pattern=("rust", "202838", 6, 0.4)),
                thing(
                    box(-2, y - h * 0.3, 104, h * 0.4),
                    "8898b0 b8c4d4",
                    bevel=0.5,
                    drop=0.9,
                    pattern=("rust", "586880", 7, 0.5),
                ),
            ]
            for y, h in ((24, 10), (34, 11), (45, 13), (58, 15), (73, 17))
        ],
        flat(box(0, 85, 100, 16), "8090a8 485470"),
        line("6 22 6 2;14 22 14 2;22 22 22 2;30 22 30 2;0 8 34 8", "141828", 1),
        mist(10, 16, 0.4),
        stain(oval(46, 91, 30, 4), "c03040", 0.5, 1.2),
        shadow(50, 86, 34, 4, 0.6),
        group(umbrella(), 70, 86, 1.85, -32, drop=0.7),
        group(crow(), 84, 42, -0.95),
        [ripples(x, y, r) for x, y, r in ((20, 91, 8), (78, 92, 9), (52, 94, 5), (88, 70, 5))],
        rain(420, size=8, a=0.6),
        sparks(40, (14, 22, 66, 50), "ffffff", 0.4, 0.5),
    ],
)
