from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "e8b490",
    length=0.93,
    jaw=0.98,
    nose=0.85,
    nose_width=0.85,
    nose_length=0.9,
    lashes=0.9,
    lids=(0.85, 0.85),
    eyes=1.08,
    iris="4878a8",
    smile=0.8,
    smirk=0.3,
    gape=0.45,
    lipstick="c04040",
    brow_weight=0.75,
    frown=0.3,
    brows="684020",
    gaze=(0.2, -0.2),
    blush=0.6,
    ears=0.6,
)
GOGGLES = [
    Piece([Ball((s * 3.1, -6.6, 7.4), (2.3, 2, 1), 0.02) for s in (-1, 1)], "78c8e8", gloss=1),
    Piece(
        [*hoop((-3.1, -6.6, 7.8), 2.5, 0.5, 0.88, -0.5), *hoop((3.1, -6.6, 7.8), 2.5, 0.5, 0.88, 0.5)],
        "e0a848",
        gloss=0.9,
    ),
]
CURLS = Piece(
    [*both([(6, 2, -1), (6.6, 7, -3)], [1.6, 2.4]), *rods([(-5, 5, -5), (-9, 6, -9), (-12, 3, -12)], [3, 2.6, 1])],
    "d8a048",
    (4, 0, 8),
    4,
    0.7,
)
WORN = [
    CURLS,
    Piece([*scalp(0.3, 0.8), *both([(6, -2, 0), (6.2, 3, 0.4), (5.4, 8, 1.4)], [2.2, 2, 0.6])], "885028", gloss=0.4),
    *GOGGLES,
]
JACKET = "a86030 603018"
CANOPY = twin("0 -24 9 -21 12 -12 8 -3 3 3! 0 3")


def balloon(c: str) -> Steps:
    return [
        line("-3 3 -2 8;3 3 2 8", "483020", 0.25),
        thing(box(-2.4, 7.6, 4.8, 3.6, 0.6), "a87040"),
        thing(CANOPY, "fff4dc", pattern=("stripes", c, 6, 1)),
    ]


PILOT = [
    neck(52, 62, FACE.skin, 10),
    cloth(
        "42 78 62 78 78 88 76 120 78 160! 26 160! 28 120 26 90",
        JACKET,
        "40 116 44 134 40 150;66 116 62 134",
        gloss=0.25,
    ),
    beads("55 104 55 146", BRASS, 5, 1.1),
    thing("40 76 30 86 38 98 52 102! 46 84;64 76 74 86 68 97 56 102! 60 84", "f8e8c8", drop=0.6),
    fur("40 76 30 86 38 98 52 102! 46 84;64 76 74 86 68 97 56 102! 60 84", 1.6, 500),
    cloth("44 74 30 70 18 74 2 62! 0 72! 16 83 30 78 44 82", "fffcf4 d8d8e0", "40 78 28 74 16 78 4 68"),
    cloth("43 73 53 77 62 73 63 81 53 87 42 82", "fffcf4 d8d8e0", "44 78 53 82 62 77"),
    head(FACE, 52, 56, 1.9, (32, -6, 0), WORN),
    group(chart(), 66, 114, 1.1, -14),
    arm("74 94 88 132 80 132", JACKET, (13, 12, 8), "f8e8c8", hand(PINCH, FACE.skin, -25, 160, -1.45)),
    arm("30 96 16 122 30 138", JACKET, (14, 13, 8), "f8e8c8", hand(REST, FACE.skin, 105, 170, 1.45), gloss=0.25),
]

CARD = Recipe(
    description="A windblown aviator with goggles on her leather helmet and a flying white scarf grips a map, with striped balloons, a feather and brass cogs against a blue sky.",
    sun=(140, 0),
    light="fff4d8",
    shade="506090",
    air="b8e0f8",
    steps=[
        sky("2878c8 78c0f0 e8f4f8", 120),
        clouds("0 104 40 110 100 96", 12, "ffffff e0e8f8 98b0d8"),
        group(balloon("e03830"), 22, 44, 0.95, -5),
        group(balloon("f0a020"), 86, 70, 0.6, fog=0.15),
        group(balloon("3060b0"), 62, 22, 0.45, fog=0.3),
        gloom(56, 56, 85, 0.5),
        group(PILOT, -8, 6, 1, -6),
        plume("69 42 76 33 86 33", "ffffff e0e0e8", 5.5),
        [
            thing(cog(x, y, r) - ring(x, y, r * 0.45, w=r * 0.25), BRASS, bevel=0.6, drop=0.8)
            for x, y, r in ((10, 140, 12), (68, 145, 9), (86, 141, 11))
        ],
    ],
)
