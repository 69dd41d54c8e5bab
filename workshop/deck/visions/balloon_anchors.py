from workshop.deck.visions._keepsakes import GOLD, air_balloon, anchor, scissors
from workshop.painter.kit import *

IRON = "685860 302830"
EAR = [
    line("0 40 1 16 0 0", "d8a030", 0.5),
    [thing(leaf(0, y, 3.8, turn, 0.3), "ffe890 d89828", vol=0.4) for y in range(-8, 3, 2) for turn in (-60, -120)],
    line("1 -8 3 -17;-1 -8 -3 -17;0 -9 0 -19;2 -4 5 -13;-2 -4 -5 -13", "f8d878", 0.14),
]

CARD = Recipe(
    description="Striped hot-air balloons strain at chains held by rusty anchors in a wheat field, where a farmer lifts a great pair of scissors.",
    sun=(92, 4),
    light="fff8d8",
    shade="4860a0",
    air="c8e4f4",
    steps=[
        sky("1848a0 4890d8 c8e8f4", 122),
        clouds("-10 108 26 100 60 114 110 96", 11, "ffffff e8f0f8 a8c8e8"),
        line("52 96 53 124;94 92 90 124;8 96 12 124", "687898", 0.4),
        copies(air_balloon("ffffff", "58a078"), "52 96 .6; 94 92 .5 6; 8 96 .55 -8", fog=0.3),
        hills(122, 2, "f8d860 d89828 885018"),
        meadow(122, 140, "ffe880 d8a030", 2200, 6, lean=0.4),
        chain("80 70 87 92 95 116", "383040", 2),
        group(air_balloon("ffe060", "203878"), 80, 71, 1.9, 12),
        group(anchor(IRON), 96, 123, 0.85, -14),
        chain("35 78 33 92 31.6 102", "383040", 3.8),
        group(
            [
                air_balloon(),
                line("-8.4 -15 -4 -13 0 -12.6 4 -13 8.4 -15", GOLD, 0.4),
                along([dot(0, 0, 0.4, GOLD)], "-8 -14 -4 -12 0 -11.6 4 -12 8 -14", 11),
            ],
            35,
            79,
            3.05,
            -4,
        ),
        figure(37, 73, 8, "f8f0e0", "reach"),
        group(anchor(IRON), 29, 120, 1.9, 8),
        group(scissors("a8b0c8 485070"), 66, 104, -1.5, 8, drop=0.3),
        figure(84, 134, -27, "283860", "reach", extras=thing(oval(0, -97, 13, 2.6) + oval(0, -100, 6, 4), "f8e8b0")),
        meadow(144, 156, "f8d050 a86818", 1200, 11, "e03020", 0.02, 0.4),
        scatter(EAR, 16, (-2, 136, 102, 152), (0.6, 1.1), 18),
    ],
)
