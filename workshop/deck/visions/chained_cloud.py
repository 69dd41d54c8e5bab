from workshop.deck.visions._keepsakes import cartwheel
from workshop.deck.visions._wildlife import apple
from workshop.painter.kit import *

STORM = "b0c0a8 485c58 182428"
HOUND = ["-4 44 6 22 14 10", "10 46 34 38 56 42", "14 56 12 70 4 78", "50 54 56 68 66 72", "56 36 64 26 72 22", "62 17 60 8 64 4", "74 26 84 28 94 28", "72 40 80 44 88 46"]
BARN = [
    thing(poly("10 0 34 -1 34 -13 10 -14"), "702420", bevel=0.3, pattern=("planks", "280c0c", 2)), thing(poly("-12 0 -12 -14 -8 -22 -1 -26 6 -22 10 -14 10 0"), "c84030 902820", bevel=0.3, pattern=("planks", "481010", 2, 0.5)),
    thing(poly("-1 -27 25 -25 32 -20 36 -12 11 -13 7 -22"), "687070 384040", bevel=0.4, drop=0.6), flat(arch(-1, 0, 11, 13), "ffe090 e89030"), edge(arch(-1, 0, 11, 13), "f0e8d0", 0.8), dot(-1, -19, 1.8, "ffe090"),
]
BODY = blob("8 36 28 30 52 30 60 18 72 14 80 22 95 24 96 32 78 35! 90 43 86 48 68 46 62 54 72 66 70 74 60 72 48 60 28 60 20 72 10 82 3 78 8 62 4 48")

CARD = Recipe(
    description="A thundercloud shaped like a snarling dog rains and strains at a chain that ties it to a red barn, above a giant bone, a cartwheel and an apple tree.",
    tags=tags("cloud dog chain 1, storm rain .8, bone barn lightning .7, wheel apple farm .6, green field collar tree .4, dark red .3"),
    sun=(96, 104), light="f0f8b8", shade="203038", air="a8c078",
    steps=[
        sky("304838 789860 d0e090 f8f8b8", 122), clouds("-10 100 30 104 60 110", 6, "d8e0a0 88a078 688868", 2, 0.7),
        rain(600, (4, 56, 70, 124), "304848 e0f0d8", 9, 100),
        thing(BODY, "485c58 182428", vol=0.6), along(clouds("-3 0 3 0", 6, STORM, 1), "8 34 2 24 6 13", 4, (1, 0.5)),
        inside(BODY, [clouds([-10, y, 50, y - 4, 110, y], 8, STORM, 1) for y in range(18, 84, 6)], soft=0.8),
        along(clouds("-3 0 3 0", 5, STORM, 1), "10 36 30 32 50 32 60 20 72 16 82 24 92 25", 16, (1, 0.55)),
        thing("64 18! 58 8 50 6! 52 16 58 26!", "384848 101818"), thing(oval(95, 26, 3, 2.4), "101418", gloss=0.5),
        flat(poly("80 34 82 39 84 33.6 87 38 89 33 92 37 93 32.6; 80 37 83 38 83 40 86 38.6 86 42 89 39.6 89 43"), "f8ffe0"), group(flat("70 22! 78 25.6! 73 27", "fff860"), halo="d8e020"),
        group(line("30 62 36 76 30 79 38 94 34 96 39 112; 36 76 46 84 45 92", "ffffe0", (1.3, 0.2), smooth=False, vol=0), halo="d0f060"),
        line("53 30 56 42 66 50", "d83028 881818", 4.6, drop=0.7), [dot(x, y, 1, "f0f0e0") for x, y in ((53.4, 33), (55.4, 40), (60, 46))],
        hills(120, 2, "587040", 0.3, firs=3), hills(125, 1.5, "a0b050 384820 141c10", depth=26),
        group(BARN, 66, 130, 0.85), chain("66 51 74 76 73 100 66 124", "687078 282c30", 5), meadow(131, 154, "88a048 203018", 1500, 5),
        tree(13, 134, 36, "282018", "689040 203820", leaf=1.8, n=9), copies(apple(), "7 112 .24; 15 106 .24; 20 114 .24; 12 118 .24; 22 137 .3; 8 142 .4; 16 146 .45"),
        group(cartwheel("e0b878 886038"), 88, 137, 1.1, 10), shadow(50, 144, 21),
        group(thing([limb("-15 0 15 0", (5, 3.6, 5)), *(oval(x, y, 3.4) for x in (-16, 16) for y in (-2.4, 2.4))], "fffce0 c8c098"), 50, 140, 1, -6),
    ],
)
