from workshop.deck.visions._keepsakes import key
from workshop.painter.kit import *

TAWNY = "c88848 784020"
WING = blob("10 -4! 18 -28 32 -50 52 -66! 54 -20 50 18 36 38 12 36!")
SIDE = [
    [
        thing(
            leaf(14 + index * 5, 30 - index * index * 0.5, 26, 88 - index * 7, 0.15),
            TAWNY,
            vol=0.3,
            drop=0.6,
            pattern=("bands", "402010", 4, 0.6),
        )
        for index in range(8, -1, -1)
    ],
    inside(
        WING,
        [fill("201010"), shelves(8, 56, -68, 40, "c83830 287878 e8b848 f0e0b8 385898", 15.4, "b87838")],
        ("784020", 2),
    ),
    along([thing(leaf(0, 0, 11, 10, 0.28), TAWNY, drop=0.6, vol=0.4)], "52 -66 32 -51 18 -29 10 -4", 17, follow=True),
]
FACE = [
    thing(
        "0 -6! 9 -12 19 -6 19 6 10 14 0 13!",
        "fff0d0 d8a868",
        vol=0.3,
        drop=0.6,
        on=around([line("0 7 0 14", "a87040", 0.25)], 9, 0, 30),
    ),
    group(
        [
            flat(oval(0, 0, 7.2), "281410"),
            dot(0, 0, 6.2, "e86010 ffc830"),
            dot(0, 0, 3.4, "080408"),
            flat(star(-1.6, -1.4, 1.8, 4, 0.3), "ffffff"),
        ],
        9,
        0,
    ),
    line("0 1 5 -5.6 15 -10 24 -22", "683418 381c10", (2, 5, 4, 0.3), drop=0.7),
]
OWL = [
    mirrored(SIDE),
    thing(
        twin("0 -16 16 -8 20 14 14 40 0 52"),
        "f8dca8 c89050",
        drop=0.9,
        pattern=("fur", "683818", 3, 0.6),
        on=[
            flat(leaf(x + y % 12 / 2, y, 5.4, 90, 0.16), "583018") for x in range(-21, 21, 6) for y in range(-6, 50, 6)
        ],
    ),
    group(
        [
            thing(oval(0, -1, 21, 17), TAWNY, drop=0.8, pattern=("dots", "fff0d0", 2.4)),
            mirrored(FACE),
            thing(twin("0 1 2.8 4 0 14!"), "584038 201418", gloss=0.6, drop=0.5),
        ],
        0,
        -20,
        1.05,
        -7,
    ),
]

CARD = Recipe(
    description="A stern owl with huge orange eyes spreads wings that are bookshelves, and grips a golden key beneath the stars.",
    sun=(50, -6),
    light="ffd898",
    shade="402848",
    air="584060",
    steps=[
        sky("0c1438 204880 5888a8", 150),
        sparks(320, r=0.3),
        flat(
            [
                star(x, y, r, 4, 0.25)
                for x, y, r in ((50, 12, 5), (34, 22, 2.6), (66, 20, 3), (26, 6, 2.4), (72, 5, 2.2), (10, 142, 2.6))
            ],
            "fff0b8",
        ),
        glow(50, 34, 40, "8878d0", 0.4),
        town("-4 152 50 154 104 150", 7, "383058", "181430", 22, rise=8),
        group(OWL, 50, 72, 1, 4),
        group(key(), 47, 129, 2.5, -5, halo="805020"),
        [
            line([x, 116, x + dx, 124, x + dx * 1.2, 131], "786058 201418", (3, 2.2, 0.6), drop=0.6)
            for x in (41, 55)
            for dx in (-3, 0, 3)
        ],
        lighting("c8bcc8", (50, 52, 50, "685838"), (46, 128, 34, "605030")),
        flock("78 122 86 134 92 144", 5, 6, "fff4d8", "page", 5),
    ],
)
