from workshop.deck.objects._props import GOLD, SILVER, spool
from workshop.painter.kit import *

BLADE = "-8 -4! 14 -5.4 36 -3 52 1.6! 10 3.6 -8 3.6!"
BUTTON = [
    thing(oval(0, 0, 4), "f8e0b0", bevel=0.8, gloss=0.5, drop=0.8),
    edge(oval(0, 0, 2.8), "b89058", 0.25),
    around(flat(oval(0.9, 0.9, 0.45), "503020"), 0, 0, 4),
]
PIN = [line("0 0 12 0", SILVER, 0.4, drop=0.7), dot(0, 0, 1.1, "f8c838", drop=0.6)]


def half(loop: Shape) -> Steps:
    return [
        thing(
            BLADE,
            SILVER,
            bevel=0.9,
            metal=0.6,
            drop=1,
            on=[flat(poly("4 1 50 .6 52 3 4 5"), "ffffff"), line("4 1 49 .6", "687890", 0.25)],
        ),
        thing(loop + limb("-6 0 -13 .4 -18 2", (7, 4.4, 4)), "302c38 14141c", gloss=0.9, rim=0.7, drop=1),
    ]


CARD = Recipe(
    description="Steel tailor's shears lie open on teal striped cloth, about to cut a red thread that runs from its spool.",
    sun=(15, 0),
    light="fff4dc",
    shade="183848",
    air="88b8b8",
    steps=[
        group(fill("186870 145058", ("stripes", "d8e4d0", 13, 0.75)), 0, 0, 1, 32),
        shade(limb("0 34 26 20 44 0;56 100 78 76 100 68;0 62 10 80 12 100", (3, 8, 3)), 0.7, 2),
        shine(limb("0 27 22 14 37 0;50 98 74 70 100 62", (2, 5, 2)), 0.25, 2),
        gloom(50, 50, 62, 0.8),
        group(half(ring(-27, 3, 10, 7, 3.6)), 45, 55, 1, -22, squash=-1),
        line("24 22 38 15 52 22 66 33 76 42 87 54 84 68 74 70 76 62 86 70 80 84 64 88", "f02830", 1, drop=0.8),
        group(half(ring(-25, 3, 7, 6.4, 3.6)), 45, 55, 1, -58),
        dot(45, 55, 3, GOLD, metal=0.6, drop=0.7),
        line("43.2 54 46.8 56", "684018", 0.5),
        group(spool("f03038 b01424"), 16, 33, 1.9, 22, drop=0.9),
        line("68 86 48 93", SILVER, (1.2, 0.2), drop=0.8),
        copies(BUTTON, "58 77;13 45 .8"),
        copies(PIN, "86 14 1 100;91 20 1 125"),
    ],
)
