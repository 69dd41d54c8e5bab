from workshop.deck.visions._kit import *
from workshop.painter.kit import *

FATHER = person(
    face("man", "laughing", "b87c54"),
    hair("short", "282020"),
    Clothes("f8f0e0", "486080", pattern=("bands", "88a8c0", 4, 0.7)),
    "0 -51; 0 -81; -14 -64 15; 17.5 -65 13 1 .62 0; -6 -3; 8 -3",
    15,
    (30, -6, 8),
    (Hand(GRIP, 0, 160), Hand(GRIP, 0, 160)),
    girth=1.15,
)
CHILD = person(
    face("child", "laughing", "b87c54"),
    hair("curls", "302020"),
    Clothes("3888a0", "d85038", "", collar="fff0d0"),
    "-1 -87 -8; 3 -106 -7; -7 -97 6; 21 -118 -4; -9 -66 10 -.6 -1 1; 11 -67 8 .6 -1 1",
    15,
    (35, -20, 6),
    (Hand(REST, 0, 170), Hand(CUP, 10, 20)),
    size=0.6,
    young=True,
)

CARD = Recipe(
    description="A laughing father wades through golden wheat with his child on his shoulders. The child reaches up and picks the sun from a leafy twig, like an orange.",
    sun=(74, 10),
    light="fff0c0",
    shade="987078",
    air="fce8b8",
    steps=[
        sky("88c0c8 e0ecd0 fce8b0", 112),
        glow(66, 21, 30, "ffc050", 0.8),
        line("104 2 86 5 72 9 67 14", "785838", (1.8, 0.6)),
        thing([leaf(72, 9, 13, 20), leaf(80, 6, 12, -160), leaf(90, 4, 13, 60)], "88a850 487040", vol=0.4),
        thing(oval(66, 21, 8), "ffe880 ff9828", vol=0.25, pattern=("dots", "ffb040", 1.2, 0.4)),
        glow(66, 21, 10, "fff0a0", 0.6),
        hills(110, 1.5, "f0d080 d8a040", 0.1),
        meadow(110, 135, "f8e098 d8a040", 2200, 7),
        group(model(FATHER, CHILD), 38, 163, 1.12),
        stain(box(-9, 140, 120, 30), "d8a040", 1, 3),
        meadow(126, 160, "f8d880 c88830", 1500, 18),
        scatter(
            [
                line("0 0 .5 -10 2 -18", "d8a848", 0.3),
                thing(
                    [
                        leaf(2 + i * 0.25, -17 - i * 1.3, 2 - i * 0.17, -78 + s * 30, 0.26)
                        for i in range(7)
                        for s in (-1, 1)
                    ],
                    "fff0b0 e0b050",
                    vol=0.4,
                ),
            ],
            34,
            (0, 140, 100, 162),
            (0.7, 1.2),
            10,
        ),
    ],
)
