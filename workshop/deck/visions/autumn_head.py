from workshop.deck.visions._keepsakes import letter
from workshop.deck.visions._wildlife import crow, flying_crow
from workshop.painter.kit import *

HEAD = blob(
    "44 22 26 28 18 42 16 54 17 60! 12 70 7 78! 14 82! 12 87! 17 90! 13 93! 17 98 17 106 26 109 37 105! 39 118 30 132! 76 132! 68 112 70 94 80 76 80 46 66 26"
)
WOOD = [
    sky("e86820 ffc060 fff0c0", 85, 25),
    hills(70, 8, "d87040 c05830", firs=3),
    tree(76, 82, 34, "702818", "e05818 f89028", levels=5),
    hills(86, 7, "a03818 481818"),
    [
        thing(
            box(57 + n * n * 0.12 - n * 1.8, 76 + n * 2 + n * n * 0.13, 5 + n * 1.2, 2.2 + n * 0.27),
            "ffe8b8 e0a868 582818",
            vol=0,
            drop=0.5,
        )
        for n in range(14)
    ],
    line(
        "46 78 40 90 30 98 24 106;46 78 47 94 42 106 44 124;46 78 36 82 28 88;44 104 36 116 34 130;47 80 52 88 50 98",
        "301410",
        (3.4, 1.6, 0.3),
    ),
    tree(46, 80, 48, "301410", "b82810 f07818", girth=0.13, levels=6),
]
LEAF = [thing(leaf(-3, 0, 6, 0, 0.3), "ffb030 c83810", vol=0.3), line("-4.4 .4 -2 0 2 0", "702008", 0.2)]

CARD = Recipe(
    description="A statue's head in profile holds a rooted autumn tree and a stair, and blows away as leaves and letters between two crows.",
    sun=(10, 40),
    light="ffe0b0",
    shade="405068",
    air="509098",
    steps=[
        sky("082c38 186870 88b8a8", 135),
        clouds("50 112 80 104 110 110", 7, "b8d8c0 68a098 387078", 2),
        hills(122, 6, "286068 184048", 0.3, firs=5),
        hills(133, 3, "583018 180c10"),
        thing(HEAD, "fff0d8 e8c8a0 a08870", pattern=("cracks", "806048", 14, 0.35), vol=0.6),
        inside(HEAD, [inside("48 14 32 30 32 60 35 80 31 100 42 112 38 140 90 136 92 30", WOOD, soft=2.5)]),
        shade(oval(23, 62, 6, 3.4), 0.5, 1.4),
        stain(oval(25, 78, 7, 6), "f08050", 0.35, 3),
        line(
            "18 57 23 54 31 57;19 63 24 66 30 63;15 89.6 19 90 23 91.4;13 80 17 80.6 18 77.6", "583020", (0.4, 1, 0.3)
        ),
        line("21 65 20 67.4;24 66 23.6 68.6;27 65.4 27.6 68", "583020", 0.3),
        foliage("30 30 40 16 60 12 78 22 86 42 82 62 72 44 54 32", "a82810 ffa028", 2.4, 800),
        thing(box(26, 131, 54, 8, 1), "d8c0a0 786050", bevel=1, drop=0.8),
        line(
            "44 122 42 132 32 140 16 146;48 128 54 138 50 150;70 124 76 136 92 143",
            "502818 281410",
            (1.4, 3, 0.6),
            drop=0.6,
        ),
        scatter(LEAF, 70, (66, 2, 102, 76), (0.4, 1.1), 180),
        scatter(LEAF, 45, (0, 138, 100, 150), (0.7, 1.4), 180),
        copies(letter(), "80 68 .6 20; 90 50 .8 -30; 84 22 .7 25; 92 84 .55 -15; 72 7 .45 -20"),
        group(crow(), 13, 132, 1.2),
        group(flying_crow(), 91, 100, 0.8, -10),
    ],
)
