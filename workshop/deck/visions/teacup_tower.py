from workshop.deck.visions._keepsakes import GOLD, clock_face, teacup
from workshop.deck.visions._wildlife import rabbit
from workshop.painter.kit import *

STACK = [
    (58, 140, 2.0, 0, "d84868"),
    (62, 121, 1.75, 7, "3060b0"),
    (66, 105, 1.55, -8, "d89020"),
    (63, 90, 1.35, -12, "288878"),
    (62, 77, 1.2, 9, "d84868"),
    (66, 66, 1.05, 14, "8050b0"),
    (69, 56, 0.9, -6, "3060b0"),
]
STRETCHER = [
    thing(limb("-2 -6 -3 0; 2 -6 3 0", (4, 2.2)), "fffaf0 d0c4c0"),
    dot(4.4, -6, 1.8, "ffffff", gloss=0),
    thing(limb("0 -6 -1 -15", (8, 5.6)), "fffaf0 d0c4c0"),
    thing(
        [leaf(0, -20, 11, -20, 0.18), leaf(0, -20, 11, -48, 0.18)],
        "fffaf0",
        on=flat(leaf(2, -21, 8, -20, 0.1), "f0a0a8"),
    ),
    thing(oval(-2, -19.6, 4, 3, 35), "fffaf0", drop=0.3),
    dot(-2.6, -20.6, 0.6, "301820"),
    line("-2 -14 -7 -17 -10 -22", "fffaf0", (2.4, 1.7), drop=0.3),
]
SLICE = [
    thing(
        poly("-12 0 10 -2 10 -12 -12 -9"),
        "f8d890",
        bevel=0.4,
        on=line("-12 -3 10 -5.4; -12 -6 10 -8.6", "d03050", 1.2, vol=0),
    ),
    thing("-12.6 -9! 3 -16 11 -12! 11 -2! 9 -2! 9 -10.6!", "fff0f0 f8a8c0", vol=0.3),
    dot(3, -15.6, 2.2, "e02038"),
]

CARD = Recipe(
    description="White rabbits stack a teetering tower of teacups towards a crescent moon in a mint-green night, beside a giant pocket watch and a slice of cake.",
    sun=(36, 22),
    light="fffad0",
    shade="285060",
    air="88d0b8",
    steps=[
        sky("082830 186058 58b098 c8f0c8", 128),
        sparks(300, (0, 0, 100, 100)),
        glow(36, 22, 34, "e8ffd0", 0.7),
        thing(oval(38, 22, 19) - oval(46, 16, 17), "fffce0 f8e090", vol=0.4, pattern=("dots", "c8b070", 4, 0.3)),
        clouds("-10 78 16 72 42 80", 7, "d8f8d8 68b8a0 388878", 2, 0.8),
        clouds("76 96 94 90 112 92", 6, "d8f8d8 68b8a0 388878", 2, 0.8),
        hills(116, 5, "388070", 0.35, firs=6),
        hills(126, 3, "589878 184840", depth=24),
        meadow(128, 150, "88c898 184840", 1300, 4, "ffffff", 0.05),
        shadow(62, 141, 28),
        [group(teacup(ink=ink), x, y, size, turn) for x, y, size, turn, ink in STACK],
        group(STRETCHER, 67, 47, 0.95, -12),
        group(rabbit(), 83, 92, -0.62, -10),
        group(rabbit("e8c8a0 a88060"), 47, 78, 0.5, 10),
        shadow(17, 134, 16),
        thing([ring(12, 99, 3.6, w=1.2), box(10.6, 101, 5, 4, 1)], GOLD, metal=0.5),
        group(clock_face(), 16, 119, 1.5, -12),
        shadow(30, 147, 11),
        group([rabbit(), group(teacup(saucer=False), 9, -12, 0.55, 12)], 28, 147, 1.15),
        shadow(86, 148, 14),
        group(SLICE, 86, 148, 1.05),
    ],
)
