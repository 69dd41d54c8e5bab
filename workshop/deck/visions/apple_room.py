from workshop.deck.visions._keepsakes import GOLD
from workshop.painter.kit import *

ROOM = View(46, 70, 150, 100)
PAPER = fill("c88890 a86878", ("sprig", "f8d8d0", 10, 0.6))
APPLE = twin(
    "0 -40! 16 -49 36 -42 45 -14 39 22 21 46 8 47 0 45",
    60,
    69 + 8,
    1,
    4,
).at(0, -8, 1, 0, 1.12)
TEETH = poly([(0, -4), (46, -8), (46, 7), *[(46 - n * 1.5, 7 - n * 0.12 + n % 2 * 2.2) for n in range(31)]])
CAGE = twin("0 -26 7 -22 10 -12 10 0! 0 1")

CARD = Recipe(
    description="A huge green apple fills a small pink bedroom, cracking the ceiling and crushing the bed; a saw is stuck in it, with a ladder, a curtain and a birdcage.",
    tags=tags(
        "apple 1, saw blade ladder cage curtain bedroom green .8, pink bed window room .6, crack wallpaper bird floor .4, stifling .4"
    ),
    sun=(0, 50),
    light="fff0d8",
    shade="583850",
    air="c898a0",
    steps=[
        ROOM.room(
            0, 100, 150, 60, PAPER, fill("906048 583028", ("boards", "281410", 9, 0.6)), ceiling=fill("e0c0b8 b89090")
        ),
        inside(
            poly("1 30 14 40 14 84 1 90"),
            [sky("a8c8e0 fff8d8", 90), line("8 30 8 90;0 60 14 62", "f8f0e0", 1)],
            ("f8f0e0", 1.4),
        ),
        curtain("8 26! 22 32! 20 64 17 84 21 112! 11 116! 14 84 10 56", "c03858 701838", 4),
        curtain("-4 14! 5 22! 3 60 1 88 4 126! -4 130!", "c03858 701838", 3),
        gloom(20, 70, 110, 0.6),
        shadow(62, 130, 44, 9, 1),
        line(
            "76 22 68 14 72 8 62 0;76 22 86 12 84 6 96 2;44 20 36 12 40 6 28 2;68 14 56 12", "382028", 0.6, smooth=False
        ),
        thing(
            APPLE,
            "c8e858 78b030 487820",
            gloss=0.6,
            vol=1,
            drop=0.9,
            pattern=("dots", "f0f8b0", 4, 0.3),
            on=[stain(oval(88, 64, 16, 30), "d87050", 0.4, 8), shade(oval(63, 33, 11, 3), 0.7, 2)],
        ),
        line("63 34 63 22 68 13 78 10", "684020 402410", (2.6, 3.6)),
        thing(leaf(63, 25, 30, -160, 0.24), "58a038 205020", drop=0.7, on=line("63 25 36 15", "b8e080", 0.5)),
        thing("38 71! 56 66 76 56! 58 71", "fff8d0 d8c080", vol=0.2),
        group(
            [
                thing(TEETH, "f8fcff 8890a8", bevel=0.4, metal=0.5),
                thing(blob("43 -9! 56 -11 61 -4 59 4 62 10! 45 9!") - oval(53, -1, 2.8, 5), "b85828 682810", bevel=0.8),
                dot(46, -4, 0.8, GOLD),
                dot(46.6, 4, 0.8, GOLD),
            ],
            84,
            84,
            -0.95,
            26,
            drop=0.8,
        ),
        line("70 80 71 90 70 99;78 84 79 92", "f8f8c0", (0.7, 1.5), gloss=0.8),
        group(ladder("14 142 34 68", 10, "e0b078 885830"), drop=0.8),
        thing(
            "56 128! 76 130 104 118! 104 146! 58 144!", "f8e0e0 c090a0", pattern=("plaid", "a03858", 6, 0.6), drop=0.8
        ),
        thing(oval(64, 128, 9, 4, 14), "ffffff e0d0d0", drop=0.6),
        line("52 148 48 116;62 151 58 120;48 120 52 114 58 122;50 138 60 142;53 117 56 140", GOLD, 1.4),
        dot(48, 115, 1.8, GOLD),
        dot(58, 119, 1.8, GOLD),
        line("92 0 86 20", "302020", 0.5),
        group(
            [
                dot(0, -9, 3, "ffd830"),
                dot(2.4, -12.6, 2, "ffd830"),
                [edge(CAGE.at(0, 0, w, 0, 1 / w), "482818", 0.7) for w in (1, 0.66, 0.26)],
                line("-11 0 11 0", GOLD, 2.4),
                line("-10 -14 10 -14", GOLD, 0.8),
            ],
            83,
            46,
            1,
            7,
            drop=0.6,
        ),
    ],
)
