from workshop.deck.visions._kit import *
from workshop.painter.kit import *

HER = person(
    face("woman", "fond", "c89068"),
    hair("bob", "282028"),
    Clothes("e8c070", "484050", skirt=0.65, wind=(5, 0)),
    "0 -51; 3 -81; 9 -70 9; 32 -76; -3 -3; 5 -3",
    60,
    (55, -12, 0),
    (Hand(REST, -20), Hand(OPEN, -20, 40)),
)
HIM = person(
    face("man", "fond"),
    hair("short", "885030"),
    Clothes("486078", "383848", skirt=0.45, flare=2, collar="486078"),
    "0 -51; -5 -80; -32 -66; -8 -69 9; -7 -3; 6 -3",
    -60,
    (-55, 22, 0),
    (Hand(OPEN, 10, 40), Hand(REST, 20)),
)
WOOL = ("bands", "e86858", 1.6, 0.5)
ROCK = ("cracks", "8890b0", 16, 0.35)

CARD = Recipe(
    description="A woman and a man reach towards each other from two snowy cliffs, far apart. One very long red scarf is wound round both their necks and hangs across the gap.",
    sun=(30, -30),
    light="fffaf0",
    shade="9098c0",
    air="f0f0f4",
    steps=[
        sky("dce0ec f8f0ec f0f0f4", 120),
        hills(108, 3, "c8d0e4 f0f0f4", 0.3, firs=5),
        hills(126, 3, "b0bcd8 f0f0f4", 0.2, firs=7),
        thing(poly("68 66 104 62 104 155 86 155 82 120 77 104 76 84"), "b0b4cc d8dce8", bevel=1.4, pattern=ROCK),
        thing("66 66 72 63.4 105 60! 105 70! 90 69 80 71", "ffffff e0e8f8", vol=0.4),
        mist(140, 26, 0.9),
        thing(poly("-4 124 34 127 29 138 27 155 -4 155"), "989cb8 b8bcd0", bevel=1.4, pattern=ROCK),
        thing("-5 120! 20 122 36 126 28 131 10 131 -5 134!", "ffffff e0e8f8", vol=0.4),
        shadow(84, 65.4, 7, 1, 0.5),
        shadow(18, 126.4, 9, 1.2, 0.5),
        group(model(HIM), 84, 65, 0.5),
        group(model(HER), 17, 126, 0.6),
        model(
            Form(
                [
                    Tube(
                        "19 78 0 1.5 .6; 30 84 0 2 .5; 44 98 0 2.4 .5; 60 92 0 2 .5; 66 62 0 1.8 .5; 74 36 0 1.4 .5; 81 25 0 1.1 .5",
                        (1, -1, 0.6),
                        wrinkles=0.12,
                    ),
                    Tube("15 77.4 3 1.2; 18.6 80 4 1.6; 22 78.8 2 1.2"),
                    Tube("16 78 2 1.4 .5; 8 82 2 1.8 .5; 3 92 2 2 .5", (1, 1, 0.3)),
                    Tube("79 26.8 2 1; 82 26.8 4 1.3; 84.6 24.4 3 1"),
                    Tube("84 25 2 1.1 .5; 90 27 2 1.5 .5; 97 24 2 1.6 .5", (0, 1, 0.3)),
                ],
                "d03030",
                WOOL,
            )
        ),
        sparks(200, c="ffffff", r=0.45, halo=0.4),
    ],
)
