from workshop.deck.visions._keepsakes import GOLD, cartwheel, coin, lantern
from workshop.deck.visions._trinkets import STEEL
from workshop.painter.kit import *

SCALES = "b8d838 407828"
COACH = [
    thing(box(-14, -24, 28, 19, 2), "c84828 782018", bevel=1),
    line("-15 -24 0 -26 15 -24", "201818", 3),
    flat([arch(x, -13, 5, 8) for x in (-8.6, 0, 8.6)], "ffe880"),
    copies(cartwheel("201818"), "-8 -4 .5; 8 -4 .5"),
]
HEAD = [
    thing(twin("0 -2 17 0 15 16 9 29 0 33"), SCALES, drop=0.8),
    flat(twin("0 -2 14.6 1 12 16 7 26 0 29"), "300810 c03848"),
    mirrored([line("10.6 3 11 11 8.4 19", "fffce8", (3.6, 2.4, 0.1)), line("6 26 6.4 21", "fffce8", (1.8, 0.1))]),
    line("0 16 1 28 -2 37 -7 44;-2 37 1 46", "f04058", (2.2, 1.4, 0.3), drop=0.6),
    thing(
        twin("0 -21 12 -19 21 -9 19 0 11 5 3 6! 0 4.6"),
        SCALES,
        drop=0.8,
        gloss=0.3,
        pattern=("scales", "204018", 3, 0.6),
    ),
    mirrored(
        [
            thing(
                "8 -5! 12 -11 19 -12! 16.6 -5",
                "fff870 ffa020",
                vol=0.3,
                on=flat(leaf(13.6, -4, 10, -90, 0.12), "100808"),
            ),
            line("6 -4.6 12 -11 20 -13.4", "284818", (1, 2.4, 1)),
            flat(oval(3.6, 1, 1.1, 0.7, -30), "101808"),
        ]
    ),
]
BODY = limb("70 100 50 106 28 106 18 90 30 70 32 48", (21, 23, 21, 18, 17, 20))
MARKINGS = [
    line("46 120 20 118 7 92 20 68 22 50", "f8f0a0", 12, pattern=("bands", "988838", 3.4), vol=0),
    flat(poly("52 80 90 80 90 120 56 120"), "583030 201418"),
    line("52 90 56 120;62 88 66 118;71 86 75 116", GOLD, 1.3),
    along([dot(0, 0, 0.5, GOLD)], "57 96 60 114", 7),
]

CARD = Recipe(
    description="A steam train crosses a viaduct out of a tunnel and rears up as a giant green snake with bared fangs, spilling gold coins past a lantern.",
    tags=tags(
        "snake train 1, smoke wheel green .8, lantern coin fang bridge tunnel .6, rust eye dusk red tongue brick "
        "danger .4, menacing .3"
    ),
    sun=(6, 30),
    light="e8f8a0",
    shade="402830",
    air="b8c858",
    steps=[
        sky("203018 688828 d8e060 f8d870", 116),
        hills(112, 8, "889040", 0.3, firs=6),
        thing(
            "58 60 70 36 86 22 106 18 108 110! 62 110!", "984828 481c14", vol=0.4, pattern=("marble", "301410", 13, 0.6)
        ),
        thing(arch(92, 78, 25, 34), "b89068 785040", bevel=1, pattern=("stone", "382018", 4), drop=0.8),
        flat(arch(92, 78, 17, 29), "080408"),
        hills(132, 6, "384820 141c10", firs=8),
        thing(
            poly("84 76 106 76 106 155 -6 155 -6 142 70 114")
            - arch(30, 160, 18, 22)
            - arch(58, 160, 20, 32)
            - arch(87, 160, 20, 46),
            "884828 301810",
            bevel=1,
            pattern=("brick", "201008", 3.4),
        ),
        line("94 77 92 100 70 117 -6 143", "281810", (3, 5, 6), pattern=("stripes", "a88860", 3)),
        line("92 77 90 99 69 115 -6 140", "e8f0c0", (0.5, 1.4), drop=0.7),
        copies(COACH, "92 77 .45 -14; 90 89 .6 -26; 85 103 .8 -30"),
        smoke("58 76 62 56 72 30 100 6", (6, 30), "f0f0d0", 0.9),
        clouds("62 44 70 28 96 12", 6, "fffce0 c8c8a8 787860", 2),
        thing(
            poly("56 94 55 80 50 73 65 71 62 79 64 92"), "484040 181418", gloss=0.4, on=line("49 76 66 74", GOLD, 1.4)
        ),
        thing(BODY, "88b030 589028", drop=0.9, gloss=0.3, pattern=("scales", "203010", 4, 0.6), on=MARKINGS),
        copies(cartwheel("f05028 982018"), "70 110 .7; 53 113 .95; 32 118 1.1", drop=0.7),
        line("71 113 54 117 33 122", STEEL, 1.6, smooth=False, metal=0.6, drop=0.6),
        group(HEAD, 31, 38, 1.08, 12, drop=0.7),
        line("4 140 4 108 7 105 11 107", "181010", 1.3),
        group(lantern(), 11, 107, 0.85),
        [
            group(coin(tilt), x, y, size, turn)
            for x, y, size, tilt, turn in (
                (94, 104, 1, 0.8, 0),
                (88, 112, 1.3, 0.5, 30),
                (95, 119, 1.5, 0.9, 0),
                (84, 124, 1.8, 0.7, -30),
                (92, 133, 2.2, 0.5, 20),
                (76, 136, 2.4, 0.9, 0),
                (86, 145, 2.8, 0.8, -20),
            )
        ],
        gloom(40, 76, 100, 0.5),
    ],
)
