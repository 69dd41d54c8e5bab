from workshop.deck.objects._animals import antlers
from workshop.deck.objects._props import GOLD, IVORY, feather, toadstool
from workshop.painter.kit import *

SKULL = twin("0 43 7 43.6 10.6 48 12 55 8 61 5.6 72 4.4 82 0 85", 50)
HOLLOWS = [
    mirrored(
        [
            flat(oval(58, 54.4, 3, 3.8, 20), "201010"),
            flat(leaf(50.6, 82, 11, -82, 0.12), "301818"),
            shade(leaf(55, 60, 12, 100, 0.12), 0.5, 0.5),
        ],
        50,
    ),
    line("50 43 49.4 47 50.6 50 49.6 54 50 69;44 48 50 50 56 48", "886848", 0.3, smooth=False),
]
SHIELD = twin("0 38! 10 42 21 40! 21 62 15 80 0 93", 50)
HAT = [
    group(feather("f0a040 a03820"), 4, -2, 0.45, 30),
    thing("-8 0! -6 -10 -1 -9.4 5 -11 8 0!", "588040 305028", on=flat(box(-9, -3.4, 18, 2.4), "c8a050")),
    thing(oval(0, 0, 13, 2.6), "487038 284020", drop=0.5),
]

CARD = Recipe(
    description="A stag's skull with wide antlers is mounted on a wooden shield; a green hat hangs on one tine, and toadstools sprout from the panelling.",
    sun=(12, 10),
    light="ffe8c0",
    shade="401818",
    air="a86040",
    steps=[
        fill("a84828 782c1c", ("trellis", "401008", 15, 0.4)),
        thing(box(-2, 78, 104, 26), "582818", vol=0, pattern=("planks", "200c08", 10), drop=0.8),
        thing(box(-2, 76, 104, 3), "884828", bevel=0.6),
        glow(40, 36, 36, "ffa860", 0.4),
        thing(SHIELD, "683818 402010", bevel=2, gloss=0.3, drop=1, pattern=("wood", "200c08", 3, 0.5)),
        edge(SHIELD.at(6, 7.6, 0.88), GOLD, 0.5),
        group(antlers(), 50, 47, 1.08, drop=0.8),
        thing(SKULL, IVORY, vol=0.7, drop=1, on=HOLLOWS),
        group(HAT, 77, 33, 1, 20, drop=0.8),
        copies(toadstool(), "15 77 1.05 -8;25 77 .6 8;76 77 .55 -8;85 77 .85 6"),
        gloom(50, 46, 72, 0.6),
        lighting("b0a0a0", (48, 40, 46, "706848")),
    ],
)
