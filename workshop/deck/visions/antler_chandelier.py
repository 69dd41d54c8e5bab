from workshop.deck.visions._keepsakes import GOLD, candle
from workshop.painter.kit import *

ANTLER = [
    line(
        "2 -5 8 -12 17 -16 24 -24 26 -33;8 -12 7 -20 5 -27;17 -16 15 -26 15 -36;21 -20 29 -20 33 -24",
        "fff0d0 c8b088",
        (2.2, 1.5, 1),
    ),
    [
        [thing(oval(x, y, 2.2, 0.7), GOLD), group(candle(9), x, y, 0.72)]
        for x, y in ((26, -33), (5, -27), (15, -36), (33, -24))
    ],
    along([dot(0, 0, 0.5, "d8fff0")], "15 -26 20 -22 25 -28", 8),
    thing(leaf(29, -19, 5, 90) + leaf(13, -14, 4, 90), "d8fff0", gloss=0.8),
]
COAT = "ffffff d8e8d8"
HEAD = [
    mirrored([ANTLER, thing(leaf(3.6, -3, 11, -18, 0.3), COAT, on=[flat(leaf(5.4, -3.4, 7.6, -18, 0.16), "c8a8a0")])]),
    thing(twin("0 -6.6 4.6 -5 5.6 0 3.4 6 2.4 11 0 12.4"), COAT, drop=0.5, vol=0.6),
    mirrored([flat(leaf(2.4, 1.6, 3.4, -35, 0.36), "0c1818"), dot(3.8, 0.3, 0.3, "ffffff")]),
    thing(twin("0 9 1.8 9.4 1.2 11 0 11.6"), "182424", gloss=0.5),
]
BODY = [
    blob("-4 88 8 85 22 87 34 83 44 88 44 100 36 107 20 106 6 106 -4 100"),
    limb("37 92 40 78 41 64", (17, 11, 8)),
    limb("36 100 36 112 35 122", (7, 3.4, 2.4)),
    limb("3 97 4 108 -1 114 0 122", (13, 5, 2.8, 2.4)),
]

CARD = Recipe(
    description="A white stag wades through a flooded emerald hall with candles on its antlers, past a curtain, cobwebs and a mirror that shows a ghostly woman.",
    sun=(40, 34),
    light="ffe8b0",
    shade="184840",
    air="288068",
    steps=[
        fill("08241c 104838 0c3028", ("trellis", "287058", 10, 0.5)),
        [
            inside(arch(x, 100, 15, 70, True), [fill("104850 58c0a0", ("net", "082820", 4, 0.7))], ("185040", 2))
            for x in (8, 34)
        ],
        line("21 0 21 108;48 0 48 108", "185844 287058", 5, pattern=("stripes", "082820", 1.4, 0.4)),
        inside(
            arch(76, 104, 27, 62),
            [
                fill("184848 88d0b8"),
                group(figure(0, 0, -44, "f0fff0", skirt=1, skin="e0f8e8", hair="c8e8d8"), 77, 103, a=0.7),
                tree(76, 62, 13, "f0fff0", angle=-60, levels=3),
                tree(75, 62, 13, "f0fff0", angle=-120, levels=3),
                line("64 72 82 50;64 80 88 52", "ffffff", 1.4, a=0.3),
            ],
        ),
        edge(arch(76, 104, 28, 63), GOLD, 2.8, metal=0.7, drop=0.7),
        shell(76, 38, 4.4, GOLD),
        curtain("104 -4! 66 -4! 78 22 95 62! 90 112! 104 112!", "209060 0c4830", 7),
        rope("103 60 94 63 93 76", "e0b050"),
        glow(40, 40, 52, "d8d070", 0.35),
        water(110, "083830", 0.4),
        line("42 98 49 106 45 114;11 100 13 110 10 121", "b8d0c0", (6, 3, 2.2)),
        thing(BODY, COAT, vol=0.7, pattern=("fur", "98b8a8", 2, 0.4)),
        fur(oval(40, 84, 6, 12), 3, 300, (40, 50)),
        group(HEAD, 42, 62, 1.08, -5),
        water(121, "083830", 0.3),
        [ripples(x, 121.6, 12, "a8f0d0") for x in (35, 5)],
        cobweb(0, 0, 30, 0, 90),
        group(cobweb(0, 0, 19, 90, 180, "ffffff"), 100, 0, 2.1),
        lilies((50, 124, 100, 150), 12),
        copies(candle(6), "66 132 .8; 86 143 1.1; 80 119 .55", reflect=0.6),
        lighting("c8d8d8", (36, 70, 56, "605030")),
        sparks(60, None, "d8ffc0", 0.2),
    ],
)
