from workshop.deck.objects._props import bust
from workshop.deck.visions._bestiary import goldfish
from workshop.deck.visions._keepsakes import playing_card, top_hat
from workshop.painter.kit import *

MARBLE = "fff8ec c8b8b0"


def tread(n: int) -> Steps:
    y, half, x = 70 + n * 3 + n * n * 0.36, 13 + n * 1.5 + n * n * 0.09, 60 - n * 1.3
    deep = 4 + n * 0.8
    stone = poly([x - half, y, x + half, y, x + half + 2, y + deep, x - half - 4, y + deep])
    return [
        flat(stone, "fffaf0 b8a0a0 584048", pattern=("marble", "887880", 12, 0.4)),
        stain(stone, "a00818", max(0, 0.95 - n * 0.2), 0.1),
    ]


BALUSTER = thing(twin("0 -20 2 -20! 1 -17 1.2 -13 3 -6 1.2 -2 2.4 0! 0 0"), MARBLE)


def floating(x: float, y: float, size: float, turn: float) -> Steps:
    return [
        ripples(x, y, 17 * size, "ff8070", 3, 0.4),
        shadow(x, y + 1, 11 * size, 3 * size),
        group(top_hat(band="e8d8c0"), x, y, size, turn),
    ]


CARD = Recipe(
    description="A grand marble staircase goes down into a blood-red sea where top hats and playing cards float, beside a drowning statue and the shadow of a huge fish.",
    tags=tags(
        "stairs red sea 1, hat statue fish card marble .8, shark .7, water blood flood banister .6, ominous .5, "
        "hand ripple column dark white .4"
    ),
    sun=(30, 150),
    light="fff0e0",
    shade="481828",
    air="702030",
    steps=[
        sky("200408 b01820 c02020 500810", 125),
        [
            group(
                [
                    thing(box(-5, -50, 10, 50), "281418 887070", pattern=("stripes", "201014", 2.4, 0.5)),
                    ripples(0, 0, 11, "c04040"),
                ],
                x,
                y,
                size,
            )
            for x, y, size in ((36, 14, 0.6), (66, 12, 0.55), (6, 24, 1), (96, 22, 1))
        ],
        scatter(line("-6 0 -2 -.6 2 .4 6 0", "ff6858", (0.1, 0.5, 0.1), a=0.5), 110, (0, 14, 100, 140), (0.5, 1.5)),
        group(
            [
                flat("-30 0! -40 -9! -37 0! -40 9!;-32 0 -6 -9 18 -8 32 0! 16 8 -8 8;-6 -8! -8 -17! 8 -8!", "200408"),
                dot(22, -2, 1.6, "ffd060"),
            ],
            58,
            38,
            0.85,
            8,
            soft=0.35,
            a=0.8,
        ),
        ripples(60, 72, 34, "ff9080", 4, 0.4),
        [tread(n) for n in range(13)],
        along(BALUSTER, "45 78 28 110 -2 150", 10, (0.3, 1.5)),
        along(BALUSTER, "75 78 82 110 96 156", 10, (0.3, 1.5)),
        line("47 72 44 73 26 94 -4 122", MARBLE, (1.4, 6), drop=0.5),
        line("73 72 76 73 84 94 99 128", MARBLE, (1.4, 6), drop=0.5),
        ripples(20, 72, 20, "ff9080", 3, 0.35),
        inside(
            poly("-10 0 60 0 60 72 -10 72"),
            [
                group(bust(), 16, 94, 0.85, 4),
                line("34 74 38 60 37 50", MARBLE, (5, 3.4)),
                line("37 51 33 45;37 50 35.6 42;37.6 50 38.4 42;38 51 41 44;38 53 42.6 50", MARBLE, 1.4),
                stain(box(4, 67, 36, 8), "a00818", 0.7, 1.5),
            ],
        ),
        floating(84, 62, 0.95, 12),
        floating(58, 62, 0.7, -10),
        floating(24, 28, 0.55, -14),
        floating(78, 26, 0.45, 8),
        group(goldfish("ffffff ffd8c8 f8a090"), 12, 90, 0.75, -30),
        group(goldfish("ffffff ffd8c8 f8a090"), 92, 84, -0.55, 55),
        group(playing_card("spade"), 40, 134, 1, 24, 0.75),
        group(playing_card(), 60, 117, 0.7, -30, 0.75),
        group(playing_card(), 90, 42, 0.45, 40, 0.6),
        group(playing_card("spade"), 50, 20, 0.35, -20, 0.6),
        gloom(54, 84, 100, 0.5),
    ],
)
