from workshop.deck.visions._keepsakes import cartwheel
from workshop.deck.visions._wildlife import rabbit
from workshop.painter.kit import *

COAT = "f89838 e06018 a03818"
BACK = blob("-8 96 -6 56 14 32 46 22 80 28 104 48 110 96 50 102")
BRUSH = blob("108 62 108 92 84 108 50 111 22 104 4 88! 28 92 56 92 84 82")
HEAD = blob("16 52 34 46 52 54 60 70! 52 76 40 84 27 93 21 90 16 76 6 66!")
EARS = "12 58! 8 42 10 28! 22 36 28 48!; 38 48! 48 38 60 34! 60 48 55 60!"
TRAIN = [
    [
        [
            thing(box(x, -11, 17, 8.4, 1), "783038 401828", bevel=0.4),
            line([x - 0.6, -11, x + 17.6, -11], "f0f4ff", 1.3),
            flat([box(x + 1.6 + n * 5, -9, 3.6, 3.4) for n in range(3)], "ffe890"),
            glow(x + 8, -7, 9, "ffb040", 0.5),
            copies(cartwheel("c8c8d8", 8), f"{x + 4} -2 .2; {x + 13} -2 .2"),
        ]
        for x in (-56, -37, -18)
    ],
    thing(
        [
            box(1, -15, 9, 12),
            box(9, -11.4, 18, 8, 3),
            poly("20.6 -18 25.4 -18 24 -10 22 -10"),
            oval(15, -11.6, 2),
            poly("26 -4 31 0 24 0"),
        ],
        "285858 102028",
        gloss=0.4,
        rim=0.8,
    ),
    flat(box(3, -13, 4.6, 4), "ffe890"),
    copies(cartwheel("f04838 c02828", 10), "6 -4 .42; 15 -4 .42; 23 -2.4 .26"),
    line("6 -3 22 -3", "e8e8f0", 0.6),
    beam("27 -8 60 -16 60 2", 0.8, "ffe090"),
    dot(27, -8, 1.2, "fff8d0"),
]

CARD = Recipe(
    description="A huge sleeping fox with snow and fir trees on its back is the hill under which a lit steam train crosses a viaduct by moonlight, watched by a white rabbit.",
    sun=(84, 12),
    light="fff0d8",
    shade="403868",
    air="7888b8",
    steps=[
        sky("141c40 384878 8090c0", 110),
        sparks(120, (0, 0, 100, 40)),
        moon(85, 12, 8),
        hills(100, 3, "485888", 0.2, firs=10),
        copies(
            [
                thing(
                    poly("0 -12 2.4 -7 1.2 -7 3.6 -2.6 2 -2.6 4.4 2 -4.4 2 -2 -2.6 -3.6 -2.6 -1.2 -7 -2.4 -7"),
                    "c8d8e8 183840 102830",
                    vol=0.3,
                )
            ],
            "34 23 .7; 41 22 1; 48 22 .7; 66 24 .9; 72 26 .6; 97 40 .9",
        ),
        thing(BACK, COAT, on=shade(limb("100 56 80 48 66 60 68 84", 3), 0.6, 2)),
        fur(BACK, 5, 2600),
        thing("20 29 44 20 78 25 102 43 96 45 86 38 78 39 68 32 56 33 44 28 32 31", "ffffff c8d4f0", vol=0.5, drop=0.6),
        town("54 24 60 25", 3.6, "a87858", "f0f4ff", 2, rise=1, lit=1),
        thing(BRUSH, COAT, drop=1, on=flat("0 80 34 86 40 94! 34 97! 44 102! 36 105! 42 114 0 110", "fffaf0")),
        fur(BRUSH, 6, 1500, (112, 84)),
        thing(EARS, "582818 d86020", drop=0.7, on=flat("14 54! 12 36! 23 48!; 44 50! 56 40! 53 56!", "301820 f8d8c0")),
        thing(
            HEAD,
            "f8a040 e87020",
            drop=1,
            vol=0.6,
            on=flat("2 64! 14 66 20 74 23 88! 14 90; 64 68! 46 68 36 76 28 90! 44 90", "fffaf0"),
        ),
        fur(HEAD, 2.6, 900, (25, 90)),
        line("13 65 17 69 21 70; 34 71 40 70.6 46 66.6", "281418", (0.4, 1.3, 0.4), vol=0),
        thing(oval(24.6, 90, 3.6, 2.8), "281820", gloss=0.6),
        arcade(range(4, 110, 17), 152, 11, 18, "687098 384068", 129),
        line("-5 129 105 129", "f0f4ff", 1.4),
        group(TRAIN, 58, 128.4, 1),
        smoke("81 110 76 104 62 107 40 112", (3, 8, 4), "ffffff", 0.85),
        thing("-10 140 14 141 40 148 70 147 110 143 110 160 -10 160", "ffffff a0b0d8", vol=0.3),
        shadow(18, 146, 8),
        group(rabbit(), 17, 146, 0.85, drop=0.7),
        sparks(260, c="ffffff", r=0.4, halo=0),
    ],
)
