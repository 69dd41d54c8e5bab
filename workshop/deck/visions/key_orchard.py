from workshop.deck.visions._bestiary import snake
from workshop.deck.visions._keepsakes import GOLD, key
from workshop.deck.visions._wildlife import apple
from workshop.painter.kit import *


def key_tree(seed: int) -> Steps:
    top = blob("-19 -28 -17 -42 -4 -50 12 -47 20 -36 16 -25 0 -26")
    return [
        shadow(4, 0, 16, 2.4, 0.6),
        line("0 0 -1 -12 1 -28;0 -14 -8 -24 -11 -32;0 -16 9 -28", "604028", (3.4, 2, 1.2)),
        foliage(top, "c8e060 58983c 205838", 2.4, 500, "e03828", 0.04).vary(seed),
        copies(group(key(), 0, 12, 1, 90), "-13 -27 .5; -5 -25 .55; 7 -26 .5; 14 -26 .55"),
    ]


DOOR = [
    fill("e04030 a02028", ("wood", "601018", 4, 0.3)),
    [
        [edge(box(x, y, 6, h), "601018", 0.8), thing(box(x, y, 6, h), "e05040", bevel=0.6)]
        for x in (2.8, 11.2)
        for y, h in ((3, 16), (24, 13))
    ],
    dot(17.8, 21.5, 1.2, GOLD, drop=0.6),
]

CARD = Recipe(
    description="An orchard tree bears golden keys among its apples, and a red door in the grass stands open on the stars as a snake slides towards it.",
    sun=(6, 8),
    light="fffcd0",
    shade="306058",
    air="e8f4b8",
    steps=[
        sky("287890 70b8b0 fcfcd0", 62),
        hills(58, 4, "98c880", 0.45),
        hills(66, 1, "e8f090 88c048 205030", depth=85),
        [shade(oval(x, y, r, r * 0.16, 8), 0.45, 1.4) for x, y, r in ((84, 98, 26), (20, 92, 18), (70, 148, 40))],
        [
            group(key_tree(seed), x, y, size, fog=fog)
            for seed, (x, y, size, fog) in enumerate(
                (
                    (72, 68, 0.26, 0.5),
                    (28, 68, 0.26, 0.5),
                    (22, 75, 0.42, 0.35),
                    (80, 84, 0.55, 0.15),
                    (6, 96, 0.85, 0),
                )
            )
        ],
        meadow(76, 152, "c8e068 408838", 3000, 4, "ffffff fff080", 0.04),
        shade(poly("66 103 96 92 84 84 50 96"), 0.6, 1),
        thing(poly("30 100 67 103 62 141 11 134"), "f8ecd0", bevel=0.7, drop=0.8),
        inside(
            poly("32 102.4 64.4 105 59.6 137.6 15.6 132"),
            [
                fill("080c30 283888"),
                smoke("20 130 40 120 62 108", (8, 14), "a878e0", 0.6),
                sparks(200, (12, 100, 66, 140), r=0.35),
                flat([star(36, 122, 3, 4, 0.25), star(52, 113, 2.2, 4, 0.25), star(50, 131, 1.8, 4, 0.25)], "fff8d0"),
                shade(box(0, 98, 90, 8), 0.9),
            ],
        ),
        plane("36 56 64 60 66 103 31 100", 20, 40, DOOR),
        line("36 56 64 60 66 103", "f88868", 0.9, smooth=False, drop=0.6),
        line(
            "104 142 96 100 97 60 90 28;97 62 78 36 50 24 22 22;92 34 74 12",
            "684428 382418",
            (13, 8, 5, 2),
            pattern=("wood", "281408", 4, 0.6),
        ),
        foliage("-6 -6 -4 26 14 38 40 44 62 50 84 58 106 66 106 -6", "78a838 205830 0c281c", 4, 2600),
        [
            [line([x, y - 9, x, y + 1], "38501c", 0.4), group(group(key(), 0, 12, 1, 90), x, y, size, turn, drop=0.5)]
            for x, y, size, turn in ((12, 10, 1, 6), (34, 12, 1.35, -5), (58, 12, 1.5, 4), (84, 26, 1.35, -4))
        ],
        copies(
            apple(),
            "23 12 .4; 47 14 .45; 72 26 .45; 90 14 .5; 72 52 .4; 76 104 .4; 73 145 .6 30; 86 112 .45 -20",
            drop=0.6,
        ),
        snake("99 148 88 140 91 130 82 124 74 132 67 127 68 119 60 117", 3.8, "f8d840 e08828", "382818"),
        meadow(147, 156, "509838 184828", 300, 8),
        rays(0.2),
    ],
)
