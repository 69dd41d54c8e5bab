from workshop.deck.visions._kit import *
from workshop.painter.kit import *

GIRL = person(
    face("child", "fond"),
    hair("bun", "b85828"),
    Clothes("e89080", "", "", skirt=0.7, flare=6),
    "0 -52; 7 -81; 24 -66 12; 28 -84 -8; -4 -3; -22 -16",
    40,
    (14, 0, 22),
    (Hand(OPEN, -30, 175), Hand(OPEN, 0, 170)),
    young=True,
)
EGG = twin("0 -96 20 -86 36 -52 36 -20 20 -3 0 0", 70, 134, 1, 4)

CARD = Recipe(
    description="A barefoot girl presses her ear to a speckled, pale blue egg twice her height, and smiles. High on the shell, golden light leaks from a small crack.",
    sun=(-20, 20),
    light="fff8e8",
    shade="9890b0",
    air="f8f0e8",
    steps=[
        sky("f0e0dc fcf4e8", 124),
        hills(122, 0.5, "f0e4d0 dcc8b0"),
        shadow(78, 134, 40, 5, 0.7),
        thing(
            EGG,
            "d0ece8 a0ccd0",
            vol=0.75,
            gloss=0.1,
            on=[
                scatter(
                    flat("0 -1 1.2 -.4 .8 .8 -.8 .6;3 4 3.8 4.2 3.4 5;-4 2 -3.2 2.4 -4 3", "887868", a=0.5),
                    110,
                    (30, 40, 108, 134),
                    (0.3, 1.1),
                    180,
                )
            ],
        ),
        glow(72, 56, 13, "ffc850", 0.9),
        line(
            "60 52 65 56 69 52 73 58 78 54 84 59;73 58 72 64 75 68;69 52 70 47", "c88020", (0.5, 1.1, 0.2), False, vol=0
        ),
        line("62 53.6 65 56 69 52 73 58 78 54 82 57.4", "fffbd0", (0.1, 0.8, 0.1), False, vol=0),
        strands("44 124 56 131 78 132 104 122", "50 134 60 139 80 140 106 134", "e8c880 a07848", 70, 0.35),
        scatter(line("-7 0 0 .8 7 -1", "e8c880 a07848", 0.35), 130, (46, 128, 100, 140), turn=35),
        shadow(34, 138, 10, 1.4, 0.6),
        group(model(GIRL), 33, 138, 0.6),
        group(thing(leaf(0, 0, 11, -30, 0.16), "ffffff d8d8e8", vol=0.3, on=line("0 0 9 -5.2", "b8b0b8", 0.2)), 14, 36),
    ],
)
