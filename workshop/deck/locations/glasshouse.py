from workshop.deck.locations._furniture import potted, spiral_stair
from workshop.deck.objects._animals import moth, snake
from workshop.painter.kit import *

V = View(62, 54, 104, 70)


def rib(z: float) -> Steps:
    hoops = [edge(arch(0, 9, 150, 132), "386058", 2.2), edge(arch(0, 9, 140, 126), "386058", 0.8)]
    return V.put(inside(box(-90, -140, 180, 140), hoops), 66, z, fog=z / 330)


HOOP = arc(66, 56, 75, 75, 180, 360)[::7].tolist()


def roses(places: str, c: str) -> Steps:
    return copies(rose(0, 0, 4, c), places)


CARD = Recipe(
    description="Rain runs down an overgrown glasshouse, where a white spiral stair rises among roses and palms, moths flutter and a snake crosses the path.",
    sun=(60, 0),
    light="f4ffe0",
    shade="184038",
    air="b8dcc0",
    steps=[
        sky("487880 98c4b8 e8f4d8", 70),
        clouds("-10 20 50 10 160 24", 12, "d8ece0 88b0a8", 2, 0.7),
        hills(62, 3, "78a890", 0.4, firs=14),
        rain(700, c="ffffff 487890", size=10, a=1),
        flat(box(0, 68, 150, 34), "487848 183020"),
        V.level(36, 0, 56, 170, fill("d8c8a0 a87858", ("diamonds", "884030", 12, 0.6))),
        [
            line([V.at(x, -20, up), V.at(x, 170, up)], "487068", (1.2, 0.4), vol=0)
            for x, up in [(x, 104 - y - 8) for x, y in HOOP] + [(-9, 24), (141, 24)]
        ],
        V.put(
            inside(
                arch(0, 0, 150, 123),
                line(
                    ";".join(f"{x} 0 {x} -130" for x in range(-75, 76, 15))
                    + ";-80 -30 80 -30;-80 -60 80 -60;-80 -90 80 -90",
                    "588078",
                    1.4,
                    vol=0,
                ),
            ),
            66,
            170,
        ),
        [rib(z) for z in (170, 110, 66, 34, 10)],
        group(
            [
                foliage("20 74 26 54 42 52 52 64 50 74", "b0d890 487860", 1.8),
                foliage("72 74 76 58 92 50 112 56 112 78", "b0d890 487860", 1.8, flowers="ffd0d8"),
            ],
            fog=0.2,
        ),
        line("24 84 27 58 23 34", "786040", (4, 2.4), pattern=("bands", "382818", 2)),
        fronds(23, 34, 32, "286040 68a850", n=16, fan=120),
        V.put(potted(), 88, 70, scale=1.2),
        V.put(potted(), 38, 56, scale=1.2),
        foliage("92 88 104 62 128 44 154 36 154 100 100 100", "589850 0c3024", 2.8, 1300),
        group(spiral_stair(78, 19, "fffcec", 1.9), 108, 90, drop=0.6),
        vines(112, 152, -2, 44, "184030 488848 a8d070", 14, 2.6),
        vines(-2, 16, -2, 52, "184030 488848 a8d070", 8, 2.6),
        foliage("-6 58 14 58 30 70 40 88 34 104 -6 104", "68a850 0c2c20", 3.2, 900),
        roses("8 66 1.2;22 73 1.4;10 84 1.8;30 88 1.4;20 96 1.1", "ff7080 c81838 600c20"),
        foliage("116 104 124 84 140 72 156 72 156 104", "589850 0c2c20", 3.4, 500),
        roses("130 88 1.5;143 80 1.3;144 95 1.7;134 58 .9;143 48", "ffe0e0 f080a0 982850"),
        snake("100 97 90 92 80 97 68 92 59 95 53 90 57 84", 3, "f8d838 c89018"),
        copies(moth("fff0c8 f0b060"), "50 42 .62 -20;76 30 .45 30;42 64 .36 20"),
        rain(260, (24, 0, 110, 56), "ffffff", 8, a=0.8),
        lighting("b8c8c8", (66, 64, 60, "585030"), (130, 80, 30, "484030")),
    ],
)
