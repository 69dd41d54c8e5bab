from workshop.deck.visions._kit import *
from workshop.painter.kit import *

V = View(58, 34, 126, 110)
WOMAN = person(
    face("woman", "calm"),
    hair("bun", "302028"),
    Clothes("fff8ec", "", "", skirt=1, flare=7, wind=(5, 0), on=stain(box(-40, -18, 80, 30), "b81828", 0.95, 7)),
    "0 -51; -1 -81; -18 -66 10; 13 -49 2; -5 -3; 5 -5",
    -28,
    (-26, 16, -4),
    (Hand(GRIP, 0, 60), Hand()),
)
MARBLE = ("marble", "a08890", 14, 0.25)


def rail(x: float) -> Steps:
    posts = [
        V.put(thing(twin("0 -22 1.4 -21 .8 -17 2 -7 .8 -3 1.8 0! 0 0"), "e8dcd4"), x, i * 8 + 4, i * 6 + 6)
        for i in range(11, -1, -1)
    ]
    return [
        posts,
        line([V.at(x, 92, 94), V.at(x, 4, 28)], "f0e4dc", (1.6, 3.2), drop=0.4),
        dot(*V.at(x, 4, 31), 2.8, "f0e4dc"),
    ]


CARD = Recipe(
    description="A woman in white carries a candle down a grand marble staircase, from a lit doorway into still, blood-red water. The red is climbing her hem.",
    sun=(20, 10),
    light="ffe8d0",
    shade="684060",
    air="702838",
    steps=[
        fill("200c1c 582030", ("stone", "180814", 7, 0.4)),
        flat(arch(60, 46, 22, 38), "fff0c0 f8a860"),
        edge(arch(60, 46, 22, 38), "c8a898", 2),
        glow(60, 32, 24, "ffc080", 0.5),
        water(88, "481020 981828 500818", 0.8, 0.5),
        [
            V.block(
                24,
                i * 8,
                76,
                6,
                8,
                blend("e0d4cc", "886878", i / 22),
                up=i * 6 + 0.01,
                pattern=MARBLE,
                front=shade(box(-9, -9, 99, 20), 0.5),
            )
            for i in range(11, -1, -1)
        ],
        rail(27),
        rail(97),
        inside(box(-5, 126, 110, 40), water(126, "a01828 500818", 0.85, 0.8), soft=0.3),
        stain(poly("20 114 104 114 104 130 14 130"), "a01828", 0.8, 2.4),
        ripples(56, 122, 36, "f09090", 5, 0.2),
        group(
            [model(WOMAN), line("-20.6 -68 -20.6 -82", "fff0d0", 2), flame(-20.6, -83, 6)],
            57,
            121,
            0.66,
            drop=0.6,
            reflect=0.3,
        ),
        gloom(54, 76, 76, 0.7),
    ],
)
