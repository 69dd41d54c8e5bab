from workshop.deck.visions._bestiary import goldfish
from workshop.deck.visions._keepsakes import GOLD
from workshop.deck.visions._wildlife import cat
from workshop.painter.kit import *

OPENING = poly("20 56 48 59 48 124 20 128")
LEAF = [
    fill("287888 185060"),
    [
        [edge(box(x, y, 7, h), "0c3040", 0.8), thing(box(x, y, 7, h), "3890a0", bevel=0.7)]
        for x in (3, 14)
        for y, h in ((5, 28), (40, 25))
    ],
    dot(2, 36, 1.5, GOLD),
]

CARD = Recipe(
    description="A door in a golden summer field opens on a moonlit night, and goldfish pour out of it past climbing roses and a black cat.",
    sun=(90, 6),
    light="fff4c8",
    shade="585078",
    air="f8ecc0",
    steps=[
        sky("1860a8 70b8d8 fff4c8", 96),
        clouds("46 84 76 72 112 80", 9, "ffffff f8ecd8 c8c8d8"),
        hills(94, 4, "88a868", 0.35),
        tree(88, 98, 18, "483828", "88a848 386038", fog=0.2, levels=5),
        hills(100, 2, "ffe070 e8a828 a86018", depth=50),
        meadow(101, 132, "ffe888 d89828", 2400, 5),
        stain("20 127 48 123 74 134 90 152 26 154", "182868", 0.92, 1.2),
        sparks(50, (32, 130, 70, 150)),
        inside(
            OPENING,
            [
                sky("080c30 203888 5878c0", 108, 56),
                sparks(90, (20, 56, 48, 104)),
                moon(32, 72, 7.6),
                hills(104, 3, "101840", firs=6),
                water(108, "182868"),
            ],
            ("fff8e8", 3),
        ),
        plane("-1 50 19 56 19 128 -1 137", 24, 72, LEAF),
        line("16 53.6 52 57.4", "fff8e8", 3.4, drop=0.6),
        foliage(limb("50 124 52 100 50 84", 6) + limb("12 52 26 51 36 54", 7), "78a840 205030", 2.4, 380),
        [rose(x, y, r) for x, y, r in ((16, 50, 4.4), (26, 50, 3.6), (34, 54, 3), (52, 116, 4), (53, 106, 3.2))],
        smoke("36 100 60 88 80 62 70 32 40 16", (8, 32), "101c60", 0.85),
        inside(limb("46 94 60 88 80 62 70 32 40 16", (6, 24)), sparks(260, (30, 0, 95, 100), r=0.3), soft=2),
        flock("30 108 46 98 66 84 84 58 72 30 26 14", 90, 4.6, "f86820 ffa838 e83818", "fish", 9),
        copies(
            goldfish(),
            "36 98 .42 -24; 54 88 .6 -34; 82 92 .6 -40; 70 68 .85 -56; 90 50 .7 -90; 18 30 -.62 -8",
            drop=0.3,
        ),
        group(goldfish(), 56, 26, -1.65, 22, drop=0.4),
        flock("34 24 24 14 12 6", 10, 4, "ffffff", "bubble", 4),
        shadow(75, 133, 12),
        group(cat(), 74, 133, 1.4),
        meadow(136, 156, "f8d050 986018", 700, 10, span=(-2, 24)),
        meadow(132, 156, "f8d050 986018", 500, 10, span=(80, 102)),
        foliage(oval(90, 148, 15, 9) + oval(6, 152, 12, 6), "68983c 1c4028", 3.4, 220),
        [rose(x, y, r) for x, y, r in ((84, 144, 6.4), (96, 138, 5), (8, 147, 5))],
    ],
)
