from workshop.deck.locations._furniture import blaze, table, window
from workshop.deck.objects._animals import cat
from workshop.deck.objects._props import BRASS, SILVER, cake
from workshop.painter.kit import *

V = View(70, 34, 104, 100)
COPPER = "f8a868 b85828"
PAN = [
    line("0 0 0 9", "483028", 1.1),
    thing(oval(0, 14, 5.6), COPPER, metal=0.8, drop=0.9),
    edge(oval(0, 14, 4.2), "ffd0a0", 0.3),
]
POT = [
    line("-9 -7 9 -7", "483028", 1),
    thing(box(-7, -9, 14, 9, 1.6) + oval(0, -9, 6.6, 2) + oval(0, -11.4, 1.2), COPPER, metal=0.7),
]
PLATE = [
    thing(oval(0, 0, 5), "fffaf0", vol=0.3, drop=0.7),
    edge(oval(0, 0, 3.9), "3058a8", 0.9, vol=0),
    flat(star(0, 0, 1.8, 8), "3058a8"),
]
EGG = thing(twin("0 -6 2 -4.2 2.4 -1.6 0 .4"), "fff8e8 e8c8a0", drop=0.5)

CARD = Recipe(
    description="A copper-hung kitchen with a roaring range; a cake, eggs and a big knife are on the table, and a ginger cat sits by the fire.",
    sun=(44, 56),
    light="ffd8a0",
    shade="482028",
    air="d08850",
    steps=[
        V.room(
            -20,
            175,
            124,
            50,
            fill("e0b078 c88850", ("tiles", "885028", 8, 0.4)),
            fill("b86040", ("tiles", "401c14", 16)),
            fill("583020", ("planks", "20100c", 14)),
        ),
        thing(box(14, -2, 60, 83), "b85838 984028", bevel=0.6, pattern=("brick", "401c14", 3.4), drop=0.9),
        flat(box(21, 28, 46, 53, 3), "281414 482018"),
        thing(box(11, 22, 66, 4.4), "683820", bevel=0.7, drop=0.9),
        copies(PLATE, "24 17;37 17;50 17;63 17"),
        line("60 52 60 27", "302c34", 5),
        thing(box(22, 52, 44, 29) + box(20.6, 50, 47, 3), "383440 201c28", bevel=0.8, gloss=0.4),
        inside(
            box(33, 57, 22, 20, 2),
            [fill("601408 c03808"), group(blaze(), 44, 77, 0.85), line("33 71 55 71;33 74 55 74", "201418", 0.7)],
            ("585058", 1.2),
        ),
        edge([box(24.4, 57, 6, 20), box(57.6, 57, 6, 20)], BRASS, 0.5),
        copies(POT, "32 50 .95;49 50 .7"),
        smoke("32 39 36 33 32 27 38 18", (2, 6, 9), a=0.55),
        window(126, 40, 24, 32, [sky("284888 88b8d8", 40), tree(132, 44, 30, "201830")], "885030", 2),
        line("78 13 106 13", "302428", 1.2),
        copies(PAN, "83 13 1.05;94 13 .85;103 13 .7;88 35 .7;99 33 .9"),
        line("144 0 144 30", "c0a068", 0.5),
        copies(thing(twin("0 -3! 2.8 .6 0 3"), "f0c070 b86830", drop=0.5), "143 12;146 16;142.6 19;145.6 23;143 27"),
        shadow(23, 95, 12),
        group(cat("f09838 c06018", "a8e060"), 24, 95, 0.95, cast=(-0.8, 0.3)),
        table(V, 58, -14, 84, 30, 44, "d8a060"),
        group(cake(), 118, 69, 1.45),
        copies(EGG, "74 65 1 -20;79 64;84 65 1 20;77 67 1 -8;82 67 1 10"),
        thing(
            twin("0 65 10 65! 7.6 71 4 73! 0 73", 79),
            "5888c0 305090",
            gloss=0.5,
            drop=0.7,
            on=line("68 68 79 69 90 68", "ffffff", 0.9),
        ),
        flat("62 76 67 73.6 74 75 73 78 65 78.4", "fffaf0"),
        dot(68, 75.8, 1.7, "ffb010"),
        thing("103 73.6! 103 78.6! 88 78.6 79 75!", SILVER, bevel=0.4, metal=0.4, drop=0.9),
        line("104 75 114 75.4", "382018", 2.4, drop=0.8),
        lighting("988088", (44, 66, 46, "d08830"), (106, 58, 44, "887050")),
    ],
)
