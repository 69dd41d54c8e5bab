from workshop.deck.visions._wildlife import owl
from workshop.painter.kit import *

OUTLINE = "50 22! 49 8! 59 16! 68 16! 78 9! 77 24 76 33 68 40! 76 48 87 56 86 62 78 60 62 52! 54 60! 62 72 64 80 58 80 44 68! 36 76! 40 88 46 93 40 96 28 93 14 84 10 68 18 50 34 38 48 34!"
JOINTS = "49 8 1; 78 9 1; 50 23 .7; 76 33 .6; 85 58 1.2; 62 52 .7; 62 78 1.1; 44 68 .6; 43 94 1; 14 84 .9; 10 68 .7; 34 38 1; 32 60 1.2; 8 36 .8; 22 12 1.2"
TAIL = "14 62 6 44 10 28 20 22 22 12"

CARD = Recipe(
    description="A huge cat made of stars paws at a planet that is a ball of red wool, whose thread spirals down to an owl on a rooftop.",
    sun=(70, 60),
    light="ffe0f0",
    shade="302060",
    air="504090",
    steps=[
        sky("06040f 1c0c40 583078", 145),
        smoke("-6 110 30 80 70 40 106 20", (30, 24), "6838a8", 0.35),
        sparks(420),
        group(
            [flat([blob(OUTLINE), limb(TAIL, (8, 6, 4))], "282888 181050", pattern=("marble", "7858d8", 12, 0.6))],
            halo="5048c0",
        ),
        inside(
            [blob(OUTLINE), limb(TAIL, (8, 6, 4))],
            [glow(62, 28, 22, "a0b0ff", 0.5), sparks(700, (0, 4, 90, 98), "ffffff", 0.36)],
        ),
        edge(OUTLINE, "d8e0ff", 0.35),
        line("34 38 32 60 14 84;32 60 44 68;32 60 62 52 34 38;10 68 8 36 22 12", "e8ecff", 0.25, smooth=False),
        line(spiral(25, 74, 9, 2.5), "c8d0ff", 0.4, a=0.7),
        copies([glow(0, 0, 5, "c0d0ff"), flat(star(0, 0, 3.6, 4, 0.2), "ffffff")], JOINTS),
        [
            [
                glow(x, 26, 6, "d0ff70"),
                flat(oval(x, 26, 3.3, 2.5, turn), "f0ff90"),
                flat(oval(x + 0.8, 26.4, 0.8, 2.2), "100828"),
            ]
            for x, turn in ((58, 15), (70, -15))
        ],
        flat(poly("62.6 31 66.6 31 64.6 33.4"), "ffb0d0"),
        line("60 35 63 35.6 64.6 33.4 66 35.6 69 35;58 32 42 29;58 34 43 37;71 32 88 28;71 34 87 36", "ffffff", 0.3),
        glow(80, 79, 28, "ff6060", 0.5),
        edge(oval(80, 79, 25, 5, -20), "ffd8a0", 1),
        thing(
            oval(80, 79, 16),
            "ff7858 b81838",
            on=[
                strands("62 74 72 62 88 60", "74 98 86 84 100 80", "ffb090 901028", 34, 0.7),
                inside(
                    oval(74, 86, 16, 8, 45),
                    [fill("e84048"), strands("64 70 76 76 92 94", "58 80 66 92 80 100", "ffb090 801020", 26, 0.7)],
                ),
            ],
        ),
        line("57 86 60 89 80 84 100 74 103 70", "ffd8a0", 1.1),
        line("82 94 84 108 74 122 56 122 48 112 54 103 66 103 70 111 63 116 57 112 61 108", "ff6860", 0.9),
        line("74 122 60 130 44 128 32 134 22 136", "ff6860", 0.7),
        glow(70, 142, 40, "e070a0", 0.6),
        hills(140, 4, "281848 100820"),
        town("40 146 70 144 104 146", 7, "302050 201438", "140c28", 12),
        thing(poly("-4 152 -4 136 34 136 50 152"), "281c40 0c0818", pattern=("scales", "000000", 3), vol=0),
        group(owl(), 21, 136, 1.25),
    ],
)
