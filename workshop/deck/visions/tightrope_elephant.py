from workshop.deck.visions._keepsakes import GOLD, air_balloon, clock_face, umbrella
from workshop.painter.kit import *

HIDE = "a8a0b8 686080"
ELEPHANT = [
    line("-21 -36 -28 -34 -31 -40", HIDE, (2, 0.8)),
    thing(limb("-12 -22 -22 -16 -31 -19; 12 -20 14 -10 9 -1.6", (11, 8, 7.6)), darker(HIDE, 0.3)),
    thing(
        [
            oval(-1, -30, 22, 17),
            limb("-8 -24 -5 -12 -3 -3.6", (14, 8.6, 8)),
            limb("11 -24 23 -19 23 -10", (11, 8, 7.6)),
        ],
        HIDE,
        pattern=("cracks", "484060", 3, 0.2),
        drop=0.4,
    ),
    [dot(x, y, 1.1, "f8f0e8") for x, y in ((-5, -1.2), (-2.4, -0.8), (0, -1.6), (21, -7.6), (23.6, -7), (26, -8.4))],
    thing(
        "-15 -44! -2 -48 9 -46! 9 -27! -3 -24 -15 -27!",
        "fff0d8",
        vol=0.4,
        pattern=("stripes", "d02840", 4.6, 1),
        drop=0.6,
    ),
    along(dot(0, 0, 1.1, GOLD), "-15 -26 -3 -23 9 -26", 9),
    group(umbrella("fff0d8", "d02840"), 37, -59, 1.75, -32),
    thing(
        [oval(22, -40, 11, 12), limb("27 -38 37 -38 43 -46 41 -55 36 -59", (11, 6, 4.4, 3))],
        HIDE,
        drop=0.5,
        on=line("35 -42 36 -35; 38 -44 42 -39; 40 -47 45 -46; 39 -51 44 -53", "484060", 0.3),
    ),
    line("28 -33 34 -29 40 -30", "fffaf0", (2.6, 0.4), drop=0.4),
    thing(
        "18 -48 10 -52 3 -44 6 -32 14 -27 18 -36", HIDE, drop=0.8, on=stain("16 -45 10 -48 6 -42 13 -32", "e8a0b0", 0.7)
    ),
    dot(26, -43, 1.1, "181020"),
]


def steeple(wall: str) -> Steps:
    """Thirty by a hundred and fifty, to be seen in perspective."""
    return [
        thing(box(0, 44, 30, 110), wall, bevel=1.5, pattern=("stone", "281830", 4, 0.4)),
        thing(poly("-2 45 15 -150 32 45"), "487888 283858", vol=0.5, pattern=("scales", "181830", 3, 0.5)),
        [thing(box(-2, y, 34, 3), lighter(wall, 0.2), bevel=0.6, drop=0.9) for y in (44, 80, 120)],
        group(clock_face(), 15, 63, 1.3),
        flat([arch(x, y, 6, 22, True) for x in (9, 21) for y in (113, 150)], "ffd888 e87848"),
    ]


CARD = Recipe(
    description="Seen from far below, an elephant with a striped blanket and umbrella balances on a red thread between two clock steeples, in a rose evening sky with balloons.",
    sun=(50, 140),
    light="ffe0c0",
    shade="583868",
    air="f8a8a8",
    steps=[
        sky("683878 d86888 ffb0a0 ffe8c0", 145),
        glow(52, 56, 40, "ffd0b8", 0.6),
        clouds("20 112 56 118 96 106", 9, "fff0d8 f8a8a0 d87898"),
        clouds("-10 16 16 10 40 14", 8, "f8b0b0 b85888 884880", 2, 0.8),
        flock("20 40 34 26 48 8", 18, 3.4, "502858"),
        group(air_balloon(stripe="287898"), 60, 132, 1.05, 5),
        group(air_balloon(), 36, 122, 0.5, fog=0.2),
        town("20 154 80 154", 8, "784868 583858", "382848", 14, rise=8),
        line("8 80 42 95 53 94.6 92 76", "b80828", 0.7, smooth=False),
        plane("4 46 14 48 24 156 -20 156", 30, 150, steeple("b87880 583050"), False),
        plane("88 40 98 38 124 156 76 156", 30, 150, steeple("a06878 482848"), False),
        group(ELEPHANT, 45, 94.4, 0.92, -4),
    ],
)
