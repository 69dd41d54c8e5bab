from workshop.deck.visions._keepsakes import letter, scissors, toy_balloon
from workshop.painter.kit import *

WINDOW = [
    thing(box(-3, -4, 6, 8), "ffe890 f8a840", vol=0),
    edge(box(-3, -4, 6, 8), "483028", 0.7),
    line("0 -4 0 4;-3 0 3 0", "483028", 0.5),
    thing(poly("3.4 -4 6 -5 6 5 3.4 4"), "287878"),
]
HOUSE = [
    thing("-18 16! 26 13! 18 22 6 25 -2 31! -10 23", "684028 302018"),
    line("-6 24 -4 34 2 40;8 22 12 30 20 33;18 19 24 25", "402818", (1.2, 0.2)),
    thing(poly("8 -10 26 -11 26 13 8 18"), "b09888 887078", vol=0, pattern=("brick", "584848", 3, 0.4)),
    thing(poly("-18 -10 -5 -28 8 -10 8 18 -18 16"), "fff8e0 e8d0b0", bevel=0.5, pattern=("brick", "b89878", 3, 0.3)),
    thing(box(12, -35, 5, 14), "b85838", pattern=("brick", "582818", 2)),
    thing(
        poly("-5 -30 16 -28 30 -9 9 -7"), "e85038 982820", bevel=0.5, pattern=("scales", "581010", 2.6, 0.6), drop=0.7
    ),
    line("-21 -7 -5 -29", "b83028", 2),
    copies(WINDOW, "-12 -3 .9; 1 -3 .9; -5 -16 .65; 16 2 .9; 2 9 .8"),
    thing(arch(-10, 16.6, 7, 12), "2858a0 183060", bevel=0.5),
]

CARD = Recipe(
    description="A child on a windy hill flies a smoking house like a kite, with a tail of letters; scissors are at the fraying rope and balloons blow past.",
    sun=(6, 30),
    light="fff4e0",
    shade="384878",
    air="a0c0e0",
    steps=[
        sky("102858 4080c0 d8ecf0", 135),
        clouds("-10 30 14 22 34 6", 9, "8098c0 485888 283860", 2),
        clouds("40 122 76 108 112 92", 9, "ffffff d0e0f0 88a8d0"),
        line("-4 62 16 56 30 58 36 52 31 49;50 96 72 86 100 84;-4 84 12 78 28 78", "ffffff", (0.1, 0.5, 0.1), a=0.6),
        hills(132, 4, "6898a0 407878", 0.4, firs=2),
        town("62 140 98 139", 3.4, "f0e8d8 c8b8a8", "b84838", 14, 0.3, 2),
        hills(142, 2, "508868 306050", 0.15, firs=2),
        flat("-6 124! 20 128 50 142 70 156! -6 156!", "588848 183828"),
        meadow(136, 154, "183828 78a850", 500, 7, lean=0.9, span=(-4, 42)),
        smoke("85 11 88 7 94 9 98 18 106 26", (3, 12), "e8e8f0", 0.9),
        line("64 68 72 80 86 78 92 92 84 106", "f8f0e0", 0.5),
        group(HOUSE, 60, 42, 1.05, 16),
        copies(letter(), "72 80 .55 30; 87 79 .6 -20; 92 94 .62 40; 82 108 .68 -14"),
        rope("24 112 32 100 38 88", "f0d098 b08850", 1.7),
        rope("41 81 46 68 50 58", "f0d098 b08850", 1.7),
        line("38 88 41 81;38 88 37 83 35 82;38 88 42 86 44 87;41 81 38 82 36.6 80;41 81 43 84 45 84", "f8e0b0", 0.35),
        group(scissors(), 52, 92, -1.25, 30),
        shadow(16, 136, 8, 1.6),
        rope("24 112 20 124 10 134 2 136", "f0d098", 1),
        figure(17, 136, 27, "f8c020", "reach", skirt=0.5, extras=line("0 -80 20 -76 40 -86", "d82828", (6, 3))),
        line("14 50 8 60 2 64;26 36 20 44 14 46", "f0f0f0", 0.25),
        group(toy_balloon(), 14, 50, 0.8, 30),
        group(toy_balloon("ffd850 e08818"), 26, 30, 0.5, 36),
        group(toy_balloon(), 56, 124, 0.4, 30),
    ],
)
