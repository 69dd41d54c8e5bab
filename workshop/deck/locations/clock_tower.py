from workshop.deck.objects._animals import crow
from workshop.deck.objects._props import BRASS, bell, dial, gear
from workshop.painter.kit import *

BEAM = "684028 402418"
GRAIN = ("wood", "20100c", 2.4, 0.6)

CARD = Recipe(
    description="Behind the glowing amber dial of a tower clock are great gears, a bronze bell with its rope, and a crow on a beam.",
    sun=(60, 44),
    light="ffd890",
    shade="301820",
    air="d89040",
    steps=[
        fill("683828 482418", ("brick", "1c0c0c", 4)),
        thing(ring(58, 44, 41, w=7), "a87850", bevel=1, pattern=("stone", "382018", 6), drop=1),
        group(dial("fff0b0 ffb848", "482410"), 58, 44, -3.8),
        around(line("0 22 0 8", "784018", 0.4), 58, 44, 12, 15),
        edge(oval(58, 44, 8), "784018", 0.6),
        floor(84, "a86c38", "382018", 1.1, boards=True, eye=30, shine=0.4),
        line("58 44 106 62", "382820", 2.4, gloss=0.5),
        gear(58, 44, 5.4, "684020", 10),
        gear(134, 72, 24, "885830 583018", 26),
        gear(104, 62, 13, BRASS, 14),
        line("104 62 92 94;104 62 116 94", "302428", 2.6),
        gear(90, 80, 10.6, "d88850 985028", 12),
        thing(box(-2, 4, 154, 7), BEAM, bevel=0.8, pattern=GRAIN, drop=0.9),
        thing(limb("154 40 134 6", 6) + limb("-4 34 18 6", 6), BEAM, bevel=0.8, pattern=GRAIN, drop=0.9),
        thing(box(112, 9, 14, 7, 1), "383038", bevel=0.6),
        group(bell("e0b060 987038"), 119, 15, 1.55, 6, drop=0.7),
        rope("118 48 119 64 122 82 118 93 128 96 138 93 130 90 124 94", "e0c088", 1.9, 0.8),
        gear(12, 92, 30, "784820 402410", 24),
        gear(52, 100, 15, "b07830 684018", 14),
        thing(box(-2, 56, 42, 4.4), BEAM, bevel=0.6, pattern=GRAIN, drop=0.6),
        group(crow(), 31, 56, 1.05),
        rays(0.22, 100),
        lighting("988088", (60, 44, 62, "b08040"), (116, 44, 30, "604820")),
        sparks(90, (20, 20, 120, 90), "ffe0a0", 0.22),
    ],
)
