from workshop.deck.visions._keepsakes import GOLD, bell, coin, teacup
from workshop.painter.kit import *


def camel(c: str, ink: str) -> Steps:
    return [
        line("-8 -22 -12 -11 -15 0;7 -22 11 -12 8 -1", darker(c, 0.45), (3.4, 1.3, 1.6), smooth=False),
        line("-9 -22 -6 -11 -7 1;8 -22 15 -13 17 1", c, (4, 1.5, 1.8), smooth=False),
        copies(thing(oval(0, 0, 2.4, 1), GOLD), "-14 0 1; 9 -1 1; -6 1 1; 18 1 1"),
        line("-13 -38 -22 -40 -23 -30 -13 -25", c, 2.4, gloss=0.5),
        line("11 -27 20 -30 22 -42 25 -49 31 -48", c, (8, 4.6, 3.6, 3), gloss=0.5),
        dot(26, -49.4, 0.6, "201020"),
        thing(
            oval(0, -32, 16, 13),
            c,
            gloss=0.8,
            pattern=("sprig", ink, 6),
            on=[
                flat(twin("0 -46 8 -46! 8 -29! 0 -26"), ink, pattern=("diamonds", "f8c850", 3.4)),
                line("-8 -29 0 -26 8 -29", GOLD, 1),
            ],
        ),
        thing(arch(0, -43, 15, 6), c, gloss=0.7, drop=0.5),
        line("-8 -43 8 -43", GOLD, 1),
        dot(0, -50.4, 2, GOLD),
        line("19.6 -41 24.6 -40", "c02030", 1.3),
        group(bell(), 27, -41, 0.52),
    ]


def dune(crest: str, c: str) -> Steps:
    return flat(crest + " 110 160! -10 160!", c, pattern=("wood", "b05868", 9, 0.25))


CARD = Recipe(
    description="Teapots on long camel legs cross pink dunes at sunrise, roped together and hung with bells, spilling a trail of coins.",
    sun=(8, 16),
    light="fff0d0",
    shade="784078",
    air="f8b8a8",
    steps=[
        sky("703880 e87090 ffc090", 26),
        glow(14, 20, 30, "ffc880", 0.5),
        flat(oval(14, 18, 7), "ffffff fff0b0"),
        hills(25, 4, "d888a0 e8a098", 0.3),
        dune("-10 40! 24 33 58 38 84 28 110 34!", "ffd0a8 d87880"),
        flat("84 28! 110 34! 110 62! 84 54 90 42", "985080 b86888"),
        dune("-10 58! 14 50 50 62 80 64 110 56!", "ffd8b0 e88880"),
        flat("14 50! 22 60 10 72 22 92! 70 96! 70 70 50 62", "703868 d88080 e89888", angle=20),
        dune("-10 100! 20 88 60 92 110 76!", "ffe0b8 f09888 b85870"),
        flat("110 76! 84 86! 94 102 84 122 100 156! 110 156!", "583060 884870"),
        shade(limb("34 133 60 139 100 150", (8, 12, 26)), 0.6, 1.2),
        shade(limb("74 87 100 98", (5, 12)), 0.6, 1),
        shade(limb("44 52 80 60", (2, 6)), 0.5, 0.8),
        rope("52 43 62 40 70 35", "602830", 0.4),
        rope("66 64 58 58 48 40", "602830", 0.6),
        group(camel("fff8f0", "289080"), 72, 40, -0.24, cast=(1.6, 0.4)),
        group(camel("f8c850", "a03020"), 44, 52, -0.38, cast=(1.6, 0.4)),
        group(camel("48b0a8 207078", "fff0d0"), 76, 86, -0.68, cast=(1.2, 0.45)),
        rope("56 56 52 72 36 88 14 88", "703828", 1.1),
        group(camel("ffffff d8d8f0", "2848a0"), 38, 132, 1.22, cast=(1.1, 0.3)),
        smoke("77 72 82 66 90 62 98 52", (1.4, 7), "ffffff", 0.6),
        along(group(coin(0.9), 0, 0, 1.2), "24 106 16 114 13 128", 4),
        scatter(coin(0.5), 16, (4, 134, 40, 148), (1, 1.5)),
        shadow(88, 145, 12, 2),
        group(teacup(), 82, 144, 0.95, 8),
    ],
)
