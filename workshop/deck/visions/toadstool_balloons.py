from workshop.deck.visions._keepsakes import GOLD, letter
from workshop.deck.visions._wildlife import rabbit, toadstool
from workshop.painter.kit import *


def airship(c: str, passenger: Steps) -> Steps:
    """A cap with its torn-up stalk, and a basket slung beneath."""
    spots = flat(
        [
            oval(x, y, r, r * 0.75)
            for x, y, r in (
                (-12, -8, 2.6),
                (-4, -15, 3),
                (7, -12, 3.4),
                (15, -5, 2),
                (-2, -6, 2.2),
                (4, -20, 1.6),
                (-18, -2, 1.4),
            )
        ],
        "fff8e8",
    )
    return [
        flat(
            oval(0, 0, 20, 5.6),
            "987060 f0d8b8",
            on=[line([0, 0, x, y], "886050", 0.25) for x, y in arc(0, 0, 20, 5.6, 0, 180)[::3].tolist()],
        ),
        thing("-2.6 -1! 2.6 -1! 3 6 4 11 0 13 -4 11 -3 6", "c8a888 fff4e0"),
        thing(twin("0 -22 12 -18.6 19 -8 21 0! 12 -2.4 0 -3"), c, gloss=0.4, on=spots),
        line("-19 1 -6 25; 19 1 6 25; -9 4 -5 25; 9 4 5 25", "483028", 0.3),
        group(passenger, 0, 27),
        thing(poly("-7 24 7 24 5.6 32 -5.6 32"), "d8a058 885028", bevel=0.7, pattern=("checks", "583018", 1.4, 0.4)),
    ]


CORAL = "ff8060 d82830"
RIDER = group(rabbit(), 0, 0, 0.68)
STUMP = blob("14 108! 50 112 86 108! 85 128 92 142 106 152! -6 152! 8 142 15 128")
WINDOWS = [
    flat(arch(x, y, 3.6, 6.4), "fff0a0 ffa840", drop=0.8)
    for x, y in ((22, 126), (32, 131), (44, 125), (58, 126), (69, 131), (78, 124), (23, 139), (77, 140))
]

CARD = Recipe(
    description="Spotted red toadstools rise like hot-air balloons from a town on a tree stump, carrying white rabbits who scatter letters over a teal morning.",
    sun=(92, 84),
    light="fff0c8",
    shade="284858",
    air="a8e0d0",
    steps=[
        sky("106878 48b0b0 d0f0d8 ffe0b0", 116),
        clouds("-4 92 24 86 60 96 104 82", 9, "fff8e0 88c8c0", a=0.8),
        rays(0.2),
        hills(110, 6, "287878", 0.2),
        hills(126, 4, "388060 103830"),
        [
            group(airship(c, ()), x, y, size, fog=0.35)
            for c, x, y, size in (
                (CORAL, 62, 8, 0.25),
                ("ffd060 e08820", 92, 14, 0.36),
                (CORAL, 8, 72, 0.32),
                ("ffd060 e08820", 50, 80, 0.3),
                (CORAL, 93, 88, 0.25),
            )
        ],
        thing(STUMP, "885838 382018", pattern=("stripes", "28140c", 3, 0.4), vol=0.6, on=WINDOWS),
        thing(
            oval(50, 108, 36, 7),
            "ffe0a8 d8a060",
            vol=0.1,
            on=[edge(oval(50, 108, r, r / 5), "a87038", 0.3) for r in range(6, 36, 5)],
        ),
        town("22 108 40 106 62 109", 5.6, "fff0d8 f8c8a0", "d84838 207880", 10, rise=3),
        copies(toadstool(CORAL), "72 111 .8 6; 81 109 .5 14; 17 109 .5 -14"),
        [
            thing(limb(p, (3, 8, 5, 3, 0.6)), "684028 885838 382018", drop=0.4, pattern=("wood", "28140c", 3, 0.5))
            for p in ("17 122 13 138 -4 144", "39 130 34 144 16 152", "63 130 68 144 88 152", "83 122 88 137 104 141")
        ],
        thing(arch(51, 147, 11, 16), "30a0a0 185860", bevel=0.7, drop=0.8),
        dot(54, 140, 0.7, GOLD),
        group(airship("ff9870 e04848", RIDER), 76, 52, 0.98, 7),
        group(airship(CORAL, RIDER), 33, 34, 1.35, -6),
        copies(letter(), "54 64 .55 24; 20 88 .72 -22; 63 91 .45 -30; 76 20 .45 16"),
        flock("46 66 52 82 40 98", 12, 2.2, "fff8e8", "page"),
        meadow(149, 154, "286840 103020", 160, 5, "ffe0a0"),
        gloom(50, 70, 120, 0.25),
    ],
)
