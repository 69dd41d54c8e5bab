from workshop.deck.objects._animals import antlers
from workshop.painter.kit import *

ICE = "f0fcff 98d4f0 d8f4ff"
SPIKE = blob(
    "22 16! 56 13! 53 26 50.6 33 50.4 41 47 50 46.6 58 44 67 43 76 40.6 88! 38 76 37 68 34.6 59 34 50 30.6 42 29.6 33 26 26"
)
FACETS = [
    line("36 18 37 40 40 70;47 18 45 36 42 58", "4888c8", (3.4, 2, 0.3), vol=0, a=0.5),
    line("51 18 48 38 43 66;30 20 33 38", "ffffff", (1.6, 1, 0.2), vol=0),
    flock("38 20 41 56", 14, 2, "ffffff", "bubble", 5),
]
STAG = [
    line("-7 -12 -8 0;-5 -12 -4 0;5 -12 4 0;7 -12 8 0", "182450", (2.4, 0.8)),
    flat(oval(0, -14, 9.6, 4.2) + limb("7 -15 9 -23", (6, 3.4)) + leaf(7, -24, 8, 15), "182450"),
    group(antlers("182450"), 9, -25, 0.3),
]

CARD = Recipe(
    description="A huge icicle hangs from a snowy eave under the moon and stars, above a snowfield where a stag stands.",
    tags=tags(
        "icicle ice 1, blue snow moon .7, star night winter .6, antler stag roof cold .5, forest sharp drip white .3"
    ),
    sun=(80, 24),
    light="e8f8ff",
    shade="203870",
    air="6890c8",
    steps=[
        sky("0c1848 2850a0 88c0e8", 84),
        sparks(260, (0, 0, 100, 70), r=0.35),
        flat([star(x, y, 2, 4, 0.25) for x, y in ((14, 56), (62, 56), (90, 54), (24, 66))], "fffbe0"),
        moon(77, 36, 11, "f4f8ff", 0.22),
        hills(76, 3, "305898 6898d0", 0.2, firs=10),
        hills(85, 2, "f0f8ff 88b0e0", depth=18),
        group(STAG, 76, 91, -0.85, cast=(-1, 0.3)),
        thing(poly("-2 0 102 -6 102 9 -2 20"), "483850 282038", vol=0, pattern=("boards", "100c20", 4)),
        [
            thing(limb([x, 18 - x * 0.1, x + 0.4, 18 - x * 0.1 + h], (w, w * 0.5, 0.2)), ICE, gloss=0.9, glass=0.3)
            for x, h, w in (
                (7, 24, 5),
                (13, 12, 4),
                (19, 30, 5),
                (60, 22, 5),
                (66, 10, 4),
                (73, 7, 3),
                (84, 9, 3),
                (92, 20, 4),
            )
        ],
        group(thing(SPIKE, ICE, gloss=1, metal=0.35, rim=0.9, on=FACETS), halo="284868"),
        thing("-6 -6 106 -10 104 3 90 6 76 5 60 10 48 9 34 13 20 11 8 15 -6 13", "ffffff c8dcf8", drop=0.5),
        thing(twin("0 -2.4! 1.2 .6 0 1.8", 40.6, 92), ICE, gloss=1),
        shine(star(49, 40, 7, 4, 0.08), 1, 0.15, "ffffff"),
    ],
)
