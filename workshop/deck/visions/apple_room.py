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
SAW = [
    thing(TEETH, "f8fcff 8890a8", bevel=0.4, metal=0.5),
    thing(blob("43 -9! 56 -11 61 -4 59 4 62 10! 45 9!") - oval(53, -1, 2.8, 5), "b85828 682810", bevel=0.8),
    dot(46, -4, 0.8, GOLD),
    dot(46.6, 4, 0.8, GOLD),
]
CAGE = twin("0 -26 7 -22 10 -12 10 0! 0 1")

CARD = Recipe(
    description="A huge green apple fills a small pink bedroom, cracking the ceiling and crushing the bed; a saw is stuck in it, with a ladder, a curtain and a birdcage.",
    tags=tags(
        "apple 1, saw blade ladder cage curtain bedroom green .8, pink bed window room .6, crack wallpaper bird "
        "floor stifling leaf .4"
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
        thing("46 72! 66 74 92 66! 84 78 66 82", "887030 fff8d0 fff0b8", vol=0.2),
        inside(poly("0 30 100 30 100 66 84 75 66 78 46 73 0 100"), [group(SAW, 86, 82, -1.05, 22, drop=0.8)]),
        line("46 73 66 78.4 84 75.4 92 66", "f8f8c8", (0.4, 1.4, 0.4)),
        line("66 80 67 90 66 99;76 79 77 87", "f8f8c0", (0.7, 1.5), gloss=0.8),
        group(ladder("14 142 34 68", 10, "e0b078 885830"), drop=0.8),
        shadow(72, 147, 32, 3),
        line("42 148 45 116;100 148 97 122", "583018", 2.6),
        thing("44 122! 42 108 50 104 57 110 56 130!", "a06030 583018", bevel=1, drop=0.8),
        thing(poly("43 135 74 142 99 135 99 140 74 147 43 140"), "885028 482410", bevel=0.5),
        thing("44 124! 56 122 76 128 98 121! 100 136! 75 143 43 136!", "fff8f0 d8c0c0", drop=0.8),
        thing(oval(52, 123, 8, 4, 14), "ffffff e0d0d0", drop=0.6),
        thing(
            "61 124! 76 128 98 121! 100 137! 75 144 58 140!",
            "f8c0c8 c07890",
            pattern=("plaid", "a03858", 6, 0.6),
            drop=0.8,
        ),
        line("92 0 86 20", "302020", 0.5),
        group(
            [
                flat(CAGE, "281820", a=0.75),
                dot(0, -9, 3, "ffd830"),
                dot(2.4, -12.6, 2, "ffd830"),
                [edge(CAGE.at(0, 0, w, 0, 1 / w), "f8d070", 0.7) for w in (1, 0.66, 0.26)],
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
