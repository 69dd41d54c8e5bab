from workshop.deck.visions._bestiary import horse
from workshop.deck.visions._keepsakes import GOLD, galleon, gear
from workshop.painter.kit import *

NEEDLE = [
    thing(
        "-20 0! -33 -9! -29 0! -33 9!;-8 -6! -4 -14! 9 -7!;-10 5! -12 11! 0 7!",
        "ff7838 c02818",
        vol=0.3,
        pattern=("bands", "801810", 1.4, 0.4),
    ),
    thing(
        "-24 -1.4 -6 -7.4 14 -8 26 -3.4 33 0! 26 3.4 14 7.6 -6 7 -24 1.4",
        "ff6030 ffb060 fff8e0",
        gloss=0.6,
        pattern=("scales", "902818", 2.6, 0.5),
    ),
    line("18 -6 15.6 0 18 6;33 0 27 1.2", "802010", 0.5),
    thing(leaf(14, 2, 10, 155, 0.3), "e04020", drop=0.5),
    dot(23, -1.6, 2.1, "fff8d0"),
    dot(23.3, -1.6, 1.2, "101020"),
    dot(0, 0, 2, GOLD, drop=0.6),
]
ROADS = "50 72 44 36 56 16 48 -6;50 72 62 108 44 128 50 156;50 72 14 64 -6 76;50 72 88 82 106 70"

CARD = Recipe(
    description="Seen from above, four roads leave a giant brass compass sunk in a desert map; its needle is a fish, and horses walk away along the roads.",
    tags=tags(
        "compass fish map 1, sand gear horse road .8, navy brass desert star .6, ship blue gold .5, sea circle "
        "island mountain orange round .4, undecided .3"
    ),
    sun=(0, 0),
    light="fff0c8",
    shade="584868",
    air="e0c088",
    steps=[
        fill("f0d090 d8a058", ("marble", "a87038", 16, 0.45)),
        [
            [edge(sea, "fff4d0", 3), flat(sea, "204878 102448", pattern=("waves", "80b0d0", 5, 0.6))]
            for sea in ("-6 -6 36 -6 38 12 26 20 24 36 10 42 -6 50", "106 98 88 104 84 118 68 126 64 156 106 156")
        ],
        [line([-2, y, 102, y], "684020", 0.18, a=0.6) for y in range(10, 150, 20)],
        [line([x, -2, x, 152], "684020", 0.18, a=0.6) for x in range(10, 100, 20)],
        group(galleon(), 15, 26, 0.5),
        thing("80 134 88 128 96 134 90 143 82 141", "f0d090", bevel=0.8),
        line("85 133 91 139;91 133 85 139", "c01818", 1.1),
        scatter(
            [thing(poly("-5 0 0 -8 5 0"), "c89050"), flat(poly("0 -8 5 0 1 0"), "704028")],
            16,
            (68, 8, 100, 38),
            (0.7, 1.2),
            flip=False,
        ),
        line(ROADS, "704020", 10.4),
        line(ROADS, "fff4d8 f0d8a8", 8.6, vol=0, pattern=("stone", "a87848", 2.6, 0.5)),
        [group(gear(r), x, y) for x, y, r in ((16, 102, 13), (33, 113, 8), (8, 123, 9), (83, 47, 10))],
        shade(oval(55, 78, 39), 0.8, 2),
        thing(oval(50, 72, 38), GOLD, bevel=2, metal=0.6),
        flat(oval(50, 72, 33), "0c1838 204070"),
        group(gear(13, "5878a0 284068"), 36, 60),
        group(gear(15, "5878a0 284068"), 61, 85),
        around(flat(box(-0.25, -32, 0.5, 3), "f8e0a0"), 50, 72, 48),
        around([flat(poly("0 0 -4 -5 0 -22"), "b89858"), flat(poly("0 0 4 -5 0 -22"), "584838")], 50, 72, 4, 45),
        around([flat(poly("0 0 -5 -5 0 -30"), "fff4d0"), flat(poly("0 0 5 -5 0 -30"), "a88848")], 50, 72, 4),
        group(NEEDLE, 50, 72, 1.02, -52, drop=1),
        shine(limb("24 66 30 52 44 44", (1, 4, 1)), 0.4, 1),
        stain("8 84 22 90 34 104 48 108 30 112 12 98", "e8c080", 0.85, 1),
        copies(horse("583028 281414", "100808", False), "47 138 -.52; 53 22 .4; 94 81 .27; 6 70 -.27", cast=(1, 0.3)),
        line("66 124 76 120 78 130 84 134", "f06040", 0.5),
        gloom(46, 66, 100, 0.55),
    ],
)
