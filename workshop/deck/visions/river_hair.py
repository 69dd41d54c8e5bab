from workshop.deck.visions._kit import *
from workshop.painter.kit import *

COPPER = "e88838 c05828"
WOMAN = person(
    face("woman", "calm"),
    hair("parted", "d87030"),
    Clothes("5888a8", "", "", skirt=0.97, flare=3),
    "4 -8; 5 -38; -5 -27 4; 17 -38 12; -26 -7; -27 -6 2",
    -62,
    (-8, 12, 20),
    (Hand(REST, -20, -130), Hand(GRIP, 0, 170)),
)
COMB = Cutout(
    group(
        flat([box(-6, 0, 12, 2, 0.8), *(box(x - 0.3, 0, 0.6, 5) for x in range(-5, 6))], "fff4d8"), 22, -44, 0.8, -20
    ),
    12,
)
HAIR = tresses("d87030 c86028", "9 -53 0 2; 15 -50 2 4.4; 21 -38 4 5; 24 -18 4 5; 30 -4 4 6 3; 42 0 4 5 1")
LEFT, RIGHT = "58 68 72 76 62 86 34 96 26 112 40 132 30 156", "66 66 86 75 78 91 52 102 52 112 78 130 84 156"
RIVER = "58 68! 72 76 62 86 34 96 26 112 40 132 30 156! 84 156! 78 130 52 112 52 102 78 91 86 75 66 66!"

CARD = Recipe(
    description="A giant woman sits among green woods, combing her copper hair. It pours down the valley and becomes a river, which runs under a stone bridge and past a water mill.",
    sun=(100, 0),
    light="fff0c8",
    shade="607078",
    air="e8e8c8",
    steps=[
        sky("90c0c0 f8ecc0", 62),
        hills(58, 3, "90b0a0", 0.4),
        hills(66, 0.8, "a8c070 589050 306840", depth=86),
        [
            tree(x, y, h, "504030", "a8c860 386838", leaf=h / 12, levels=5)
            for x, y, h in ((88, 68, 7), (94, 72, 8), (12, 92, 13), (22, 86, 10))
        ],
        stain(RIVER, "305038", 0.8, 1.2),
        flat(RIVER, "c86028 e09040 88b8a8 4898b0 307898"),
        shadow(30, 69, 24, 2.4, 0.6),
        group(model(WOMAN, HAIR, COMB), 36, 71, 0.86),
        foliage("2 71 10 67 20 68.4 34 68 48 69 52 73 20 74", "a8c860 487838", 1.3, 900),
        strands("53 54 56 64 62 70 72 76", "60 54 64 63 72 68 84 74", "f0a050 b85020", 70, 0.35),
        inside(poly("0 50 120 50 120 104 0 112"), strands(LEFT, RIGHT, "f8b860 b85020", 90, 0.3, 0.7), soft=5),
        inside(box(-20, 112, 140, 60), strands(LEFT, RIGHT, "e0f8f0 58a8c0", 60, 0.3, 0.6), soft=5),
        shade(poly("27 117 60 117 64 122 31 123"), 0.7),
        thing(
            blob("18 118! 20 111 42 104 64 110 67 118!") - oval(42, 119, 14, 10),
            "e0d0b0 a89880",
            bevel=0.6,
            pattern=("stone", "686058", 2.4, 0.5),
        ),
        foliage("15 119 17 115 23 117 24 120;62 120 63 116 69 116 70 120", "a8c860 386838", 1.2, 200),
        shadow(88, 131, 13, 2),
        thing(
            box(78, 115, 18, 16),
            "f8ecd0",
            bevel=0.4,
            on=[flat(box(88, 119, 3.4, 4), "485068"), flat(arch(90, 131, 4, 6), "805038")],
        ),
        thing(poly("75 116 80 106 94 106 99 116"), "b85038", bevel=0.5, pattern=("tiles", "783020", 2), drop=0.5),
        thing(
            [ring(76, 127, 7, w=1.4), *(box(-0.4, -8.4, 0.8, 16.8).at(76, 127, 1, t) for t in range(0, 180, 30))],
            "785030",
            drop=0.5,
        ),
        ripples(74, 135, 7),
        meadow(132, 152, "78a858 306038", 300, 6, "fff8d8", span=(-2, 30)),
    ],
)
