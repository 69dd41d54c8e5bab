from workshop.deck.locations._furniture import hive
from workshop.deck.objects._animals import bee, rabbit
from workshop.deck.objects._props import GOLD, apple
from workshop.painter.kit import *


def apple_tree(
    shape: str, trunk_line: str, w: float, fruit: tuple[float, float, float, float], n: int, size: float
) -> Steps:
    return [
        line(trunk_line, "886040 503828", (w, w * 0.6, w * 0.3), pattern=("rust", "302018", 2, 0.4)),
        foliage(shape, "d8e868 68a838 1c5034", w * 0.32, 1700),
        scatter(apple(), n, fruit, (size, size), 20),
    ]


BASKET = [
    shadow(0, 0, 13),
    copies(apple(), "-5 -5 .6 -10;5 -5 .6 14;0 -7 .6"),
    thing(poly("-10 -8 10 -8 7.6 0 -7.6 0"), "e0b060 a87030", pattern=("brick", "583818", 1.4)),
    line("-10 -8 -6 -17 6 -17 10 -8", "b88040", 1),
]

CARD = Recipe(
    description="Morning in a walled apple orchard, with straw beehives, a ladder against a tree, a blue door and a rabbit in the grass.",
    sun=(20, 12),
    light="fff8c8",
    shade="285048",
    air="e0f0c0",
    steps=[
        sky("88c8d8 f8f8d0", 50),
        glow(20, 16, 30),
        clouds("50 26 76 20 100 28", 7, "ffffff d0e0e0", 2),
        hills(38, 2, "88b888", 0.4, firs=8),
        flat(box(0, 40, 150, 27), "e09868 b87050", pattern=("brick", "784838", 2.2, 0.6), fog=0.12),
        thing(box(0, 38.4, 150, 2.4), "e8d8b0", bevel=0.4, drop=0.6),
        inside(
            arch(72, 67, 14, 23),
            [
                fill("3888b8 206088", ("planks", "103048", 3)),
                flat(box(76.6, 40, 4, 30), "fff8c0"),
                dot(75, 57, 0.7, GOLD),
            ],
            ("f0e0b8", 1.8),
        ),
        foliage("82 38 98 37 100 52 90 50 86 44;44 38 62 37 58 46 48 50", "a8c858 306038", 1.4, 500),
        hills(66.4, 0.3, "c8e068 488830", depth=36),
        stain("68 67 77 67 72 78 84 100 54 100 62 78", "f0e0a0", 0.85, 0.8),
        shade("24 78 50 74 62 80 40 86;108 88 140 82 156 92 126 97", 0.45, 1.4),
        shade("60 68 150 68 150 72 82 72;-4 82 30 80 58 90 30 92", 0.35, 1),
        meadow(67, 90, "d8e878 68a838", 1500, 3.4, "ffffff fff070", span=(0, 60)),
        meadow(67, 90, "d8e878 68a838", 1500, 3.4, "ffffff fff070", span=(79, 150)),
        apple_tree(
            "-4 36 2 18 16 12 32 16 44 28 42 42 26 46 6 48",
            "20 79 22 62 18 46 10 34;21 60 28 46 34 36",
            5.6,
            (2, 20, 38, 43),
            13,
            0.36,
        ),
        copies(hive(), "37 76 .8;50 81 1.05"),
        apple_tree(
            "84 18 92 2 120 -8 156 -6 158 40 138 44 120 36 98 36",
            "128 93 125 70 129 48 138 28;126 62 116 42 106 28",
            9.6,
            (92, 4, 148, 36),
            19,
            0.5,
        ),
        group(ladder("102 93 116 32", 8.4, "f8e0a8"), drop=0.5, cast=(1.2, 0.08)),
        group(BASKET, 90, 95),
        copies(apple(), "118 97 .5 40;140 96 .55 -20"),
        shadow(24, 96, 11),
        group(rabbit("d8b080 a88058"), 22, 96, 0.95),
        meadow(95, 104, "78b040 204828", 700, 6, "ffffff fff070", 0.04),
        copies(bee(), "58 54 .75 -10;44 52 -.6;63 68 .55 20;34 58 .45"),
        rays(0.25, 140),
        lighting("b0b8c8", (44, 48, 80, "686030")),
    ],
)
