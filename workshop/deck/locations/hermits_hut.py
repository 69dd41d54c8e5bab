from workshop.deck.objects._props import GOLD, PAPER, bell, toadstool
from workshop.painter.kit import *

BARK = ("wood", "140c08", 2.6, 0.55)


def root(p: str, *widths: float) -> Steps:
    return line(p, "786040 483828", widths, pattern=BARK, drop=0.9)


EGG = thing(twin("0 -6 2 -4.2 2.4 -1.6 0 .4"), "d0f8f0 88c8d0", pattern=("dots", "486068", 1.4), drop=0.4)
NEST = [
    thing(oval(0, -2, 9, 3), "483018"),
    copies(EGG, "-4 -1 1.1 -20;4 -1 1.1 20;0 -1.4 1.2"),
    thing("-10 -2! 0 -.6 10 -2! 6 3.6 -6 3.6", "b89050 684820"),
    strands("-11 -3 0 -1 11 -3", "-7 2 0 5 7 2", "e0c078 583818", 40),
]
PAGE = thing(
    "0 0! 0 -9! 5 -11 11 -10! 13 -1! 6 -2",
    PAPER,
    vol=0.3,
    on=line("2 -8 9.6 -8.4;2 -6 10 -6.4;2 -4 10.6 -4.4", "685038", 0.35),
)
STUMP = [
    thing("-10 -12! 10 -12! 11 -3 16 1! -16 1! -11 -3", "785838 403020", pattern=("folds", "20140c", 3, 0.6)),
    thing(oval(0, -12, 10, 2.6), "d8b078", vol=0),
    flat(poly("-14 -11.6 14 -11.6 12 -21 -12 -21"), "882028"),
    group(mirrored(PAGE), 0, -12),
]

CARD = Recipe(
    description="A mossy hut glows among the giant roots of a dark wood, with toadstools, a bell by the door, a nest of eggs and an open book on a stump.",
    tags=tags(
        "hut root 1, forest tree moss green .7, mushroom .7, bell egg book door .5, nest window night smoke .4, dark light path .3"
    ),
    sun=(76, 58),
    light="ffe0a0",
    shade="102420",
    air="487860",
    steps=[
        sky("081c20 205048 68a080", 80),
        trunks(range(4, 150, 13), 76, 3.4, "143030 285048", 0.4),
        mist(68, 10, 0.5),
        trunks([10, 26, 132, 146], 80, 7, "102420 203830", 0.1),
        hills(76, 1.6, "487838 142818"),
        thing(
            "52 -6! 104 -6! 100 16 108 40 112 76! 44 76! 50 40 56 16",
            "685438 403020",
            pattern=("folds", "140c08", 4, 0.6),
        ),
        thing(poly("56 79 58 48 98 48 101 79"), "d8b880 a88858", vol=0.3, pattern=("stone", "483820", 4, 0.6)),
        inside(
            arch(70, 79, 13, 23),
            [fill("ffe8a0 ff9838"), flat(poly("63 54 71 57 71 80 63 80"), "884820", pattern=("planks", "381808", 2.4))],
            ("583818", 1.6),
        ),
        inside(
            oval(89, 62, 5), [fill("fff0b0 ffb848"), line("89 56 89 68;83 62 95 62", "482810", 0.7)], ("583818", 1.4)
        ),
        line("92 40 93 28", "887868", 5, pattern=("brick", "302820", 1.6)),
        thing(
            "76 28! 88 40 106 53! 90 53 76 51 62 54 50 53! 66 40",
            "98b048 486828",
            pattern=("fur", "283818", 1.6),
            drop=1,
        ),
        smoke("93 26 98 19 106 17 116 6", (2, 6, 9), "c0d8c8", 0.55),
        root("58 14 50 38 40 56 34 76 16 86 -4 88", 14, 13, 9, 3),
        root("46 46 28 50 16 62 2 68", 8, 6, 2),
        root("98 12 108 36 116 54 116 74 132 84 154 86", 13, 12, 9, 3),
        root("110 40 128 46 140 62 154 66", 8, 6, 2),
        root("42 58 48 72 46 86", 6, 5, 1),
        foliage(
            "44 36 52 22 56 26 48 42;106 26 116 42 124 44 112 46;16 82 30 74 32 78 20 86", "b8d060 386030", 1.4, 420
        ),
        stain("64 80 77 80 84 90 92 102 56 102 64 90", "f0c070", 0.6, 1.2),
        pebbles((64, 82, 82, 100), 16, "c8b088 887858", 3.4, 0.4),
        line("58 55 51 55 51 57", "281c14", 0.8),
        group(bell(GOLD), 52, 57, 0.5, drop=0.6),
        group(NEST, 130, 43, 1.05),
        meadow(86, 104, "588840 102818", 500, 6, span=(0, 58)),
        meadow(86, 104, "588840 102818", 500, 6, span=(90, 150)),
        group(STUMP, 106, 97, 0.95),
        copies(toadstool(), "16 99 1.6 -6;33 98 1.05 10;44 92 .6;136 99 1.2 8;126 84 .55;24 52 .5 -20"),
        lighting("80a0a0", (78, 68, 48, "d09040"), (20, 84, 26, "705038"), (128, 40, 20, "605840")),
        sparks(50, (0, 30, 150, 92), "e8ff98", 0.35, 5),
    ],
)
