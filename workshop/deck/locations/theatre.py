from workshop.deck.objects._props import GOLD, scallop
from workshop.painter.kit import *


def face(mouth: str, c: str) -> Steps:
    return thing(
        twin("0 -6 5.4 -6.6! 5.4 1 3 6 0 7.6"),
        c,
        gloss=0.4,
        drop=0.9,
        on=[flat([leaf(-1, -2, 3.2, 190, 0.3), leaf(1, -2, 3.2, -10, 0.3)], "200810"), flat(mouth, "200810")],
    )


HARP = [
    line(";".join(f"{x} {-26 + x * 0.2} {x} {-3 - (x + 6) * 1.35}" for x in (-4, -2, 0, 2, 4, 6)), "fff8e0", 0.2),
    line("-7 0 -7 -29;-7 -28 -2 -28 3 -24 9 -25", GOLD, 1.9, metal=0.6),
    line("9 -25 -5 -1", GOLD, (1.6, 3.6), metal=0.6),
    thing(box(-10, -1.6, 10, 2.2), GOLD),
]
DRAPE = [
    curtain("-46 14! -12 14! -20 36 -37 54! -35 75! -46 75!", "f03848 680c20", 6),
    line("-46 54 -41 56 -36 54", GOLD, 1.4),
]
SEAT = thing(arch(0, 0, 10, 11), "c02838 600c1c", rim=0.7, drop=0.7)
BOX = [
    flat(arch(0, 0, 20, 26), "20080c"),
    curtain("-10 -24! 0 -26! -7 -12 -8 0! -10 0!", "c82838 500c18", 3),
    thing(box(-12, -8, 24, 9, 3), GOLD, metal=0.5, pattern=("scales", "784010", 3), drop=0.8),
]
STAGE = [
    sky("141c58 3858a8", 66),
    sparks(60),
    clouds("44 58 84 62 126 56", 6, "c8d0f0 5868b0", 2),
    [
        [line([x, 14, x, y], "c0c0d8", 0.2), thing(star(x, y, r, turn=x), "fff0a0 f0b840", vol=0.3, drop=0.6)]
        for x, y, r in ((68, 36, 3.4), (78, 29, 2.6), (99, 48, 3), (60, 48, 2.4), (88, 33, 2))
    ],
    thing(oval(98, 33, 6.4) - oval(95, 31.6, 5.6), "fff8d0", vol=0.3, drop=0.6),
    floor(66, "d89858", "784020", 0.8, boards=True),
    shine(oval(83, 71, 16, 3.4), 0.8, 0.5),
    group(HARP, 84, 71, 0.9, cast=(0.8, -0.2)),
]

CARD = Recipe(
    description="Seen from a box, crimson curtains open on a small stage hung with stars, under two golden masks, with a harp in the spotlight and ropes hanging down.",
    sun=(84, 90),
    light="ffe0b0",
    shade="380c20",
    air="b04848",
    steps=[
        fill("601424 400c1c", ("trellis", "c08038", 9, 0.35)),
        copies(BOX, "144 36;144 70;24 36;24 70"),
        inside(
            box(38, 14, 92, 62),
            [
                STAGE,
                group(mirrored(DRAPE), 84),
                rope("106 14 106 56;110 14 111 40 110 62 113 71 104 72", "f8e0a0", 1.4, 0.8),
                thing(twin("0 55 1.4 55! 1 57 3.4 61 2.6 64.6 0 65", 106), "c8a068", drop=0.6),
                [
                    thing(oval(x, 14, 10, 8), "d82838 801020", pattern=("bands", "500c18", 2.4, 0.4), drop=0.8)
                    for x in range(48, 125, 18)
                ],
            ],
        ),
        line(
            "37 77 37 13 131 13 131 77",
            GOLD,
            4,
            smooth=False,
            metal=0.7,
            pattern=("leaves", "784010", 2.4, 0.6),
            drop=0.8,
        ),
        thing(box(34, 75, 100, 6), "582018", bevel=0.6),
        [[glow(x, 73, 5, "ffd070"), group(scallop(GOLD), x, 77, 0.36)] for x in range(46, 126, 11)],
        group(face("-3 1.6! 0 2.6 3 1.6! 0 5.4", "fff4d8 f0c868"), 77, 11, 1.3, -16),
        group(face("-2.8 5! 0 1.8 2.8 5! 0 4", "f8d868 c88828"), 91, 11, 1.3, 16),
        [
            along(SEAT, [20, y - 3, 84, y, 156, y - 3], n, (size, size))
            for y, n, size in ((91, 16, 0.8), (98, 13, 1), (106, 11, 1.2))
        ],
        beam("84 70 30 -5 18 0 70 72", 0.2, soft=1.4),
        lighting("907080", (84, 46, 62, "b09858"), (84, 10, 18, "605030")),
        curtain("-4 -4! 24 -4! 16 30 4 58! 8 100! -4 100!", "a81830 300814", 4),
        thing(
            "-6 78! 24 82 50 92 62 106! -6 106!",
            "c89040 684018",
            metal=0.4,
            pattern=("scales", "482408", 5, 0.5),
            drop=1,
        ),
        line("-6 78 24 82 50 92 62 106", "b01c30", 7, drop=0.8),
        group(
            [
                thing([box(-6, -3, 5, 7, 1), box(1, -3, 5, 7, 1), box(-2, -1, 4, 1.4)], "fff0dc", gloss=0.7),
                flat([oval(-3.5, 4, 2.6, 1), oval(3.5, 4, 2.6, 1)], GOLD),
            ],
            22,
            77,
            1,
            14,
            drop=0.8,
        ),
    ],
)
