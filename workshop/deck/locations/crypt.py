from workshop.deck.objects._props import BRASS, bone, candle, crown, skull
from workshop.painter.kit import *

V = View(64, 40, 104, 90)
STONE = fill("788878 586860", ("stone", "182420", 9))


def niches(xs: range) -> Steps:
    return [
        [inside(arch(x, y, 19, 22), [fill("0c1414"), group(skull(), x, y, 0.85)], ("98a890", 1.6))]
        for x in xs
        for y in (48, 78)
    ]


MARBLE = "e8f0dc a8b8a8"
FOLDS = line("-20 -7 0 -6 28 -2;-16 -3 4 -3 24 -1;-4 -10 12 -7 28 -5", "586860", (0.1, 0.7, 0.1), vol=0)
EFFIGY = [
    thing(box(-40, -5, 15, 5.4, 2), MARBLE, drop=0.6),
    thing("-26 0! -26 -8 -18 -12.4 -6 -11 8 -9 18 -9.4 28 -6 31 -7 33 -13! 36 -11 36 0!", MARBLE, drop=0.7, on=FOLDS),
    thing(
        "-37 -9 -35 -13 -32.6 -13.6! -30.6 -15.8! -29.8 -13.8! -27.6 -13.6 -25 -12 -24 -7 -28 -4 -34 -4.4",
        MARBLE,
        drop=0.5,
        on=line("-33.4 -12 -32.4 -11.4 -31.4 -12;-28.6 -13.6 -28.6 -12", "384840", 0.35),
    ),
    line("-20 -11 22 -8", "788880", (2, 1.8, 0.4), drop=0.7),
    line("-11 -15 -12.6 -6.6", "788880", 1.4, drop=0.6),
    line("-22 -6 -12 -3.6 -16 -10", MARBLE, (5, 4, 3.4), drop=0.7),
    group(crown(), -35, -8.6, 0.62, -84),
]
CARVING = edge([arch(x, 24, 10, 19, True) for x in range(9, 80, 14)], "b8c8b0", 1.1, drop=0.9)
BARK = ("wood", "20140c", 1.6, 0.5)

CARD = Recipe(
    description="A crowned stone effigy lies on a chained tomb in a grey-green crypt, where roots break through the vault and skulls fill the niches.",
    sun=(96, 0),
    light="e0f8d8",
    shade="142828",
    air="688878",
    steps=[
        V.room(
            -8,
            160,
            116,
            90,
            STONE,
            fill("687868", ("stone", "101c18", 15)),
            back=[inside(arch(x, 116, 40, 84, True), fill("081010 284038"), ("a0b098", 4)) for x in (32, 84, 136)],
            left=niches(range(18, 90, 26)),
            right=niches(range(18, 90, 26)),
        ),
        V.put(
            inside(
                box(-120, -150, 240, 150),
                edge(
                    [arch(-41, 9, 82, 130, True), arch(41, 9, 82, 130, True)],
                    "90a088",
                    7,
                    pattern=("stone", "182420", 6),
                    drop=0.9,
                ),
            ),
            76,
            56,
        ),
        mist(76, 6, 0.35),
        flat(poly("84 -1 108 -1 104 5 96 4 90 8"), "f0ffd8"),
        [
            tree(x, -4, h, "a88858 584028", angle=angle, girth=0.16, levels=5, spread=0.5)
            for x, h, angle in ((110, 62, 80), (82, 40, 115), (126, 50, 70), (20, 36, 80))
        ],
        V.block(36, 10, 90, 4, 36, "788878"),
        V.block(41, 13, 80, 27, 28, "90a090", up=4, pattern=("cracks", "283830", 16, 0.5), front=CARVING),
        V.block(38, 11, 86, 4, 32, "b0c0a8", up=31),
        group(EFFIGY, 79, 62, 0.98),
        chain("40 68 56 84 78 87 102 82 118 68", "b08058 785038", 3.4, 0.9),
        thing(box(75, 88, 7, 6, 1) + ring(78.5, 88, 2.2, w=0.9), BRASS, bevel=0.5, drop=0.8),
        line("146 -4 140 24 143 52 134 76 122 90 104 98", "987848 584028", (10, 7, 5, 1), pattern=BARK, drop=0.8),
        line("142 54 146 78 140 100;135 74 124 70 116 62", "987848 584028", (4, 0.6), pattern=BARK, drop=0.7),
        group(skull(), 22, 97, 0.8, -14),
        copies(bone(), "35 97 .7 10;10 95 .6 -30"),
        copies(candle(12), "29 84 .7;25 86 .5;33 87 .4"),
        beam("96 0 108 0 104 66 50 66 84 0", 0.5, soft=2),
        lighting("708888", (78, 54, 50, "909868"), (28, 80, 24, "c08030")),
    ],
)
