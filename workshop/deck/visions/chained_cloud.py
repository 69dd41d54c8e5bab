from workshop.deck.visions._keepsakes import cartwheel
from workshop.deck.visions._trinkets import bone
from workshop.deck.visions._wildlife import apple
from workshop.painter.kit import *

STORM = "a8b8a0 405450 141e24"
BODY = blob("14 40 32 37 50 35 58 22 69 18 77 24 91 27 92 34 76 37! 87 46 83 50 68 47 62 58 46 64 30 58 16 60 10 50")
LEGS = "54 56 66 68 80 68; 48 60 54 76 66 82; 20 52 16 68 4 78; 28 56 30 70 20 82; 14 43 6 32 9 18"
BARN = [
    thing(poly("10 0 34 -1 34 -13 10 -14"), "702420", bevel=0.3, pattern=("planks", "280c0c", 2)),
    thing(
        poly("-12 0 -12 -14 -8 -22 -1 -26 6 -22 10 -14 10 0"),
        "c84030 902820",
        bevel=0.3,
        pattern=("planks", "481010", 2, 0.5),
    ),
    thing(poly("-1 -27 25 -25 32 -20 36 -12 11 -13 7 -22"), "687070 384040", bevel=0.4, drop=0.6),
    flat(arch(-1, 0, 11, 13), "ffe090 e89030"),
    edge(arch(-1, 0, 11, 13), "f0e8d0", 0.8),
    dot(-1, -19, 1.8, "ffe090"),
]


def puffs(path: str, n: int, first: float, last: float) -> Steps:
    """Billows along a curve, each one different."""
    billow = clouds("-4 0 4 0", 7, STORM, 1)
    return [
        puff.vary(index)
        for index, puff in enumerate(along(scatter(billow, 1, (-2, -2, 2, 2), turn=25), path, n, (first, last)))
    ]


CARD = Recipe(
    description="A thundercloud shaped like a snarling dog rains and strains at a chain that ties it to a red barn, above a giant bone, a cartwheel and an apple tree.",
    tags=tags(
        "cloud dog chain 1, storm rain .8, bone barn lightning .7, wheel apple farm .6, green .5, field collar "
        "tree angry .4, dark red .3"
    ),
    sun=(96, 100),
    light="f0f8b8",
    shade="203038",
    air="a8c078",
    steps=[
        sky("708c58 a0b870 c8d888 f8f8b8", 122),
        clouds("-10 102 30 104 60 110", 6, "d8e0a0 88a078 688868", 2, 0.7),
        clouds("-10 -3 20 -4 44 -2", 7, "98b080 587050 486040", 2),
        stain(poly("12 60 62 60 54 124 0 124"), "304848", 0.45, 4),
        rain(700, (6, 56, 66, 124), "203838 f0ffe8", 9, 98, 0.7),
        group(
            line("38 62 42 78 35 84 43 98 38 101 42 120; 42 78 50 90 48 98", "ffffff", (1.5, 0.3), smooth=False, vol=0),
            halo="d0f060",
        ),
        smoke("10 50 36 48 62 38", (26, 30, 24), "243434", 0.9),
        stain([BODY, limb(LEGS, (13, 8, 4))], "1c2828", 1, 0.9),
        [puffs(leg, 7, 0.9, 0.42) for leg in LEGS.split(";")],
        puffs("16 44 34 42 52 40 62 25 72 24", 10, 1.1, 0.9),
        puffs("18 53 36 52 56 50 64 36", 7, 1.3, 1.1),
        puffs("72 26 89 30", 5, 0.75, 0.55),
        puffs("68 42 84 47", 5, 0.6, 0.35),
        stain("65 22! 60 12 51 8! 52 18 58 28!", "101818", 0.95, 0.5),
        thing(oval(91, 28, 3, 2.4), "101418", gloss=0.5),
        flat("72 37! 90 34! 85 44!", "601818", a=0.9),
        flat(
            poly(
                "76 36 78 40.6 80 35.4 83 39.6 85 34.6 88 40 90 33.6; 77 39.6 80 38 80.6 42 83 40 83.4 43.6 86.4 41 86 45"
            ),
            "f8ffe0",
        ),
        group(flat("68 24! 77 28! 71.6 29.6", "fff860"), halo="d8e020"),
        line("51 33 55 45 65 52", "d83028 881818", 4.2, drop=0.7),
        [dot(x, y, 1, "f0f0e0") for x, y in ((51.6, 36), (54, 42.6), (59, 48.6))],
        hills(120, 2, "587040", 0.3, firs=3),
        hills(125, 1.5, "a0b050 384820 141c10", depth=26),
        chain("64 53 78 80 82 110", "788088 282c30", 5),
        group(BARN, 68, 130, 0.85),
        meadow(131, 154, "88a048 203018", 1500, 5),
        line("14 136 13 118", "282018", (3.4, 2)),
        foliage(oval(13, 112, 14, 11), "88b048 284020", 2, 500),
        copies(apple(), "6 113 .24; 14 107 .24; 21 114 .24; 12 119 .24; 22 137 .3; 8 142 .4; 16 146 .45"),
        group(cartwheel("e0b878 886038"), 88, 137, 1.1, 10),
        shadow(50, 144, 21),
        group(bone(), 50, 140, 1.8, -6),
    ],
)
