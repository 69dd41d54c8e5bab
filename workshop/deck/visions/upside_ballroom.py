from workshop.deck.visions._kit import *
from workshop.painter.kit import *

V = View(50, 80, 150, 110)


def couple(gown: str, skin: str, locks: str) -> Steps:
    return model(
        person(
            face("man", "fond"),
            hair("short", "382828"),
            Clothes("303048", "282838", collar="ffffff"),
            "-12 -51; -11 -81; 8 -60 9; 2 -92 -12; -8 -3; -24 -4",
            62,
            (56, 8, 4),
        ),
        person(
            face("woman", "fond", skin),
            hair("bun", locks),
            Clothes(gown, skirt=1, flare=14, wind=(10, -1)),
            "9 -49; 15 -77; 6 -90 -10; -6 -74 11; 8 -3; 16 -3",
            -55,
            (-45, -12, 14),
            size=0.96,
            stoop=-2,
        ),
    )


TIERS = ((21, -26), (12, -22), (14, -44), (6, -42))
CHANDELIER = [
    thing(oval(0, 0, 9, 2), "d8b058"),
    chain("0 -1 0 -14", "d8b058", 3),
    mirrored(
        [
            [
                line([0, y - 8, x * 0.5, y - 13, x * 0.95, y - 8, x, y], "e8c060", 1.6, metal=0.6),
                along(flat(oval(0, 0, 0.5), "ffffff"), [x, y - 2, x * 0.8, y - 17, 0, y - 15], 12),
                thing(oval(x, y, 2.4, 0.7), "e8c060"),
                line([x, y + 1, x, y + 6], "fff4d8", 1.8),
                group(flame(0, 0, 5), x, y + 6.6, 1, 180),
            ]
            for x, y in TIERS
        ]
    ),
    thing(twin("0 -62 3 -58 1 -52 3.6 -40 1.4 -30 3 -20 0 -13"), "e8c060 b88830", metal=0.7),
]
WINDOWS = [
    [
        flat(arch(0, 0, 18, 84).at(x, 26, 1, 180), "182050 7888c8"),
        edge(arch(0, 0, 18, 84).at(x, 26, 1, 180), "d8b868", 1.4),
    ]
    for x in (20, 52, 84)
]

CARD = Recipe(
    description="In a blue ballroom turned upside down, couples waltz on the chequered ceiling, while a golden chandelier stands up from the floor on its chain, with its candles burning downwards.",
    sun=(50, 110),
    light="ffe8b8",
    shade="585890",
    air="6878b0",
    steps=[
        V.room(
            -4,
            104,
            152,
            104,
            [fill("5870b0 384888", ("trellis", "d8b868", 9, 0.25)), WINDOWS],
            fill("a8b0d0 8890b8", ("lace", "e8e8f8", 14, 0.4)),
            fill("fff4e0", ("checks", "384070", 26, 0.9)),
        ),
        [
            [
                shadow(*V.at(x, z, 152), 22 * V.scale(z), a=0.7),
                group(couple(*dress), *V.at(x, z, 152), s * V.scale(z), 180),
            ]
            for x, z, s, dress in (
                (80, 72, -0.72, ("f0c050", "b87c54", "282020")),
                (33, 20, 0.72, ("d83040", "f4cca8", "a85828")),
            )
        ],
        shadow(62, 143, 16, 3, 0.5),
        glow(66, 114, 40, "ffc870", 0.5),
        group(CHANDELIER, 62, 143, 0.95),
    ],
)
