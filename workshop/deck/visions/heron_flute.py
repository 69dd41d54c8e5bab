from workshop.deck.visions._kit import *
from workshop.painter.kit import *

BOY = person(
    face("child", "calm", "d8a070"),
    hair("short", "282428"),
    Clothes("c86848", "586070", ""),
    "0 -50; 2 -80; 19 -74 9; 27 -72 2; 16 -20; 26 -24",
    65,
    (58, 10, 0),
    (Hand(REST, -20, 170), Hand(CUP, -40, 30)),
    young=True,
    stoop=2,
)
HERON = [
    line("2 -46 4 -20 3 0;0 -46 -7 -26 6 -22", "887860", 0.9, False),
    model(
        Form(
            [
                Tube(
                    "18 -36 0 .3; 8 -44 0 6; -2 -52 0 8; -9 -58 0 4; -13 -66 0 2.2; -4 -78 0 1.8; -8 -90 0 1.7; -17 -88 0 2; -21 -83 0 2.8; -23 -80 0 1.2"
                )
            ],
            "f0f0f4 c8d0e0",
        ),
        Form(
            [Tube("-7 -57 5 1; -1 -53 6 7 3; 10 -44 5 6 2; 21 -33 3 .3", (1, -1, 0), streaks=0.06, pleats=0.06)],
            "b0bcd0 687898",
        ),
    ),
    thing(poly("-24.6 -81.6 -31 -68 -21.6 -79.6"), "e8b040"),
    line("-20 -86 -14 -92 -6 -96;-22.6 -84 -21.4 -83.6 -20.6 -84.6", "384058", (0.8, 0.2)),
]

CARD = Recipe(
    description="A barefoot boy sits on a mooring post in a misty lake at dawn and plays a wooden flute. A tall grey heron bows its head to listen.",
    sun=(50, 30),
    light="fff4e8",
    shade="9890b0",
    air="f8ece8",
    steps=[
        sky("e8dce4 fce8dc f8f0ec", 100),
        moon(26, 26, 7, "f8b8a0", 0.02),
        hills(98, 1.6, "d8d0dc f0e8e8", 0.4, firs=5),
        water(101, "f0e8e8 c8d0dc", 0.6, 0.4),
        mist(100, 9, 0.8),
        ripples(78, 124, 12, "b0b0c8"),
        ripples(19, 126, 13, "b0b0c8"),
        group(HERON, 76, 124, 0.86, reflect=0.55),
        group(
            [
                thing(box(-7, -46, 13, 54, 1.5), "988878 686060", pattern=("wood", "504848", 3, 0.5)),
                model(BOY, Cutout(line("11 -82.6 40 -71", "b88040", 1.8), 9)),
            ],
            19,
            122,
            0.54,
            reflect=0.55,
        ),
        meadow(140, 154, "b0a898 807880", 22, 20, span=(86, 102)),
    ],
)
