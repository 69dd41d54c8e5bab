from workshop.deck.visions._keepsakes import teacup, umbrella
from workshop.deck.visions._wildlife import apple
from workshop.painter.kit import *

MARBLE = "fffcf0 c8ccc0"
VEINS = ("marble", "889088", 9, 0.35)
IVY = "98b858 3c7040 183828"
HEAD = [
    line("-1 4 -2 13", MARBLE, 5.6),
    thing(
        "-6 -4 -1 -8 4.6 -6 5.8 -2! 8 2.2! 6 3! 6.2 4.6! 5.4 5.2! 5.6 7.4 2.6 8.4 -2 5 -6 2", MARBLE, vol=0.6, drop=0.4
    ),
    [
        thing(oval(x, y, 2.3), MARBLE, drop=0.5, on=line(spiral(x, y, 1.6, 1.3), "909888", 0.2))
        for x, y in ((-9, -1), (-8, -4), (-5, 2), (-5, -2), (-5, -6), (-2, -4), (-1.6, -8), (2, -7))
    ],
    line("1.6 -.4 3 .5 4.6 -.1; 1.4 -2.2 3.4 -2.6 5.2 -1.8; 4 5.2 5.6 5.1", "707868", 0.3),
]
LADY = [
    thing("-8 -37 0 -41 7 -37 9.6 -30 6 -25 6 -16 -8 -14 -7 -26", MARBLE, pattern=VEINS),
    thing(
        "-7 -35 0 -29 8 -28 7 -19 22 -23 29 -18 38 -2 42 1! 10 3 -13 1! -13 -10 -8 -20",
        MARBLE,
        drop=0.5,
        on=line(
            "-7 -30 0 -24 7 -23; -8 -18 6 -15 22 -20; -11 -10 6 -8 23 -17; -10 -2 10 -3 24 -14; 25 -16 25 -6 22 2; 27 -15 31 -6 32 2",
            "808c80",
            (0.1, 1.1, 0.1),
            vol=0,
            a=0.7,
        ),
    ),
    group(HEAD, 2, -51, 1, 12),
    thing(limb("-2 -36 6 -24 18 -31", (6, 4.4, 2.8), smooth=False) + oval(20, -32, 3, 1.6, -15), MARBLE, drop=0.6),
    group(teacup(ink="c85878"), 22, -33, 0.5),
]
GENTLEMAN = [
    thing(
        "-10 -38 0 -41 9 -37 8 -26 6 -14 -8 -13 -8 -26",
        MARBLE,
        pattern=VEINS,
        on=line("-3 -31 2 -29 8 -31; 3 -28 3 -18", "909888", 0.4),
    ),
    thing(
        limb("-2 -8 17 -20 26 -2", (14, 8, 4), smooth=False) + limb("0 -5 22 -4 36 -1", (11, 7, 4)), MARBLE, drop=0.5
    ),
    curtain("-10 -38! -4 -40! -2 -24 9 -15 8 2! -14 2! -12 -18", "f0f0e4 98a498", 4),
    thing(poly("-3 -39 -3 -45 0 -43 2 -46 4 -39"), MARBLE),
    thing(limb("7 -36 15 -28 19 -40", (6, 4.4, 3), smooth=False), MARBLE, drop=0.5),
]

CARD = Recipe(
    description="Two marble statues, one of them headless, picnic on tea and apples under umbrellas in a garden, while ivy and cobwebs grow over them.",
    sun=(100, 30),
    light="fff4c8",
    shade="48605c",
    air="c8d4b0",
    steps=[
        sky("688c88 c0d0b0 f8f0c8", 62),
        clouds("-10 16 40 10 100 20", 8, "f8f8d8 b8c8b0 90a8a0", 2, 0.8),
        [
            foliage(leaf(x, 70, h, fat=0.13), "98b090 688870", 1.4, 300)
            for x, h in ((48, 50), (60, 42), (70, 56), (92, 46))
        ],
        foliage(box(-5, 56, 110, 34), "688c58 284834 142820", 2, 2600),
        hills(86, 0.5, "90a860 486838 203c28", depth=64),
        meadow(88, 150, "98b068 284828", 1800, 4),
        plane("18 104 92 100 112 140 -6 146", 60, 40, fill("e8d8c0", ("plaid", "a83848", 9))),
        shadow(76, 109, 24, 4),
        group(GENTLEMAN, 88, 107, -0.92),
        group(umbrella("585070 302c48"), 72, 74, 1.9, 14),
        shadow(26, 128, 34, 6),
        line("30.5 50 34.6 110", "e0a858 b87838", 1.7, drop=0.6),
        inside(box(-5, 0, 80, 53.4), group(umbrella("e8a8a0 b86070", "f8e8d8"), 32.5, 78, 2.6, -4)),
        group(LADY, 17, 126, 1.2),
        [cobweb(52, 55, 30, 30, 140, "ffffff").vary(n) for n in range(2)],
        foliage(limb("-2 130 6 116 10 102 7 90 13 80; 4 126 22 127 34 118", (9, 5, 2)), IVY, 2.6, 260),
        foliage(limb("102 112 94 100 96 84 90 70", (9, 3)), IVY, 2.2, 140),
        vines(-5, 26, 52, 26, IVY, 6),
        vines(84, 98, 57, 20, IVY, 4),
        shadow(82, 126, 11),
        group(HEAD, 83, 118, -1.05, 50),
        shadow(66, 137, 11),
        group(teacup(ink="c85878"), 66, 137, 0.9),
        [
            [shadow(x, y, 5), group(apple(), x, y, 0.56, turn)]
            for x, y, turn in ((46, 139, -8), (37, 143, 14), (88, 139, 0))
        ],
        meadow(148, 158, "305030 142820", 300, 8, "f8f0d8", 0.08),
        rays(0.25),
        gloom(50, 90, 95, 0.45),
    ],
)
