from workshop.deck.objects._animals import moth
from workshop.deck.objects._props import BRASS
from workshop.painter.kit import *

BOW = [ring(0, -27, 6, w=2.6), ring(-9, -18, 6, w=2.6), ring(9, -18, 6, w=2.6), star(0, -19, 5, 4), leaf(0, -33, 7)]
SHAFT = [
    limb("0 -13 0 42", (4.6, 3.6)),
    oval(0, -8, 5, 2),
    oval(0, -4, 3.6, 1.4),
    oval(0, 20, 3.4, 1.3),
    oval(0, 43, 2.8),
]
BIT = poly("0 24 16 24 16 28.5 10 28.5 10 31 13 31 13 34 10 34 10 36 16 36 16 40.5 0 40.5") - box(4, 29, 3, 6)
KEY = thing([*BOW, *SHAFT, BIT], "d8dcd0 989c98", metal=0.7, pattern=("rust", "a86830", 5, 0.5))
HINGE = [
    thing(poly("0 -3.4 22 -2 26 -5 34 0 26 5 22 2 0 3.4"), "384038 1c2420", bevel=0.6, drop=0.8),
    [dot(x, 0, 1, "808878") for x in (8, 16, 26)],
]
KEYHOLE = oval(77, 37, 4) + poly("75.6 38 78.4 38 81 52 73 52")

CARD = Recipe(
    description="A great ornate iron key hangs beside the glowing keyhole of a mossy green door, with cobwebs and a pale moth.",
    sun=(10, 5),
    light="f4f8c8",
    shade="1c3430",
    air="789070",
    steps=[
        fill("4c7444 2c4c34", ("planks", "0c1c14", 15, 0.85)),
        flat(box(0, 0, 100, 100), "88a048", a=0.3, pattern=("rust", "14281c", 9, 1)),
        copies(HINGE, "0 17;0 82"),
        thing(
            twin("0 -27! 4 -21 11 -18 9 -9 12 0 9 10 11 18 4 21 0 27", 77, 43),
            BRASS,
            bevel=1,
            metal=0.4,
            drop=0.9,
            pattern=("rust", "406850", 5, 0.6),
        ),
        flat(KEYHOLE, "fffbd0 ffd860"),
        edge(oval(77, 43, 8, 16), "584020", 0.4),
        glow(77, 42, 11, "ffe080", 0.8),
        cobweb(4, 4, 44, 0, 90),
        cobweb(96, 96, 38, 180, 270),
        foliage("0 92 14 88 30 94 46 92 60 100 0 104", "b0c858 305028", 1.6, 700),
        group(KEY, 44, 47, 1.02, 16, drop=1),
        line("53 14 54 8", "b02828", 1),
        dot(54, 8, 1.5, "a0a098", drop=0.8),
        group(moth(), 72, 72, 1.05, 25, drop=0.6),
        gloom(50, 46, 75, 0.6),
    ],
)
