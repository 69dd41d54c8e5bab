from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "b87c50",
    width=0.93,
    length=0.93,
    jaw=0.9,
    smile=1.3,
    smirk=0.5,
    gape=0.8,
    mouth=1.15,
    ears=1.15,
    nose=0.75,
    hook=-0.8,
    nose_length=0.85,
    nose_width=1.1,
    brow_lift=(0.2, 0.8),
    lids=(0.9, 0.9),
    eyes=1.08,
    gaze=(-0.4, 0),
    brows="201410",
)
CAP = [
    Piece(
        [Ball((0, -6.6, -0.6), (7.9, 5.8, 8.9)), Drum((0, 0, 0), 12, 9.4, nod=-8, cut=True)],
        "30a048",
        gloss=0.5,
        stripes=("fff8e0", (0.2, 0, 0)),
    ),
    Piece([Ball((0, -6, 7), (5.6, 0.5, 5.4), nod=-10)], "f0c030", gloss=0.4),
]
WORN = [fringe_of_hair("281810", 1.3), *CAP]
SILKS, HOOPS = "38b050 187838", ("bands", "fff8e0", 10, 1)

CARD = Recipe(
    description="A wiry, grinning young jockey in green striped silks holds gold coins, and an apple for his chestnut horse on a racecourse.",
    sun=(-40, 0),
    light="fff8d8",
    shade="406058",
    air="c0e8d0",
    steps=[
        sky("68b0d0 d8f0d8", 80),
        clouds("0 34 24 24 50 28", 7, "ffffff d8e8e8 a8c8d8"),
        hills(74, 3, "78b858 489038", 0.3, firs=7),
        hills(84, 1, "90d050 287830"),
        meadow(90, 150, "88c848 206028", 700, 5),
        line("0 88 100 84;0 94 100 90;8 88 8 102;24 87 24 101", "fff8f0", 1.3),
        gloom(40, 60, 80, 0.6),
        group(horse_head("b86030 783418", "301810 583018"), 72, 42, 1.2),
        thing("78 110 100 100! 100 152! 76 152!", "208040", pattern=("bands", "f0c030", 14, 0.9), drop=0.5),
        neck(35, 68, FACE.skin, 8.5, 2),
        cloth("24 130! 52 130! 56 152! 20 152!", "fff8e8 d0d0c0", "38 138 38 150"),
        cloth(
            "30 84 38 87 44 83 56 90 54 112 52 132! 24 132! 22 112 18 92",
            SILKS,
            "28 116 34 124 32 132;48 112 44 122 46 132",
            pattern=HOOPS,
            gloss=0.4,
        ),
        collar(37, 87, "f0c030", scale=0.9),
        head(FACE, 34, 65, 1.78, (14, 0, -9), WORN),
        arm(
            "53 95 66 122 72 106",
            "f0c030 c89018",
            (10, 9, 6),
            "fff8e0",
            [group(APPLE, -2, -13, 1.4), hand(CUP, FACE.skin, 8, -55, 1.40)],
            gloss=0.3,
        ),
        copies(COIN, "36.6 119.6 1.4; 40.6 123 1.4", drop=0.7),
        arm(
            "20 96 10 124 24 126", "f0c030 c89018", (10, 9, 6), "fff8e0", hand(CUP, FACE.skin, 85, -60, 1.40), gloss=0.3
        ),
        copies(COIN, "33.6 123 1.4", drop=0.8),
    ],
)
