from workshop.deck.visions._bestiary import goldfish
from workshop.deck.visions._keepsakes import cartwheel, coin, scissors
from workshop.deck.visions._wildlife import conch, scallop
from workshop.painter.kit import *

COPPER = "ffc070 e87028 a03810 681c0c"
RIVER = (
    "22 10 42 6 58 18 66 36 82 52 86 72 70 94 62 110 80 128 92 156! 40 156! 34 132 24 114 36 92 50 74 46 58 34 48 20 30"
)
FACE = "24 20 34 15 44 22 45 34 40 43 33 46 26 41 22 31"
BRIDGE = [
    shade(box(-30, 2, 62, 14), 0.7, 1.6),
    thing([limb([x, 0, x, 16], (2, 1.1)) for x in range(-26, 27, 4)], "fff4dc c8b490", drop=0.7),
    thing(
        "-36 3! -33 -5 0 -11 33 -5 36 3! 0 0",
        "fffae8 d8c4a0",
        bevel=1,
        drop=0.8,
        on=line("-34 -1 0 -5.6 34 -1", "b09870", 3.4),
    ),
    figure(-8, -5, 10, "204890", "walk"),
    figure(12, -4.6, 9, "a01830", "walk", skirt=0.8),
]
COPSE = [
    shadow(2, 0.4, 4),
    thing(
        [oval(0, -4, 3), oval(-2.2, -2, 2.2), oval(2.2, -2, 2.4)],
        "68a048 103828",
        pattern=("leaves", "a8d070", 1.4, 0.5),
    ),
]
CROPS = ("386840", "78a048", "285840", "a8b050", "488048")


def field(column: int, row: int) -> Step:
    furrows = ("stripes" if (column + row) % 2 else "bands", "184028", 1.4, 0.35)
    return flat(
        box(column * 22 + row * 7 % 9, row * 14, 21, 13, 1), CROPS[(column * 2 + row * row) % 5], pattern=furrows
    )


MERMAID = [
    thing(
        [limb("24 66 15 82 18 98 10 110", (17, 15, 8, 3)), leaf(10, 109, 16, 70, 0.3), leaf(10, 109, 15, 140, 0.3)],
        "60e0c8 107888",
        pattern=("scales", "084050", 3, 0.7),
        gloss=0.4,
        drop=0.9,
    ),
    thing(
        [
            limb("32 42 30 52", 7),
            blob("18 52 30 48 40 53 36 62 32 70 24 74 16 70 20 61"),
        ],
        "ffe0c0 e0a080",
        drop=0.8,
    ),
    thing(
        "17 67! 24 70 33 68! 30 78 22 84 13 80", "58d8c0 209098", pattern=("scales", "084050", 3, 0.7), seam=0, vol=0.4
    ),
    thing(
        [
            limb("19.6 54 12.6 65 8.6 76", (6.4, 4.6, 3), smooth=False),
            limb("38.6 54.6 43.6 66 33 71", (6.4, 4.6, 3), smooth=False),
            oval(8, 78, 2.1, 2.8, 15),
            oval(31, 71.6, 2.8, 2.1, -15),
            limb("6.6 79 5.4 83; 7.8 80 7 84; 9 80 8.8 83.6; 9.6 77 11.4 80", 1.1),
            limb("30 70.6 25.6 71; 29.6 71.8 25.4 72.8; 30 73 26.4 74.4; 32 70 29 68.4", 1.1),
        ],
        "ffe0c0 f0b898",
        seam=0,
    ),
    copies(scallop("f8c0e0 a860a8"), "24 62 .46 -6; 33 63 .46 18"),
    thing(
        FACE, "ffe8d0 f0b898", vol=0.5, drop=0.7, on=[stain([oval(27, 36, 2.6), oval(40, 34, 2.6)], "f07868", 0.5, 1)]
    ),
    line("25.6 30.6 28 32 30.6 30.4; 35.4 29.6 38.4 30.8 41 28.8", "402018", (0.3, 0.8, 0.3)),
    line("25 27.4 27.6 26.4 30 27; 35 26.2 38 25 41 25.6; 32.6 32 32.4 36 34.4 36", "b06840", 0.35),
    flat("30.6 39.8! 33.4 38.6 36.6 39! 34 41.4", "c83040"),
    strands("31 13 22 18 19 28 22 40", "33 18 27 22 23 29 23 38", COPPER, 60, 0.6),
    strands("31 12 46 14 52 32 60 50", "32 19 42 24 46 38 48 56", COPPER, 110, 0.6),
]

CARD = Recipe(
    description="Seen from above, a sleeping mermaid's copper hair flows as a river through green fields, crossed by a bridge shaped like a comb, with fish, coins, a mill wheel and scissors.",
    tags=tags(
        "mermaid hair river 1, bridge comb .8, fish scissors wheel shell .7, coin green orange .6, field woman "
        ".5, house .4, mill tree .3"
    ),
    sun=(0, 10),
    light="fff0c8",
    shade="204038",
    air="a0c890",
    steps=[
        fill("183828"),
        group([field(column, row) for column in range(-4, 4) for row in range(-7, 7)], 50, 75, 1, -20),
        scatter(COPSE, 46, (-2, 2, 102, 150), (0.6, 1.15)),
        town("72 20 94 14", 4.6, "fff0d8", "b04828", 7, rise=3),
        shade(blob(RIVER).at(2, 2), 0.9, 2),
        thing(RIVER, "b04818 702408", vol=0.3),
        strands(
            "26 12 46 54 50 76 35 96 26 114 35 132 42 156",
            "44 7 74 44 85 70 69 94 61 110 78 128 90 156",
            COPPER,
            420,
            0.45,
        ),
        strands(
            "40 20 56 50 62 74 48 96 40 114 50 132 58 156",
            "46 16 66 46 74 72 58 94 50 112 62 130 72 156",
            "ffe0a0 f89040",
            50,
            0.3,
        ),
        shade(limb("50 60 54 76 36 98 28 114", 7), 0.6, 2),
        shine(limb("56 22 66 44 78 56", 6), 0.5, 2),
        stain(blob("26 112 62 108 80 128 94 160 40 160 34 132"), "208898", 0.8, 4),
        strands("30 112 38 132 44 156", "60 110 76 128 88 156", "c8f8f0 f89040 58c0c0", 70, 0.3),
        strands("46 12 66 22 72 40 88 46", "52 18 70 40 90 54 92 76", COPPER, 14, 0.4),
        [ripples(x, y, 10) for x, y in ((48, 124), (66, 140))],
        MERMAID,
        group(BRIDGE, 58, 88, 0.86, 24),
        thing(box(84, 98, 14, 14), "fff0d8 c8b090", bevel=0.4, drop=0.9),
        thing(poly("81 99 91 88 101 99"), "a03828", bevel=0.5),
        flat(arch(93, 112, 4, 7), "402818"),
        group(cartwheel("f0d098 a07040"), 75, 112, 1.2, drop=0.8),
        group(goldfish("108898 58d8d8 e0ffff"), 68, 58, 0.72, 60, drop=0.7),
        group(goldfish(), 46, 120, 0.85, 30, drop=0.7),
        copies(coin(), "62 134 1.7; 70 141 1.9; 56 143 1.6; 78 146 1.4; 64 148 1.2", drop=0.6),
        shadow(88, 40, 11),
        group(conch(), 88, 39, 0.9, 10),
        group(scallop(), 48, 19, 0.6, 40),
        lighting("a8b0b8", (32, 34, 60, "806038"), (58, 110, 44, "606040")),
        gloom(48, 70, 110, 0.35),
        group(scissors(), 22, 137, 1.55, -10, drop=0.9),
    ],
)
