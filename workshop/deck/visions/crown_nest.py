from workshop.deck.visions._keepsakes import coin, crown, gear
from workshop.painter.kit import *

STORK = [
    line("-1 -22 0 -11 -1 0;3 -22 9 -15 1 -12", "e04828", 1, smooth=False),
    thing(
        "-11 -29 -4 -34 8 -32 22 -21! 8 -21 -4 -21", "ffffff e0d0c0", on=flat("13 -23 16 -28 26 -20 13 -19", "201820")
    ),
    thing(
        "-4 -27! -3 -38 6 -48 24 -54! 20 -48! 26 -47! 19 -43! 23 -40! 15 -37! 17 -34! 9 -31 7 -26!",
        "fffaf0",
        on=flat("15 -56 14 -45 11 -35 18 -31 36 -36 34 -56", "201820"),
        vol=0.4,
        seam=0,
    ),
    line("-7 -28 -13 -35 -11 -44 -15 -48", "ffffff f0e8d8", (6.4, 3.4, 3.4)),
    thing(poly("-17 -49 -31 -38 -16 -45"), "f05028 c02818"),
    thing(oval(-15, -47.4, 3.4, 2.8), "ffffff"),
    dot(-16, -48, 0.65, "181010"),
]


def stack(x: float, y: float, w: float, c: str) -> Steps:
    return [
        smoke([x, y, x - 4, y - 7, x - 16, y - 12], (w * 0.7, w * 2.4), "302828", 0.75),
        thing(poly([x - w / 2, y, x + w / 2, y, x + w, 152, x - w, 152]), c, vol=0.4),
        thing(box(x - w * 0.65, y, w * 1.3, 1.6), c),
    ]


CARD = Recipe(
    description="A stork stands over three eggs in a golden crown on a factory chimney, high above the smoke and cogwheels, as coins spill in the dawn.",
    sun=(14, 56),
    light="ffe0a0",
    shade="403040",
    air="b08860",
    steps=[
        sky("484060 d09058 ffe8a0", 84),
        moon(16, 70, 9, "fffce0", 0),
        glow(16, 70, 44, "ffe090"),
        rays(0.25),
        flat(box(-2, 88, 104, 64), "a87850 484040 201818"),
        clouds("-10 88 30 86 70 92 110 84", 7, "f0c080 987060 584848"),
        stack(12, 98, 3.4, "483838"),
        stack(38, 96, 3, "483838"),
        stack(94, 92, 4, "483838"),
        clouds("-10 116 40 112 110 114", 8, "786058 403438 201c20"),
        group(gear(17, "b88040 483020"), 22, 130),
        group(gear(10, "a07040 402818"), 44, 117),
        group(gear(13, "a07040 402818"), 96, 128),
        town("0 152 50 152 100 152", 8, "302428 181418", "100c10", 14),
        stack(4, 118, 5, "201818"),
        thing(poly("55 76 79 76 84 152 50 152"), "c06840 582c20 201414", pattern=("brick", "180c0c", 4, 0.6), vol=0.7),
        thing(box(51, 73, 32, 6, 1), "885040 402420", drop=0.8),
        line("54 102 67 104 81 102", "282024", 1.6),
        smoke("106 118 80 128 56 140 30 146", (12, 18), "706060", 0.6),
        thing(oval(67, 58, 20, 5), "785028 402810"),
        group(STORK, 68, 60, 0.98),
        copies(
            thing(twin("0 -12 3.2 -9.6 4.6 -4 3 -.6 0 0"), "ffffff d8e8e0"), "54 58 1.1 -14; 62 59 1.2 0; 80 58 1.1 14"
        ),
        scatter(line("-7 0 0 1 7 -.6", "b88848 684020", 0.5), 60, (48, 57, 86, 63), turn=30),
        group(crown(), 67, 73, 2.2, 0, 0.72),
        copies(coin(), "45 70 1.4; 40 90 1.7; 47 101 1.3; 88 80 1.4"),
        copies(coin(0.5), "43 80 1.5 40; 34 104 1.6 -30; 90 98 1.5 30"),
    ],
)
