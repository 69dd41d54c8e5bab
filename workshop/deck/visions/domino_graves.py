from workshop.deck.objects._props import skull
from workshop.deck.visions._keepsakes import playing_card, teacup, top_hat
from workshop.deck.visions._wildlife import crow, flying_crow
from workshop.painter.kit import *

PIPS = (
    [(0, 0)],
    [(-3, -3), (3, 3)],
    [(-3, -3), (0, 0), (3, 3)],
    [(-3, -3), (3, 3), (3, -3), (-3, 3)],
    [(-3, -3), (3, 3), (3, -3), (-3, 3), (0, 0)],
)
ROW = (
    (92, 51, 0.2, -74),
    (84, 52, 0.22, -72),
    (75, 53, 0.25, -70),
    (65, 55, 0.28, -68),
    (55, 57, 0.31, -64),
    (45, 60, 0.35, -58),
    (34, 63, 0.4, -46),
    (23, 68, 0.46, -24),
    (12, 75, 0.54, 14),
    (6, 85, 0.66, 46),
    (8, 96, 0.82, 52),
    (16, 106, 1.02, 44),
    (28, 115, 1.28, 33),
    (46, 122, 1.6, 18),
)


def grave(index: int) -> Steps:
    pips = flat(
        [oval(x, y + middle, 1.45) for middle, n in ((-23, index), (-8, index * 2 + 1)) for x, y in PIPS[n % 5]],
        "241838",
    )
    marks = [pips, line("-6 -15.4 6 -15.4", "241838", 0.6), stain(oval(-3, 0, 9, 3), "587850", 0.8, 0.6)]
    return [
        thing(arch(-3, -0.6, 17, 34), "685888 382c58", bevel=0.5, drop=0.9),
        thing(arch(0, 0, 17, 34), "fff8ec c8bcd8", bevel=0.8, pattern=("cracks", "685888", 9, 0.3), on=marks),
        flat(box(-0.5, -33, 1, 4.6) + box(-1.7, -31.8, 3.4, 1), "584878"),
    ]


GUEST = [
    line("-9 0 -8 -17 -11 -40; -8 -17 4 -17 5 0", "20142c", 1.8, smooth=False),
    line("-4 -19 9 -20 10 -1 14 0; -4 -19 -5 -37; -4 -35 3 -27 10 -34", "fff4dc", 1.6, smooth=False),
    [line([-8, y, -3, y + 1.6, 1.4, y + 0.4], "fff4dc", 1) for y in (-35, -32.4, -29.8, -27.2)],
    thing(oval(-4, -20, 3.6, 2.4), "fff4dc"),
    group(skull(), -3, -37.6, 0.8, 10),
    group(top_hat(), -1, -48, 0.7, 14),
    group(teacup(saucer=False), 11, -33, -0.45),
]

CARD = Recipe(
    description="Gravestones spotted like dominoes topple down a moonlit purple hill towards a skeleton taking tea, with playing cards, red roses and a crow.",
    sun=(24, 26),
    light="fff0e0",
    shade="382860",
    air="c0a8d8",
    steps=[
        sky("281c58 9070b8 ffe8e8", 48),
        moon(30, 28, 13, "fff8f0"),
        glow(24, 30, 36, "fff0e0", 0.6),
        clouds("40 14 70 8 104 18", 8, "d8c0e8 685098", a=0.6),
        hills(48, 4, "786098", 0.5, firs=30),
        group(
            flat(
                poly("0 0 0 -9 6 -14 12 -9 12 -20 15 -32 18 -20 18 0"),
                "483870",
                on=flat(arch(15, -13, 2, 5) + arch(6, -2, 3, 6), "ffe0a0"),
            ),
            24,
            54,
            1.1,
        ),
        hills(52, 2, "9080b0 484068 181830", depth=90),
        tree(96, 76, 24, "20142c", angle=-104, levels=6),
        scatter(flat(box(-0.7, -9, 1.4, 9) + box(-2.8, -7, 5.6, 1.3), "40305c"), 16, (48, 62, 100, 88), (0.5, 1.1), 14),
        mist(60, 9, 0.5),
        meadow(84, 152, "585880 202038", 900, 4),
        [
            [shadow(x + 6 * size, y, 16 * size), group(grave(index), x, y, size, turn)]
            for index, (x, y, size, turn) in enumerate(ROW)
        ],
        group(crow(), 62, 72, 1.15),
        group(flying_crow(), 72, 28, 0.7),
        group(flying_crow(-0.6), 14, 20, 0.5),
        mist(122, 7, 0.3),
        shadow(70, 146, 30),
        group(GUEST, 87, 145, -1.15),
        line("58 130 58 146; 50 148 58 144 66 148", "20142c", 2),
        curtain("38 124! 78 124! 80 139! 68 137 58 141 46 137 36 139!", "d04060 701838", 7),
        thing(oval(58, 124, 20, 4.6), "f07888 c03858", vol=0.2),
        group(teacup(), 49, 125, 0.85),
        smoke("49 116 47 110 50 104", (2, 5)),
        copies(playing_card(), "66 120 .5 -12; 71 121 .5 14; 31 139 .6 -50"),
        group(playing_card("spade"), 40, 145, 0.6, 70),
        foliage(oval(6, 142, 20, 20), "386048 0c2020", 5, 130),
        rose(10, 128, 7),
        rose(20, 142, 6),
        rose(4, 143, 4.6),
        gloom(48, 84, 105, 0.35),
    ],
)
