from workshop.deck.visions._keepsakes import candle, lantern, note
from workshop.deck.visions._trinkets import mask
from workshop.painter.kit import *

IVORY = "f4ffe8 a8e8b8"
V = View(56, 100, 150, 70)
RIBS = [
    [
        line([x, 0, x - 1, -h * 0.55, x - 6, -h], IVORY, (1.7, 1.2, 0.2)),
        line([x, 0, x + 1, h * 0.55, x - 5, h * 1.1], IVORY, (1.7, 1.2, 0.2)),
    ]
    for x, h in ((16, 20), (10, 23), (4, 24), (-2, 23), (-8, 21), (-14, 18), (-20, 14), (-26, 10), (-32, 6))
]
SKULL = blob("20 -19! 33 -16 45 -7 51 1! 40 2 32 5! 40 9 48 9! 40 16 28 19 20 18! 17 0")
FISH = [
    flat("44 0 20 -21 0 -26 -24 -15 -40 0 -24 16 0 27 24 20", "40e898", a=0.16),
    RIBS,
    along([thing(box(-1.6, -1.8, 3.2, 3.6, 1), IVORY)], "20 0 -10 0 -40 0", 17),
    [line([-40, 0, -48, y * 0.4, -57 + (18 - abs(y)) * 0.35, y], IVORY, (1.4, 0.2)) for y in range(-18, 19, 4)],
    thing(
        SKULL,
        IVORY,
        drop=0.5,
        on=[
            line("25 -17 23 -2 27 16;30 6 28 12", "306858", 0.6),
            flat(oval(34, -6, 4.6) + oval(44, -3, 1, 0.7), "041410"),
        ],
    ),
    flat(poly("48 1 47 6 45 1.6 43 6 41.6 2 39.6 6 38 3;46 9 45 5.6 43 9 41 6 39 8.6"), "ffffff"),
    dot(34.6, -6, 1.4, "c8ff80"),
    [line([21, 12, x, y], IVORY, (1.2, 0.2)) for x, y in ((12, 30), (16, 31), (20, 30))],
]
FACE = group(mask(), 3, -91, 0.85)
COUPLE = [figure(-4, 0, 30, "182828", "carry", extras=FACE), figure(5, 0, -28, "78c8a0", "dance", skirt=1, extras=FACE)]

CARD = Recipe(
    description="A glowing skeleton fish with a lantern in its ribs swims through a dark ballroom, above masked dancers and drifting notes of music.",
    sun=(50, 70),
    light="b8ffd0",
    shade="183838",
    air="206858",
    steps=[
        fill("041010"),
        V.room(
            -6,
            106,
            160,
            70,
            [
                fill("081c1c 143c38"),
                [
                    inside(arch(x, 150, 14, 110), fill("082428 287868", ("net", "041414", 6)), ("487850", 1.4))
                    for x in range(12, 112, 22)
                ],
            ],
            fill("488878", ("checks", "041414", 16, 1)),
            fill("061414"),
        ),
        group(
            [
                line("0 -30 0 6", "88a868", 0.7),
                mirrored(line("0 4 7 8 13 2;0 4 3 9 6 4", "88a868", 0.8)),
                copies(candle(7), "-13 2 .6; -6 4 .6; 6 4 .6; 13 2 .6"),
                along([dot(0, 0, 0.6, "d0ffe0")], "-13 4 -7 12 0 15 7 12 13 4", 13),
            ],
            22,
            14,
            1,
        ),
        glow(50, 66, 58, "30c880", 0.5),
        copies(COUPLE, "44 127 .6; 72 129 -.7", fog=0.2, reflect=0.4),
        group(COUPLE, 20, 145, 1.25, reflect=0.4),
        group(FISH, 51, 62, -1, -36, halo="40e898"),
        group(lantern(), 47, 66, 1.1),
        shadow(78, 146, 12, 2),
        group(mask(trim="208860"), 79, 137, 1.15, 24),
        copies(note("c8ffd8"), "62 106 1.5 -10; 78 96 1.9 12; 90 110 1.3; 90 76 1.4 -14"),
        flock("10 84 6 62 14 36", 14, 3.4, "b8ffd0", "bubble", 5),
    ],
)
