from workshop.deck.objects._props import BRASS, GOLD, SILVER, dial, gear
from workshop.painter.kit import *

HOLE = poly("47 54 56 47 61 51 70 47 76 56 72 74 52 78 50 66 44 62")

CARD = Recipe(
    description="A gold pocket watch lies open and half sunk in a dune, its cracked face showing the gears, its chain trailing over the sand.",
    sun=(10, 0),
    light="fff0c0",
    shade="6c3838",
    air="f0c888",
    steps=[
        sky("286878 88b0a8 ffe0a0", 32),
        hills(26, 3, "e8b070 d89050", 0.3),
        hills(36, 4, "f8d080 c88040", depth=60, pattern=("wood", "a86030", 4, 0.25)),
        shade("50 70 80 54 104 58 104 84 60 90", 0.6, 2),
        thing(oval(22, 44, 13, 26, -18), GOLD, metal=0.7, drop=0.5),
        thing(oval(23, 44, 9.6, 22, -18), "c88c30 f8d878", vol=0.3, pattern=("lace", "885018", 7, 0.6)),
        chain("68 15 80 13 89 26 86 46 89 60 88 70", GOLD, 4.4, 0.9),
        group(
            [
                thing(ring(0, -41, 6.4, 5, 1.8), GOLD, metal=0.8),
                thing(
                    box(-2, -36, 4, 7) + box(-4, -39, 8, 5, 1.6),
                    GOLD,
                    metal=0.5,
                    pattern=("stripes", "885018", 1.3, 0.5),
                ),
            ],
            53,
            55,
            1,
            18,
        ),
        thing(oval(53, 55, 30.5), GOLD, metal=0.9, drop=0.6),
        group(dial(), 53, 55, 2.55, 18),
        edge(oval(53, 55, 26), GOLD, 1.8, metal=0.8, drop=0.6),
        inside(
            HOLE - (box(0, 0, 100, 100) - oval(53, 55, 25)),
            [
                fill("301814"),
                gear(68, 55, 9, SILVER),
                gear(57, 67, 11),
                gear(55, 53, 6, "e89058 a85028", 10),
                gear(71, 69, 6, GOLD, 10),
            ],
        ),
        line(
            "56 47 53 39 55 31;47 54 38 50 29 52;44 62 37 68 33 69;61 51 66 41 70 37;38 50 35 42",
            "685048",
            0.3,
            smooth=False,
        ),
        dot(53, 55, 1.6, GOLD),
        shine("32 46 40 35 52 31 42 40", 0.7, 0.6),
        flat(
            "-10 58 12 63 32 72 54 79 74 77 90 80 110 78 110 110! -10 110!",
            "fcd888 d89850",
            rim=0.6,
            pattern=("wood", "b87038", 4, 0.25),
            on=shade("50 80 76 77 100 80 100 90 70 88", 0.4, 2),
        ),
        chain("88 70 87 78 80 86 62 91 40 90", GOLD, 4.4, 0.9),
        gear(18, 83, 6.4, BRASS, 10),
        gear(30, 88, 3.6, SILVER, 8),
        sparks(200, (0, 66, 100, 100), r=0.22, halo=0),
    ],
)
