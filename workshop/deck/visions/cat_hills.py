from workshop.deck.visions._bestiary import horse
from workshop.deck.visions._keepsakes import cartwheel
from workshop.deck.visions._trinkets import treasure_map
from workshop.painter.kit import *

GINGER = "f8a038 d05820"
HEAD = blob("-27 4 -25 -10 -27 -35! -10 -21 0 -22 10 -21 27 -35! 25 -10 28 5 18 17 0 21 -18 17")
EYE = blob("5 0! 10 -6.4 20 -6! 15.6 1.6")
FACE = [
    mirrored(
        [
            flat("14 -19! 24.4 -30! 22.6 -13!", "a03840"),
            line("5 -22 4.4 -16 3 -10;28 0 22 3 17 4;27 8 21 8 16 9;11 -20 9 -13", "882c18", (2.8, 1.8, 0.2)),
            stain(oval(6, 11, 8, 6.4), "fff0d0", 0.95, 1),
        ]
    ),
    line("0 -22 0 -9", "882c18", (3, 0.2)),
]
CART = [
    group(horse("58302c", "201018", False), 24, 0, 0.55),
    line("6 -9 26 -11", "38201c", 0.6),
    thing("-12 -11! -10 -21 0 -24 9 -20 10 -11!", "fff0d0 e0b890", pattern=("stripes", "b88868", 4, 0.4)),
    thing(box(-13, -12, 24, 5), "305878", bevel=0.4),
    copies(cartwheel("481c20"), "-7 -6.4 .66; 7 -5 .52"),
]

CARD = Recipe(
    description="The hills at sunset are a huge striped cat with one green eye open, and a cart follows the road of its tail towards a map.",
    sun=(84, 34),
    light="ffd890",
    shade="683058",
    air="f8a860",
    steps=[
        sky("482868 b84870 f88848 ffd878", 66),
        moon(84, 38, 11, "fff0b0", 0),
        clouds("-10 22 24 16 56 22", 5, "ffb888 c85878 783870", 2),
        hills(60, 6, "b85868", 0.35),
        town("56 49 68 46 80 48", 4.4, "ffe0b8 e8b090", "702840", 12, rise=5),
        [tree(x, y, 11, "381828", "788030 384828", levels=4, leaf=1) for x, y in ((47, 53), (88, 52), (95, 57))],
        thing(
            "10 100 26 66 48 50 74 46 98 58 112 84 104 108 50 110",
            GINGER,
            on=[
                line(
                    "44 48 50 64 48 80;57 44 64 60 63 80;72 43 78 58 77 74;87 48 91 62 88 74;103 60 101 72 96 82",
                    "882c18",
                    (6, 4.4, 0.3),
                )
            ],
        ),
        fur("10 100 26 66 48 52 74 48 98 60 112 84 104 108 50 110", 2.6, 2200, (40, 110)),
        foliage(limb("40 53 56 47 74 45 96 55", 4), "b8a838 586028", 1.3, 320),
        [tree(x, y, 9, "381828", "a8a038 485828", levels=4, leaf=0.9) for x, y in ((78, 76), (90, 86), (70, 88))],
        hills(104, 4, "a8882c 586028 283024", depth=50, pattern=("waves", "384020", 5, 0.4)),
        shade(oval(40, 106, 44, 6), 0.7, 2),
        thing(
            oval(60, 102, 14, 6, -5) + oval(14, 105, 14, 6, 5),
            "ffd8a0 f0a860",
            drop=0.7,
            on=[line("66 99 70 104;61 101 64 107;8 103 5 108;14 104 12 110", "984828", 0.5)],
        ),
        group(
            [
                thing(HEAD, GINGER, drop=0.9, on=FACE),
                fur(HEAD, 2.2, 1800, (0, 7)),
                thing(
                    EYE,
                    "d8f860 58b040",
                    vol=0.4,
                    on=[flat(leaf(12.6, 2, 10, -90, 0.16), "100c10"), dot(14.6, -3.6, 0.9, "ffffff")],
                ),
                edge(EYE, "38141c", 0.9),
                line("-5 0 -12 1.6 -20 -3", "38141c", (0.5, 1.3, 0.4)),
                thing(twin("0 5 3.4 5.4 0 9.4!"), "d85860"),
                mirrored(
                    [
                        line("0 9 1 12 5 13.4 9 11", "581c20", 0.5),
                        line("8 9 22 7 36 10;8 10.6 22 11 35 16;8 12 20 15 30 22", "fff8e0", (0.4, 0.1)),
                    ]
                ),
            ],
            32,
            82,
            1.1,
            -8,
        ),
        line(
            "104 92 92 110 66 116 46 124 52 138 84 146 100 162",
            "f8a840 ffd890",
            (11, 8, 9, 15, 22),
            vol=0.3,
            drop=0.6,
            on=[
                line(
                    "90 98 102 106;84 106 90 117;74 108 76 120;62 111 65 122;50 114 56 124;38 125 52 128;44 140 55 131",
                    "a04020",
                    3,
                ),
                line("62 138 80 141 96 150;58 142 78 148 88 156", "b87038", 0.6),
            ],
        ),
        [
            tree(x, y, h, "28141c", "98902c 283824", levels=5, leaf=1.2)
            for x, y, h in ((28, 122, 14), (8, 124, 17), (93, 130, 17), (82, 126, 12))
        ],
        group(CART, 76, 145, -0.8, 16, cast=(-1, 0.25)),
        meadow(140, 156, "586028 181c18", 600, 7, span=(0, 48)),
        line("19 152 19 124", "381c18", 2.2),
        group(treasure_map(), 20, 134, 1.15, -7),
        gloom(52, 90, 110, 0.4),
    ],
)
