from workshop.deck.objects._props import BRASS, GOLD, chamberstick, feather, key
from workshop.painter.kit import *

CORNER = thing(poly("0 0 12 0 8 4 4 4 4 8 0 12"), BRASS, bevel=0.7, metal=0.4, drop=0.6)
COVER = [
    fill("984828 702c1c", ("cracks", "381410", 5, 0.3)),
    edge([box(5, 5, 40, 54), box(7, 7, 36, 50)], GOLD, 0.5),
    copies(CORNER, "0 0;50 0 1 90;50 64 1 180;0 64 1 270"),
    thing([ring(25, 32, 12, w=1.4), star(25, 32, 16, 8, 0.4)], GOLD, bevel=0.7, metal=0.5, drop=0.7),
    dot(25, 32, 4, "188878"),
    thing(box(22.6, 54, 7.4, 11, 1), BRASS, bevel=0.7, drop=0.7),
]

CARD = Recipe(
    description="A heavy leather book with brass corners and a clasp lies on a desk by a candle, a quill and a key.",
    sun=(84, 18),
    light="ffd898",
    shade="381c20",
    air="885838",
    steps=[
        shelves(0, 100, -6, 44, "783020 385048 987030", 24),
        shade(box(-9, -9, 120, 60), 0.75),
        flat(box(0, 42, 100, 60), "784828 482818", pattern=("wood", "281008", 4, 0.5)),
        glow(80, 36, 34, "ffa040", 0.5),
        group(feather(), 70, 40, 0.8, -14),
        thing(twin("0 -9 2.4 -9! 2.4 -7 5.4 -5.6 5.4 0! 0 .6", 70.4, 46), "283860 101428", gloss=1),
        shade(poly("6 52 60 44 84 80 22 96"), 0.9, 2),
        thing(poly("9 48 26 87 82 73 82 76 25 91 8 51"), "602818", vol=0.2),
        plane(
            "24 73 80 60 80 73 25 88",
            56,
            14,
            [fill("f0d8a0 c8a060", ("bands", "785028", 1.3, 0.5)), shade(box(-2, -3, 60, 5), 0.7)],
        ),
        thing(
            "8 35! 25 73! 23.6 81 25.6 90! 8 51! 6.6 43",
            "803820 502014",
            vol=0.5,
            on=line("11 42 9.6 50 11 58;15 51 13.6 59 15 67;20 62 18.6 70 20 78", GOLD, 1.2),
        ),
        thing(poly("25 72 82 58 82 61.4 25 75.6"), "602818", vol=0.2),
        plane("8 34 54 25 82 58 25 72", 50, 64, COVER),
        thing(poly("50 64 58 62 58 81 50 83"), BRASS, bevel=0.8, metal=0.4, drop=0.8),
        flat(oval(54, 71, 1.4) + poly("53.4 71 54.6 71 55.4 76 52.6 76"), "200c08"),
        flat(poly("36 80 40 79 42 94 39.4 92 37.6 95"), "c82028", drop=0.6),
        group(chamberstick(), 84, 54, 1.55),
        group(key(), 75, 86, 1.25, -16),
    ],
)
