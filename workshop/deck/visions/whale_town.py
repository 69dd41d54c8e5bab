from workshop.deck.visions._bestiary import goldfish
from workshop.deck.visions._keepsakes import air_balloon, lantern
from workshop.painter.kit import *

WHALE = "6 52 12 44 28 41 48 44 66 51 78 50 84 42 79 35 77 28! 84 32 87 36! 92 32 99 31! 96 38 90 43 86 55 74 66 54 72 32 72 14 65"
BELLY = [
    flat("2 54 20 59 34 60 52 65 70 65 84 56 66 80 10 76", "f0e4dc c8a0b0 a884a0"),
    line("8 57 22 62 46 66;10 60 24 65 52 69;13 63 28 68 48 71", "9a7c90"),
]

CARD = Recipe(
    description="A blue whale hung with lanterns carries a town through sunset clouds, among flying fish and a balloon, and a child reaches for its rope ladder.",
    sun=(20, 98),
    light="ffd9a0",
    shade="4a4488",
    air="f2b08e",
    steps=[
        sky("1f3563 55609a d98c96 ffc98e ffe7b0", 108),
        sparks(120, (0, 0, 100, 35)),
        moon(14, 102, 7, spots=0),
        clouds("50 80 80 72 115 62", 12, "ffdcb8 e59a9a 9a7aa6"),
        clouds("-10 28 10 24 34 27", 6, "e9aeb0 7a74a8 55609a", 2, 0.7),
        town("16 46 36 44 60 51", 5.4, "f6dcb4 e9a888 c9b4c0", "b8443c 2f6478", 30, rise=13),
        thing(WHALE, "27456e 3d6c92", pattern=("dots", "7fb0c4", 2.6), rim=0.8, on=BELLY),
        thing("36 62 45 63 52 73 57 84 47 79 39 71", "2c4c74 4a7a9c", drop=0.5),
        dot(29, 56, 1.1, "101428"),
        line("26.5 55 29 54 31.5 55.2", "16284a"),
        clouds("-15 110 40 110 115 100", 10, "ffe9c4 eba49a 9a78a4"),
        clouds("-15 122 50 126 115 116", 11, "f7c0a8 a87ca4 5a5490"),
        [
            [line([x, top, x, y], "3a2848", 0.25), group(lantern(), x, y, size)]
            for x, top, y, size in ((12, 63, 70, 0.55), (24, 70, 78, 0.65), (36, 72, 76, 0.45), (74, 66, 70, 0.5))
        ],
        group(air_balloon("fff0d0", "d84848"), 86, 103, 0.9, 5),
        flock("104 6 80 10 60 22 66 34", 26, 3.6, "ffd8a0 f8a888", "fish", 5),
        copies(goldfish(), "78 20 -.55 -14; 42 98 -.5 10; 12 122 .45 -20"),
        ladder("62 69 63 88 67 104 66 119", 2.6, "3a2848"),
        thing("20 155 42 137 64 130 86 132 115 128 110 165", "2c3560 161a38", vol=0.3),
        meadow(143, 158, "39406e 141830", 900, 7, "ffc98e f08a8a", 0.04),
        figure(61, 131, 13, "c8362e", "reach", skirt=0.5),
        tree(92, 132, 26, "1c1c40", "8c5c8c 2c2858", leaf=1),
    ],
)
