from math import cos, sin

from workshop.deck.visions._kit import *
from workshop.painter.kit import *


def dancer(cap: str, pose: str, turn: float, skin: str, blown: float) -> Steps:
    """A lady whose gown is a toadstool's stalk, and whose hat is its cap."""
    spots = [
        Ball((cos(a) * r * 1.6, -8 - 18.4 * (1 - (r / 19) ** 2) ** 0.5, sin(a) * r * 1.6 - 1), 3.2, 0.1)
        for a, r in (
            (0.3, 15),
            (0.9, 10),
            (1.3, 17),
            (1.8, 13),
            (2.4, 16),
            (2.8, 10),
            (0.6, 17.6),
            (2, 5),
            (1.9, 17.8),
            (2.9, 17.4),
        )
    ]
    worn = [
        *hair("bob", "f0e0c8"),
        Piece([Ball((0, -8, -1), (31, 20, 31)), Drum((0, 6, -1), 40, 26, cut=True)], cap, gloss=0.3),
        Piece(spots, "fff8e8"),
    ]
    gown = Clothes("fff4e0 e8d0b8", skirt=1, flare=13, wind=(blown, 0))
    return model(
        person(face("woman", "fond", skin), worn, gown, pose, turn, (turn, -6, -turn / 2), (Hand(OPEN), Hand(OPEN)))
    )


OPEN_ARMS = "0 -51; -3 -81; -34 -70; 30 -88; -3 -3; 5 -3"
REACHING = "0 -51; 4 -81; -28 -62; 36 -72; -3 -3; 5 -3"

CARD = Recipe(
    description="On a purple forest night, ladies in pale gowns dance in a ring of light. Their wide, spotted hats are the caps of toadstools.",
    sun=(56, 10),
    light="ffe8d8",
    shade="684880",
    air="b060a0",
    steps=[
        sky("301858 883888 e888a8", 92),
        moon(58, 24, 7),
        trunks([22, 38, 72, 84], 96, 4, "583878", 0.45),
        hills(92, 1, "785080 302848", depth=58),
        trunks([4, 97], 112, 11, "382050 281838"),
        shine(oval(52, 122, 44, 20), 0.55, 6, "f8c890"),
        foliage("-6 116 -2 108 10 109 16 115;86 115 92 108 104 107 106 116", "685080 281838", 2, 300),
        meadow(96, 150, "a88878 384048", 1500, 3),
        [
            [shadow(x, y, 26 * abs(s)), group(dancer(*who), x, y, s, fog=fog)]
            for x, y, s, fog, who in (
                (70, 100, -0.26, 0.3, ("48a0a8", OPEN_ARMS, 10, "f4cca8", 6)),
                (16, 124, 0.44, 0.1, ("9858c0", REACHING, 35, "f4cca8", -8)),
                (85, 126, -0.45, 0.1, ("e87040", REACHING, 35, "c89068", -8)),
                (50, 143, 0.7, 0, ("e03030", OPEN_ARMS, 18, "f4cca8", 10)),
            )
        ],
        sparks(70, (0, 30, 100, 120), "ffe890", 0.4),
    ],
)
