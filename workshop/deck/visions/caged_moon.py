from workshop.deck.visions._keepsakes import key
from workshop.deck.visions._wildlife import crow
from workshop.painter.kit import *

BRASS = "f0d088 886030"
DOME = [0, -34, 0.55, -29, 0.92, -16, 1, 0, 1, 26]
BARS = [line(points(DOME) * (reach, 1), BRASS, 0.9, metal=0.4) for reach in (-27, -23, -15, -5, 5, 15, 23, 27)]
FACE = [
    line(
        "-14 -2 -10 .6 -5 -1; 5 -1 10 .6 14 -2; -14 -6 -9 -7 -5 -10; 14 -6 9 -7 5 -10; 0 -2 -2 6 1.4 7; -4.6 13.6 0 11.4 4.6 13.6",
        "887088",
        (0.3, 0.9, 0.3),
        vol=0,
    ),
    tint(-12, 6, 4, "f0a8a0"),
    tint(12, 6, 4, "f0a8a0"),
    thing(twin("0 2! 1.4 6.4 0 8", 10), "a8d8f8", gloss=1),
]
CAGE = [
    thing(oval(0, 25, 28, 5), "685040 403038"),
    moon(0, 2, 23.6, spots=0.2),
    FACE,
    BARS,
    line(arc(0, -17, 25, 3, 0, 180), BRASS, 1),
    line(arc(0, 26, 28, 4.6, 0, 180), BRASS, 3.4, metal=0.6),
    thing([oval(0, -34, 4.4, 2.4), ring(0, -38.6, 2.6, w=1.1)], BRASS, metal=0.5),
    thing(
        ring(0, 30, 3, 4, 1) + box(-4.6, 31, 9.2, 8, 1.6),
        BRASS,
        metal=0.4,
        on=flat([oval(0, 34, 1.2), box(-0.5, 34, 1, 3.4)], "181020"),
    ),
]

CARD = Recipe(
    description="A weeping moon is padlocked in a birdcage that hangs from a snowy bough above a winter valley, and a crow on a dead branch holds a gold key.",
    sun=(63, 58),
    light="fff4d0",
    shade="383878",
    air="8890d8",
    steps=[
        sky("181c50 404898 9898d8 d8c8e8", 118),
        sparks(200, (0, 0, 100, 90)),
        hills(110, 9, "e0e4ff 7880c8", 0.3, crag=0.6),
        hills(122, 3, "485098", 0.3, firs=7),
        hills(127, 3, "d0d8f8 8890d0"),
        town("52 133 92 130", 4.4, "6868a0 887898", "f0f4ff", 18, rise=4),
        hills(141, 4, "f0f4ff 8088c8", depth=16),
        tree(108, 22, 95, "201c38", None, 188, 0, 0.11, 6, spread=0.4),
        line("104 10 84 12 64 9 40 12 22 6", "201c38", (6, 3.6, 0.6)),
        line("104 7 84 9.4 64 7 42 10.4", "ffffff c8d0f8", (3, 2, 0.6)),
        chain("63 9 63 18", BRASS),
        group(CAGE, 63, 58, 1, 0),
        line("-6 152 4 130 18 122 40 121; 6 128 2 108 -2 100; 28 121 38 128 46 128", "201c38", (6, 3, 0.8)),
        line("8 125 18 120.4 38 120", "ffffff", (0.6, 1.6, 0.4)),
        group(key(), 37.6, 109.6, 0.95, 84, halo="806020"),
        group(crow(), 19, 121, 1.7, -4),
        sparks(240, c="ffffff", r=0.4, halo=0),
    ],
)
