from workshop.deck.locations._furniture import window
from workshop.deck.objects._animals import fish
from workshop.deck.objects._props import GOLD, scallop
from workshop.painter.kit import *

V = View(56, 38, 102, 90)
TILES = [
    fill("286878 58a8a8", ("waves", "b8e8e0", 8, 0.35)),
    flat(box(0, 54, 260, 60), "38b0b0 208890", pattern=("tiles", "d8f8f0", 7, 0.7)),
    thing(box(0, 52, 260, 3), "184858", bevel=0.5, gloss=0.6),
]
FOOT = thing("-4 -7 4 -7 3 -2 5.6 2 1 3 -3 2.4 -1.4 -2", GOLD, metal=0.7, drop=0.5)
BASIN = [
    thing(twin("0 -24 4 -24 2.6 -8 6 0! 0 .6"), "fffcf4 c0d8d8", drop=0.6),
    thing(twin("0 -30 13 -30! 10 -23.6 0 -21"), "fffcf4 d0e4e4", gloss=0.6, drop=0.6),
    line("0 -30 0 -35 3 -35 3 -33", GOLD, 1.1),
]
MIRROR = [
    inside(
        oval(0, 0, 11, 15),
        [
            fill("e8f8f8 78a8b8"),
            stain(oval(1, -1, 3.6, 4.6) + oval(1, 13, 8, 9), "385868", 0.55, 0.9),
            shine(poly("-12 2 6 -16 11 -14 -12 9"), 0.6, 0.4),
        ],
        (GOLD, 2),
    ),
    group(scallop(GOLD), 0, -14, 0.55),
]
SPILL = "e8ffff 78d8e0"

CARD = Recipe(
    description="A steaming clawfoot bath overflows onto a chequered floor in an aqua-tiled bathroom, with a misted mirror, shells and leaping goldfish.",
    sun=(30, 10),
    light="f0fff8",
    shade="205868",
    air="a8e0d8",
    steps=[
        V.room(
            -6,
            176,
            110,
            56,
            TILES,
            fill("f0f8f0", ("checks", "184050", 12, 0.9)),
            fill("488890"),
            left=window(30, 62, 22, 46, fill("ffffff d8f8e8"), "ffffff"),
        ),
        group(MIRROR, 38, 26, drop=0.6),
        group(BASIN, 38, 80, 0.95),
        thing(box(60, 28, 32, 1.8), "fffcf4", bevel=0.4, drop=0.8),
        copies(scallop(), "67 28 .75"),
        shell(83, 24, 5.6, "e08860 fff0dc"),
        line("136 30 152 26", GOLD, 1.2),
        curtain("138 28! 149 26! 150 62! 139 60!", "fff0f0 f090a0", 2),
        inside(
            "30 92 50 84 90 82 140 84 156 92 150 104 40 104",
            [stain(box(0, 70, 160, 40), "58c8d8", 0.6), ripples(76, 93, 18), ripples(112, 95, 16)],
            soft=0.5,
        ),
        shadow(98, 90, 38, 4, 0.6),
        line("128 60 128 36 124 31 119 33 118 38", GOLD, 2.4, metal=0.7, drop=0.6),
        thing(star(128, 46, 3.6, 4, 0.4), GOLD, drop=0.5),
        thing("54 53! 96 60 136 57! 133 74 122 85 96 87 72 84 60 72", "fffcf4 d8e8e4", gloss=0.7, vol=0.7, drop=0.6),
        copies(FOOT, "74 89 -1;120 89"),
        inside(oval(95, 57, 41, 6.4, 2), [fill("88e8e8 28a8c0"), ripples(118, 57, 14)], ("fffcf4", 2.4)),
        strands("117 38 116.6 48 116 58", "119.4 38 119.6 48 120 58", SPILL, 30),
        strands("74 61 73 66 75 80 74 93", "86 62 86 68 86 80 87 93", SPILL, 70, 0.5, 0.55),
        strands("106 63 106 70 106 82 105 95", "113 62 114 68 113 82 114 95", SPILL, 44, 0.5, 0.55),
        clouds("58 52 66 52 76 54", 3.4, "ffffff c8e8f0", 2),
        smoke("84 54 92 42 102 30 97 18 106 4;106 54 112 40 108 26 118 10", (4, 8, 11), "ffffff", 0.75),
        copies(fish(), "98 44 .95 -35;80 74 .7 100;52 94 -.8"),
        flock("66 50 58 36 64 10", 12, 4, "ffffff", "bubble", 6),
        group(scallop(), 20, 96, 0.9, -10, drop=0.6),
        lighting("98b0c0", (70, 44, 70, "786848")),
    ],
)
