from workshop.deck.visions._kit import *
from workshop.painter.kit import *

MAN = person(
    face("old", "grieving"),
    [fringe_of_hair("e0dcd8")],
    Clothes("586878", "484450", collar="e8e0d0"),
    "-13 -27; -10 -57; -12 -31 16; 5 -33 12; -10 -3 20; 0 -3 18",
    25,
    (34, 18, 16),
    (Hand(REST, 0, 170), Hand(REST, 0, 170)),
    stoop=2,
)
WIFE = person(
    face("old", "fond"),
    hair("bun", "e8d0a8"),
    Clothes("e08830 c85828", skirt=1, pattern=("leaves", "f8c850", 4, 0.8)),
    "16 -27; 13 -55; 8 -31 9; 17 -31 12; 8 -3 14; 12 -3 16",
    -28,
    (-34, 8, -14),
    size=0.95,
)
AUTUMN = "f8c850 e88830 c04828"
WOOD = "988070"
BENCH = [
    line("-30 -52 -30 0;44 -52 44 0", "504848", 2),
    [thing(box(-34, y, 82, 4.4, 0.6), WOOD, bevel=0.5) for y in (-51, -43, -35)],
    thing(poly("-34 -27 48 -27 50 -21 -36 -21"), WOOD, bevel=0.6),
    line("-33 -21 -33 2;47 -21 47 2", "504848", 2.2),
]
GONE = "19 -56 22 -48 16 -40 20 -30 6 -20 2 -8 4 1 24 1 30 -28 26 -50"

CARD = Recipe(
    description="An old man holds his wife's hand on a park bench. She smiles at him while she turns into autumn leaves, which the wind carries up into the mist.",
    sun=(-20, 20),
    light="fff4e0",
    shade="9088a0",
    air="ece8e0",
    steps=[
        sky("dcdcdc f4ece0", 116),
        tree(4, 118, 96, "888088", fog=0.7, girth=0.05),
        hills(116, 0.6, "e0d8c8 c0b098"),
        shadow(46, 142, 44, 3, 0.6),
        group([BENCH, model(MAN, WIFE), foliage(poly(GONE), AUTUMN, 3.2, 300)], 40, 141, 1.02),
        flock("96 8 74 26 84 58 78 80 64 100", 170, 2.7, AUTUMN, "petal", 7),
        flock("100 70 84 100 60 124", 70, 2.7, AUTUMN, "petal", 7),
        flock("96 140 60 143 20 144", 26, 2.6, AUTUMN, "petal", 4),
    ],
)
