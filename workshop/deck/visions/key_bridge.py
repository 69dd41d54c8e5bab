from workshop.deck.visions._keepsakes import GOLD, lantern
from workshop.deck.visions._wildlife import antlers, eye, owl
from workshop.painter.kit import *

ROCK = "584078 201438 0c0818"
CLIFFS = (
    (
        "8068b8 a8a0e0",
        ("-4 72 22 70 34 76 33 92 39 104 37 128 40 154 -4 154", "70 66 52 72 54 88 49 104 52 126 50 154 70 154"),
    ),
    (
        "483078 6858a8",
        ("-4 84 12 82 22 88 21 100 30 112 29 134 34 154 -4 154", "70 90 58 98 60 112 55 128 58 154 70 154"),
    ),
)
KEYHOLE = oval(80, 62, 12) + poly("74 66 86 66 93 100 67 100")
TEETH = [
    *[
        leaf(x, y, 8, turn, 0.24)
        for x, y, turn in ((70, 56, 30), (75, 51, 65), (82, 50, 100), (89, 54, 135), (92, 62, 175))
    ],
    *[leaf(x, 101, 12, -90, 0.2) for x in range(70, 93, 5)],
]
KEY = [
    ring(-38, -7, 7, w=3.4),
    ring(-38, 7, 7, w=3.4),
    ring(-48, 0, 7, w=3.4),
    limb("-32 0 40 0", (6.4, 4.4)),
    oval(-26, 0, 2, 5.4),
    oval(-21, 0, 1.4, 4.6),
    poly("22 0 22 15 27 15 27 9 31 9 31 15 37 15 37 0"),
]

CARD = Recipe(
    description="A traveller crosses a purple chasm on a huge golden key held by chains, towards an antlered stone face whose mouth is a fanged keyhole, under a full moon and an owl's stare.",
    sun=(28, 24),
    light="e8e0ff",
    shade="201448",
    air="9880d0",
    steps=[
        sky("140c38 483890 a890d8 483080 100820", 150),
        sparks(120, (0, 0, 100, 50)),
        moon(28, 26, 14, "f8f4ff"),
        clouds("-4 44 20 40 50 46", 5, "c8b8f0 584098", a=0.7),
        hills(66, 7, "9078c8 584098", 0.4, 30, crag=0.5, depth=40),
        stain(oval(44, 120, 26, 50), "d0d8ff", 0.9, 8),
        [
            [thing(poly(p), c, vol=0.3, rim=0.8, pattern=("cracks", "201448", 9, 0.5)) for p in pair]
            for c, pair in CLIFFS
        ],
        mist(84, 6, 0.45),
        mist(126, 7, 0.4),
        line("44 112 41 124 48 134 43 152", "ffffff", (0.3, 1.8), a=0.8),
        thing(
            poly("104 22 88 28 72 30 60 40 62 60 57 78 60 104 66 118 62 134 68 154 104 154"),
            ROCK,
            vol=0.4,
            rim=0.9,
            pattern=("cracks", "0c0618", 12, 0.6),
        ),
        group(antlers(), 78, 36, 0.95),
        thing(
            poly("66 36 80 33 95 37 100 56 98 84 101 104 82 114 64 106 62 84 61 58"),
            "9080b8 40306c",
            bevel=3,
            pattern=("stone", "180c30", 8, 0.6),
            drop=0.9,
        ),
        mirrored(
            [
                shade(oval(71, 43, 6, 4), 1, 1),
                glow(71, 43, 6, "ffb040", 0.8),
                group(eye("ffc030 c05010"), 71, 43.6, 0.46, 14),
                line("65 38 77 42", "281848", 2.2),
            ],
            80,
        ),
        inside(
            KEYHOLE,
            [fill("200410 a01838"), glow(80, 84, 16, "ff4050", 0.7), thing(TEETH, "fffcf0", drop=0.7)],
            ("c09848", 1.8),
        ),
        thing(
            poly("-4 110 12 110 24 117 25 128 19 138 22 154 -4 154"),
            "382858 0c0818",
            vol=0.4,
            rim=1,
            pattern=("cracks", "0c0618", 10, 0.6),
        ),
        shadow(14, 118, 14),
        chain("-2 34 14 66 33 95", "e0d8f0", 4),
        group(thing(KEY, GOLD, metal=0.6, gloss=0.4, drop=0.8), 49, 90, 0.92, -27),
        chain("34 100 40 122 52 130 63 118", "a098c0", 4),
        figure(48, 88, 18, "d02838", "walk", skirt=0.5),
        group(lantern(), 53, 77, 0.28),
        thing("-4 140 12 138 24 143 30 154 -4 154", "201430 08040c", rim=0.8),
        line("104 148 88 145 72 147", "140c20", (4, 1)),
        group(owl("d8d0e8 787098"), 86, 144, 1.2),
        flock("46 56 48 44 56 22", 7, 4, "140c28", "bat"),
        stain(box(22, 132, 42, 30), "140828", 0.75, 8),
        gloom(52, 76, 110, 0.35),
    ],
)
