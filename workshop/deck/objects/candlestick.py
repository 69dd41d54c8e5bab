from workshop.deck.objects._animals import moth
from workshop.deck.objects._props import IVORY, SILVER, candle
from workshop.painter.kit import *

CUP = thing(twin("0 -5 3.6 -5! 3 -1 7 0! 2 2.6 0 3"), SILVER, metal=0.9, drop=0.3)
ARM = [
    line("0 62 8 67 19 67 26 60 26 50", SILVER, (3, 2.2), metal=0.9),
    line(spiral(12, 59.6, 6, -1.4, 100), SILVER, (1.8, 1), metal=0.8),
]
STEM = twin("0 42 2 42 2 48 4.4 52 2 57 3.6 63 2 68 5.6 73 2.6 79 5 84 15 88 17 91! 0 93", 50)

CARD = Recipe(
    description="A three-branched silver candlestick drips wax in the dark; one candle has just gone out in smoke, and moths circle the rest.",
    sun=(50, 14),
    light="ffe0a8",
    shade="181c48",
    air="384880",
    steps=[
        fill("10143c 243068", ("trellis", "5868a8", 14, 0.35)),
        inside(
            arch(50, 76, 44, 68, True),
            [
                sky("0c1440 305098", 76),
                sparks(60),
                hills(70, 2, "101840", firs=12),
                line("50 0 50 80;20 34 80 34;20 56 80 56", "0c0c24", 1),
            ],
            ("181838", 2.4),
        ),
        floor(80, "583848", "20142c", 1.2, boards=True, shine=0.3),
        glow(42, 26, 32, "ff9840", 0.5),
        shadow(50, 92, 24),
        group([mirrored(ARM), thing(STEM.at(-50, 0), SILVER, metal=0.9)], 50, 0),
        group(candle(13), 24, 45, 1.35),
        group(candle(12), 50, 38, 1.35),
        thing(box(73.6, 33, 4.8, 12, 0.8) + limb("74 34 73.6 41", 1.4), "d8d0c8 b0a8b8"),
        line("76 33 76.3 31", "ff7030", 0.5),
        smoke("76 31 79 25 75 19 81 13 78 5", (0.8, 2.6, 6), "c8d0f0", 0.85),
        copies(CUP, "24 49;76 49;50 42"),
        line("18.6 49 18.4 58;21 50 21 54;81 49 81.3 56;45 42 44.8 50;55 42 55 46", IVORY, (1.2, 0.7, 1.5), gloss=0.5),
        thing([oval(19, 88, 5, 1.4), oval(26, 90, 1.6, 0.6), oval(81, 87, 3, 1)], IVORY, drop=0.6),
        copies(moth(), "35 15 .55 50;14 70 .7 20;65 24 .4 -50"),
    ],
)
