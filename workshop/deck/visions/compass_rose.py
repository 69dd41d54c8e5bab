from workshop.deck.visions._kit import *
from workshop.painter.kit import *

V = View(50, 48, 150, 120)
BRASS = "f8d878 b88030"
DIAL = [
    flat(oval(50, 50, 50), BRASS),
    flat(oval(50, 50, 45), "203868 284880"),
    shade(oval(50, 50, 45) - oval(52, 55, 45), 0.9, 1),
    flat([box(-0.3, -43, 0.6, 3 if i % 3 else 6).at(50, 50, 1, i * 10) for i in range(36)], "f0e0b0"),
    [
        [
            flat(poly([0, 0, 0, -reach, side * 6, -6]).at(50, 50, 1, turn), c)
            for side, c in ((-1, "fff4d8"), (1, "c89848"))
        ]
        for reach, first in ((24, 45), (37, 0))
        for turn in range(first, 360, 90)
    ],
    shade(poly("0 -40 4 0 0 40 -4 0").at(53, 52, 1, 38), 0.8, 0.8),
    flat(poly("0 -42 4 0 -4 0").at(50, 50, 1, 38), "e03830"),
    flat(poly("0 42 4 0 -4 0").at(50, 50, 1, 38), "d8e0e8"),
]
TRAVELLER = person(
    face("woman", "watching", "c89068"),
    hair("bob", "302428"),
    Clothes("c84838", "585060", skirt=0.7, flare=6, wind=(-12, -3), collar="f8f0e0"),
    "0 -51; 1 -81; -8 -50; 16 -92 2; -5 -3; 7 -3",
    55,
    (60, -6, 0),
    (Hand(), Hand(REST, -70, 90)),
)

CARD = Recipe(
    description="A giant brass compass lies half sunk in desert dunes. A traveller stands at its centre and shades her eyes, looking along the red needle to a road and a distant sea.",
    sun=(-20, 10),
    light="fff0c8",
    shade="906068",
    air="f8dcb0",
    steps=[
        sky("68a8c0 f8e8c0", 48),
        flat(box(0, 47, 100, 10), "3888a8 78c0c0"),
        thing(
            "-5 42! 16 39 44 48 70 53 105 52! 105 155! -5 155!",
            "f8d898 e0a058",
            vol=0,
            on=shade("16 39! 20 48 8 58 -5 60! 30 62 56 52", 0.3, 0.4),
        ),
        line("70 98 86 78 76 66 86 58 84 53", "d8a070 c08050", (11, 4, 0.6), vol=0, rim=0),
        shadow(56, 120, 48, 28, 0.7),
        [
            V.level(-16, 6, 132, 132, flat(oval(66, 66, 66), "885020 e8b050 784018", angle=0), up, False)
            for up in (0, 3, 6)
        ],
        V.level(-16, 6, 132, 132, group(DIAL, scale=1.32), 9, False),
        thing(
            "-5 112! 10 116 30 130 60 142 105 146! 105 156! -5 156!",
            "f8d090 d08848",
            vol=0.15,
            pattern=("wood", "b87038", 5, 0.25),
            drop=0.3,
        ),
        thing(oval(50, 107, 5, 2.4), BRASS, metal=0.5),
        group(model(TRAVELLER), 50, 107, 0.52, cast=(0.9, 0.2)),
    ],
)
