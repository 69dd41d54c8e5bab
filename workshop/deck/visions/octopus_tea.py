from workshop.deck.visions._keepsakes import GOLD, teacup, top_hat
from workshop.painter.kit import *

SKIN = "ff9068 e04848"


def tentacle(p: str, w: float) -> Steps:
    sucker = [thing(oval(0, 0.27, 0.2), "ffe8d0", vol=0.3), flat(oval(0, 0.27, 0.09), "c85858")]
    return [
        line(p, SKIN, (w, w * 0.75, w * 0.5, w * 0.15), gloss=0.4, drop=0.7, pattern=("dots", "b82840", 2.4, 0.5)),
        along(sucker, p, 22, (w, w * 0.25), True),
    ]


TEAPOT = [
    line("7 -4 14 -5 14 2 7 5", "fff8ea", 1.6),
    line("-7 4 -12 1 -13 -4 -17 -6", "fff8ea", (4.4, 1.6)),
    thing(oval(0, 0, 10, 8.4), "fff8ea", pattern=("sprig", "2c58a4", 4.4), gloss=0.5),
    thing(oval(0, -8, 5, 1.8), "2c58a4"),
    dot(0, -10.4, 1.3, GOLD),
]

CARD = Recipe(
    description="An octopus in a top hat and monocle rises from a bath, pouring tea with its curling tentacles beside a mirror and sea shells.",
    sun=(14, 20),
    light="fff4e0",
    shade="386078",
    air="b8e8e0",
    steps=[
        fill("48a8b0 207888", ("checks", "88d8d0", 9, 0.45)),
        glow(30, 50, 60, a=0.35),
        floor(132, "e8f0e0", "184858", 1.2),
        inside(
            oval(17, 30, 13, 18),
            [
                fill("e8fcf8 88b8c8"),
                thing(oval(24, 40, 10, 13), SKIN, fog=0.3),
                dot(19, 39, 2.4, "fff8d0"),
                flat(oval(19, 39, 1.4, 0.6), "201020"),
                line("6 28 18 14;7 33 23 15", "ffffff", 1, a=0.7),
            ],
            (GOLD, 2.4),
        ),
        shell(17, 10, 4.4, "ffe088 b07828"),
        thing(oval(54, 102, 56, 11), "f8f8f0", vol=0.3),
        flat(oval(54, 102, 51, 8), "186878 50c0c0"),
        group(TEAPOT, 62, 20, 1.12, -28, drop=0.6),
        tentacle("84 104 92 80 88 56 91 36 86 20 77 13 70 17 64 24 56 25 52 21", 9),
        group(line("12 -5.4 14.6 -4 15 -1", "fff8ea", 1.6, drop=0.5), 62, 20, 1.12, -28),
        line("42.4 23 39 30 37 44 36 58", "a85418", (1, 1.4), gloss=0.6),
        thing(
            "46 104 47 90 43 76 48 62 62 57 76 62 81 76 76 90 80 104",
            SKIN,
            gloss=0.35,
            drop=0.7,
            pattern=("dots", "b82840", 3.4, 0.5),
        ),
        [
            [
                thing(
                    oval(x, 83, 5.4),
                    "fff8d0",
                    drop=0.6,
                    on=[
                        dot(x - 1.4, 83.4, 3, "e8b030"),
                        flat(box(x - 3.6, 82.6, 4.4, 1.7, 0.8), "181018"),
                        thing(oval(x, 77.6, 7, 3.8), "e86050"),
                    ],
                )
            ]
            for x in (53, 69)
        ],
        edge(oval(69, 83, 6.4), GOLD, 0.8),
        line("56 94 61 96 67 93.6", "802030", 0.7),
        group(top_hat(band="30a0a0"), 67, 61, 1.25, 14, drop=0.6),
        tentacle("34 106 20 92 18 78 28 72 40 72 45 67", 8),
        group(teacup(), 35, 69, 0.95, drop=0.6),
        smoke("31 57 28 50 32 44", (1.4, 5)),
        tentacle("14 104 5 88 4 70 10 58 18 58 19 65 13 66 13 62", 6),
        clouds("4 103 30 107 60 106 104 102", 3.6, "ffffff e0f4f4 a8d0d8", 2),
        shadow(54, 146, 46, 4),
        line("22 134 19 142 14 146;86 134 89 142 94 146", GOLD, (8, 3.4, 4.6), metal=0.7),
        thing("-1 105! 26 112 54 113 82 112 109 105! 102 128 84 139 54 141 24 139 7 127", "fffcf4 d8e0e0", gloss=0.4),
        line("-2 104 24 111 54 113 84 111 110 104", "ffffff", 3.6, drop=0.6),
        tentacle("66 106 72 114 72 128 62 136 51 132 50 123 57 120 61 125 57 128", 8.4),
        tentacle("38 107 32 113 33 123 27 129 21 125 24 120", 6),
        shell(38, 144, 7, "fff0d8 e07858"),
        shell(92, 108, 6, "fff0d8 d89048"),
        flock("14 98 30 86 26 50 36 8", 18, 5, "ffffff", "bubble", 12),
    ],
)
