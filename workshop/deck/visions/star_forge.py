from workshop.deck.visions._furnishing import blaze, open_hand
from workshop.deck.visions._keepsakes import gear
from workshop.painter.kit import *

IRON = "787888 282430"
ANVIL = "4 104! 24 101! 66 101! 66 110! 55 113 52 122 64 132! 64 137! 22 137! 22 132! 33 122 30 114 16 111"
CAVE = box(-5, -5, 110, 160) - blob("4 110 0 70 8 40! 11 56! 16 26! 21 42! 27 16! 32 30! 40 8 56 6! 60 20! 66 5 86 10! 90 30! 95 22 99 70 98 150 4 150")


def smith(x: float, y: float, size: float) -> Step:
    hammer = [line("4 -108 -16 -150", "a06830", 4), thing(box(-17, -10, 34, 20, 2).at(-17, -152, 1, -25), IRON, rim=1), thing("2 -90 12 -88 10 -66! 2 -78", "fff0d8"), thing(poly("-9 -96 9 -98 -10 -116"), "d02818")]
    return group(figure(0, 0, 100, "382030", "reach", build=1.7, extras=hammer), x, y, size)


CARD = Recipe(
    description="In a black cave, tiny smiths hammer a white-hot star on an anvil between fire and gears, while a giant hand lowers another star on a chain.",
    tags=tags("star anvil 1, fire hand chain .8, gear smith hammer cave .7, spark orange .6, dark forge .5, black gold .4, night .3"),
    sun=(42, 86), light="ffb050", shade="281018", air="802810",
    steps=[
        fill("100c20 401818 882c10", ("stone", "100408", 14, 0.5)), glow(42, 88, 62, "ff6818", 0.9), inside(blob("18 44 24 22 44 12 52 26 44 46 30 54"), [sky("101850 3048a0", 60), sparks(260, (10, 10, 60, 60), r=0.35)], ("281014", 2)),
        group(gear(21, "a86030 402018"), 92, 88), group(gear(11, "d08838 603018"), 74, 108), group(gear(12, "884828 301818"), 4, 66), thing(CAVE, "201420 0c060c", rim=1, vol=0.4),
        chain("64 34 65 46 66 56", "c09070", 3.6), glow(66, 62, 17, "ffe080", 0.7), thing(star(66, 63, 9, turn=8), "fff8c0 f8b830", bevel=2), line("106 -6 90 10", "302860", 22, rim=1), group(open_hand("f0b080 b86040"), 87, 13, 1.55, -128), chain("64 26 62 31 64 38", "c09070", 3.6),
        hills(132, 2, "702810 180808", pattern=("cracks", "ff8020", 10, 0.7)), blaze(14, 136, 34, 50), blaze(46, 103, 46, 40, 16), shadow(44, 138, 30), thing(ANVIL, IRON, bevel=1.4, metal=0.3, on=[shine(box(10, 99, 58, 4), 0.9, 1, "ffb040")]),
        glow(42, 86, 30, "ffd060", 0.9), thing(star(41, 85, 20, turn=-4), "fffff0 ffe060", bevel=3, rim=0), glow(41, 85, 14, "ffffff", 0.9),
        smith(62, 101, -0.2), smith(18, 103, 0.19), thing("70 134 76 124 92 120 104 124 104 154 66 154", "381818 0c060c", rim=1), smith(85, 123, -0.22), chain("20 140 36 146 56 142 76 148", "a87860", 4),
        smith(12, 149, 0.2), [thing(star(x, y, r, turn=x), "fff0a0 f09020", bevel=0.8) for x, y, r in ((86, 139, 6), (94, 134, 4), (77, 137, 3.4))], sparks(150, (10, 54, 76, 110), "ffd060", 0.35), gloom(44, 88, 105, 0.35),
    ],
)
