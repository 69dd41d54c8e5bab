from workshop.deck.visions._keepsakes import GOLD, anchor, lantern
from workshop.painter.kit import *

HEAD = "112 22 86 26 64 42 52 60 47 70! 62 72 78 82 88 98! 76 116 56 120 38 112! 44 130 64 146 90 152 112 150"
TEETH = [
    (49, 70, 14, 98),
    (55, 70, 20, 100),
    (62, 72, 13, 108),
    (68, 75, 19, 112),
    (75, 80, 12, 122),
    (81, 87, 10, 135),
    (40, 115, 24, -96),
    (47, 119, 16, -90),
    (54, 121, 26, -88),
    (62, 121, 15, -92),
    (69, 120, 20, -98),
    (77, 116, 12, -108),
]
LURE = [
    glow(0, -12, 34, "ffb040", 1),
    thing(poly("-11 0 -11 -22 0 -31 11 -22 11 0"), "f8e0b0 d8a868", bevel=0.6, pattern=("stone", "986838", 3, 0.4)),
    line("-14 -20 0 -33 14 -20", "c04830", 3, smooth=False, drop=0.6),
    flat(arch(0, 0, 13, 21), "fffbe0 ffc860"),
    thing("-6.5 0! -6.5 -15 -3 -19.6 2 -20! 2 1.6!", "d83830 982020", bevel=0.4, pattern=("planks", "581010", 2)),
    dot(0.6, -8, 0.8, GOLD),
    thing(box(-13, 0, 26, 2.6, 0.8), "a89078"),
    foliage(limb("-11 0 -10 -12 -8 -21", 3.4), "88b048 305828", 1.3, 70, "ff8098", 0.3),
    line("11 -19 16 -19", "282028", 0.5),
    group(lantern(), 15.6, -19, 0.55),
]

CARD = Recipe(
    description="In the black deep, a monstrous anglerfish with needle teeth dangles a cosy red cottage door and lantern as its lure, above a diver, fish bones and an anchor.",
    sun=(22, 54),
    light="ffd080",
    shade="142038",
    air="103848",
    steps=[
        sky("061c30 105060 082838", 150),
        glow(30, 70, 56, "30a8b0", 0.8),
        sparks(240, c="88d8d8", halo=0),
        hills(132, 8, "103040", 0.3, crag=0.3),
        flock("44 8 20 10 2 22", 16, 4, "387888", "fish"),
        [
            thing(leaf(x, y, 24, turn, 0.1), "386070 102030")
            for x, y, turn in ((84, 30, -80), (92, 28, -66), (100, 26, -56))
        ],
        flat("52 70 84 76 98 98 80 124 44 117 60 96", "300c1c 0c040c"),
        [
            thing(leaf(x, y - 2 * (turn > 0), size + 2, turn, 0.085), "fff8d8 c0c8b0", gloss=0.4)
            for x, y, size, turn in TEETH
        ],
        thing(
            HEAD,
            "182838 0c1420 080c18",
            rim=1,
            vol=0.4,
            pattern=("scales", "305868", 4, 0.4),
            on=[
                line(
                    "94 60 104 90 98 126; 100 58 110 90 104 126; 60 134 78 132 92 116", "080c14", (0.2, 1.4, 0.2), vol=0
                ),
                shine("48 70 56 52 72 38 62 62", 0.4, 3),
            ],
        ),
        line("47 70 62 71 79 81 89 98 77 117 56 121 38 113", "688078 384850", (2, 3.4, 2.4, 4, 3), drop=0.6),
        thing(oval(73, 55, 9), "101c28"),
        thing(oval(72.4, 55, 7), "e8ffe0 78c0b0", gloss=0.8),
        dot(69.6, 55, 2.2, "040810"),
        line("62 49 72 46.6 84 50", "203848", (2, 4, 1), drop=0.7),
        group(along(flat(oval(0, 0, 0.7), "90fff0"), "50 128 70 140 98 138", 11), halo="20a0a0"),
        line("72 38 62 16 42 9 26 16 22 32", "688880 386068", (3.4, 1.6, 1), rim=0.9),
        group(LURE, 22, 64, 1),
        figure(16, 102, 20, "c89050", "float", extras=[dot(-9, -89, 11, GOLD), dot(-4, -90, 5.6, "c8f8f8")]),
        flock("14 82 8 76 5 66", 9, 2.4, "b8f0f0", "bubble", 3),
        thing("-10 136 16 136 40 144 70 152 -10 160", "486058 182830", vol=0.3),
        group(anchor("c88850 684028"), 12, 128, 1.4, -20),
        group(
            [
                line("-9 0 8 0", "f0e8d0", 0.7),
                [
                    line([x + 1.4, -4 + abs(x) / 4, x, 0, x + 1.4, 4 - abs(x) / 4], "f0e8d0", 0.55)
                    for x in range(-6, 7, 2)
                ],
                thing("-7 -4! -7 4! -14 .6!; 8 0! 12 -3.4! 11 0 12 3.4!", "f0e8d0"),
                dot(-9.4, -0.6, 0.9, "101820"),
            ],
            34,
            143,
            1.05,
            10,
        ),
    ],
)
