from workshop.deck.visions._kit import *
from workshop.painter.kit import *

WOMAN = person(
    face("woman", "calm", "e0ac84"),
    hair("bob", "583828"),
    Clothes("98b8a0", skirt=1, collar="f8f4e8", pattern=("dots", "f8f4e8", 2, 0.6)),
    "0 -51; 0 -81; -4 -66 11; 4 -68 13; -4 -3; 4 -3",
    -22,
    (-26, 8, -5),
    (Hand(REST, 0, 175), Hand(REST, 0, 175)),
)
BIRD = [
    line("-1 3 -1.4 6.4;1 3 1 6.4", "584030", 0.3),
    thing("-3 -1 -11 -4! -10 -2! -4 2", "786050"),
    thing(oval(0, 0, 5, 3.8, -20) + oval(3.8, -3.4, 2.8), "987858 e8dcc8", on=tint(4.4, -1, 2.6, "f07030", 1)),
    thing(leaf(2, -1.4, 8.6, 170, 0.26), "786050", drop=0.3),
    flat(poly("6.2 -4 8.6 -3 6.2 -2.6"), "403028"),
    dot(4.8, -4, 0.45, "181010"),
]

CARD = Recipe(
    description="A woman has kept so still, with her eyes closed, that a robin has nested in her hair and laid three blue eggs. Blossoming twigs grow from the nest.",
    sun=(-30, 20),
    light="fffae8",
    shade="888890",
    air="e8f0e0",
    steps=[
        sky("d4e4d0 f4f4e0", 140),
        tree(64, 64, 46, "786050", "ffffff f8c0c8", -140, girth=0.03, levels=5, leaf=1.5, n=4),
        tree(76, 62, 30, "786050", "ffffff f8c0c8", -70, girth=0.03, levels=4, leaf=1.5, n=4),
        group(model(WOMAN), 72, 302, 2.5),
        thing(oval(69, 60, 17, 5), "483020"),
        [
            thing(oval(x, y, 3, 3.8, t), "b8e4e8 78b8c8", gloss=0.3, drop=0.4)
            for x, y, t in ((69, 56.4, 0), (63.6, 58, -24), (74.4, 58, 28))
        ],
        thing("52 58! 60 61.4 70 62 80 60.4 86 57! 84 65 70 68 56 66", "886038 583828"),
        strands("50 57 60 61 72 62 88 56", "53 64 62 68.4 74 69 86 63", "d8b070 684428", 70, 0.4),
        scatter(line("-6 0 0 .8 6 -1", "c8a060", 0.3), 22, (54, 61, 84, 67), turn=30),
        group(BIRD, 54, 52.4, 1.05),
        flock("40 40 24 70 14 118", 9, 2.2, "ffffff f8c0c8", "petal", 12),
    ],
)
