from workshop.deck.visions._kit import *
from workshop.painter.kit import *

CHILD = person(
    face("child", "laughing", "b87c54"),
    hair("curls", "382420"),
    Clothes("e85840", "4878a0", "", collar="fff4e0", pattern=("polka", "fff0d8", 4, 0.8)),
    "0 -50; -20 -72; -9 -75 11; -6 -77 -11; 46 -62; 38 -42",
    62,
    (35, -22, -22),
    (Hand(GRIP, -20, 130), Hand(GRIP, 0, 40)),
    young=True,
    stoop=-1,
)
SWING = [
    Cutout(rope("6 -45 -4 -84 -34 -190", "b89868", 1.1, 0), -12),
    Form([Tube("-9 -41 0 12 1.4; 12 -46 0 12 1.4")], "986038"),
    Cutout(rope("2 -42 -8 -80 -44 -190", "b89868", 1.2, 0), 12.5),
]

CARD = Recipe(
    description="A laughing child in a red spotted shirt swings high in an empty yellow sky, on ropes that hang from nowhere. A straw hat blows away, and the tiny curved world lies far below.",
    sun=(110, -10),
    light="fff8e0",
    shade="a08090",
    air="fcf0d0",
    steps=[
        sky("f8dc90 fcf0c8 e0f0e8", 140),
        thing(
            oval(20, 262, 128),
            "98c0a0 588878",
            vol=0,
            fog=0.3,
            on=[
                plane("-20 132 90 132 200 156 -100 156", 100, 30, fill("a8c890", ("plaid", "e8d888", 9, 0.7))),
                line("30 134 36 138 26 143 44 152", "d8f0f0", (0.3, 2.6), vol=0),
            ],
        ),
        town("10 135.5 20 135", 1.8, "fff0e0", "c86850", 6, 0.2, 1, 0),
        clouds("56 132 80 130 108 136", 6, "ffffff f0dcd0", 2, 0.9),
        clouds("-8 112 10 110 22 113", 4, "ffffff f8e4d0", 2, 0.8),
        group(model(CHILD, SWING), 52, 106, 0.76),
        group(
            [
                line("-4 -1 -9 2 -13 0 -17 3", "c83028", (1, 0.4)),
                thing(oval(0, 0, 9, 2.6), "f0d080 c89848", vol=0.4),
                thing(
                    "-4.4 0! -3.6 -4 0 -5 3.6 -4 4.4 0! 0 1", "f0d080 d8a858", on=line("-5 -1 0 0 5 -1", "c83028", 1.3)
                ),
            ],
            16,
            24,
            0.9,
            -24,
        ),
    ],
)
