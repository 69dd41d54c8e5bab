from workshop.deck.visions._keepsakes import GOLD, cartwheel, coin, lantern
from workshop.deck.visions._trinkets import STEEL
from workshop.painter.kit import *

SCALES = "b8d838 407828"
COACH = [
    thing(box(-14, -24, 28, 19, 2), "b84828 682018", bevel=1),
    line("-15 -24 0 -26 15 -24", "282020", 3),
    flat([arch(x, -13, 5, 8) for x in (-8.6, 0, 8.6)], "ffe880"),
    copies(cartwheel("302020"), "-8 -4 .5; 8 -4 .5"),
]
HEAD = [
    thing(twin("0 -2 17 0 15 16 9 29 0 33"), SCALES, drop=0.8),
    flat(twin("0 -2 14.6 1 12 16 7 26 0 29"), "300810 c03848"),
    mirrored([line("10.6 3 11 11 8.4 19", "fffce8", (3.6, 2.4, 0.1)), line("6 26 6.4 21", "fffce8", (1.8, 0.1))]),
    line("0 16 1 28 -2 37 -7 44;-2 37 1 46", "f04058", (2.2, 1.4, 0.3), drop=0.6),
    thing(
        twin("0 -23 13 -21 22 -10 20 0 11 5 3 6! 0 4.6"),
        SCALES,
        drop=0.8,
        gloss=0.3,
        pattern=("scales", "204018", 3.6, 0.6),
    ),
    mirrored(
        [
            thing(
                "7 -5! 12 -12 20 -13! 17 -5", "fff870 ffa020", vol=0.3, on=flat(leaf(13.6, -4, 10, -90, 0.12), "100808")
            ),
            line("5 -4.6 12 -12 21 -14.4", "284818", (1, 2.4, 1)),
            flat(oval(3.6, 1, 1.1, 0.7, -30), "101808"),
            glow(14, -8, 8, "ffe040", 0.5),
        ]
    ),
]

CARD = Recipe(
    description="A steam train rushes out of a tunnel and becomes a giant green snake with bared fangs, spilling gold coins beneath a signal lantern.",
    tags=tags(
        "snake train 1, smoke wheel tunnel green .8, lantern coin fang railway .6, rust eye dusk .4, menacing .3"
    ),
    sun=(10, 20),
    light="e8f8a0",
    shade="402830",
    air="a8b850",
    steps=[
        sky("283820 78982c d8e868", 56),
        thing(
            "-10 62 14 50 36 34 60 14 84 6 112 10 112 160! -10 160!",
            "a85830 582820 301818",
            vol=0.3,
            pattern=("cracks", "301410", 13, 0.6),
        ),
        thing(arch(82, 68, 42, 50), "b89068 785040", bevel=1, pattern=("stone", "382018", 5), drop=0.8),
        flat(arch(82, 68, 30, 42), "080408 201010"),
        thing(poly("66 66 98 66 96 152 -24 152"), "605040 383028", vol=0),
        pebbles((40, 100, 96, 150), 120, "887860 484030", 1.2),
        [
            line([68 - 78 * t, 68 + 84 * t, 96 - 10 * t, 68 + 84 * t], "301c14", 1 + 3 * t)
            for t in [(n / 11) ** 1.6 for n in range(12)]
        ],
        line("72 66 0 152;92 66 76 152", "d8e0b0", (0.7, 2.8), metal=0.6, drop=0.8),
        copies(COACH, "85 66 .62 -22; 77 78 .85 -28"),
        thing(
            limb("70 78 64 98 62 112 44 116 30 102 34 78", (20, 25, 28, 27, 23)),
            "98402c 88a030 407828",
            drop=0.9,
            gloss=0.3,
            pattern=("scales", "203010", 4.4, 0.6),
            on=[
                line("24 76 22 102 38 122 60 126", "f8f0a0", 12, pattern=("bands", "988838", 3.4), vol=0),
                line("56 82 80 90;52 93 78 101", GOLD, 1.6),
            ],
        ),
        copies(cartwheel("e04828 882018"), "79 100 .85; 73 117 1.15; 54 130 1.35", drop=0.7),
        line("80 103 74 121 56 134", STEEL, 1.8, smooth=False, metal=0.6, drop=0.6),
        smoke("32 30 42 16 66 10 104 4", (9, 26), "f0f0d0", 0.95),
        clouds("36 22 50 12 76 8", 5, "fffce0 b8b898 686858", 2),
        thing(
            poly("29 50 27 36 23 30 38 27 36.6 35 39 49"), "484040 181418", gloss=0.4, on=line("22 33 39 30", GOLD, 1.4)
        ),
        group(HEAD, 35, 66, 1.1, -8, drop=0.7),
        line("6 152 6 108 12 104 15 106", "181010", 1.6),
        group(lantern(), 15, 106, 1.05),
        scatter(coin(0.7), 26, (62, 124, 100, 150), (1.2, 2.3), 50),
        copies(coin(), "94 78 1.1; 92 92 1.4; 96 106 1.6; 90 114 1.5"),
        gloom(40, 76, 100, 0.5),
    ],
)
