from workshop.deck.objects._props import bust
from workshop.deck.visions._bestiary import goldfish
from workshop.deck.visions._keepsakes import playing_card, top_hat
from workshop.painter.kit import *

MARBLE = "fff8ec c8b8b0"


def tread(n: int) -> Steps:
    """Counted from the top. The last four lie under the water."""
    y, half = 30 + n * 3.4 + n * n * 0.17, 12 + n * 1.7 + n * n * 0.05
    rise = 3.7 + n * 0.34
    top = poly([50 - half + 2, y, 50 + half - 2, y, 50 + half, y + rise * 0.4, 50 - half, y + rise * 0.4])
    riser = box(50 - half, y + rise * 0.4, half * 2, rise * 0.6)
    stone = [flat(riser, "786068 c0a8a8", pattern=("marble", "887880", 12, 0.4)), flat(top, "fffaf0")]
    return stone if n < 11 else group(stone, dye=("d82828", 0.6), a=0.8 - (n - 11) * 0.2, soft=0.3)


BALUSTER = thing(twin("0 -20 2 -20! 1 -17 1.2 -13 3 -6 1.2 -2 2.4 0! 0 0"), MARBLE)


def floating(x: float, y: float, size: float, turn: float) -> Steps:
    return [
        ripples(x, y, 17 * size, "ff8070", 3, 0.4),
        shadow(x, y + 1, 11 * size, 3 * size),
        group(top_hat(band="e8d8c0"), x, y, size, turn),
    ]


CARD = Recipe(
    description="A grand marble staircase comes down from a lit doorway into a blood-red sea where top hats and playing cards float, beside a drowning statue and the shadow of a huge fish.",
    tags=tags(
        "stairs red sea 1, hat statue fish card marble .8, shark .7, water blood flood banister .6, ominous .5, "
        "door hand ripple column dark white .4"
    ),
    sun=(30, 20),
    light="fff0e0",
    shade="481828",
    air="702030",
    steps=[
        fill("200810 481820", ("stone", "100408", 12, 0.5)),
        flat(box(-2, 68, 104, 84), "600810 c02020 b01820 700c14"),
        [
            [
                thing(box(x - 5, -2, 10, 74), "483038 b8a098", pattern=("stripes", "201014", 2.4, 0.5)),
                ripples(x, 72, 10, "ff8070"),
            ]
            for x in (7, 93)
        ],
        inside(arch(50, 30, 18, 26), fill("fff4c8 ffb860"), (MARBLE, 2.4)),
        glow(50, 20, 24, "ffc880", 0.4),
        [tread(n) for n in range(15)],
        mirrored(
            [
                along(BALUSTER, "38 32 28 56 15 89", 9, (0.45, 0.95)),
                line("38 23 28 42 15 70", MARBLE, (1.6, 3.4), drop=0.5),
                dot(15, 68, 3, MARBLE),
                ripples(15, 89, 9, "ff9080"),
            ],
            50,
        ),
        stain(box(13, 84, 74, 5), "a00818", 0.7, 1),
        line("12 89 24 88 36 89.4 50 88 64 89.4 76 88 88 89", "ffb0a0", 0.7),
        scatter(line("-6 0 -2 -.6 2 .4 6 0", "ff6858", (0.1, 0.5, 0.1), a=0.6), 100, (0, 90, 100, 150), (0.6, 1.5)),
        group(
            [
                flat("-30 0! -40 -9! -37 0! -40 9!;-32 0 -6 -9 18 -8 32 0! 16 8 -8 8;-6 -8! -8 -17! 8 -8!", "200408"),
                dot(22, -2, 1.6, "ffd060"),
            ],
            72,
            136,
            0.75,
            -8,
            soft=0.35,
            a=0.8,
        ),
        ripples(20, 134, 20, "ff9080", 3, 0.35),
        inside(
            poly("-10 0 60 0 60 134 -10 134"),
            [
                group(bust(), 17, 156, 0.85, 4),
                line("35 136 39 122 38 112", MARBLE, (5, 3.4)),
                line("38 113 34 107;38 112 36.6 104;38.6 112 39.4 104;39 113 42 106;39 115 43.6 112", MARBLE, 1.4),
                stain(box(5, 129, 36, 8), "a00818", 0.7, 1.5),
            ],
        ),
        floating(84, 114, 1.05, 12),
        floating(58, 104, 0.75, -10),
        group(goldfish("ffffff ffd8c8 f8a090"), 20, 143, 0.75, -10),
        group(goldfish("ffffff ffd8c8 f8a090"), 70, 92, -0.5, 15),
        group(playing_card("spade"), 56, 119, 0.85, 24, 0.75),
        group(playing_card(), 44, 72, 0.7, -20),
        group(playing_card(), 88, 144, 0.7, 40, 0.7),
        gloom(54, 84, 100, 0.5),
    ],
)
