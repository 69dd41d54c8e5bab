from workshop.deck.visions._kit import *
from workshop.painter.kit import *

HIS = face("man", "laughing")
BAKER = person(
    HIS,
    [
        fringe_of_hair("784028"),
        moustache(HIS, "784028", droop=-0.6),
        Piece([Drum((0, -9, -1), 7.6, 6, nod=-8), Ball((0, -15, -2), (10.5, 5, 10))], "ffffff"),
    ],
    Clothes(
        "f8f4ec",
        "686878",
        skirt=0.5,
        flare=1,
        collar="d84838",
        on=flat(
            "-2 -74! 12 -74! 24 -58! 30 -20! -10 -20! -10 -56! -4 -60", "78a0c8", pattern=("stripes", "f8f4ec", 3, 0.5)
        ),
    ),
    "0 -50; -4 -80; -4 -57 19; 27 -86; -8 -3; 12 -3",
    42,
    (36, -20, -10),
    (Hand(REST, 0, 175), Hand(OPEN, 20, 40)),
    girth=1.45,
    stoop=-3,
)
SHEEP = [
    line("-5 3 -9 8;-3 4 -6 9;5 3 10 6;4 4 8 8", "585060", 1.1),
    thing(
        [oval(0, 0, 8, 5), *(oval(x, y, 2.5) for x, y in arc(0, 0, 7.4, 4.2)[::6].tolist())], "ffffff f0e8e8", vol=0.5
    ),
    thing(oval(10.4, -2.4, 3.2, 2.1, 24) + leaf(8.6, -3.6, 4, 150, 0.3), "585060"),
    thing(oval(8.6, -4.6, 2, 1.4), "ffffff", vol=0.3),
    flat(oval(10.8, -3, 0.35), "ffffff"),
]

CARD = Recipe(
    description="A stout baker roars with laughter as he tosses a handful of flour. It billows into a flock of white sheep that leap away across the blue sky.",
    sun=(-10, 0),
    light="fffaf0",
    shade="8888b0",
    air="d8e8f0",
    steps=[
        sky("78a8d8 c0dcec fcecd8", 140),
        hills(128, 2, "c0d0a0 98b078", 0.2),
        smoke("56 70 74 60 76 44 50 28 16 16", (3, 18, 14, 6), "ffffff", 0.75),
        sparks(240, (54, 48, 88, 76), "ffffff", 0.25, 1),
        group(SHEEP, 80, 53, 0.8, -40, a=0.6, soft=0.2),
        copies(SHEEP, "72 32 -1.15 22; 42 19 -.9 8; 18 15 -.6 -8"),
        group(model(BAKER), 29, 156, 0.92),
        thing(poly("46 128 104 128 104 140 38 140"), "d8b080", bevel=0.5, pattern=("planks", "a88050", 5, 0.4)),
        thing(box(38, 140, 70, 4) + box(42, 142, 5, 12), "a07850", bevel=0.5),
        stain(oval(62, 134, 14, 3), "ffffff", 0.8),
        [
            [
                shadow(x + 1, y + 3.4, 10, 1.6),
                thing(oval(x, y, 9, 4.6), "e8a850 b06828", on=line([x - 5, y - 2, x - 3, y + 1], "fff0c8", 0.9)),
                line(f"{x - 1} {y - 3} {x + 1} {y + 0.6};{x + 3} {y - 3} {x + 5} {y}", "fff0c8", 0.8),
            ]
            for x, y in ((88, 127), (76, 132))
        ],
    ],
)
