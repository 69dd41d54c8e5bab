from workshop.deck.objects._props import IVORY, anchor
from workshop.painter.kit import *

HEMP = "f8e0a8 d8b070"
COIL = spiral(0, 0, 35, 4.2, 20) * (1, 0.62) + (43, 61)
SAILS = (
    "-11 -8! -10 -14 -11 -19! -3 -19! -1.6 -14 -3 -8!;0 -8! 1.4 -16 0 -24! 8 -24! 10 -16 8 -8!;11 -21! 19 -7! 11 -7!"
)
SHIP = [
    line("-7 0 -7 -23;4 0 4 -28;10 -3 20 -7", "302830", 0.5),
    thing(SAILS, IVORY, vol=0.5),
    thing("-14 -6! 0 -4 14 -5.4! 10 1! -11 1!", "483430"),
]

CARD = Recipe(
    description="A thick rope lies coiled in a spiral on a ship's deck, tied to a little anchor, with a sailing ship on the grey sea beyond.",
    sun=(20, 0),
    light="f0f4e8",
    shade="283848",
    air="a8b8c0",
    steps=[
        sky("607488 c8d0cc", 24),
        clouds("0 10 30 8 56 14", 6, "e8e8e0 8898a8", 2),
        waves(23, 40, "70949c 304c60", 3, 6),
        group(SHIP, 72, 27, 0.72, -5),
        floor(42, "a8b0b0", "485460", 0.9, boards=True, eye=40, shine=0.3),
        thing([box(x, 33, 3, 10) for x in range(6, 100, 14)], "584c48", drop=0.4),
        thing(box(0, 31, 100, 3) + box(0, 41, 100, 3), "786458 483c3c", bevel=0.7, drop=0.7),
        stain(oval(20, 89, 18, 3) + oval(84, 50, 14, 2), "c8dce4", 0.5, 0.4),
        shadow(46, 74, 41, 19, 0.9),
        [rope(arc(43, y, 34, 19, -20, 200)[::4], darker(HEMP, dark), 5, 0.8) for y, dark in ((70, 0.3), (66, 0.15))],
        flat(oval(43, 61, 34, 19), "382c24"),
        [rope(COIL[start : start + 10], HEMP, 4.8, 0.7) for start in range(0, len(COIL) - 3, 8)],
        group(anchor("d0d8e0 8890a0", 0.4), 78, 90, 0.95, 8, drop=0.9),
        rope("75 67 81 62 85 55 83 50 79 53 84 57 91 56", HEMP, 3.4, 0.8),
        rain(70, a=0.35),
        lighting("a8b0c8", (46, 56, 56, "706040")),
    ],
)
