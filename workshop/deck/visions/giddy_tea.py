from workshop.deck.visions._kit import *
from workshop.painter.kit import *

AUNT = person(
    face("old", "laughing"),
    hair("bun", "e8e4e8"),
    Clothes("9868a8", "f0e8e0", skirt=0.8, flare=6, pattern=("sprig", "f0d8f0", 5, 0.7)),
    "0 -50; -15 -76; 3 -58 13; 17 -84; 38 -34; 30 -20",
    50,
    (38, -26, -18),
    (Hand(REST, 0, 170), Hand(PINCH, 10, 80)),
    girth=1.4,
    stoop=-1,
)
FRIEND = person(
    face("old", "laughing", "b07850"),
    hair("curls", "d8d4d0"),
    Clothes("e89838", "584050", skirt=0.8, flare=6, pattern=("polka", "fff0d0", 4, 0.7)),
    "0 -50; -12 -77; -38 -70; -16 -52 13; 4 -12; 18 -16",
    -50,
    (-36, -10, -12),
    (Hand(GRIP, 0, 60), Hand(OPEN, 20, 170)),
    girth=1.2,
    stoop=2,
)
CHINA = "ffffff d8e4f0"
POT = [
    line("5 -2 10 -3 9 3 5 3", CHINA, 1.1),
    line("-5 2 -9 0 -11 -4", CHINA, (2.6, 1.2)),
    thing(oval(0, 0, 6.4, 5.4) + oval(0, -5.8, 1.2), CHINA, gloss=0.5, on=line("-7 0 0 1 7 0", "4878b8", 1.6)),
]
SEAT = [
    line("-7 -15 -8 0;7 -15 8 0;-7 -15 -8 -34 8 -34 7 -15;-2.5 -15 -2.6 -34;2.5 -15 2.6 -34", "886048", 1.1, False),
    thing(box(-8.6, -16.4, 17.2, 2.2, 1), "a87858"),
]

CARD = Recipe(
    description="Two old ladies laugh so hard that they float up from their tea table. One pours a long curl of tea into the other's cup, high above two empty chairs.",
    sun=(-20, 10),
    light="fff8e0",
    shade="888098",
    air="e8f0e0",
    steps=[
        fill("d0e4d0 e8f0d8", ("trellis", "b0ccb8", 12, 0.35)),
        thing(box(-5, 130, 110, 4), "f8f4e8", bevel=0.4),
        floor(134, "d0b088", "b08860", 0.7, True, 0.1, 30),
        shadow(52, 144, 36, 2.4, 0.5),
        copies(SEAT, "24 144 .75; 80 144 .75"),
        line("52 126 52 140 46 145;52 140 58 145", "785038", 1.4, False),
        curtain("39 123! 65 123! 67 134! 52 136 37 134!", "ffffff d8d8e0", 6),
        thing(oval(52, 123, 13, 2), "ffffff", vol=0.2),
        thing(box(47, 118, 10, 5, 1), "f8b8c0 d89060", on=flat(box(40, 120.4, 20, 0.8), "fff8e8")),
        dot(52, 117.4, 1, "d03040"),
        group(model(FRIEND), 83, 78, 0.68),
        line("38 30 33 35 36 43 43 49 43 56", "b86828", (0.6, 1.3, 0.7), gloss=0.5),
        group(POT, 47, 29, 0.8, -28),
        group(model(AUNT), 27, 122, 0.68),
        group(
            [
                edge(oval(-4, -2, 1.6), "ffffff", 0.6),
                thing("-3.6 -4! 3.6 -4! 2.6 0 0 .8 -2.6 0", CHINA, on=line("-4 -2 4 -2", "4878b8", 0.7)),
                flat(oval(0, -4, 3.5, 0.9), "a86028"),
            ],
            43,
            60,
            1,
        ),
    ],
)
