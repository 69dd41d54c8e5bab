from workshop.deck.locations._furniture import armchair, blaze, panelling, table
from workshop.deck.objects._animals import antlers, stag_head
from workshop.deck.objects._props import GOLD, SILVER, feather, skull
from workshop.painter.kit import *

V = View(75, 48, 102, 100)
WALL = [fill("a04428 803018", ("plaid", "401410", 10, 0.4)), panelling(72, 38, "603018")]
SWORD = [
    thing(twin("0 -22! 1.3 -18 1.3 10! 0 10"), SILVER, bevel=0.4, drop=0.8),
    line("-5 10 5 10;0 10 0 17", GOLD, 1.5, drop=0.6),
    dot(0, 18, 1.4, GOLD),
]
ARMS = [
    copies(SWORD, "0 0 1 35;0 0 1 -35"),
    thing(twin("0 -5 5 -5! 4.4 2 0 7"), "284878", bevel=0.6, drop=0.7, on=flat(star(0, 0, 3), GOLD)),
]
STARE = [flat(oval(0, 0, 1.8, 1.4), "ffe860"), flat(oval(0, 0, 0.7, 1), "100808")]
BEAR = [
    thing([oval(-7, -7, 3), oval(7, -7, 3)], "583828"),
    thing(oval(0, 0, 9, 8.4), "986840 583820", pattern=("fur", "281408", 1.2), drop=0.7),
    thing(oval(0, 4, 4.4, 4), "b89068", drop=0.5),
    flat(oval(0, 6, 2.8, 1.5), "601018"),
    flat(poly("-2.2 5 -1 5 -1.6 7.4;2.2 5 1 5 1.6 7.4"), "ffffff"),
    dot(0, 2.2, 1.5, "181010"),
    copies(STARE, "-3.8 -2 .9 12;3.8 -2 .9 -12"),
]
PHEASANT = [
    [group(feather("f8d890 c88838"), -3, -9, 0.66, turn) for turn in (-92, -76, -60)],
    line("0 -6 0 0;2 -6 2.6 0", "c8a060", 0.5),
    thing("-7 -9 0 -13 4 -17 7 -14 7 -8 1 -5", "e07028 983018", pattern=("scales", "401408", 1.4)),
    thing(limb("5.4 -15 6 -20", 3.2), "187060", on=flat(box(0, -16, 12, 1), "ffffff")),
    flat(poly("7 -21 10 -19.6 7 -19"), "f0d080"),
    dot(6.4, -20.2, 0.8, "e02020"),
]

CARD = Recipe(
    description="A stag's head with staring eyes hangs over a blazing hearth in a russet hunting room, with crossed swords, a bear's head and a stuffed pheasant.",
    sun=(75, 74),
    light="ffd090",
    shade="381418",
    air="a05030",
    steps=[
        V.room(
            -14, 164, 110, 44, WALL, fill("804828", ("planks", "28100c", 9)), fill("482414", ("boards", "180808", 12))
        ),
        thing(box(52, 0, 46, 86), "a88868 886848", bevel=0.6, pattern=("stone", "382018", 6), drop=1),
        inside(
            arch(75, 86, 32, 30),
            [fill("200c08 581808", ("brick", "000000", 3)), group(blaze(), 75, 85, 1)],
            ("c8a880", 3),
        ),
        thing(box(48, 49, 54, 4), "583018", bevel=0.7, drop=1),
        group(stag_head(), 75, 32, 0.98, drop=0.7),
        group(ARMS, 31, 32, 0.95),
        thing(oval(119, 24, 13, 14), "482410", bevel=1.2, drop=0.9),
        group(BEAR, 119, 24, 1.1),
        copies([antlers(), group(skull(), 0, 12, 0.9)], "5 24 .3;145 24 .3", drop=0.6),
        thing(
            "48 90 60 88.6 75 87.6 90 88.6 104 89! 98 92 100 95 112 99! 92 98 75 101 58 98 38 99! 50 95 52 92",
            "f0b050 d88030",
            vol=0.2,
            pattern=("folds", "281008", 5, 0.9),
            drop=0.7,
        ),
        group(armchair("486838"), 24, 99, 1.3),
        table(V, 112, 2, 34, 26, 18, "784020"),
        group(PHEASANT, 132, 72, 1.1, drop=0.7),
        lighting(
            "907078", (75, 70, 62, "d09850"), (75, 26, 34, "504030"), (128, 56, 30, "706048"), (26, 60, 36, "504030")
        ),
    ],
)
