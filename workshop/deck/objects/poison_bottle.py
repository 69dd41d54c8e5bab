from workshop.deck.objects._animals import snake_head
from workshop.deck.objects._props import GOLD, PAPER, bone, skull, toadstool
from workshop.painter.kit import *

FLASK = twin("0 23 9 23! 9 26 6.4 27! 6.4 38 16 45 25 58 25 74 16 88! 0 90", 50)
BREW = [
    flat(box(20, 51, 60, 42), "c8ff48 48c030 187038"),
    flat(oval(50, 51, 21, 2.6), "e8ff98"),
    flock("50 88 44 70 54 52", 26, 3, "f4ffc8", "bubble", 14),
]
SCALES = ("diamonds", "f0b838", 4.2, 0.7)
BODY = "8 91 20 88 36 91 58 89 73 81 77 67 70 53 56 46 40 44 28 36 23 25 26 17"
SKIN = "683878 381c50"

CARD = Recipe(
    description="A snake winds up a stoppered bottle of glowing green poison with a skull on its label, between toadstools and bones.",
    sun=(30, 20),
    light="e8ffb0",
    shade="14302c",
    air="58a058",
    steps=[
        fill("0c2020 1c4030", ("stone", "040c0c", 13, 0.7)),
        floor(80, "485838", "141c18", 1.6, boards=True),
        glow(50, 62, 36, "68e038", 0.7),
        smoke("54 22 64 16 76 18 88 8", (2, 8, 12), "a8f070", 0.45),
        shadow(50, 90, 30),
        thing(FLASK, "68b088 286048", gloss=0.9, vol=0.6, on=BREW),
        thing(twin("0 8! 6 13 4 19 4.6 24! 0 24", 50), "c8f0d8 58a888", metal=0.7),
        line("43.5 26.4 56.5 26.4", GOLD, 1.6, metal=0.6),
        thing(
            oval(50, 66, 11, 12.4),
            PAPER,
            vol=0.3,
            drop=0.4,
            on=[
                flat(oval(50, 66, 9.6, 11), "201820"),
                copies(bone(), "50 71 .7 25;50 71 .7 -25"),
                group(skull(), 50, 70.4, 0.82),
            ],
        ),
        line("31 56 28.6 64 29.6 72", "ffffff", (0.4, 1.8, 0.4), vol=0, a=0.7),
        line(BODY, SKIN, (0.8, 5, 6.6, 6.6, 6, 5.4, 4.2), pattern=SCALES, gloss=0.5, drop=0.8),
        group(snake_head("9858a8 582870"), 26.6, 16.6, 1.25, -20),
        copies(toadstool(), "13 82 1.2 -8;21 85 .7 10;88 80 .9 8"),
        copies(bone(), "82 89 1 -16"),
    ],
)
