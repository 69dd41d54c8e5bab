from workshop.deck.visions._furnishing import blaze
from workshop.deck.visions._keepsakes import coin, crown, umbrella
from workshop.painter.kit import *

CONE = "-14 122! 14 100 34 72 42 56! 50 58.6 60 55! 70 74 90 96 116 112! 116 130! -14 130!"
JETS = (
    "50 56 40 26 20 16 4 40",
    "51 56 46 20 34 4 16 6",
    "52 56 56 18 68 4 84 8",
    "52 56 64 28 82 20 98 44",
    "50 56 34 40 16 48 6 80",
    "52 56 70 42 88 52 96 82",
)


def catcher(c: str) -> Steps:
    """Someone holding an umbrella upside down, full of coins."""
    return [
        figure(0, 0, 26, darker(c, 0.5), "reach", skirt=0.4),
        line("6 -26 6 -30", "201018", 0.5),
        group(umbrella(c), 6, -47, 1, 180),
        pebbles((-3, -39, 15, -37), 22, "ffe870 e8a828", 1.7),
    ]


CARD = Recipe(
    description="A fiery volcano erupts gold coins and a crown into a smoky magenta sky, and a crowd at its foot holds umbrellas upside down to catch them.",
    sun=(51, 50),
    light="ffd070",
    shade="401850",
    air="d84888",
    steps=[
        sky("280c38 881868 e84888 ffa078", 112),
        clouds("-10 22 40 8 110 18", 14, "c04880 582058 301040"),
        smoke("52 56 62 34 84 20 110 16", (8, 30), "301038", 0.8),
        glow(51, 50, 40, "ffa030", 1),
        hills(104, 7, "882868", 0.35, crag=0.3),
        blaze(51, 60, 20, 44),
        thing(
            CONE,
            "682050 30103c",
            vol=0.5,
            rim=0.9,
            on=strands("42 56 30 84 -4 124", "60 55 74 84 108 120", "180820 883060", 60, 0.6, 0.5),
        ),
        group(
            line(
                "46 58 44 72 36 84 38 96 26 112; 55 58 57 74 66 88 63 100 72 114; 44 72 50 88 48 104",
                "fff090 ff9820 e84818",
                (3, 1.4, 2.2, 0.6),
                vol=0,
            ),
            halo="ff5010",
        ),
        [along(coin(0.5 + index % 3 * 0.25), jet, 11, (0.3, 1.5), True) for index, jet in enumerate(JETS)],
        scatter(coin(0.7), 60, (0, 4, 100, 108), (0.4, 0.9), 80),
        sparks(200, (10, 0, 90, 70), "ffd060", 0.35),
        group(crown(), 50, 22, 1.15, -18, halo="ffa020"),
        mist(116, 7, 0.7, "f87888"),
        hills(121, 1, "a03868 280c30"),
        scatter(catcher("683078"), 26, (0, 121, 100, 130), (0.28, 0.46)),
        [
            group(catcher(c), x, y, size)
            for c, x, y, size in (
                ("e84848", 36, 143, 0.75),
                ("f8e8d8", 72, 144, -0.8),
                ("28a0a8", 8, 158, 1.25),
                ("3868c8", 95, 160, -1.2),
                ("201828", 44, 172, 1.1),
            )
        ],
    ],
)
