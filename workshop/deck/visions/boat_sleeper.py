from workshop.deck.visions._kit import *
from workshop.painter.kit import *

MAN = person(
    face("man", "calm", "a87050"),
    hair("curls", "282020"),
    Clothes("e8dcc0", "7890a8", ""),
    "0 -51; 0 -81; -1 -62 9; 34 -62 12; -2 -6; 5 -6",
    5,
    (24, 4, 14),
    (Hand(REST, 0, 175), Hand(REST, 20, 170)),
)
HULL = twin("0 -124! 15 -100 22 -60 20 -16 13 14! 0 15")
BOAT = [
    shade(HULL.at(7, 7), 0.45, 3),
    thing(HULL, "c85840", bevel=1.4),
    inside(
        HULL.at(0, -6, 0.87),
        [fill("b89068", ("boards", "805838", 5)), shade(box(-40, -140, 80, 170) - HULL.at(2, -6, 0.74), 0.8, 2)],
        ("f0e0c8", 1),
    ),
    thing(box(-12, -101, 24, 16, 5), "f8f4e8", drop=0.6),
    shade(limb("2 -86 3 -50 2 -4", (20, 18, 12)), 0.7, 2),
    model(MAN),
]
CARP = [
    flat("-9 0! -15 -4! -13.6 0 -15 4.6!;4 -2! 0 -7 0 -2!;4 2! 0 7 0 2!", "f8b080"),
    thing(
        "11 0 7 -2.8 0 -2.8 -10 0! 0 2.6 7 2.8",
        "fff8f0",
        vol=0.4,
        on=[flat(oval(6, 0, 2.6), "f06030"), flat(oval(-2, -1, 3, 2), "f06030")],
    ),
]

CARD = Recipe(
    description="Seen from above, a young man sleeps in a red rowing boat on milky green water. His hand trails over the side, and carp gather to it among lily pads.",
    sun=(-10, -10),
    light="fffcf0",
    shade="789098",
    air="d8ece0",
    steps=[
        sky("e4f0e0 b8dcd0 98c8c0", 150),
        copies(CARP, "74 62 .75 200; 66 80 .9 250; 84 86 .7 222; 72 118 1.1 275; 70 34 .55 120", a=0.75),
        ripples(61, 57, 24, "ffffff", 5, 1),
        group(BOAT, 43, 101, 0.76, -14),
        copies(
            thing(oval(0, 0, 6) - poly("0 0 7 -1.6 7 1.6"), "90b880 689868", vol=0.2, drop=0.3),
            "12 134 1.2 20; 26 144 .9 140; 8 118 .6 250; 92 12 .8 100",
        ),
        around(thing(leaf(0, 0, 5, 0, 0.3), "ffffff f8c8d0", vol=0.3), 21, 130, 9),
        dot(21, 130, 1.2, "f8d050"),
    ],
)
