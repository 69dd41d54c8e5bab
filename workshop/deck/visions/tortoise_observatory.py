from workshop.deck.visions._furnishing import treasure_map
from workshop.deck.visions._keepsakes import GOLD, gear
from workshop.deck.visions._wildlife import conch, scallop
from workshop.painter.kit import *

HIDE = "b8a078 685850"
SCALES = ("scales", "383038", 2.6, 0.5)
SCUTES = "-22 -25 -11 -29 -7 -19 -14 -11 -26 -14; -5 -30 8 -30 12 -19 5 -10 -6 -10 -9 -19; 12 -29 23 -23 28 -13 15 -10 10 -19"
TORTOISE = [
    thing(limb("-12 -4 -12 12; 24 -4 27 11", (8, 7, 9)), darker(HIDE, 0.45)),
    thing(
        limb("-24 -5 -36 -8 -41 -19", (12, 8, 7)) + blob("-53 -21 -48 -26 -40 -26 -37 -20 -42 -16 -50 -17"),
        HIDE,
        on=line("-42 -13 -35 -15; -40 -9 -33 -12; -36 -5 -31 -10; -53 -20 -47 -19.4 -44 -20", "403438", 0.4),
    ),
    dot(-46.4, -22.8, 1.1, "100c18"),
    thing(limb("-21 -3 -27 5 -27 13; 15 -2 15 6 18 14", (11, 8, 10)), HIDE, pattern=SCALES, drop=0.6),
    [dot(x, y, 1.2, "f0e0c8") for x, y in ((-31, 16), (-28, 17), (-25, 17), (14, 17), (17, 18), (20, 18))],
    thing(
        "-33 -5! -29 -18 -16 -31 2 -35 20 -30 31 -16 36 -3! 20 1 -4 2 -22 -1",
        "584038 382830",
        drop=0.8,
        on=[
            [
                [
                    thing(poly(plate), "d09850 885030", bevel=1.4),
                    edge(poly(points(plate) * 0.55 + points(plate).mean(0) * 0.45), "683c28", 0.5),
                ]
                for plate in SCUTES.split(";")
            ],
            along(thing(box(-3.4, -3.6, 6.8, 7, 1), "c08848 784830", bevel=0.8), "-30 -7 -16 -4 0 -3 16 -3.6 33 -5", 9),
        ],
    ),
    group(gear(10), 20, -38),
    group(gear(6), 23, -52),
    group(gear(6), -17, -35),
    thing(
        "-15 -52! 17 -52! 17 -31! 1 -28 -15 -31!",
        "f8e8d8 c0a8b8",
        vol=0.7,
        pattern=("stone", "786078", 2.6, 0.4),
        drop=0.6,
    ),
    copies([flat(arch(0, 0, 4.4, 10), "fff0a0 ffa840"), glow(0, -5, 5, "ffb050", 0.5)], "-9 -36; 1 -35; 11 -36"),
    thing(
        arch(1, -52, 33, 17),
        "88d8c0 287880",
        metal=0.3,
        on=[
            line("1 -69 8 -62 10 -52; 1 -69 2 -52", "205058", 0.3),
            flat("-1 -69! -4 -60 -4 -52! -12 -52! -11 -62 -6 -69!", "181030"),
        ],
    ),
    line("-7 -58 -26 -80", GOLD, (3.6, 3.8, 4.8, 6), metal=0.7, drop=0.5),
    thing(oval(-27.4, -81.6, 3.5, 1.7, -41), "c8f0ff", gloss=1),
    line("-16 -52 18 -52", GOLD, 1.6),
]
BEAR = "8 20 17 14 26 17 34 24 36 34 49 35 51 24 34 24"

CARD = Recipe(
    description="A giant tortoise carries a domed observatory with cogs and a telescope across cracked salt flats under a violet starry sky, past a map and seashells.",
    sun=(0, 108),
    light="ffd0b0",
    shade="483878",
    air="e0a0b8",
    steps=[
        sky("140c38 38206c 8850a0 f098a8 ffe0b8", 112),
        smoke("110 0 70 30 30 80", (26, 16), "b078d0", 0.35),
        sparks(650, (0, 0, 100, 85)),
        group(
            [
                line(BEAR, "d8c8ff", 0.2, smooth=False),
                flat([star(x, y, 2, 4, 0.3) for x, y in points(BEAR).tolist()], "ffffff"),
            ],
            halo="a080ff",
        ),
        thing(oval(80, 22, 6), "ffd8a0 d07888"),
        line(arc(0, 0, 12, 2.6, -55, 235) @ [[0.94, -0.34], [0.34, 0.94]] + (80, 22), "ffe8d0", 0.8),
        hills(110, 3, "9868a8", 0.3, crag=0.3),
        plane(
            "-150 112 250 112 900 152 -800 152", 400, 100, fill("ffe0d0 e8c0c8 b890b8", ("cracks", "684880", 5, 0.6))
        ),
        shade("38 133 60 128 110 126 110 141 60 140", 0.8, 1.5),
        group(TORTOISE, 62, 118, 0.98),
        figure(9, 128, 11, "302050", "reach", skirt=0.6),
        group(treasure_map(), 20, 142, 1, -8, 0.6),
        group(conch(), 56, 148, 0.8),
        group(scallop(), 84, 149, 0.55, 15),
        gloom(50, 90, 100, 0.35),
    ],
)
