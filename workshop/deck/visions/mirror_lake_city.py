from workshop.deck.visions._furnishing import blaze
from workshop.deck.visions._keepsakes import bell, galleon
from workshop.painter.kit import *

TOWERS = ((12, 9, 30), (30, 11, 46), (52, 20, 36), (74, 11, 44), (91, 9, 28))
WINDOWS = [
    arch(x + dx, -y, 2.8, 6.4)
    for x, w, h in TOWERS
    for y in range(6, h - 8, 11)
    for dx in ((-5, 0, 5) if w > 12 else (0,))
]
PALACE = [
    glow(50, -40, 46, "ffa020", 1),
    blaze(50, -14, 110, 72, 60),
    glow(50, -44, 40, "ffc040", 0.7),
    thing(box(6, -22, 90, 22), "581820 280c18", bevel=0.5),
    [
        [
            thing(box(x - w / 2, -h, w, h), "401018 180810", vol=0.5),
            thing(twin("0 -1.5! .14 -1 .56 -.5 .5 0! 0 0", x, -h, min(w, 16) * 1.1), "401020 200810", rim=0.9),
        ]
        for x, w, h in TOWERS
    ],
    group(flat([*WINDOWS, *(arch(x, -3, 4, 12) for x in (22, 39, 65, 82))], "fff0a0 ffa030"), halo="ff5010"),
    blaze(39, -6, 6, 18, 8),
    blaze(82, -6, 6, 20, 10),
]
RUIN = poly(
    "6 0 8 -24 11 -30 14 -22 19 -26 19 -14 24 -12 24 -50 28 -56 32 -52 36 -54 36 -18 42 -14 42 -34 47 -40 50 -31 55 -27 58 -30 62 -18 68 -10 69 -32 73 -38 76 -28 80 -30 80 -12 88 -8 96 -4 96 0"
)
GAPS = [arch(30, -33, 8.4, 16), arch(30, -12, 3, 8), arch(51, 0, 10, 21), arch(74, -12, 4, 10), arch(13, -5, 4, 11)]
STONE = "f0f0ec a0a4ac"
STATUE = [
    thing([box(-5, -9, 10, 9), box(-6.4, -10, 12.8, 2)], "b8b8bc 686870", bevel=0.7, pattern=("cracks", "303038", 3)),
    mirrored([thing(leaf(1, -28, 15 - n * 1.5, -58 + n * 22, 0.2), STONE, drop=0.6) for n in range(5)]),
    curtain(twin("0 -31 3.4 -30 2.6 -23 5 -10! 0 -10"), STONE, 4),
    thing(oval(0.6, -33, 2.2, 2.7), STONE, drop=0.5),
    line("-3 -29 -3 -24.6 .4 -31; 3 -29 4 -25 1.4 -31", STONE, 1.5, smooth=False, drop=0.6),
]

CARD = Recipe(
    description="A grey ruin with a bell tower and a winged statue stands by a lake, whose reflection shows it whole, as a palace on fire; a pale ship sails between the two.",
    sun=(70, 10),
    light="f8f0e8",
    shade="484858",
    air="b8bcc4",
    steps=[
        sky("485060 8890a0 d0d0d0", 66),
        clouds("30 14 70 10 110 18", 8, "d8dce0 9098a8 788090", 2),
        hills(54, 5, "8890a0", 0.45, firs=6),
        group(
            [
                thing(
                    RUIN - Shape(parts=tuple(GAPS)), "787c88 484c58", bevel=0.7, pattern=("stone", "202430", 2.6, 0.5)
                ),
                group(bell("c8a860 786030"), 30, -48.6, 0.62),
                vines(42, 60, -28, 20, "586860 303c38", 6, 1.2),
            ],
            0,
            66,
        ),
        inside(
            box(-5, 67, 110, 90),
            [
                sky("f87828 e85020 701420", 150, 67),
                group(PALACE, 0, 67, 1, 0, -1),
                sparks(160, (0, 90, 100, 150), "ffc050", 0.4),
                rain(260, (-10, 67, 100, 150), "ffc880 f86030", 12, 0, 0.4),
            ],
        ),
        thing("-5 65 30 64 70 65 105 63 105 68 70 69 30 68 -5 69", "686c70 383c48", vol=0.2),
        pebbles((0, 64, 100, 68), 70, "a8acb0 585c68", 1.4),
        mist(62, 4, 0.4),
        group(STATUE, 85, 67, 1.2),
        ripples(52, 75, 20, "ffe0b0", flat=0.14),
        group(galleon("9098a0 484c58", "ffffff c8ccd8"), 54, 74, -0.66),
    ],
)
