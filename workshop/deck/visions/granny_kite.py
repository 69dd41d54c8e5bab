from workshop.deck.visions._kit import *
from workshop.painter.kit import *

GRANNY = person(
    face("old", "laughing"),
    hair("bun", "f0ecec"),
    Clothes("d85878", "f0e8e0", skirt=0.8, flare=10, wind=(-4, -3), pattern=("plaid", "f8d8a0", 7, 0.5)),
    "0 -50; 0 -80; -36 -84; 36 -84; -8 -4; 6 -10",
    -12,
    (-22, 6, 14),
    (Hand(OPEN, 0, 10), Hand(OPEN, 0, 10)),
    girth=1.25,
)
SHAWL = Cutout(
    thing(
        "-38 -86! 0 -82 38 -86! 36 -62 22 -42 0 -36 -22 -42 -36 -62",
        "f8d060 e89838",
        vol=0.3,
        pattern=("lace", "fff8e0", 5, 0.6),
    ),
    -9,
)
BOY = person(
    face("child", "laughing"),
    hair("short", "c88038"),
    Clothes("3878a8", "585048"),
    "0 -46; -11 -74; 14 -74 8; 19 -80; 20 -3; -14 -3",
    65,
    (50, -26, -8),
    (Hand(GRIP), Hand(GRIP, 0, 40)),
    young=True,
)

CARD = Recipe(
    description="A small boy on a windy hill flies his laughing grandmother like a kite. She spreads her yellow shawl high among the clouds, with her knitting trailing behind for a tail.",
    sun=(-10, -10),
    light="fffae8",
    shade="8888b0",
    air="e0f0f0",
    steps=[
        sky("a0d0e0 e0f0ec fcf8e4", 130),
        clouds("50 112 80 106 110 112", 9, "ffffff d8e0ec", 2),
        clouds("-8 40 8 38 22 42", 5, "ffffff d8e0ec", 2),
        hills(134, 1.5, "b8d0c0", 0.4),
        thing("-5 128! 20 130 50 140 80 155! -5 155!", "b8d078 689850", vol=0.2),
        meadow(134, 152, "b8d078 689850", 500, 4, "ffffff", lean=0.6, span=(-2, 44)),
        line("27.6 103 44 88 56 66 66 52", "706060", 0.3),
        line("82 60 84 72 92 78 87 88 93 96", "d04050", 0.4),
        thing(oval(93.6, 98, 2.6), "d04050", pattern=("stripes", "902838", 0.9)),
        group(model(GRANNY, SHAWL), 85, 69, 0.62, -36),
        shadow(20, 137, 10, 1.2, 0.5),
        group(model(BOY), 19, 137, 0.41),
    ],
)
