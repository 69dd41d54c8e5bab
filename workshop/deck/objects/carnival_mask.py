from workshop.deck.objects._props import GOLD, balloon, feather, playing_card
from workshop.painter.kit import *

FACE = blob("20 36! 34 30 50 33 66 28 80 31! 77 46 68 56 57 57 42 60 29 56 22 48")
SOCKETS = blob("28 42! 35 39 44 45! 36 48.6;55 44! 62 37.6 71 38! 65 46")
TRIM = [
    flat(poly("10 20 90 14 90 35 50 40 10 41"), "7838b0", pattern=("diamonds", "f0c050", 4.4)),
    line("20 41 34 36 49 42 63 34 80 35", GOLD, 1.2),
    line(spiral(29, 52, 3.4, 1.6), GOLD, 0.6),
    line(spiral(69, 49, 3.4, -1.6, 180), GOLD, 0.6),
]

CARD = Recipe(
    description="A long-beaked white and gold carnival mask with plumes lies on spilled playing cards, with balloons behind it.",
    sun=(15, 5),
    light="ffe8d0",
    shade="281448",
    air="8860b0",
    steps=[
        fill("28104c 582888", ("folds", "180830", 16, 0.6)),
        copies(balloon("e858a8 982878"), "14 30 1.4 -10", fog=0.2),
        copies(balloon("58c8d0 287898"), "87 34 1.5 8", fog=0.2),
        flat(box(0, 62, 100, 40), "482078 301458", drop=0.6),
        [
            group(playing_card(red, pips), x, y, 1.35, turn, 0.9)
            for red, pips, x, y, turn in (
                (True, "0 0 3", 17, 74, -30),
                (False, "0 0 3", 31, 82, -8),
                (False, "0 -4 2;0 4 2", 84, 66, 35),
                (True, "0 -4 2;0 4 2", 48, 85, 20),
            )
        ],
        [
            group(feather(c), 49, 36, size, turn)
            for c, size, turn in (
                ("48c8c0 186880", 0.9, -62),
                ("48c8c0 186880", 0.9, 42),
                ("f878b0 a02870", 0.85, -38),
                ("f878b0 a02870", 0.85, 18),
                ("ffe8a0 e0a030", 0.78, -11),
            )
        ],
        line("22 42 12 48 15 56 7 62;78 38 88 44 85 51 94 55", "e02858", (2.4, 1, 2.4, 1), drop=0.6),
        thing(FACE, "fffaf0 e8d8c8", vol=0.6, gloss=0.5, drop=1, on=TRIM),
        edge(FACE, GOLD, 1.1, metal=0.6),
        flat(SOCKETS, "100620"),
        edge(SOCKETS, GOLD, 0.9, metal=0.5),
        thing(
            "49.4 41! 55 49 62 58 71 72 77 91! 64 77 51 67 43 57 45 49",
            "fffaf0 f0dcc0 e0b050",
            gloss=0.6,
            drop=0.9,
            on=line("49.4 42 54 58 66 74 76 90", "c89838", 0.4),
        ),
        dot(49, 34, 3.8, GOLD, drop=0.6),
        dot(49, 34, 2.5, "18c0a8"),
        flock("5 90 50 94 95 84", 40, 1.8, "f8d048 f878b0 48c8c0", "petal", 8),
        lighting("a098b8", (48, 46, 50, "887858")),
    ],
)
