from workshop.deck.objects._props import cake
from workshop.deck.visions._keepsakes import GOLD, teacup
from workshop.painter.kit import *

COAT = "ffa030 e05810"
INK = "20100c"


def armchair(c: str) -> Steps:
    """In mid-stride on its clawed feet, with a tasselled tail."""
    return [
        line("-10 -10 -15 -5 -14 0; -5 -10 -3 -4 -6 0; 7 -10 5 -4 7 0; 11 -10 17 -7 18 -3", "583018", (3, 1.4, 2.4)),
        line("-13 -14 -20 -18 -19 -28", GOLD, (1, 0.8, 2.4)),
        thing(twin("0 -40 9 -38 13 -33 11 -14! 0 -14"), c, vol=0.6, pattern=("diamonds", "301020", 5, 0.25)),
        thing(box(-13, -14, 26, 6, 1.6), darker(c, 0.25)),
        thing(box(-10, -19, 20, 6.4, 3), lighter(c, 0.15), drop=0.8),
        mirrored([thing(limb("13 -22 12 -11", (7, 4.6)), c, drop=0.8), line(spiral(13, -22, 2.2, 1.5), "ffe0a0", 0.3)]),
    ]


def stripes(p: str) -> Step:
    return flat(limb(p, (0.3, 2.4, 0.2)), INK)


HEAD = [
    mirrored([dot(10, -11, 4, COAT), flat(oval(10, -11, 2), INK)]),
    thing(
        twin("0 -13 9 -11 13 -3 16 3! 13 4! 14 8! 8 10 0 13"),
        COAT,
        drop=0.7,
        on=mirrored(
            [
                flat("5 3 15 1 14 12 0 14", "fff4e0"),
                stripes("16 2 12 4 8 4; 14 7 10 8 7 7; -3 -11 0 -10 5 -11.4; -3 -8 0 -7 4 -8.4"),
            ]
        ),
    ),
    mirrored([thing(oval(2.8, 7, 3.8, 3), "fffaf0", drop=0.5), line("4 7 17 6; 4 8 16 11", "ffffff", 0.2)]),
    flat(poly("-2.4 3.4 2.4 3.4 0 6.4"), "a03840"),
    thing(twin("0 -4 6 -6.4 16 -9! 12 0 6 2.4 0 0"), "9048c8 482080", gloss=0.5, drop=0.7),
    edge(twin("0 -4 6 -6.4 16 -9! 12 0 6 2.4 0 0"), GOLD, 0.6),
    mirrored([flat("3 -1! 6 -3.6 9.6 -3! 7 0", "f0f870"), flat(oval(6.3, -1.8, 0.6, 1.4), INK)]),
]
TIGER = [
    line("14 -4 24 -12 21 -28 24 -38", COAT, 4.4, pattern=("bands", INK, 4, 0.9)),
    thing(
        "-8 -44 8 -45 15 -28 20 -8 14 0 -14 0 -13 -22",
        COAT,
        on=[
            flat(oval(-7, -22, 7, 20), "fff4e0"),
            stripes(
                "12 -40 6 -37 0 -38; 16 -32 8 -29 1 -30; 19 -24 11 -21 2 -23; 21 -15 13 -13 4 -15; 20 -6 12 -5 6 -8"
            ),
        ],
    ),
    thing(
        limb("2 -35 -10 -26 -20 -35", (9, 7, 6)),
        COAT,
        drop=0.8,
        on=stripes("-1 -38 1 -33 2 -28; -7 -33 -6 -28 -5 -23; -12 -33 -15 -29 -16 -26"),
    ),
    group(teacup(), -23, -38, 0.62),
    smoke("-23 -46 -25 -52 -22 -58", (2, 4)),
    group(HEAD, -1, -52, 1.05, -8),
]
BARS = ";".join(f"42 12 {42 + (x - 42) * 0.7} 21 {x} 40 {x} 94" for x in range(2, 84, 10))

CARD = Recipe(
    description="Armchairs prowl inside a great jungle cage at sunset, while a striped tiger in a purple mask takes tea outside, with a pink cake and a boiled egg.",
    tags=tags(
        "tiger cage armchair 1, mask stripe .8, cake teacup .7, egg jungle orange .6, green table sunset tea .5, "
        "leaf zoo sun .4"
    ),
    sun=(30, 44),
    light="ffd090",
    shade="183830",
    air="f0a050",
    steps=[
        sky("883828 f88028 ffd878", 70),
        moon(34, 42, 11, "fff4c0", 0),
        [fronds(x, y, 22, "a07030 586028", n=8, fan=110) for x, y in ((8, 66), (56, 68), (90, 56))],
        hills(72, 2, "407038 0c2818", depth=70),
        thing(oval(42, 93, 45, 10), "a02820 501410", vol=0.2),
        thing(oval(42, 89, 44, 10), "f0c870 b88038", vol=0.1, pattern=("fur", "885020", 3, 0.5)),
        [
            [shadow(x, y, 16 * abs(size)), group(armchair(c), x, y, size, turn)]
            for c, x, y, size, turn in (
                ("6878c8 303878", 44, 82, 0.62, 8),
                ("38a898 105858", 65, 86, -0.8, 10),
                ("e84058 881838", 23, 93, 1.0, -8),
            )
        ],
        line(BARS + ";2 40 42 44 82 40;2 93 42 97 82 93", "182018", 1, rim=0.8),
        thing([oval(42, 12, 5, 2.4), ring(42, 7, 3, w=1.2)], GOLD, metal=0.5),
        fronds(104, 6, 40, "389050 082818", 140, 6),
        vines(-2, 20, -2, 30, "287040 082818", 6),
        fronds(102, 108, 32, "389050 082818", -110),
        meadow(104, 152, "286838 082014", 600, 5),
        shadow(76, 148, 22),
        group(TIGER, 72, 148, 1.02),
        curtain("-2 131! 56 131! 58 154! -2 154!", "fff4dc b8b098", 7),
        thing(oval(27, 131, 30, 7), "fffcf0 e8dcc0", vol=0.15),
        group(cake(), 18, 131, 1.35),
        thing(twin("0 -17 3 -14.6 4.4 -9 0 -5", 44, 134), "fff0d8 e0b080", gloss=0.3, drop=0.6),
        thing(twin("0 -8 4.8 -8.6! 3.6 -4 1 -2.4 3.4 0! 0 .4", 44, 134), "4878d0 203880", gloss=0.5, drop=0.6),
        gloom(50, 82, 110, 0.3),
    ],
)
