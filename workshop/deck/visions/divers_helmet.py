from workshop.deck.objects._props import cage
from workshop.deck.visions._keepsakes import GOLD, anchor
from workshop.deck.visions._wildlife import conch, moth, scallop
from workshop.painter.kit import *

BRASS = "ffe098 d08c38 784018"
WINGS = ("78d0ff 2870d8", "ffb040 e86018", "fff8e8 f0b8c8")
WITHIN = [
    fill("082838 186080"),
    glow(8, -42, 18, "a0f0ff", 0.7),
    [
        group(moth(WINGS[index % 3], "282040"), x, y, size, turn)
        for index, (x, y, size, turn) in enumerate(
            ((0, -54, 0.6, -20), (18, -50, 0.7, 30), (-4, -36, 0.7, -40), (18, -32, 0.7, 20), (6, -43, 1, 8))
        )
    ],
    line("-2 -60 -3 -42 -2 -24; 8 -62 8 -24; 18 -60 19 -42 18 -24", GOLD, 0.9),
    shine(limb(arc(8, -42, 14, 14, 195, 255), 2), 0.7, 0.4),
]
HELMET = [
    thing("-24 -18! 24 -18! 36 -4 38 4! 0 9 -38 4! -35 -6", BRASS, metal=0.5, pattern=("rust", "489888", 8, 0.5)),
    along(dot(0, 0, 1.7, GOLD, drop=0.7), "-32 -2 0 3 32 -2", 8),
    thing(box(-6, -79, 12, 8, 2), BRASS, metal=0.5),
    thing(oval(0, -43, 33, 32), BRASS, metal=0.6, gloss=0.6, pattern=("rust", "489888", 10, 0.35), drop=0.8),
    line("-23 -17 0 -12 23 -17", BRASS, 5, metal=0.5, drop=0.8),
    inside(oval(-25, -44, 5, 11), [fill("185070"), line("-32 -48 -18 -48; -32 -41 -18 -41", GOLD, 0.8)], (BRASS, 2.6)),
    inside(oval(8, -42, 18, 19), WITHIN, (BRASS, 4.4)),
    around(dot(0, -19, 1, "fff0c0", drop=0.6), 8, -42, 12),
]

CARD = Recipe(
    description="A brass diving helmet lies in the sand with butterflies behind the bars of its window and more streaming into a pale sky, near shells, an anchor and an empty cage.",
    sun=(90, 30),
    light="fff4d8",
    shade="586088",
    air="d0e8f0",
    steps=[
        sky("3880c0 a0d0f0 fff0e0", 84),
        clouds("-4 62 20 54 50 66 104 60", 9, "ffffff b8c8e8", a=0.8),
        flat(box(-2, 80, 104, 24), "4898b8 90d8d8"),
        waves(84, 98, "58a8c0 a0e0d8", 2, 4),
        hills(100, 2, "f8e8c0 e0b880 a87848", depth=52),
        sparks(500, (0, 102, 100, 150), "a07848", 0.18, 0),
        strands("-2 108 30 112 60 106 102 110", "-2 150 30 144 70 152 102 146", "fff0d0 b08858", 24, 0.35, 0.5),
        shadow(84, 112, 15, 3),
        group(anchor("586878 283040"), 85, 98, 1.5, 14),
        thing("66 116 73 110 81 109 90 112 102 111 104 120 84 120", "f0d8a8 e0b880", vol=0.25, rim=0.2),
        rope("88.4 85 94 93 97 108 101 115", "a88050", 1),
        line("30 50 20 44 8 54 4 84 6 106 -4 116", "784838 482828", 3.4, pattern=("bands", "201010", 1.4, 0.5)),
        shadow(36, 130, 44, 7),
        group(HELMET, 42, 125, 1, -7),
        thing(
            "-4 132 14 127 34 132 60 131 80 122! 90 130 60 140 10 140",
            "f0d8a8 d0a870",
            vol=0.25,
            rim=0.2,
            pattern=("dots", "a07848", 1.2, 0.4),
        ),
        flock("44 48 56 34 42 20 16 12", 26, 4, "2870d8 f08020 ffffff", "moth", 8),
        [
            group(moth(WINGS[index % 2], "282040"), x, y, size, turn, drop=0.3)
            for index, (x, y, size, turn) in enumerate(
                ((62, 46, 0.9, 30), (76, 28, 1.3, 22), (52, 14, 1.05, -18), (22, 30, 0.8, -30))
            )
        ],
        shadow(87, 142, 12),
        group(cage("684020 382010"), 87, 143, 0.95, 5),
        shadow(60, 148, 14),
        group(conch(), 62, 148, -1.25),
        group(scallop(), 16, 148, 0.95, -18),
        thing(star(36, 143, 7, 5, 0.4).at(0, 57, 1, 0, 0.6), "f07848", drop=0.7),
        pebbles((0, 134, 100, 150), 14, "fff8f0 a89088", 1),
        gloom(52, 76, 120, 0.25),
    ],
)
