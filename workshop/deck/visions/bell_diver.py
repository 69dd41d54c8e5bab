from workshop.deck.visions._keepsakes import candle, galleon, teacup
from workshop.deck.visions._wildlife import conch, scallop
from workshop.painter.kit import *

BRONZE = "d8c070 b08038 785020"
BELL = [
    thing(ring(0, -76, 6, w=4), BRONZE),
    thing(
        twin("0 -72 16 -68 23 -52 26 -28 32 -10 41 0! 0 -4"),
        BRONZE,
        metal=0.4,
        pattern=("rust", "389888", 8, 0.5),
        on=[
            line("-22 -56 0 -60 22 -56;-24 -48 0 -52 24 -48;-31 -16 0 -26 31 -16", "a8c8a0", 1, drop=0.7),
            along([flat(star(0, 0, 2.2, 4), "d8c880")], "-19 -52.6 0 -56 19 -52.6", 8),
        ],
    ),
    inside(oval(0, 0, 40, 18), [fill("683010 e89838"), glow(0, 4, 34, "ffe8a0", 1)]),
    edge(oval(0, 0, 40, 18), "e8c878 988040", 3, metal=0.6),
]
CAKE = [
    thing(oval(0, 0, 10, 1.6), "ffffff"),
    thing(box(-7.6, -10, 15.2, 9.6, 1), "783820", vol=0.4, pattern=("bands", "fff0d0", 3.4)),
    thing("-8 -10 0 -12 8 -10 7.6 -7 5 -8.4 3 -6 0 -8.4 -3 -6.4 -5 -8.4 -7.6 -7", "ffa8b8 f06888"),
    [dot(x, -12, 1.3, "d01828") for x in (-4.6, 0, 4.6)],
]
CHAIR = [
    line("-5 0 -5 -14 -7 -30;5 0 5 -13", "381c14", 1.3),
    line("-5 -13 5 -13", "b02830", 2.6),
    thing(oval(-6.4, -24, 1.8, 6, -8), "b02830"),
]

CARD = Recipe(
    description="On the deep sea bed, a sunken bell on a chain shelters a lit table laid with cake and teacups, among shells and fish.",
    sun=(64, 112),
    light="ffd890",
    shade="183068",
    air="2860a8",
    steps=[
        sky("2878b8 103070 081440 040a20", 130),
        [beam([x, -4, x + 8, -4, x + 44, 110, x + 20, 110], 0.16, "b8e8ff", 2) for x in (-6, 14, 36)],
        group(galleon(), 16, 104, 1.2, 22, dye=("102860", 1), a=0.8),
        hills(108, 8, "183878 0c1c48"),
        flock("104 14 70 26 30 30 8 60", 90, 3.6, "b8e0f8 78b0e0", "fish", 8),
        hills(126, 3, "304878 101c40"),
        shine(oval(62, 138, 42, 11), 0.85, 4),
        chain("50 36 40 20 22 6 12 -4", "687888", 5),
        line("96 134 95 104", "a08058", 2.4),
        group(BELL, 62, 108, 0.98, -9),
        copies(CHAIR, "34 138 .85; 90 136 -.85", cast=(0, 0.2)),
        shadow(62, 139, 22, 3),
        line("50 128 49 139;74 128 75 139", "381c14", 1.8),
        curtain("42 119! 82 119! 84 132! 62 134 40 132!", "fffaf0 e8c8a8", 7),
        flat(oval(62, 119, 20, 3.4), "fffcf0"),
        group(CAKE, 62, 119, 1),
        group(candle(7), 62, 107, 0.8),
        copies(teacup(), "47 120 -.55; 77 120 .55"),
        fronds(4, 152, 58, "287878 082838", -86, 4, 26),
        group(conch(), 22, 147, 1.3, -8),
        group(scallop(), 88, 151, 0.85, 15),
        shell(54, 146, 5, "fff0dc d88868"),
        flock("94 92 90 60 94 30", 20, 4, "d0f0ff", "bubble", 5),
    ],
)
