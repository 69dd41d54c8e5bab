from workshop.deck.visions._keepsakes import coin
from workshop.deck.visions._wildlife import rabbit, toadstool
from workshop.painter.kit import *

STONE = "e0e0c8 a8b098"
HALF = [
    stain(oval(11, -4, 9, 5.4), "586060", 0.6, 1.6),
    thing("4 -2! 10 -6.4 18 -3! 11.6 1", STONE, vol=0.7),
    line("4 -2 11 1 18.6 -3", "303030", (0.3, 1, 0.3)),
    line("3 -7 9 -11.4 20 -9", STONE, (2.6, 2.4, 0.6), drop=0.7),
    shine(oval(15, 9, 5), 0.4, 2.4),
    shade(oval(23, 17, 4, 10, 20), 0.4, 2),
]
FACE = [
    thing(limb("0 20 0 56", (28, 34)), "687060 485048"),
    mirrored([thing(oval(25, 1, 4, 9, 10), STONE)]),
    thing(
        twin("0 -36 17 -31 25 -14 25 6 20 22 10 34 0 37"),
        STONE,
        drop=0.9,
        pattern=("marble", "687868", 16, 0.4),
        on=[
            mirrored(HALF),
            line("14 -34 11 -26 15 -21 12 -14;-24 8 -17 12 -16 19 -11 22", "404840", 0.4, smooth=False),
        ],
    ),
    shade("2 -4 7 10 5 15 -3 15", 0.6, 1),
    thing(twin("0 -9 2.2 -6 3 6 5.6 10 4.4 12.6 2.4 12.4 0 14"), STONE, rim=0.2),
    thing(twin("0 22 8 21.6! 4.4 25.4 0 26.4"), STONE, drop=0.7),
    thing(twin("0 19.4 2.4 18.4 9 21.6! 0 22.4"), "a8b098 808878"),
    line("-9 21.4 -4 22 0 22.6 4 22 9 21.4", "303030", 0.5),
]


def burrow(x: float, y: float, rx: float, ry: float) -> Steps:
    return inside(
        oval(x, y, rx, ry),
        [fill("703818 e89840"), glow(x, y, rx, "ffd070"), flat(box(x - rx, y + ry * 0.6, rx * 2, ry), "a87028")],
        ("784820", 0.7),
    )


CARD = Recipe(
    description="The stone face of a giant statue sleeps underground with tree roots for hair, among rabbit burrows, mushrooms and a hoard of coins.",
    sun=(20, 0),
    light="f8f0c0",
    shade="483040",
    air="c8d8a0",
    steps=[
        sky("88b098 f0f0c0", 34),
        trunks((6, 22, 40, 84, 96), 36, 2.4, "587058", 0.5),
        inside(
            "-10 34! 20 31 60 27 110 33! 110 160! -10 160!",
            [
                fill("684428 402818 20140e"),
                [
                    line([-5, y, 30, y - 5, 70, y + 3, 105, y - 2], "886038", 2.4, a=0.25)
                    for y in (50, 66, 88, 112, 134)
                ],
                pebbles((0, 38, 100, 150), 150, "806048 483428 988068", 1.6),
            ],
        ),
        line("12 32 6 44 13 56;12 66 5 82 14 100;14 108 22 124 20 136", "a86830 784020", 5, vol=0),
        group(FACE, 60, 90, 1.08, 20),
        [
            tree(x, 44, h, "d8b078 a07040", angle=angle, girth=0.07, levels=6)
            for x, h, angle in ((60, 50, 160), (72, 44, 20), (58, 34, 185))
        ],
        [
            line(root, "c09860 785028", (6, 4, 2.6, 0.4), drop=0.8, pattern=("wood", "402410", 3, 0.5))
            for root in (
                "62 34 54 48 40 58 31 76 29 96 24 110",
                "70 34 82 48 94 66 93 88 96 104 88 124",
                "68 34 76 52 88 68 88 84 84 96",
                "63 34 59 50 47 62 38 76 36 86",
                "66 32 66 48 60 60 50 68",
                "67 32 71 50 76 62 83 72",
            )
        ],
        thing(
            "50 38! 59 26 60 8 54 -4! 78 -4! 72 10 73 26 84 40! 74 38 72 46! 67 40 62 46! 60 37",
            "886038 a87848",
            pattern=("wood", "281408", 3, 0.7),
            rim=0.2,
        ),
        foliage("30 -4 40 8 60 6 84 12 104 8 104 -4", "a8c050 487830 204028", 3, 500),
        line("-5 34 20 31.6 50 30;84 31 105 33", "88a840 486828", 3.6),
        meadow(29, 34, "b8d060 588830", 700, 4),
        foliage(oval(78, 108, 4, 8, 30), "a8c858 487030", 1.2, 160),
        copies(toadstool(), "24 32 .95 -6; 36 31 .6 8; 90 33 .75 6; 44 30 .4"),
        burrow(14, 61, 12, 9.6),
        group(rabbit(), 13, 67, 0.62),
        burrow(13, 106, 11, 9),
        copies(rabbit("e0b888 a87850"), "18 112 -.42; 8 112 .5"),
        burrow(26, 136, 21, 12),
        group(rabbit(), 18, 143, 0.8),
        copies(toadstool("b8f8d0 48b8a0"), "37 144 .6; 31 144 .35"),
        glow(80, 140, 22, "ffb030", 0.5),
        thing(oval(94, 137, 10, 11), "b86038 683020"),
        pebbles((60, 138, 98, 151), 160, "f8c840 c88820 ffe890", 2, 0.45),
        copies(coin(0.9), "72 141 2.2 -15; 85 138 1.9 20; 62 146 1.7; 92 146 2.3 -10"),
    ],
)
