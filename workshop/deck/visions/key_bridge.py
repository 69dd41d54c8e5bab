from workshop.deck.visions._keepsakes import GOLD, lantern
from workshop.deck.visions._wildlife import antlers, owl
from workshop.painter.kit import *

ROCK = "584078 201438 0c0818"
KEYHOLE = oval(80, 62, 12) + poly("74 66 86 66 93 100 67 100")
TEETH = [*[leaf(x, y, 8, turn, 0.24) for x, y, turn in ((70, 56, 30), (75, 51, 65), (82, 50, 100), (89, 54, 135), (92, 62, 175))], *[leaf(x, 101, 12, -90, 0.2) for x in range(70, 93, 5)]]
KEY = [ring(-38, -7, 7, w=3.4), ring(-38, 7, 7, w=3.4), ring(-48, 0, 7, w=3.4), limb("-32 0 40 0", (6.4, 4.4)), oval(-26, 0, 2, 5.4), oval(-21, 0, 1.4, 4.6), poly("22 0 22 15 27 15 27 9 31 9 31 15 37 15 37 0")]

CARD = Recipe(
    description="A traveller crosses a purple chasm on a huge golden key held by chains, towards a cliff with a fanged keyhole and antlers, under a full moon and an owl's stare.",
    tags=tags("key 1, keyhole chasm bridge .8, chain moon owl antlers tooth cliff .7, purple night .6, traveller gold .5, mist lock .4"),
    sun=(28, 24), light="e8e0ff", shade="201448", air="9880d0",
    steps=[
        sky("140c38 483890 a890d8 483080 100820", 150), sparks(120, (0, 0, 100, 50)), moon(28, 26, 14, "f8f4ff"), hills(70, 12, "7860b0 302060", 0.4, 22, crag=1, depth=70),
        [thing(limb([x, y, x + 1, 156], (3, 12, 16)), "685098 181030", vol=0.4, fog=0.2) for x, y in ((34, 96), (50, 108), (42, 126))], mist(88, 8, 0.6), mist(120, 8, 0.45), line("46 112 42 124 50 134 44 152", "c8e8ff", (0.3, 1.6), a=0.7),
        thing(poly("104 22 88 28 72 30 60 40 62 60 57 78 60 104 66 118 62 134 68 154 104 154"), ROCK, vol=0.4, rim=0.9, pattern=("cracks", "0c0618", 12, 0.6)), group(antlers(), 80, 38, 1.05),
        thing(twin("0 -36 12 -34 19 -28 18 0 20 26 10 33 0 38!", 80, 72), "b8b0d8 484070", bevel=1.6, metal=0.4, drop=0.9), mirrored(flat("67 41! 76 45! 71 46.6", "fff060"), 80), inside(KEYHOLE, [fill("200410 a01838"), glow(80, 84, 16, "ff4050", 0.7), thing(TEETH, "fffcf0", drop=0.7)], ("181028", 1.4)),
        thing(poly("-4 112 14 112 26 118 28 128 22 138 26 154 -4 154"), ROCK, vol=0.4, rim=1, pattern=("cracks", "0c0618", 10, 0.6)), shadow(14, 118, 14),
        chain("-2 34 14 66 33 95", "b8b0d0", 4), group(thing(KEY, GOLD, metal=0.6, gloss=0.4, drop=0.8), 49, 90, 0.92, -27), chain("34 100 40 122 52 130 63 118", "9890b8", 3.6),
        figure(48, 88, 18, "d02838", "walk", skirt=0.5), group(lantern(), 53, 77, 0.28), thing("-4 140 12 138 24 143 30 154 -4 154", "201430 08040c", rim=0.8), line("104 148 88 145 72 147", "140c20", (4, 1)), group(owl("d8d0e8 787098"), 86, 144, 1.2), flock("46 56 48 44 56 22", 7, 4, "140c28", "bat"), gloom(52, 76, 110, 0.35),
    ],
)
