from workshop.deck.visions._bestiary import horse
from workshop.deck.visions._trinkets import knife
from workshop.painter.kit import *

APPLE = twin("0 -19! 10 -24 22 -18 26 -3 21 14 10 24 0 22", 36, 38, 1, -10)
RIDER = [
    horse("fff8ec e0d0c0", "382830", False),
    figure(-1, -16, 40, "284890", "sit", extras=thing(leaf(0, -74, 22, -140, 0.3), "f8c838")),
]


def peel(p: str, w: tuple[float, ...]) -> Steps:
    return [
        group(line(p, "fff0b8 e8c880", w, vol=0.2), 0, 1.5),
        line(p, "f04830 b81424", w, vol=0.35, gloss=0.3, pattern=("wood", "ff9050", 5, 0.3)),
    ]


CHART = [
    fill("fcf0c8 e8d098", ("waves", "68a0a8", 7, 0.5)),
    [
        [edge(land, "78a8a8", 4), thing(land, "a8c070 689050", bevel=0.6)]
        for land in (
            "-4 10 20 4 40 16 34 34 14 40 -4 34",
            "70 8 104 2 140 10 146 50 130 84 100 92 84 70 94 50 72 34",
            "48 40 60 38 64 50 52 54",
        )
    ],
    copies([thing(poly("-4 0 0 -8 4 0"), "a88058")], "10 24; 18 28; 24 20; 112 26; 120 32; 128 24; 104 82"),
    flat([star(44, 76, 17, 4, 0.2), ring(44, 76, 11, w=0.8)], "903028"),
    flat(star(44, 76, 11, 4, 0.25, 45), "304058"),
    along([flat(oval(0, 0, 1), "b02020")], "22 30 46 28 58 46 76 62 98 60", 22),
]

CARD = Recipe(
    description="The red peel of a floating apple spirals away as a road for tiny riders on white horses, past a knife and down to a map.",
    sun=(6, 4),
    light="fff4dc",
    shade="685088",
    air="e0ecec",
    steps=[
        sky("3878b0 98c8e0 fcf0d0", 108),
        flat(box(-5, 100, 110, 60), "a8c8d8 305878"),
        shade(poly("4 106 96 102 114 149 -8 155"), 0.7, 1.4),
        plane(
            "4 106 96 102 112 146 -8 152",
            140,
            100,
            [CHART, edge(box(3, 3, 134, 94), "884820", 1.2), [shade(box(x, 0, 35, 100), 0.22, 0.3) for x in (35, 105)]],
        ),
        clouds("-10 101 30 102 60 98 110 99", 4, "ffffff f0e8e0 d0d8e0", 2),
        clouds("66 30 90 20 112 26", 7, "ffffff e8ecf0 b8cce0", 2),
        clouds("-12 60 8 70 30 90", 8, "ffffff e0e8f0 a8c0dc", 2),
        shade(limb("60 128 88 137 75 143", 6), 0.5, 1.2),
        line("58 50 54 60 30 64 16 74;80 88 66 90 44 98 36 108", "d8b070 f8e0a0", (6, 7), vol=0.2),
        thing(
            APPLE,
            "fffce0 fff0b0",
            vol=0.5,
            on=[
                line("10 46 36 47 62 34;12 55 38 56 60 45", "c8a058", 0.5),
                thing(
                    "0 0! 70 0! 66 24! 40 38 6 38!",
                    "f85838 c01424",
                    vol=0,
                    drop=0.6,
                    pattern=("marble", "f89848", 14, 0.3),
                ),
                thing(arch(40, 58, 7, 11), "783018", vol=0),
                flat(arch(26, 53, 4, 6) + arch(52, 49, 4, 6), "583828"),
            ],
            gloss=0.5,
        ),
        line("33 20 32 12 35 5", "4c2c18", (1.6, 2.4)),
        thing(leaf(33, 13, 24, -12), "88c048 306828", on=line("33 13 56 8", "d0e890", 0.4)),
        peel(
            "61 28 64 42 52 58 28 68 15 76 24 85 52 84 76 78 87 84 76 95 50 103 36 111 46 121 72 124 84 132 74 142",
            (5, 7, 9, 9, 9, 8, 5),
        ),
        group(knife(), 80, 44, -1.3, -38, drop=0.4),
        copies(RIDER, "34 86 .4 0; 74 79 .33 -6; 60 102 -.3 -14; 64 125 .46 6; 24 70 -.22 -26"),
        flock("4 96 10 90 22 96", 5, 2.4, "486078"),
    ],
)
