from workshop.deck.visions._wildlife import antlers, bee, snake_head, toadstool
from workshop.painter.kit import *

BONE = "fffcec e0d0a8"
SOCKET = oval(17, -2, 9, 11, 20)
COMB = [
    fill("ffc830 c87010"),
    edge([star(x * 3.8 + y % 2 * 1.9, y * 3.3, 2.2, 3, 1) for x in range(8) for y in range(-5, 5)], "683008", 0.55),
    shade(oval(17, -2, 20) - SOCKET.at(0, 2), 1, 1.6),
]
SKULL = [
    group(antlers("d8b888 886038"), 0, -20, 2.5),
    thing(
        twin("0 -27 16 -26 26 -17 31 -2 26 12 16 20 12 38 11 52 5 58 0 55!"),
        BONE,
        pattern=("cracks", "887050", 12, 0.3),
        drop=0.6,
        on=[
            line("0 -27 1.4 -20 -1.4 -14 1 -8 0 0 0 24", "786040", 0.4, smooth=False),
            mirrored([shade(limb("20 14 11 22 8 34", 3), 0.6, 1.4), flat("1 26! 5 36 6.4 48 1.4 51!", "281810")]),
        ],
    ),
    mirrored(
        [
            inside(SOCKET, COMB, ("f0e0b8", 1.4)),
            line("15 7 15 19; 20 6 20 13", "ffc020 e08810", (3.4, 1.2, 2.6), gloss=1, drop=0.5),
            [thing(box(11 - n * 0.3, 30 + n * 4.4, 3.6, 3.8, 1.2), BONE, drop=0.5) for n in range(4)],
        ]
    ),
]

CARD = Recipe(
    description="A great antlered skull lies in a bright spring meadow with honeycomb dripping from its eye sockets, among bees, red toadstools and a green snake.",
    sun=(8, 10),
    light="fff8d0",
    shade="486068",
    air="d0f0e0",
    steps=[
        sky("3888c8 90d0e8 e8f8d8", 72),
        clouds("-10 50 30 52 60 58", 8, "ffffff e0f0f8 a8d0e8", 2),
        hills(68, 4, "78b088", 0.4),
        tree(10, 78, 24, "584838", "ffe0e8 f098b8", fog=0.2),
        hills(76, 3, "a8d058 488838 184828", depth=70),
        meadow(78, 140, "c0e068 488838 205028", 3500, 9, "ffffff ffe040 f890b8", 0.08),
        shadow(62, 124, 42, 14),
        group(SKULL, 58, 82, 1.02, 14),
        foliage(limb("46 56 60 54 78 62", (3, 7, 3)), "a8d058 387030", 1.8, 160, "ffffff f890b8", 0.3),
        line(
            "100 140 84 142 76 134 88 124 86 114 78 112",
            "b8d838 388830",
            (3, 6, 5.6, 4.4),
            pattern=("diamonds", "184020", 3, 0.7),
            drop=0.7,
            gloss=0.3,
        ),
        group(snake_head("a8d038 489030"), 78, 112, -0.95, -14),
        copies(toadstool(), "14 138 1.5 -8; 28 146 .9 8; 5 146 .8"),
        meadow(146, 160, "488838 103020", 500, 14, "ffffff ffe040", 0.06),
        copies(bee(), "14 92 1.7 -20; 60 30 -1.3 10; 26 62 1 15; 90 96 -1.1 -20; 48 16 .7; 72 42 -.6"),
    ],
)
