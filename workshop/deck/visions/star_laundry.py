from workshop.deck.visions._wildlife import owl
from workshop.painter.kit import *


def constellation(outline: str, c: str, stripes: bool = False) -> Steps:
    """A garment of night, with a star at every corner."""
    corners = points(outline)
    return [
        flat(poly(outline), c, a=0.85, pattern=("bands", "f0f4ff", 4.4, 0.75))
        if stripes
        else curtain(poly(outline), c, 4, 0.72),
        inside(
            poly(outline),
            [
                smoke([corners[0], corners.mean(0), corners[len(corners) // 2]], (4, 12), "f8d8ff", 0.5),
                sparks(70, (-20, 0, 20, 46), r=0.4),
            ],
        ),
        [rain(5, (x - 0.4, y + 2, x + 0.4, y + 16), "e0f4ff", 3.4, 90, 1) for x, y in corners if y > 19],
        group(
            [edge(poly(outline), "d8ecff", 0.35), flat([star(x, y, 2.8, 4, 0.25) for x, y in corners], "fffbe0")],
            halo="68a8ff",
        ),
        [thing(box(x - 0.6, y - 3, 1.2, 4.6), "e8b070") for x, y in corners[:2]],
    ]


def tower(outline: str, windows: str) -> Steps:
    return [
        thing(poly(outline), "485890 0c1030", vol=0.5, pattern=("stone", "0c1030", 4, 0.5)),
        copies([flat(arch(0, 0, 4, 8), "ffe090 f09838"), glow(0, -4, 6, "ffb050", 0.5)], windows),
    ]


HAND = [
    limb("-22 14 -8 5 0 0", (7, 5.4, 5.4)),
    oval(2, -1, 4.4, 3.6, -30),
    limb("3 -3 7 -8 11 -9; 4 -2 9 -5.6 13 -6; 5 -.6 10 -2.6 13.4 -2.6; 4 1 8 1 11 1.4; -1 -3 0 -7 3 -9.6", (2.2, 1.5)),
]

CARD = Recipe(
    description="Seen from below, a shirt, a dress and striped stockings made of constellations drip stars from ropes between two towers, as a hand pegs them out and an owl watches.",
    sun=(55, 60),
    light="d0e4ff",
    shade="202868",
    air="3858b8",
    steps=[
        sky("080c38 101c68 2040a8 68a0d8", 150),
        smoke("100 0 60 50 30 110", (24, 34), "5060c8", 0.35),
        sparks(500),
        clouds("0 146 50 138 100 146", 10, "c8e0f8 6888d0 304898"),
        town("20 152 80 152", 6, "384888", "182050", 16, rise=8),
        tower("72 155 112 155 97 34 85 34", "90 52 .7 -2; 90 74 .9 -2; 90 108 1.1 -2; 91 136 1.4"),
        thing("81 36! 87 22 89 6! 94 22 101 36! 91 33", "386898 182858", pattern=("scales", "0c1030", 2.4, 0.5)),
        tower("-20 155 20 155 15 14 -2 12", "8 36 .8 2; 5 124 1.5 3"),
        thing("-6 14! 7 11 19 16! 12 2 10 -10!", "386898 182858", pattern=("scales", "0c1030", 2.4, 0.5)),
        rope("15 22 36 35 60 42 85 40", "e8d8b0", 0.9),
        rope("16 70 40 81 62 84 82 79", "e8d8b0", 1.1),
        group(
            constellation("-8 0 8 2.6 19 12 14 17 9 13 8 32 -10 30 -9 11 -15 14 -18 7", "78c8f8 2040b0"), 38, 35, 1, 10
        ),
        group(constellation("-3.6 0 3.6 0 3 17 9 22 6 26 -4 20", "d84860", True), 67, 42),
        group(
            constellation(
                "-6 0 6 1.4 12 7 7 10 5 15 14 26 20 41 8 45 -5 42 -17 40 -12 25 -5 14 -7 9 -12 6", "d090f0 4030b0"
            ),
            43,
            82,
            1,
            3,
        ),
        group(constellation("-4 0 4 -1 4 20 11 25 8 30 -4 24", "d84860", True), 67, 84),
        sparks(110, (24, 124, 80, 148), "d8f0ff", 0.55, 3),
        rain(36, (26, 122, 64, 138), size=7, angle=90, a=0.8),
        rain(16, (24, 66, 76, 74), angle=90),
        flat(arch(5, 96, 13, 24), "ffe090 e88830"),
        glow(6, 86, 14, "ffb050", 0.6),
        group([thing(HAND, "ffe0c0 d89880", drop=0.5), line("-22 14 -9 5.6", "f0f0f8", 8)], 22, 79, 0.9),
        line("30 68 31 76", "e8b070", 1.3),
        thing(box(-3, 95, 17, 2.4), "7880b0", bevel=0.5, drop=1),
        vines(-2, 13, 97, 22, "5888a0 203858", 7),
        vines(82, 100, 36, 30, "5888a0 203858", 5, 1.5),
        group(owl("e8e0d8 8888a8"), 77, 40.6, 0.85),
    ],
)
