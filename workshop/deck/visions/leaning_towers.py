from workshop.deck.visions._kit import *
from workshop.painter.kit import *

HER = person(
    face("woman", "fond", "b87c54"),
    hair("bun", "282028"),
    Clothes("f8d890", skirt=0.6, flare=1),
    "-33 -52; -11.4 -74; -2 -60 8; -28 -46 -6; -40 -6; -44 -6",
    72,
    (66, 8, 16),
    (Hand(REST, -30, 170), Hand()),
)
HIM = person(
    face("man", "fond"),
    hair("curls", "a05830"),
    Clothes("88b8c8", "484858"),
    "34 -52; 12 -75; 28 -46 -6; 6 -60 6; 40 -6; 44 -6",
    -72,
    (-66, 10, -16),
    (Hand(), Hand(CUP, 20, 90)),
)


def tower(c: str, roof: str) -> Steps:
    """It leans in from the left, and its top storey is an open balcony."""
    return [
        thing(
            "-4 156! 0 120 6 92 13 68! 36 74! 28 98 24 124 23 156!",
            c,
            vol=0.5,
            pattern=("brick", darker(c, 0.3), 3.4, 0.4),
        ),
        thing(
            poly("10 60 39 67 37.6 76 9 68.6"),
            roof,
            bevel=0.7,
            drop=0.6,
            on=line("15 62 13 70;21 63 19 71;27 65 25 73;33 66 31 74", darker(roof), 1.2),
        ),
        [
            group(
                [
                    flat(arch(0, 0, 6, 11), "ffd880 f8a848"),
                    edge(arch(0, 0, 6, 11), roof, 0.9),
                    line("0 0 0 -11", roof, 0.4),
                ],
                x,
                y,
                1,
                t,
            )
            for x, y, t in ((18, 98, 14), (12, 128, 6))
        ],
    ]


CARD = Recipe(
    description="At dusk, two tall towers bend towards each other over the rooftops, so that a woman and a man can lean from their balconies and touch foreheads.",
    sun=(50, -10),
    light="ffe8d0",
    shade="786098",
    air="e8b8b8",
    steps=[
        sky("686098 d8a0b0 fcd8b0", 130),
        sparks(50, (0, 0, 100, 36)),
        flat(oval(80, 15, 4.4) - oval(82, 13.8, 4), "fff4d8"),
        hills(134, 0.5, "b890a8 685878"),
        town("20 140 50 136 80 140", 8, "b890a8", "886888", 14, 0.4),
        town("20 154 50 152 80 154", 10, "886888", "584870", 9, 0.1),
        inside(poly("0 0 100 0 100 62 62 70 38 70 0 62"), group(model(HER, HIM), 50, 101, 0.7)),
        tower("d89078", "f0dcc0"),
        group(tower("9898b8", "e0d8d8"), 100, 0, -1),
    ],
)
