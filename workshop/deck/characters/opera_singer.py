from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "a06844",
    width=1.08,
    length=0.93,
    plump=0.55,
    gape=1.9,
    mouth=0.85,
    lashes=1,
    lipstick="b81c34",
    nose=0.65,
    nose_width=1.1,
    nose_length=0.9,
    brow_lift=(0.6, 0.6),
    frown=-0.6,
    brow_weight=0.6,
    brows="180c0c",
    lips=1.2,
    lids=(0.8, 0.8),
    eyes=1.1,
    eye_shadow="c89040",
    gaze=(-0.5, -0.5),
    ears=0.85,
)
WORN = [
    Piece([*parted(0.7), Ball((0, -13, -3), (5.5, 4, 5))], "30201c", (0, -6, 9), 3, 0.7),
    tiara("f0c050", -10.4, 7, 4.4, 6),
    earrings("fff0d8", 1),
]
NOTE = thing(oval(0, 0, 1.9, 1.4, -20) + limb("1.6 0 1.6 -7! 4 -4.5", 0.6), "ffe090", vol=0.2)
GLOVE = "fff0dc"

CARD = Recipe(
    description="A stout, dark-skinned diva in a crimson gown, a crown and feathers sings with one arm flung out, between red stage curtains, with roses and musical notes.",
    sun=(-30, 10),
    light="ffe8c0",
    shade="582040",
    air="ff9878",
    steps=[
        sky("281028 602038 a84840", 130),
        glow(42, 50, 40, "ffc080", 0.75),
        beam("6 0 14 0 90 130 20 150", 0.4),
        [glow(x, 148, 12, "ffd080", 0.8) for x in (10, 90)],
        curtain("-2 0! 34 0! 24 40 8 80 12 150! -2 150!", "c82030 701020", 5),
        curtain("102 0! 62 0! 78 40 92 84 88 150! 102 150!", "c82030 701020", 5),
        [plume(p, "fff4e4 f8c8b0", 7) for p in ("62 36 66 20 76 14", "64 38 76 27 85 30", "60 34 56 18 48 11")],
        flesh(
            [
                *shoulders(57, 73, 22, 7.6),
                Rod((37, 81, 0), (20, 88, 0), 6.6, 5.4, 2),
                Rod((77, 81, 0), (87, 106, 0), 6.8, 5.6, 2),
                Ball((47, 91, 7), 9, 2),
                Ball((66, 91, 7), 9, 2),
            ],
            FACE.skin,
        ),
        curtain("36 112! 78 112! 92 130 98 152! 14 152! 22 130", "c82030 701020", 8),
        cloth(
            "31 88! 44 86 55 92! 68 85 80 87! 80 102 75 118! 56 124! 38 118! 32 102",
            "e83040 a01428",
            "44 106 46 114 47 122;68 106 66 114 65 122",
            pattern=("trellis", "f8b858", 7, 0.5),
        ),
        line("31 88 44 86 55 92! 68 85 80 87", BRASS, 1.6, drop=0.4),
        beads("46 70 50 78 57 80 64 77 68 70", "fff4e0", 11, 1.2),
        head(FACE, 57, 49, 1.84, (-18, -13, 7), WORN),
        arm(
            "18.6 86 18 85 16 67",
            GLOVE,
            (10, 10.4, 6),
            BRASS,
            hand(OPEN, GLOVE, -2, -15, 1.46, gloved=True),
            on_top=True,
        ),
        arm(
            "85 109 84.6 109 68 103",
            GLOVE,
            (11, 11, 6),
            BRASS,
            hand(REST, GLOVE, -58, 170, -1.46, gloved=True),
            on_top=True,
        ),
        copies(NOTE, "36 50 1 -10;29 42 1.2 10;37 33 .9 -15", halo="ffc060"),
        foliage("4 136 30 138 44 148 4 150;96 134 74 138 62 150 96 150", "487038 183020", 3, 160),
        [
            rose(x, y, r, "ffc0b8 f06878 901830")
            for x, y, r in ((13, 136, 6), (25, 141, 5), (86, 135, 6), (74, 141, 4.6), (55, 94, 3.6))
        ],
        gloom(50, 66, 90, 0.5),
    ],
)
