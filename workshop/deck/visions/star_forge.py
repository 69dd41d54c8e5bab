from workshop.deck.characters._hand import PINCH, hand
from workshop.deck.visions._furnishing import blaze
from workshop.deck.visions._keepsakes import gear
from workshop.painter.kit import *

IRON = "585060 181420"
FIST = [
    line("85 10 104 4", "f0b080", (11, 14)),
    group(hand(PINCH, "f0b080", -105, -70, 3.3), 84, 10),
    thing(poly("88 0 106 -8 108 16 92 18"), "5848a0 382870", rim=1, drop=0.6),
]
ANVIL = "4 104! 24 101! 66 101! 66 110! 55 113 52 122 64 132! 64 137! 22 137! 22 132! 33 122 30 114 16 111"


def smith(x: float, y: float, size: float) -> Step:
    hammer = [
        line("22 -102 10 -140", "301808", 6),
        thing(box(-19, -10, 38, 20, 2).at(10, -140, 1, -18), "b8b8c8 484050", rim=1),
        thing("2 -90 12 -88 10 -66! 2 -78", "fff0d8"),
        thing(poly("-9 -96 9 -98 -10 -116"), "d02818"),
    ]
    return group(figure(0, 0, 100, "305878", "reach", build=1.7, extras=hammer), x, y, size)


CARD = Recipe(
    description="In a black cave, tiny smiths hammer a white-hot star on an anvil between fire and gears, while a giant hand lowers another star on a chain.",
    sun=(42, 86),
    light="ffb050",
    shade="281018",
    air="802810",
    steps=[
        fill("100c20 401818 882c10", ("stone", "100408", 14, 0.5)),
        glow(42, 88, 62, "ff6818", 0.9),
        inside(
            poly("8 52 12 34 22 26 26 14 40 9 50 16 54 30 47 38 44 48 30 50 20 58"),
            [
                sky("080c30 284090", 60),
                sparks(200, (8, 8, 60, 60), r=0.35),
                flat([star(22, 38, 3), star(38, 22, 3.6), star(42, 36, 2)], "fff0b0"),
                hills(50, 5, "101430", crag=1, length=14),
            ],
            ("140810", 2.4),
        ),
        [
            thing(limb([x, -4, x + 1, h], (w, w * 0.5, 0.4)), "180c14 482018", rim=0.9)
            for x, h, w in ((6, 44, 14), (18, 30, 11), (30, 18, 9), (52, 24, 10), (98, 62, 12))
        ],
        group(gear(21, "a86030 402018"), 92, 88),
        group(gear(11, "d08838 603018"), 74, 108),
        group(gear(12, "884828 301818"), 4, 66),
        mirrored(thing(poly("-4 30 5 50 2 70 7 96 3 120 8 154 -4 154"), "201420 0c060c", rim=0.6), 52),
        chain("64 29 65 40 67 51", "c09070", 3.6),
        glow(67, 57, 17, "ffe080", 0.7),
        thing(star(67, 57, 8, turn=8), "fff8c0 f8b830", bevel=2),
        FIST,
        hills(132, 2, "702810 180808", pattern=("cracks", "ff8020", 10, 0.7)),
        blaze(14, 136, 34, 50),
        blaze(46, 103, 46, 40, 16),
        shadow(44, 138, 30),
        thing(ANVIL, IRON, bevel=1.4, metal=0.3, on=[shine(box(10, 99, 58, 4), 0.9, 1, "ffb040")]),
        glow(42, 86, 30, "ffd060", 0.9),
        thing(star(41, 85, 20, turn=-4), "fffff0 ffe060", bevel=3, rim=0),
        glow(41, 85, 14, "ffffff", 0.9),
        smith(62, 101, -0.2),
        smith(18, 103, 0.19),
        thing("70 134 76 124 92 120 104 124 104 154 66 154", "381818 0c060c", rim=1),
        smith(85, 123, -0.22),
        chain("20 140 36 146 56 142 76 148", "a87860", 4),
        smith(22, 149, 0.2),
        [
            thing(star(x, y, r, turn=x), "fff0a0 f09020", bevel=0.8)
            for x, y, r in ((86, 139, 6), (94, 134, 4), (77, 137, 3.4))
        ],
        sparks(150, (10, 54, 76, 110), "ffd060", 0.35),
        lighting("786888", (42, 90, 58, "d0a860"), (70, 30, 36, "806850")),
        gloom(44, 88, 105, 0.3),
    ],
)
