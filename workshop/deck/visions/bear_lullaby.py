from workshop.deck.visions._kit import *
from workshop.painter.kit import *

BEAR = Form(
    [
        Ball((74, 92, -14), (40, 36, 24), 6),
        Ball((46, 94, -6), (22, 25, 18), 8),
        Rod((42, 92, 0), (26, 106, 10), 16, 12, 6),
        Ball((24, 108, 12), (13, 11.5, 12), 3),
        Rod((21, 112, 18), (13, 119, 24), 7, 4.6, 3),
        Ball((16, 98, 10), (3, 3.4, 2), 1),
        Ball((33, 99, 19), (3.4, 3.6, 2), 1),
        Rod((48, 112, 0), (40, 126, 16), 11, 7, 3),
        Rod((40, 126, 16), (22, 129, 22), 7, 5.6, 2),
        Ball((96, 110, 4), (17, 20, 14), 2),
        Rod((100, 126, 12), (86, 129, 20), 7, 5, 2),
    ],
    "fffcf0 f0e4d0",
)
CHILD = person(
    face("child", "calm", "d8a078"),
    hair("bob", "282028"),
    Clothes("d84830", "385068", "805030", collar="f8d890"),
    "0 -7; -15 -33; -4 -16 11; 3 -17 9; 36 -4; 42 -6",
    25,
    (-12, 12, -34),
    (Hand(REST, 30), Hand(REST, 30)),
    young=True,
    stoop=2,
)

CARD = Recipe(
    description="A small child in a red jumper sleeps against the side of a huge, sleeping white bear, on the ice under green northern lights.",
    sun=(10, -10),
    light="f8fff0",
    shade="7888b8",
    air="b8d8d8",
    steps=[
        sky("203858 487890 b0d8d0", 100),
        sparks(120, (0, 0, 100, 70)),
        smoke("-5 48 24 34 56 36 105 10", (5, 16, 8), "90f0c0", 0.5),
        rain(260, (0, 14, 100, 34), "90f0c0 c0b0f0", 18, 90, 0.12),
        hills(100, 0.8, "d0e4ec f0f4f8 b8c8e0", depth=50),
        shadow(62, 131, 56, 7, 0.7),
        model(BEAR),
        fur("42 76 58 63 80 60 102 70 102 126 60 124 42 118 40 98", 2.6, 2600, (20, 104)),
        thing(oval(10.6, 119.4, 2.6, 2, 30), "383040", gloss=0.4),
        line(
            "20.5 110 22.6 111.6 25.4 111;12.4 107.6 13 109.2 14.4 109.6;12 123 16 123 20.6 119.6",
            "484050",
            (0.3, 0.7, 0.3),
        ),
        tint(33, 99.5, 1.6, "a08898", 0.7),
        line("17 130 19.6 129.6;17.6 132.4 20 131.8;82 130 84.6 129.6;82.6 132 85 131.6", "787080", 0.4),
        shade("54 108 62 104 68 120 86 134 58 135", 0.5, 2),
        group(model(CHILD), 66, 136, 0.62),
        sparks(70, c="ffffff", r=0.35, halo=0.4),
    ],
)
