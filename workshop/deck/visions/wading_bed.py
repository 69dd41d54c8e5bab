from workshop.deck.visions._bestiary import goldfish
from workshop.deck.visions._keepsakes import quill
from workshop.deck.visions._wildlife import owl
from workshop.painter.kit import *

WOOD = "784830 382018"
QUILT = ("plaid", "f8e0c8", 7, 0.5)
REED = [
    line("0 0 1 -20 4 -42", "284038", (0.9, 0.3)),
    thing(limb("2.6 -32 3.7 -39", 2.2), "784020 402010"),
    flat("0 0! -3 -16 -10 -28! -1.6 -17; 0 0! 5 -12 13 -20! 5.4 -14", "487058 183028"),
]
BED = [
    line("26 58 31 86 24 112", "584040", (2.6, 1.6, 2.2, 1), smooth=False),
    line("54 56 47 82 52 108", "584040", (2.6, 1.6, 2.2, 1), smooth=False),
    curtain("14 16! 44 12! 44 50! 14 56!", "503868 302448", 7),
    line("44 12 44 50; 72 17 72 56", WOOD, 1.4),
    thing("14 52! 44 45! 74 54! 74 64! 46 72! 14 62!", "fffaf0 c8c0d0", vol=0.3),
    thing("17 49 24 42 38 41 40 47 24 53", "ffffff e0d8e8", drop=0.7),
    thing(oval(29, 44, 5, 4.4), "683018"),
    thing(oval(30.6, 45.4, 3.8, 3.4), "f8d0b0"),
    line("29 45.4 30 46 31 45.2; 32 44.6 33 45 33.6 44.2", "482020", 0.25),
    thing(
        "22 55! 33 48 43 44 54 47 63 47 74 54! 76 68! 62 69 47 77! 34 70 22 69!",
        "5880c0 283878",
        pattern=QUILT,
        vol=0.6,
        drop=0.8,
    ),
    line("22 55 32 49 43 44.6", "ffffff", 2.6),
    line("14 16 14 62 7 92 14 122", WOOD, (1.6, 2, 3.4, 1.6, 2.6, 1), smooth=False),
    line("46 22 46 74 54 102 45 134", WOOD, (1.6, 2, 3.8, 1.8, 3, 1.2), smooth=False),
    line("74 62 91 80 80 104", WOOD, (3.4, 1.8, 2.6, 1), smooth=False),
    line("86 110 80 104 78 111; 80 104 87 105", WOOD, 0.9, smooth=False),
    [dot(x, y, 2, WOOD) for x, y in ((7, 92), (54, 102), (91, 80))],
    line("46 66 74 57; 46 73 74 64; 53 64 53 71; 60 62 60 69; 67 60 67 66; 74 54 74 64", WOOD, 1.5),
    curtain("12 18! 27 20! 22 32 16 42! 19 64! 10 62! 12 42!", "e88088 983858", 4),
    curtain("60 21! 74 18! 75 40! 84 54! 74 54! 71 40! 64 32", "e88088 983858", 4),
    thing(poly("11 15 44 9 76 16 46 22"), "f8b0a8 e08088", bevel=0.6),
    curtain("11 15! 46 22! 76 16! 76 22! 68 25 61 24! 54 28 46 27! 37 27 29 24! 19 24 11 21!", "c85068 882848", 12),
]

CARD = Recipe(
    description="A curtained four-poster bed with a sleeper wades through a misty dawn marsh on long jointed legs, shedding feathers, with a ladder hanging down, an owl on top and goldfish below.",
    sun=(88, 70),
    light="fff0d8",
    shade="504878",
    air="f0d8d8",
    steps=[
        sky("485898 a890c0 f8b8a8 ffe0b0", 92),
        clouds("-4 30 30 8 104 34", 9, "f8d0d0 7878b0", a=0.5),
        glow(78, 86, 24, "fff8e0", 0.7),
        moon(78, 86, 6, "fffcf0", 0),
        hills(94, 4, "686090", 0.25),
        water(98, "c8a0b0 486880 183040", 0.7),
        scatter(REED, 22, (-2, 99, 102, 108), (0.2, 0.4), 8),
        mist(97, 4, 0.5),
        [ripples(x, y, 9) for x, y in ((16, 128), (26, 118), (54, 114), (47, 140))],
        line("16 128 13 150; 47 140 49 152; 26 118 28 134", "304050", (1, 2), a=0.4),
        group(BED, 2, 6),
        ladder("30 74 33 98 35 124", 5.4, "583020"),
        ripples(35, 125, 6),
        group(owl(), 62, 21, 0.8),
        copies(quill("ffffff f8f0e8"), "86 52 1.05 20; 68 110 .95 -20; 22 14 .7 -80; 88 22 .7 10; 88 130 1.1 -70"),
        flock("70 60 66 86 78 118", 30, 2, "ffffff", "petal", 14),
        group(goldfish(), 64, 138, -0.75, 20),
        group(goldfish(), 30, 141, 0.55, -10),
        copies(REED, "2 154 1.2; 8 158 1 8; 96 154 -1.25; 88 158 -.95 4; 100 150 -1; 16 160 .7"),
        gloom(50, 66, 120, 0.25),
    ],
)
