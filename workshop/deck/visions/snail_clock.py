from workshop.deck.visions._keepsakes import GOLD, clock_face, gear, key
from workshop.deck.visions._wildlife import toadstool
from workshop.painter.kit import *

FLESH = "ffe8a0 e89850"
SNAIL = [
    line("29 -19 31 -28 36 -35;26 -20 25 -29 27 -37", FLESH, (2.2, 1)),
    [[dot(x, y, 1.9, "fff4d0"), dot(x + 0.5, y, 0.9, "201820")] for x, y in ((36, -35), (27, -37))],
    thing(
        "-38 0! -22 -5 0 -9 16 -10 22 -19 29 -22 34 -17 32 -8 26 0 12 1.4 -12 1",
        FLESH,
        gloss=0.6,
        pattern=("scales", "987848", 1.8, 0.4),
        on=[line("-34 0 0 -1.4 27 -2", "fff8d8", 2)],
    ),
    line("30 -13 32 -12.4 33.6 -13.6", "684828", 0.4),
    shell(-4, -23, 27, "f0b858 b85428 702c20"),
    group(clock_face(), -3, -25, 1.25, 38),
    line(spiral(-3, -25, 7, 3), "b87838", 0.45),
    group(group(key(), 0, 12, 1, 90), -14, -35, 0.8, 135),
]

CARD = Recipe(
    description="A snail with a clock for a shell climbs the edge of a huge knife, shedding cogs among dewy toadstools.",
    sun=(12, 10),
    light="fffce8",
    shade="406878",
    air="d0f4e0",
    steps=[
        sky("186060 68c0a8 e8fcd8", 130),
        group(
            [
                [
                    thing(
                        limb([x, 150, x + lean * 0.3, 70, x + lean, 6 + x % 30], (6, 4, 0.3)), "78c098 388870", vol=0.2
                    )
                    for x, lean in ((2, 14), (16, -12), (34, 10), (58, -8), (76, 22), (92, -10))
                ],
                copies(toadstool("f8a888 e88878"), "80 128 2.6 8"),
            ],
            soft=0.7,
            fog=0.3,
        ),
        sparks(26, None, "ffffff", 1.2),
        beam("10 -4 30 -4 90 110 40 130", 0.3, soft=3),
        thing(
            leaf(104, -2, 62, 158, 0.2),
            "488858 184838",
            vol=0.3,
            drop=0.5,
            on=[
                line("104 -2 48 21", "a8d888", 0.6),
                [
                    line(
                        [x, 44 - x * 0.44 - 12, x + 8, 41 - x * 0.44, x + 4, 56 - x * 0.44], "88c078", 0.3, smooth=False
                    )
                    for x in range(50, 100, 8)
                ],
            ],
        ),
        hills(136, 4, "60a050 204838"),
        group(
            [
                thing(
                    "-40 0! 0 -1 44 0 72 0! 52 13 20 21 -40 23!",
                    "8898b0 303c58",
                    bevel=0.6,
                    on=[
                        flat(poly("-60 -2 70 -2 70 8 40 4.4 -60 4.4"), "ffffff c8d8e8"),
                        line("-20 5 -30 24;-12 5 -22 24;26 5 18 24", "e0f0f8", 3, a=0.35),
                        line("-34 17 10 16 40 11", "202840", 0.8),
                    ],
                ),
                thing(box(-100, 7, 62, 16, 5), "884424 401c10", pattern=("wood", "281008", 4), gloss=0.3),
                thing(box(-43, -2, 6, 28, 2), GOLD, metal=0.7, drop=0.7),
                [dot(x, 15, 2, GOLD) for x in (-50, -62, -74)],
                line("-38 -.4 -30 -.4", "d0fff0", 1.6, gloss=1),
                group(SNAIL, 10, 0, 1),
            ],
            50,
            86,
            0.86,
            -42,
        ),
        copies(gear(10), "9 104 .55; 46 124 .6 20; 7 90 .36; 56 140 1.05 10"),
        copies(gear(10, "e89868 a05030"), "44 144 .7; 66 118 .5"),
        copies(toadstool(), "84 153 2.5 7; 68 154 1.1 -12"),
        meadow(146, 156, "78b858 184030", 400, 12),
        [thing(twin("0 -4! 1.9 0 0 2.2", x, y), "e8ffff 88c8d0", gloss=1) for x, y in ((80, 84), (80, 94), (92, 64))],
        flat(star(94, 46, 6, 4, 0.12), "ffffff", rim=0),
        gloom(50, 64, 90, 0.6),
    ],
)
