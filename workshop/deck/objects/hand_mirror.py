from workshop.deck.objects._props import GOLD, SILVER, eye, scallop
from workshop.painter.kit import *

GLASS = [
    fill("d8e4f0 8890c0 585888"),
    stain(oval(0, 0, 18, 13), "f0d0c4", 0.9, 3),
    group(eye(), 0, 0, 1.5, -24),
    shine(poly("-22 -4 0 -28 7 -28 -22 5"), 0.4, 0.4),
    line(
        "9 11 2 15 -4 26;9 11 20 6;9 11 14 20;9 11 12 -6 8 -14 11 -25;9 11 -6 11 -19 16;12 -6 20 -10",
        "ffffff",
        0.35,
        smooth=False,
        drop=0.5,
    ),
]
MIRROR = [
    thing(twin("0 24 7 26 3 33 2.4 42 4.6 53 2.6 58 0 61"), SILVER, metal=0.8, pattern=("sprig", "686088", 4, 0.5)),
    thing(oval(0, 0, 24, 29), SILVER, metal=0.8),
    along(dot(0, 0, 1.5, "f4f0f8", drop=0.4), arc(0, 0, 23.4, 28.4)[::3], 40),
    inside(oval(0, 0, 19.4, 24.4), GLASS, (GOLD, 1.1)),
    group(scallop(SILVER), 0, -26, 0.75),
]

CARD = Recipe(
    description="An eye stares out of a cracked silver hand mirror that lies on lilac silk with roses, pearls and a scallop shell.",
    sun=(15, 5),
    light="fff0e8",
    shade="483068",
    air="c0a8d8",
    steps=[
        group(fill("b898d8 8868b0", ("folds", "584080", 17, 0.6)), 0, 0, 1, -50),
        thing(cog(50, 50, 42, 36, 0.05), "d8c4e8", vol=0, a=0.35, pattern=("lace", "ffffff", 9)),
        along(dot(0, 0, 1.7, "fff4ec", drop=0.7), "60 96 66 84 80 88 90 78 86 64 96 52", 21),
        group(MIRROR, 55, 40, 0.98, 24, drop=1),
        line("18 30 12 50 16 68", "386038", 1, drop=0.6),
        thing([leaf(13, 46, 11, -10), leaf(13, 52, 9, 200), leaf(16, 26, 13, -60)], "68a060 285038", drop=0.6),
        group([rose(17, 29, 11), rose(15, 66, 7.4, "f8a0b0 d05070 781c40")], drop=0.8),
        group(scallop(), 60, 86, 1.25, 20, drop=0.7),
        flock("20 80 30 92", 5, 5, "e04060 a01830", "petal", 6),
        gloom(52, 44, 72, 0.6),
    ],
)
