from workshop.deck.objects._props import GOLD, teacup
from workshop.painter.kit import *

POT = twin("0 36 13 37 24 46 27 58 22 71 14 77! 15 80! 0 81", 52)
BAND = [
    line("24 45 52 50 80 45;26 72 52 77 78 72", "1c40a0", 4, vol=0, pattern=("polka", "ffffff", 2.2)),
    flat(oval(52, 62, 11, 9), "fffaf0"),
    edge(oval(52, 62, 11, 9), GOLD, 0.7),
    thing([leaf(52, 62, 10, turn) for turn in (10, 170, 40, 140)], "3060b8", vol=0.2),
    rose(52, 61.4, 6, "b8d4f8 3868c8 142878"),
]
SLICE = [
    thing(oval(0, 0, 15, 4), "fffaf0 c8d0e0", vol=0.3, drop=0.7),
    flat(poly("-11 -8 10 -10 10 0 -11 1"), "f8d088", pattern=("bands", "c83850", 3.4)),
    thing(poly("-11.6 -7.4 3 -14.6 10.6 -12 10.6 -9"), "fff4f0", bevel=0.7),
    dot(4, -14, 2.2, "d01830"),
]

CARD = Recipe(
    description="A blue and white china teapot steams on a chequered cloth, beside a full teacup and a slice of cherry cake.",
    sun=(12, 10),
    light="fff8e4",
    shade="304078",
    air="c8d8e8",
    steps=[
        fill("183070 3058a0", ("tiles", "a8c4e8", 14, 0.35)),
        glow(30, 34, 36, "a8c8ff", 0.45),
        View(50, 10, 100).level(-60, 0, 220, 75, fill("e8ecf0 fffaf0", ("checks", "2850a8", 11, 0.85))),
        shadow(58, 80, 32, 7, 0.9),
        line("75 47 87 43 92 53 86 66 73 71", "2c54b0", (4.4, 3.6, 3), gloss=0.8),
        thing(limb("32 66 20 61 17 48 10 40", (13, 7, 4.6, 3.6)), "fffaf0", gloss=0.6, pattern=("sprig", "2850a8", 5)),
        flat(oval(9.6, 39.4, 2.2, 1.1, -30), "483028"),
        thing(POT, "fffaf0", gloss=0.7, drop=0.4, pattern=("sprig", "2850a8", 6.4, 0.9), on=BAND),
        thing(twin("0 23 3.4 25.6 1.8 29! 10 32 14.6 38! 0 40.4", 52), "3868c8 1c3c90", gloss=0.9, drop=0.5),
        line("37.4 38 52 40.6 66.6 38", GOLD, 1.1, metal=0.5),
        smoke("10 37 14 28 11 21 22 14 38 13 50 7", (1.4, 5, 9, 7), "ffffff", 0.8),
        group(teacup(), 22, 92, 1.55),
        group(SLICE, 77, 90, 1.05),
        lighting("8890b8", (44, 56, 52, "988858")),
    ],
)
