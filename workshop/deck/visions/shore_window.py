from workshop.deck.visions._kit import *
from workshop.painter.kit import *

WOMAN = person(
    face("woman", "calm"),
    hair("bun", "483030"),
    Clothes("506878", skirt=0.95, flare=5, wind=(-9, -1)),
    "0 -51; 3 -81; 16 -61 -8; 14 -61 -12; 3 -3; -4 -3",
    140,
    (112, 4, 0),
)
PANE = box(46, 50, 32, 46)

CARD = Recipe(
    description="On an empty white beach, a woman waits with her back to us at a window that has no house. Its curtains blow, and through it the sea is dark, with one small sail under the moon.",
    sun=(-30, 10),
    light="fffaf0",
    shade="9098b8",
    air="eef0f0",
    steps=[
        sky("dce4e8 f8f4ec", 80),
        water(80, "c8dce0 d8e8e4", 0.7, 0.5),
        hills(112, 1.4, "ffffff e8e0d4 e0d4c4", depth=24, length=70),
        shade(poly("50 131 78 131 104 126 84 126") - poly("58 130 78 130 96 127 82 127"), 0.35, 0.5),
        inside(
            PANE,
            [
                sky("182450 486098", 80, 50),
                sparks(40, (46, 50, 78, 76)),
                moon(69, 60, 3),
                water(80, "203060 182848"),
                flat(poly("66 72 66 79 61.6 79;66.6 74 69.4 79 66.6 79"), "fff4d8"),
                flat(poly("61 79.6 70 79.6 68.6 81 62.4 81"), "101020"),
            ],
            ("f8f4e8", 2.2),
        ),
        line("46 66 78 66;58 50 58 96", "f8f4e8", 0.9),
        thing(box(42, 96, 40, 2.6), "f8f4e8", bevel=0.5),
        line("40 47 84 47", "987858", 1),
        curtain("41 47! 51 47! 44 62 28 74 10 76! 12 68 8 60! 28 58", "ffffff d8dce8", 4, 0.85),
        curtain("74 47! 83 47! 85 70 82 90 76 104! 68 100! 76 80", "ffffff d8dce8", 3, 0.85),
        group(model(WOMAN), 36, 138, 0.72, cast=(1, -0.12)),
    ],
)
