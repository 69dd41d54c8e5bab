from workshop.deck.objects._animals import crow
from workshop.deck.objects._props import coin, drum
from workshop.painter.kit import *

SNOW, STONE, ICE = "ffffff d0dcf4", "b8b8c8 808098", "ffffff a8dcf4"
SCROLL = [
    line(spiral(0, 2.4, 17, 2.2) * (1, 0.55), "204038", 4.4, pattern=("leaves", "689078", 1.2), drop=0.6),
    line(spiral(0, 0, 17, 2.2) * (1, 0.55), SNOW, 2.6, vol=0.4),
]
TOPIARY = [
    shadow(0, 0, 12, a=0.4),
    foliage(poly("0 -46 10 -5 -10 -5"), "588068 183430", 1.4, 600),
    line(
        "-10 -6 0 -8 8 -15;-7 -17 0 -19 6 -25;-5 -27 0 -29 3.6 -34;-2.6 -36 0 -38 1 -44",
        SNOW,
        (0.8, 2.6, 0.8),
        drop=0.7,
    ),
    thing(poly("-5 0 5 0 6 -5 -6 -5"), STONE),
]
WING = thing(
    "1 -20! 6 -29 15 -33! 14 -27! 12.6 -26.6! 12 -22! 10 -22! 8.6 -17.6! 6.6 -18! 4 -14!", "e8e8f0 a8a8c0", drop=0.3
)
ANGEL = [
    mirrored(WING),
    curtain("-3 -22! 3 -22! 3 -14 6 0! -6 0! -3 -14", "f0f0f8 9898b0", 3),
    line("-3 -21 -6 -16 -1 -16;3 -21 6 -16 1 -16", "d8d8e4", 1.8, drop=0.4),
    thing(oval(0, -25, 2.5, 3), "e8e8f0", drop=0.4, on=line("-1.6 -25 -.6 -24.8;1.6 -25 .6 -24.8", "484860", 0.25)),
]


def icicles(x: float, y: float, r: float, h: float) -> Steps:
    rim = arc(x, y, r, r * 0.16, 0, 180)[::4].tolist()
    return thing(
        [limb([px, py, px, py + h * (0.35 + i * 7 % 5 * 0.16)], (2.6, 1.4, 0.2)) for i, (px, py) in enumerate(rim)],
        ICE,
        gloss=0.9,
        vol=0.5,
        drop=0.25,
    )


def bowl(y: float, r: float) -> Steps:
    return [
        thing(twin([0, 0, r, 0, r, 0, r * 0.6, r * 0.3, 3, r * 0.4, 2.4, r * 0.7, 5, r, 0, r], 68, y), STONE),
        icicles(68, y, r, r * 1.05),
        thing(oval(68, y, r + 1, r * 0.15), SNOW, vol=0.4),
    ]


CARD = Recipe(
    description="A stone angel tops a frozen fountain in a snowy court of spiral hedges, with crows and gold coins in the ice.",
    sun=(120, 16),
    light="fff4e8",
    shade="485888",
    air="d8dcf0",
    steps=[
        sky("8898c8 d8c8e0 fff0dc", 52),
        moon(120, 20, 5, "fffaf0", 0),
        town("96 48 112 48 130 48", 9, "9890b0", "f0f0ff", 7, 0.35, 10, 0.3),
        [tree(x, 52, h, "686888", fog=0.3) for x, h in ((14, 48), (38, 36), (144, 44))],
        hills(49, 0.4, "f8f8ff c0ccec", depth=44),
        foliage(box(-4, 46, 104, 17) + box(116, 46, 40, 17), "688878 203838", 1.5, 2200),
        line("-4 46 30 45 60 46.4 100 45.6;116 45.6 154 46", SNOW, 3.4, drop=0.4),
        copies(TOPIARY, "30 70 .72;122 71 .74"),
        shadow(62, 89, 50, 9, 0.45),
        thing(drum(42, 7).at(68, 86), STONE, vol=0.4, pattern=("stone", "484860", 5, 0.5)),
        inside(
            oval(68, 79, 41, 9.6),
            [
                fill("88c0e0 c8ecf8", ("cracks", "ffffff", 9)),
                [
                    group(coin(), x, y, 0.7, 0, 0.5)
                    for x, y in ((42, 80), (50, 84), (57, 81), (80, 84), (88, 80), (95, 82), (72, 85.6), (36, 78))
                ],
            ],
            (SNOW, 3),
        ),
        bowl(55, 25),
        bowl(39, 14),
        group(ANGEL, 68, 38, 1.02),
        copies(SCROLL, "12 88 1.05;136 86 -1.05"),
        copies(crow(), "104 76 -.7;47 54 .5;110 98 -.62"),
        along(flat(oval(0, 0, 1.2, 0.5), "98a8d0"), "108 65 114 76 116 86 104 98", 12, (0.6, 1.4)),
        sparks(320, c="ffffff", r=0.42, halo=0.4),
        lighting("b8c0e0", (84, 44, 70, "504020")),
    ],
)
