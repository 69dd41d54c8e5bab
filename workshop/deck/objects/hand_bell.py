from workshop.deck.objects._props import BRASS, GOLD, notes
from workshop.painter.kit import *

RINGING = [
    flat(oval(0, 55, 27, 6), "301808"),
    line("0 46 5 59", "584020", 1.6),
    dot(5.6, 60, 4.2, BRASS, metal=0.5),
    thing(
        twin("0 11 9 13 14.6 21 16.6 36 21 48 27.6 55! 14 52 0 51"),
        GOLD,
        metal=0.9,
        on=line("-15 22 0 20 15 22;-21 45 0 41.6 21 45;-23 48 0 44.6 23 48", "784818", 0.5),
    ),
    edge(oval(0, 55, 27, 5.2), GOLD, 1.7, metal=0.7),
    thing(twin("0 -21 3.6 -19 4.4 -12 2.4 2 4.6 6 2.6 9 5.6 12.4! 0 13"), "783820 401810", gloss=0.7),
    thing(limb("22 -13 60 -22", (15, 21)), "282838 14141e"),
    thing(box(17, -20.6, 6, 16, 1).at(0, 3.6, 1, -11), "fffaf0", drop=0.5),
    dot(21, -8.6, 1.2, GOLD),
    thing("17 -17 8 -18.6 2 -16 2 -2 9 -1.6 18 -6", "fffaf0 d8d0d0", drop=0.5),
    [
        line([7, y, 0, y - 0.8, -4.4 + y / 10, y + 0.4], "fffaf0 e0d8d8", (4.4, 3.8), drop=0.45)
        for y in (0, -3.8, -7.6, -11.4)
    ],
    line("12 -15 5 -17.6 -1.6 -16.6", "fffaf0", (6, 4.4, 3.8), drop=0.5),
]

CARD = Recipe(
    description="A white-gloved hand rings a brass bell at the foot of a dark staircase, and notes of music fly from it.",
    sun=(15, 15),
    light="fff0c0",
    shade="382020",
    air="907048",
    steps=[
        fill("584020 302014", ("stripes", "181008", 7, 0.3)),
        glow(20, 20, 34, "ffc060", 0.5),
        [
            [
                flat(box(-2, 20 + i * 9, 16 + i * 11, 9), "582c1c 301410"),
                thing(box(-2, 19 + i * 9, 18 + i * 11, 2.2), "a86838", bevel=0.4, drop=0.7),
                line([12 + i * 11, 19 + i * 9, 12 + i * 11, -3 + i * 9], "885830", (1.4, 2.4, 1, 1.4)),
            ]
            for i in range(9)
        ],
        line("10 -5 104 72", "784020", 3, gloss=0.4),
        shade(box(-9, -9, 120, 120), 0.45),
        glow(42, 60, 30, "ffb040", 0.4),
        group(RINGING, 53, 28, 1, 16, drop=0.8),
        line("12 54 8 64 9 74;17 55 14 62 14 68;78 72 77 82 71 90;84 72 83 84 77 93", "ffe8a0", (0.1, 0.8, 0.1)),
        copies(notes("fff0b0"), "18 42 1.3 -15;82 58 1.3 12;28 24 .9 -8"),
    ],
)
