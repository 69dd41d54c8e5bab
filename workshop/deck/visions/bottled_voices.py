from workshop.deck.visions._keepsakes import bottle
from workshop.deck.visions._trinkets import blaze
from workshop.painter.kit import *


def jar(contents: Steps, c: str = "78c868 205838") -> Steps:
    glass = twin("0 -28 7 -28! 7 -25.6 11 -22 11.4 -10 11 -1 8 0 0 0")
    return [
        glow(0, -12, 20, c[:6], 0.3),
        inside(glass, [flat(glass, c), contents, shade(limb("11 -24 11 0", 4), 0.6, 1.2)]),
        edge(glass, "b8e8b8", 0.45),
        line("-7.6 -21 -8.8 -16 -8.6 -5", "ffffff", (1.2, 0.5), a=0.65),
        thing(box(-8, -31, 16, 4, 0.8), "b88850 584020", drop=0.5),
    ]


def eyeball(iris: str, look: float) -> Steps:
    veins = line("-8 -2 -6 -1 -4 -2.4;-6 5 -4 3 -3 4;8 1 6 2 4 1;2 -8 1 -6 2 -4", "c02830", 0.25)
    pupil = [flat(oval(look, 1, 4), iris), edge(oval(look, 1, 4), "101810", 0.4), flat(oval(look, 1, 1.7), "080808")]
    return thing(oval(0, 0, 8), "fffce8 e8d0b0", on=[veins, pupil], gloss=0.7, vol=0.6)


def staring(iris: str, look: float) -> Steps:
    return jar([line("0 -8 -4 -3 3 -2 7 -4", "b84848", (2.4, 0.6)), group(eyeball(iris, look), 0, -14)])


FLAME = jar([glow(0, -10, 14, "ff8020"), blaze(0, -1, 14, 22)], "a03810 481008")
STORM = jar(
    [
        rain(30, (-11, -16, 11, 0), size=3),
        flat(poly("1 -17 -4 -8 0 -9 -2 -1 5 -11 1 -10 4 -17"), "fff880"),
        clouds("-9 -19 9 -19", 3.4, "d0d8e8 788098 404860", 2),
    ],
    "485888 182038",
)
EGG = jar(
    thing(
        twin("0 -21 5 -17 7.4 -8 5 -2 0 -.6"),
        "fffae0 e0c898",
        on=line("-7 -11 -3 -13 -1 -10 2 -14 7 -11", "403020", 0.4, smooth=False),
    ),
    "286050 103028",
)
SCREAM = jar(
    [
        thing(oval(0, -13, 7, 10), "d06068 902838"),
        flat(
            oval(0, -13, 5, 7.4),
            "180408",
            on=[
                flat(oval(0, -6, 3.4), "c04050"),
                flat(box(-5, -21, 10, 4.4), "fff8e0", pattern=("stripes", "a09070", 1.6)),
            ],
        ),
    ]
)


def plank(y: float) -> Steps:
    return [
        shade(box(-4, y, 108, 10), 0.9, 2),
        thing(box(-4, y, 108, 4), "806838 302410", bevel=0.6, pattern=("wood", "201408", 5, 0.4)),
    ]


CARD = Recipe(
    description="Crowded green shelves of jars hold staring eyes, flames, storms and an egg; one jar lies broken and its eye has rolled out, under cobwebs.",
    sun=(30, 40),
    light="e0ffb0",
    shade="183828",
    air="407850",
    steps=[
        fill("102818 081810", ("planks", "000000", 14, 0.5)),
        [
            copies(bottle("285838 102818"), f"24 {y} 1.2; 50 {y} 1.3; 73 {y} 1.1; 98 {y} 1.3", fog=0.1)
            for y in (34, 76, 112)
        ],
        plank(34),
        group(STORM, 12, 34, 0.85),
        group(staring("4880c0", 2), 36, 34, 1),
        group(FLAME, 61, 34, 0.8),
        group(staring("905820", -2), 86, 34, 0.9),
        plank(76),
        group(FLAME, 15, 76, 1.1),
        group(EGG, 43, 76, 1),
        group(staring("d8a020", -1), 76, 76, 1.3, 0, 0.88),
        plank(112),
        group(staring("48a070", 3), 11, 112, 0.75),
        group(SCREAM, 35, 112, 0.98),
        group(STORM, 62, 112, 0.95),
        group(staring("a03030", -3), 87, 112, 0.7),
        thing(box(-4, 134, 108, 20), "483818 181008", vol=0, pattern=("boards", "100804", 8, 0.5)),
        thing("14 139 36 135 74 138 84 145 60 150 30 147", "98e068 307838", gloss=0.9, vol=0.2),
        thing(
            blob("22 143! 10 143 8 132 9 121 14 117! 20 117! 17 123! 22 127! 19 132! 27 137! 33 133! 33 141"),
            "a0e0b0 408868",
            a=0.75,
            bevel=0.6,
            gloss=0.8,
        ),
        line("11 123 10.4 132 11 139", "ffffff", (1.2, 0.5), a=0.7),
        thing(box(-8, -2, 16, 4, 0.8).at(10, 146, 1, 8), "b88850 584020", drop=0.6),
        copies(
            thing(poly("0 0 7 -2 3 3"), "d8ffe0 68a888", bevel=0.3),
            "4 146 1; 38 146 1 40; 84 140 1.2 100; 88 147 .9; 44 137 .7 10",
        ),
        line("60 138 50 132 42 141 32 138 24 140;60 140 54 146 46 144", "d85858 882028", (3.4, 1.6, 0.8), gloss=0.5),
        shadow(67, 145, 11, 2),
        group(eyeball("3898b8", 0), 66, 134, 1.4),
        lighting(
            "809888", (15, 66, 34, "ffa040"), (72, 62, 36, "908060"), (62, 134, 34, "908070"), (60, 24, 22, "ff9030")
        ),
        cobweb(101, 37, 30, 90, 180),
        cobweb(-1, -1, 28, 0, 90),
        cobweb(101, 115, 22, 90, 180),
    ],
)
