from workshop.deck.objects._props import cage
from workshop.deck.visions._keepsakes import book, cartwheel
from workshop.deck.visions._wildlife import crow
from workshop.painter.kit import *

FUNNEL = "-6 -4! 106 -4! 104 16 84 34 72 54 60 76 48 96! 38 94! 40 72 34 52 20 32 -4 18"
COILS = (
    (52, 12, 56),
    (53, 24, 43),
    (53, 35, 32),
    (53, 46, 24),
    (52, 57, 18),
    (50, 67, 13),
    (47, 77, 10),
    (45, 86, 7.6),
)
CHAIR = [
    line(
        "-6 12 -6 -16 4 -16 4 0; -6 -11 4 -11; -6 -6 4 -6; 4 0 4 10; 0 3 0 15; 10 3 10 14", "482410", 1.5, smooth=False
    ),
    thing(poly("-7 -1 4 -1 11 4 -1 4"), "c03828", bevel=0.5),
]
OPEN_BOOK = [
    thing(poly("-12 -6 0 -3 12 -6 12 8 0 10 -12 8"), "a02820", bevel=0.4),
    mirrored(
        thing(
            "0 -4! 5 -8 11 -7.6! 11 6! 5 5.6 0 8.6!",
            "fff8e0",
            vol=0.4,
            on=[line([2, y, 5, y - 1.6, 9.6, y - 1.6], "887050", 0.3) for y in (-2, 0, 2, 4)],
        )
    ),
]
SPINDLE = [
    thing(limb("0 10 0 -58", (0.6, 3.4, 3, 1)), "d8a060 784020"),
    thing(oval(0, -7, 15, 4.4), "c88040 582c10", gloss=0.3, drop=0.7),
    thing(
        twin("0 -44 5 -41 11 -24 9 -12 0 -8"),
        "fff4d0 c8b078",
        drop=0.7,
        on=[
            strands("-12 -50 0 -42 12 -39", "-12 -14 0 -6 12 -4", "887040 fff8e0", 60, 0.35),
            line("-12 -34 12 -22; -12 -18 12 -30; -12 -24 12 -12", "c02820", 0.8),
        ],
    ),
]

CARD = Recipe(
    description="A tornado of thread winds down onto a giant spindle in a stormy green field, sweeping up chairs, books, a birdcage and a cartwheel.",
    sun=(100, 96),
    light="f8f0b0",
    shade="283020",
    air="a0b070",
    steps=[
        sky("081008 284028 789858 f0e8a0", 120),
        clouds("-5 26 20 18 80 22 105 28", 12, "788858 202818"),
        rain(160, (0, 30, 100, 120), "d8e0a8", 10, 124, 0.3),
        hills(118, 3, "607040", 0.3),
        town("72 121 94 121", 5, "e8d8a8", "683820", 4, rise=1),
        tree(8, 124, 12, "202010", "486028 203018", angle=-55, levels=5),
        hills(124, 2, "989040 282810"),
        meadow(126, 152, "b0a050 303818", 900, 6, lean=-0.8),
        [line(arc(x, y, r + 5, r * 0.3, 170, 370), "e8d8a0", 0.4, a=0.6) for x, y, r in COILS],
        thing(FUNNEL, "302014 785830 d8c088", vol=0.8, rim=0.8),
        [
            strands(
                arc(x, y - 7, r * 1.16, r * 0.24, 0, 180)[::9],
                arc(x, y + 4, r, r * 0.36, 0, 180)[::9],
                "fff0c0 a88850 382410",
                34,
                0.4,
            )
            for x, y, r in COILS
        ],
        [line(arc(x, y, r + 4, r * 0.36, -20, 190), "d03020", (0.2, 1, 0.2)) for x, y, r in COILS[1::2]],
        shadow(38, 143, 18),
        smoke("16 140 34 142 58 136", (8, 12), "d8c088", 0.6),
        group(SPINDLE, 36, 134, 1, 10),
        line("44 118 60 126 56 138 72 142 80 134 88 146 102 142", "d03020", 0.8, drop=0.6),
        group(CHAIR, 16, 56, 1.05, -36),
        group(CHAIR, 84, 28, -0.65, 130),
        group([group(crow(), 0, -2, 0.6), cage("583010 281408")], 76, 80, 1.05, 28),
        line(arc(44, 78, 34, 16, 40, 200), "f8f0c8", (0.1, 0.8, 0.1)),
        line(arc(54, 88, 38, 20, -30, 100), "f8f0c8", (0.1, 0.8, 0.1)),
        group(cartwheel("b07038 583010"), 22, 88, 1.3, -30, 0.8),
        group(OPEN_BOOK, 76, 100, 0.95, 20),
        group(OPEN_BOOK, 32, 24, 0.8, -24),
        group(book("286858"), 60, 46, 0.8, 30),
        flock("60 92 92 70 88 46 60 30", 22, 3, "fff8e0", "page"),
        figure(80, 132, 13, "182018", "run"),
        gloom(50, 80, 110, 0.35),
    ],
)
