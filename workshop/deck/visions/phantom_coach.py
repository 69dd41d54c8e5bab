from workshop.deck.objects._props import skull
from workshop.deck.visions._keepsakes import cartwheel, lantern
from workshop.deck.visions._trinkets import bone
from workshop.painter.kit import *

IVORY = "f0ffe0 98c0a0"
SHELL = oval(0, -38, 32, 27)
RIBS = [
    limb([x * 0.15, -65, x * 0.75, -56, x, -38, x * 0.78, -20, x * 0.3, -12], (2, 3.8, 3, 1.2))
    for x in (-33, -26, -18, 18, 26, 33)
]
WINDOW = [
    fill("d8ffb0 38c078"),
    flat("-8 -20 -6 -33 0 -36 6 -33 8 -20", "082018"),
    group(skull(), 0, -34, 0.75),
    mirrored(curtain("1 -58! 14 -58! 14 -20! 8 -20! 10 -33! 5 -44", "d02848 600c28", 5)),
]
COACH = [
    group(cartwheel("588070 284040"), -14, -15, 1.5),
    group(cartwheel("588070 284040"), 31, -12, 1.2),
    glow(0, -38, 48, "30e890", 0.55),
    flat(SHELL, "020c10 063020 108048"),
    thing(RIBS, IVORY, drop=0.8),
    along(
        thing(oval(0, 0, 1.9, 2.6) + poly("-1 -2 -1.6 -6.4 1.2 -2"), IVORY, drop=0.5),
        "-24 -58 -12 -64 0 -66 12 -64 24 -58",
        12,
    ),
    line("0 -67 1 -74 7 -78 10 -74 7 -72", IVORY, (4, 1)),
    inside(arch(0, -22, 24, 35), WINDOW, (IVORY, 1.8)),
    line("-40 -26 -38 -17 -20 -13 0 -10 24 -12 44 -18 58 -16", IVORY, 2.4),
    group(bone(), 54, -17, 1.1),
    line("30 -40 44 -32 54 -40 66 -36; 30 -36 46 -26 56 -33 68 -30", "c83048", 0.6),
    line("22 -56 28 -76 37 -80 39 -74", IVORY, 1.3),
    group(lantern(), 39, -75, 1.25, 10),
    [
        [group(cartwheel(IVORY), x, y, size), line(arc(x, y, size * 12, size * 12, 120, 250), "a0ffc8", 0.4, a=0.7)]
        for x, y, size in ((-24, -11, 1.8), (25, -7, 1.4))
    ],
]

CARD = Recipe(
    description="A horseless round coach made of rib bones, glowing green, hurtles downhill through night rain with a swinging lantern and a skull between its red curtains.",
    tags=tags(
        "carriage bone 1, wheel rain green .8, lantern curtain skull .7, night lightning dark .6, tree road ghost "
        "storm pumpkin white .4, red .3"
    ),
    sun=(84, 20),
    light="c0ffd8",
    shade="102040",
    air="285068",
    steps=[
        sky("040618 0c1838 284878", 96),
        clouds("-5 16 40 6 105 20", 13, "304870 060a20"),
        glow(56, 20, 30, "a0e0ff", 0.5),
        line("66 0 58 12 63 15 50 28 54 30 44 44; 58 12 46 15 40 23", "e8ffff", (1.2, 0.3), smooth=False),
        hills(92, 8, "183850", 0.3, firs=50),
        tree(4, 96, 30, "060c18", angle=-78, levels=6),
        tree(98, 120, 22, "060c18", levels=6),
        thing(poly("-5 94 105 116 105 155 -5 155"), "182c40 040810", vol=0, pattern=("stone", "040c14", 6, 0.7)),
        stain(limb("0 112 80 136", 14), "40e098", 0.3, 4),
        shadow(17, 110, 16, 3),
        shadow(60, 128, 14, 3),
        smoke("20 110 6 100 -8 92", (6, 18), "70e8b0", 0.5),
        group(COACH, 38, 116, 0.94, 12),
        flock("18 116 8 110 0 102", 40, 1.5, "c8ffe0", "petal", 5),
        ripples(40, 140, 12, "80e0b8"),
        ripples(78, 144, 9, "80e0b8"),
        group(bone(), 18, 138, 0.9, 24),
        meadow(150, 156, "040810", 140, 14, lean=-0.5),
        rain(420, c="b8e8e0", size=11, angle=116, a=0.45),
        gloom(50, 80, 100, 0.4),
    ],
)
