from workshop.deck.visions._trinkets import knife
from workshop.deck.visions._wildlife import moth
from workshop.painter.kit import *

WAX = "fffae8 f0d8a8"


def drips(left: int, right: int, y: float, longest: int, sag: float) -> Step:
    middle, half = (left + right) / 2, (right - left) / 2
    tops = [(x, y + sag * (1 - ((x - middle) / half) ** 2)) for x in range(left, right + 1, 3)]
    return thing(
        [limb([x, top, x, top + 2 + x * x * 7 % longest], (3.6, 1.5, 2.2)) for x, top in tops],
        WAX,
        gloss=0.5,
        drop=0.7,
        vol=0.6,
    )


def tier(half: int, y: float, h: float) -> Steps:
    body = box(62 - half, y, half * 2, h) + oval(62, y + h, half, 6)
    return [
        thing(body, "e8b8a0 c88878", vol=0.6, drop=0.8, pattern=("lace", "fff0dc", 6, 0.7)),
        along([dot(0, 0, 1.3, "fff4e0")], arc(62, y + h, half, 6, 0, 180), half),
        drips(63 - half, 62 + half, y, 11, 5),
        thing(oval(62, y, half + 0.6, 6), WAX, vol=0.2),
    ]


CARD = Recipe(
    description="A faceless bride of wax burns like a candle on top of a rose-covered wedding cake, with moths round her flame and a knife in the icing.",
    sun=(62, 22),
    light="ffe0a8",
    shade="402838",
    air="584038",
    steps=[
        fill("140c14 241418 100810", ("trellis", "483028", 14, 0.4)),
        glow(62, 26, 62, "c87030", 0.55),
        tier(48, 132, 24),
        tier(34, 108, 19),
        curtain("60 29 50 34 42 56 28 84 22 100! 42 96 84 98 97 94! 84 66 74 38 68 30", "fff4e0 c8b0a0", 7, 0.38),
        curtain("57 62! 68 62! 76 76 82 94 91 108! 76 112 60 113 44 112 33 108! 44 94 49 76", WAX, 7),
        drips(48, 78, 80, 13, 4),
        drips(52, 73, 68, 11, 3),
        drips(38, 86, 107, 17, 4),
        thing(
            [twin("0 -22 2.2 -22 2.6 -16.4 9.4 -14 8 -6 5.2 2 6 6! 0 8", 62, 60), oval(61, 35.6, 5.6, 7.2, -12)],
            WAX,
            gloss=0.3,
            vol=0.65,
            drop=0.4,
            on=[
                line("53 49 58 51 62 53 66 51 71 49", "c8a070", 0.5),
                along([dot(0, 0, 0.6, "ffffff")], "58.6 44 62 47.4 65.4 44", 6),
            ],
        ),
        line("53.4 47.4 49.4 59 59 65;70.6 47.4 75 59 65 65", WAX, (4.2, 3.2, 2.2), drop=0.5),
        line(
            "56 31 55.6 40;59 30 59.6 37;65 30 66.6 43;49.4 60 49.4 68;75 60 75 71",
            WAX,
            (2.2, 0.9, 1.6),
            gloss=0.6,
            drop=0.5,
        ),
        foliage(oval(62, 68, 6.6, 6), "587838 203820", 2.4, 50),
        [rose(x, y, r) for x, y, r in ((58.6, 65, 3.6), (65.4, 65.6, 3.6), (62, 70.4, 3.6))],
        line("60.6 29 60 25", "201010", 0.6),
        flame(60, 27, 21),
        foliage(oval(84, 132, 15, 7) + oval(27, 136, 11, 6), "587838 203820", 3.6, 120),
        [rose(x, y, r) for x, y, r in ((80, 131, 7), (92, 127, 5.6), (89, 138, 5), (30, 137, 6), (20, 134, 4.6))],
        inside(poly("0 60 60 60 60 118 30 130 0 130"), group(knife("a87848 684020"), 17, 104, 1.75, 46)),
        line("29 124 29 131;32 123 32 127", "b01020", (1.8, 0.9, 1.5), gloss=0.6),
        copies(moth("f0d8a8 c09868"), "26 32 1.35 55; 85 18 .8 -70; 40 11 .62 110; 13 64 .75 30; 90 46 .5 -30"),
        flock("6 90 10 46 30 18 50 14", 14, 2.4, "d8b888", "moth"),
        sparks(50, (30, 0, 95, 50), "ffb050"),
    ],
)
