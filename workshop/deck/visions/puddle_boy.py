from workshop.deck.visions._kit import *
from workshop.painter.kit import *

MAN = person(
    face("old", "fond"),
    [fringe_of_hair("e8e4e0"), *brimmed("585058", "383038", 11.5, 7)],
    Clothes("787078", "484450", skirt=0.55, flare=1, collar="a8a098"),
    "0 -49; -11 -76; -25 -55; 6 -50 9; -5 -3; 4 -3",
    -62,
    (-52, 24, -8),
    (Hand(GRIP, 0, 150), Hand()),
    stoop=4,
)
BOY = person(
    face("child", "laughing"),
    hair("short", "c87030"),
    Clothes("f8d048", "c84030", "583828", collar="ffffff"),
    "0 -51; -2 -81; -30 -96; 26 -60; -8 -3; 9 -3",
    -20,
    (-20, 0, -8),
    (Hand(OPEN, 10, 10), Hand(OPEN)),
    young=True,
)
PUDDLE = "36 88 56 84 80 85 92 90 86 97 97 106 90 116 94 128 80 136 78 144 56 147 34 142 30 134 12 128 22 118 8 108 24 101 20 93"

CARD = Recipe(
    description="A stooped old man with a stick stops in a grey, rainy street and looks into a puddle. His reflection is a laughing boy in yellow, waving under a blue summer sky.",
    sun=(-20, -10),
    light="f8f4ec",
    shade="787898",
    air="d8d8dc",
    steps=[
        sky("c8c8d0 e4e0dc", 66),
        town("-4 66 14 65 30 64", 13, "a8a8b0", "888898", 6, 0.65, 2, 0),
        hills(64, 0.1, "d0ccc8 989498", depth=90),
        pebbles((-2, 68, 102, 152), 520, "b0acac c0bcb8", 3.2, 0.4),
        mist(64, 14, 0.8),
        stain(PUDDLE, "585868", 0.8, 1.2),
        inside(
            PUDDLE,
            [
                sky("b8ccd8 90c8e8 68a8d8", 146, 84),
                clouds("14 124 30 120 46 124", 6, "ffffff c0d8f0", 2, 0.8),
                group(model(BOY), 64, 85, 0.52, 0, -1),
                ripples(34, 104, 8),
                ripples(82, 112, 5),
            ],
            soft=0.25,
        ),
        shadow(65, 84, 13, 1.6),
        line("42 43.6 42.6 84", "583828", 1.1),
        group(model(MAN), 65, 84, 0.74),
        rain(200, (0, 0, 100, 84), "ffffff", 7, 96, 0.5),
    ],
)
