from workshop.deck.objects._animals import antlers
from workshop.painter.kit import *

ICE = "f0fcff 98d4f0 d8f4ff"
SPIKE = blob(
    "22 6! 58 4! 55 18 52.6 23 53 29 50 35 50.4 42 47.4 49 47.4 56 44.6 64 44 73 40.6 89! 38 76 37.6 69 35 62 35.2 55 32.4 48 32.4 41 29.4 35 29 28 26 22 25 15"
)
FACETS = [
    stain(limb("36 10 37 40 40 72", (9, 5, 1)), "2868b8", 0.6, 1.2),
    stain(limb("48 12 46 36 42.6 62", (3, 2, 0.4)), "60b8e0", 0.6, 0.5),
    line(";".join(f"24 {y} 40 {y + 3} 56 {y - 1}" for y in range(22, 76, 7)), "ffffff", 0.5, a=0.45),
    line("52 14 48.6 38 43 68;29 16 33 40;41 24 39 31 42 36 40 44", "ffffff", (1.3, 0.8, 0.2), vol=0),
    flock("38 20 41 56", 18, 2.2, "ffffff", "bubble", 5),
]
STAG = [
    line("-7 -12 -8 0;-5 -12 -4 0;5 -12 4 0;7 -12 8 0", "182450", (2.4, 0.8)),
    flat(oval(0, -14, 9.6, 4.2) + limb("7 -15 9 -23", (6, 3.4)) + leaf(7, -24, 8, 15), "182450"),
    group(antlers("182450"), 9, -25, 0.3),
]

CARD = Recipe(
    description="A huge icicle hangs from a snowy eave under the moon and stars, above a snowfield where a stag stands.",
    sun=(80, 24),
    light="e8f8ff",
    shade="203870",
    air="6890c8",
    steps=[
        sky("0c1848 2850a0 88c0e8", 84),
        sparks(260, (0, 0, 100, 70), r=0.35),
        smoke("0 52 24 46 56 56 100 50", (6, 12, 6), "78e8d0", 0.3),
        flat([star(x, y, 2, 4, 0.25) for x, y in ((14, 56), (62, 56), (90, 54), (24, 66))], "fffbe0"),
        moon(77, 36, 11, "f4f8ff", 0.22),
        hills(76, 3, "305898 6898d0", 0.2, firs=10),
        hills(85, 2, "f0f8ff 88b0e0", depth=18),
        group(STAG, 76, 91, -0.85, cast=(-1, 0.3)),
        [
            thing(limb([x, 12 - x * 0.1, x + 0.4, 18 - x * 0.1 + h], (w, w * 0.5, 0.2)), ICE, gloss=0.9, glass=0.3)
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
        thing(
            poly("-2 4 102 -2 102 8 -2 18"), "684848 402838", bevel=0.8, pattern=("wood", "180c20", 2, 0.5), drop=0.5
        ),
        thing(
            "-6 -6 106 -10 104 4 90 6 76 6.4 64 9 56 16 46 14 38 19 28 17 20 13 8 13 -6 12",
            "ffffff d8e8fc",
            vol=0.5,
            drop=0.5,
        ),
        thing(twin("0 -2.4! 1.2 .6 0 1.8", 40.6, 92), ICE, gloss=1),
        shine(star(49, 40, 7, 4, 0.08), 1, 0.15, "ffffff"),
    ],
)
