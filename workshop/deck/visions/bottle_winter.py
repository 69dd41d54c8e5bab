from workshop.deck.visions._keepsakes import letter
from workshop.deck.visions._wildlife import conch
from workshop.painter.kit import *

BOTTLE = blob(
    "-42 -20 -36 -26 -10 -26.6 14 -26 25 -19 32 -8.6 40 -7! 53 -7! 53 7! 40 7! 32 8.6 25 19 14 26 -10 26.6 -36 26 -42 20 -43 0"
)
COTTAGE = [
    thing(box(5, -25, 4, 10), "984838", pattern=("brick", "482020", 1.6)),
    thing(poly("-12 0 -12 -11 -2 -20 14 -11 14 0"), "b86840 784028", bevel=0.4, pattern=("bands", "582818", 1.8, 0.5)),
    line("-15 -9.4 -2 -21 17 -9.6", "ffffff", 3.8, smooth=False, drop=0.7),
    flat(box(-9, -8.6, 5, 5) + box(6, -8.6, 5, 5) + oval(-1, -13.4, 1.6), "ffe070"),
    line("-6.5 -8.6 -6.5 -3.6;-9 -6 -4 -6;8.5 -8.6 8.5 -3.6;6 -6 11 -6", "482010", 0.4),
    thing(arch(1, 0, 5, 9), "c02828"),
    glow(0, -3, 18, "ffb040", 0.4),
]
FIR = [
    [
        thing(poly([0, y - 10, w, y, 0, y + 1, -w, y]), "ffffff 78b0b0 184850", vol=0.3)
        for y, w in ((-1, 7), (-6, 5.6), (-11, 4))
    ]
]
WINTER = [
    sky("101848 284088 6888c8", 112, 62),
    sparks(60, (0, 50, 100, 100)),
    moon(56, 72, 3.4),
    hills(101, 4, "a8c0f0 6888c8", firs=7),
    thing("-5 112 20 106 50 107 90 96 90 140 -5 140", "ffffff c0d8f8", vol=0.2),
    copies(FIR, "16 112 1.1; 8 116 .8; 63 103 .85; 70 100 .6"),
    group(COTTAGE, 38, 109, 1.05),
    smoke("45 82 52 78 66 76 92 58", (2, 7), "ffffff", 0.9),
    sparks(400, (0, 55, 95, 130), "ffffff", 0.5, 0),
    along([shadow(0, 0, 1, 0.5)], "39 111 34 116 36 121 28 128", 8),
]

CARD = Recipe(
    description="A glass bottle lies on a hot beach with a snowy cottage inside it, chimney smoke leaking from its neck, and a sealed letter beside it.",
    sun=(90, 6),
    light="fff8e0",
    shade="5870a0",
    air="d8f0f0",
    steps=[
        sky("1890c0 78d0e0 f0fce8", 46),
        clouds("30 40 60 36 110 41", 5, "ffffff e8f4f4 b8dce8", 2),
        group([flat(box(-80, 0, 170, 40), "087898 20b8c0 a8f0d8"), waves(3, 26, "40d0d0 1098b0", 2, 6)], 50, 43, 1, -5),
        thing("-10 82 14 77 36 78 62 69 84 69 110 62 115 160! -15 160!", "ffffff", vol=0),
        thing(
            "-10 86 14 80 38 82 62 72 86 73 110 66 115 160! -15 160!",
            "e0b878 fce8b0 f8d088 e8b068",
            vol=0,
            pattern=("waves", "d8a060", 5, 0.3),
        ),
        pebbles((0, 92, 100, 150), 160, "c89058 fff4d8", 0.5),
        shade("10 128 40 120 74 100 84 90 76 110 48 132 22 142", 0.7, 2),
        shine(oval(56, 124, 14, 3, -28), 0.8, 1.4, "b8fff0"),
        inside(BOTTLE.at(45, 97, 0.92, -32), WINTER),
        group(
            [
                thing(BOTTLE, "b8f8e8 68c8c0", glass=0.97, rim=0.8),
                edge(BOTTLE, "c8fff0", 1, a=0.8),
                line("-34 -22 -10 -22.6 12 -22 21 -17", "ffffff", (0.6, 2, 0.5), a=0.8),
                thing(box(50, -8.8, 5, 17.6, 2), "a8f0e0 48a8a8", gloss=0.8),
            ],
            45,
            97,
            0.92,
            -32,
        ),
        group(conch(), 16, 146, 0.9, -8),
        line("90 78 90 86;86 80 86 86;82 82 82 92", "ffffff b8e8ff", (1.7, 0.1)),
        smoke("88 70 94 54 82 42 68 30 76 14 94 4", (4, 18), "586080", 0.9),
        line("-4 70 2 40 10 12", "a07848 684828", (6, 4), pattern=("bands", "482c18", 2.4, 0.5)),
        [fronds(10, 12, 30, "70b838 185838", angle, 1, 0, 22, 0.16) for angle in (-70, -35, 0, 30, 65, 120, 170, -130)],
        group(group(letter(), scale=0.8), 76, 134, 1.9, -14, 0.8),
        thing(star(46, 143, 6, 5, 0.4, 12), "f87040", pattern=("dots", "ffe0b0", 1.2), drop=0.7),
    ],
)
