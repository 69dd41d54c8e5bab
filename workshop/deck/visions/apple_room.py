from workshop.deck.visions._kit import *
from workshop.painter.kit import *

V = View(38, 84, 150, 110)
WINDOW = [
    flat(box(30, 34, 34, 52), "c8e8f8 fff8e0"),
    edge(box(30, 34, 34, 52), "fff8f0", 2.4),
    line("51 34 51 86;34 58 68 58", "fff8f0", 1.4),
    curtain(box(62, 28, 16, 72), "c83858 881838", 3),
]
MAN = person(
    face("man", "grieving"),
    hair("short", "483028"),
    Clothes("e8f0f8", "88a8d0", "", pattern=("stripes", "6888c0", 2.6)),
    "0 -49; 17 -73; 40 -62 9; 40 -76 -6; 12 -3; -25 -7",
    72,
    (20, 10, 14),
    (Hand(OPEN, -60, 130), Hand(OPEN, -40, 60)),
    stoop=2,
)

CARD = Recipe(
    description="A huge green apple fills a pink bedroom from the floor to the cracking ceiling. A barefoot man in striped pyjamas pushes at it with all his strength.",
    sun=(-30, 50),
    light="fff8e0",
    shade="785878",
    air="e8c0c0",
    steps=[
        V.room(
            -6,
            150,
            152,
            84,
            fill("f0c0c0 e0a0a8", ("sprig", "b86878", 8, 0.5)),
            fill("c89060", ("boards", "805030", 8)),
            fill("f8ece0"),
            left=WINDOW,
        ),
        line("64 22 52 17 44 19 30 12;64 22 70 14 66 8 72 0;64 22 80 19 92 12;52 17 50 8", "685058", 0.45, False),
        shade(oval(86, 84, 34, 46), 0.6, 4),
        shadow(72, 138, 36, 6, 1),
        line("68 46 67 32 63 22", "684428", (2.6, 2.4, 4)),
        thing(
            twin("0 -41! 14 -48 32 -43 42 -18 40 16 28 45 12 53 0 52", 68, 86),
            "c0dc58 78b030 589028",
            gloss=0.3,
            pattern=("dots", "f0f8b8", 4, 0.3),
            on=[tint(92, 70, 16, "e89040", 0.45), shade("58 42 68 50 78 42 68 45", 0.7, 1.2)],
        ),
        thing(leaf(66, 32, 26, -10, 0.24), "68a040 387030", drop=0.5, on=line("66 32 80 29 90 28", "a8d070", 0.4)),
        pebbles((40, 142, 92, 148), 12, "f8ece0", 1.3),
        shadow(20, 142, 16, 1.8),
        group(model(MAN), 21, 143, 0.54),
    ],
)
