from workshop.deck.visions._keepsakes import anchor, umbrella
from workshop.painter.kit import *

FUNNEL = [thing(poly("-3.4 0 -4.6 -17 2 -17.6 3.4 0"), "e04828", on=[flat(box(-6, -19, 12, 5.4), "201c28")])]
LINER = [
    line("24 -26 24 -54;-29 -18 -30 -42", "382830", 0.5),
    line("37 -31 24 -53 -30 -41 -38 -19", "382830", 0.15, smooth=False),
    copies(FUNNEL, "-17 -29 .85; -4 -31; 10 -33 1.1"),
    [
        [
            thing(
                box(-30 + 4 * deck, -25 - deck * 4.4, 54 - 7 * deck, 9).at(turn=-6),
                "fffaec e0ccb0",
                bevel=0.4,
                drop=0.5,
            ),
            along(
                [flat(box(0, 0, 1.3, 1.7), "284058")],
                [-30 + 4 * deck, -21 - deck * 4.8, 18 - 3.4 * deck, -26 - deck * 4],
                16 - 2 * deck,
            ),
        ]
        for deck in (2, 1, 0)
    ],
    thing(
        "-39 -18! 0 -21 39 -31! 33 -14 30 6! -34 6!",
        "30405c 182034",
        vol=0.5,
        pattern=("rust", "985030", 6, 0.4),
        on=[
            flat(poly("-40 -4 40 -10 40 8 -40 8"), "c03828"),
            line("-39 -17.4 0 -20.4 39 -30.4", "fff4e0", 1.6),
            along([dot(0, 0, 0.7, "ffe8a8")], "-33 -13.6 0 -16 30 -23", 18),
        ],
    ),
]
RIB = [
    line("0 0 -6 -14 -5 -30 4 -42 13 -45", "fffcf0 e8d0a8", (4.4, 3.8, 2.8, 0.6), pattern=("cracks", "a08060", 4, 0.4))
]

CARD = Recipe(
    description="A steamship ploughs through desert dunes, dragging its anchor past a giant skull and ribs, where a woman waits under a red umbrella.",
    sun=(14, 14),
    light="fff0c0",
    shade="885060",
    air="f4d8a0",
    steps=[
        sky("487880 c8b078 fcecc0", 78),
        moon(16, 50, 8, "fffce8", 0),
        glow(16, 50, 30, "ffffff", 0.6),
        hills(72, 6, "f0c888 e0a868", 0.4),
        smoke("73 29 62 21 44 24 22 32 -5 30", (5, 17), "484050", 0.8),
        smoke("58 35 48 31 30 36 8 44", (4, 11), "585060", 0.6),
        thing(
            "-10 88 14 76 36 84 60 82 110 70 110 120! -10 120!",
            "f8cc78 d88c40",
            vol=0.2,
            pattern=("waves", "c07838", 3, 0.3),
        ),
        shade("14 76! 20 84 12 92 30 100! 50 88 34 83", 0.45, 0.3),
        group(LINER, 66, 85, 1.02, -5),
        thing(
            "-10 98 14 90 30 83 46 85 62 84 82 80 96 74 110 76 110 130! -10 130!",
            "ffdc88 d88838",
            vol=0.3,
            pattern=("waves", "c07838", 4, 0.3),
        ),
        clouds("22 88 44 87 76 85", 2.2, "fff0b8 f8cc78 f0c068", 1),
        clouds("78 86 92 79 104 70", 3.4, "fff0b8 f0c070 d89848", 2),
        sparks(260, (80, 56, 100, 84), "ffe0a0", 0.3, 0),
        thing(
            "-10 98 20 95 50 104 80 101 110 108 110 160! -10 160!",
            "f8c068 d07c34 88401c",
            vol=0.15,
            pattern=("waves", "b06830", 6, 0.35),
        ),
        shade("80 101! 70 110 84 120 74 134 90 152! 110 150! 110 106", 0.55, 0.3),
        copies(RIB, "53 116 .3; 47 120 .4; 39 125 .5; 29 131 .58; 17 138 .62; 3 146 .6", cast=(1, 0.2)),
        group(
            [
                thing(
                    "-14 -8 -10 -15 0 -16 8 -11 20 -6 21 -1 8 0 -8 0",
                    "fffcf0 d8c098",
                    on=flat(oval(-2, -9, 3.8, 3.2) + oval(16, -4.6, 1.6, 1), "482018"),
                ),
                line("4 0 4.4 3;8 0 8.4 3;12 -.4 12.4 3;17 -.6 17.6 4", "fff8e4", (2, 0.4)),
            ],
            34,
            144,
            0.95,
            4,
            cast=(1, 0.25),
        ),
        line("66 142 70 147 78 154", "884420", (5, 9), a=0.6),
        chain("36 72 50 93 62 108 66 119", "403040", 2.8),
        group(group(anchor("586074 282c3c"), 0, -11, 1.2), 76, 143, 1.25, -24, cast=(1, 0.15)),
        thing(
            "54 156 62 145 74 142 84 137 96 142 106 156",
            "c07030 88401c",
            vol=0.15,
            rim=0,
            pattern=("waves", "783818", 6, 0.35),
        ),
        group(
            [group(umbrella("e83028"), 3, -8, 0.66, 10), figure(0, 0, -16, "fff8ec", "carry", skirt=1)],
            88,
            120,
            1.1,
            cast=(1, 0.25),
        ),
        pebbles((5, 126, 100, 150), 26, "a86438 784028", 0.8),
        gloom(60, 70, 100, 0.5),
    ],
)
