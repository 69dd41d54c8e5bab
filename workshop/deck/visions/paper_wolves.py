from workshop.deck.visions._keepsakes import lantern, letter, scissors
from workshop.deck.visions._trinkets import bone
from workshop.painter.kit import *

CUT = poly(
    "32 -3 24 -8 21 -11 20 -18 16.6 -12 14 -17 12 -11 8 -13 7 -11 2 -13 2 -11 -4 -11 -14 -7 -20 -4 -28 -2 -37 6 -29 4 -30 6 -22 2 -19 0 -20 7 -27 13 -28 21 -24 21 -24 15 -15 9 -11 14 -12 20 -7 20 -7 13 -9 4 2 5 0 12 -4 19 1 19 6 8 10 6 15 11 20 18 25 18 18 8 14 1 18 0 27 5 28 3 26 1 25 2.4 24 0 23 1 21 -3 24 -3.4 25 -1 26 -3 28 0 29 -2 31 -1"
)


def handwriting(y: float) -> Steps:
    loops = [
        (x + n * 0.3 + (0, 0.7, 0.1, -0.3)[n % 4], y + (0.5, -0.2, -0.5 - (n * 7 + x + y) % 5 * 0.22, 0)[n % 4])
        for x in range(-30, 14, 7)
        for n in range(18)
    ]
    return [line(loops[start : start + 18], "483050", 0.15) for start in range(0, len(loops), 18)]


WOLF = [
    flat(
        CUT,
        "fff4d8 e8d0a0",
        drop=1,
        on=[
            [handwriting(y) for y in (-7, -3, 1, 5, 9)],
            shade(poly("12 -14 4 8 -4 -14"), 0.25, 0.1),
            shade(poly("-12 -10 -8 22 -40 22 -40 -10"), 0.2, 0.1),
        ],
    ),
    flat(poly("19 -8.4 23.6 -6 20.4 -5.6"), "d01010"),
    dot(31.4, -2.4, 1, "281818"),
    dot(-14, -1, 2.3, "b81c28"),
]

CARD = Recipe(
    description="Wolves cut out of handwritten letters circle a lantern on a dark floor, with the scissors, a sealed envelope and gnawed bones lying by.",
    sun=(50, 70),
    light="ffd898",
    shade="382018",
    air="604028",
    steps=[
        fill("684020 583418", ("planks", "180c04", 15, 0.7)),
        glow(50, 72, 48, "ffb050", 0.9),
        [
            group(flat(CUT, "100804"), x, y, size, turn, soft=0.7, a=0.75)
            for x, y, size, turn in ((48, 20, 1.45, 6), (94, 76, 1.3, 96), (52, 126, -1.4, -8), (4, 72, 1.3, -84))
        ],
        scatter(flat(poly("0 0 4 1 1 3"), "e8d0a0", drop=0.5), 40, (0, 0, 100, 150), (0.4, 1.1), 180),
        lighting("584048", (50, 72, 36, "e0b070")),
        group(WOLF, 50, 30, 1.05, 16),
        group(WOLF, 85, 75, 0.85, 104),
        group(WOLF, 53, 114, -1.1, 14),
        group(WOLF, 16, 68, 0.85, -72),
        shadow(50, 86, 11, 3),
        group(lantern(), 50, 53, 1.95),
        copies(bone(), "38 90 .7 25; 64 87 .6 -35; 86 14 .9 50", drop=0.7),
        gloom(50, 72, 105, 0.45),
        group(letter("e8d0a0 b89868"), 80, 138, 1.35, -14),
        group(scissors(), 22, 137, 1.7, -16),
        group(letter("d8b888 a88858"), 11, 11, 0.95, 24),
    ],
)
