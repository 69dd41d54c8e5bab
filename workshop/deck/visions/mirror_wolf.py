from workshop.deck.visions._trinkets import bone
from workshop.deck.visions._wildlife import rabbit, scallop
from workshop.painter.kit import *

WOLF_HEAD = twin("0 -13 6 -13! 14 -27! 16 -12 19 -3! 17 -2! 21 5! 15 7! 15 12! 7 14 4 21 0 22")
WOLF = [
    thing(twin("0 0 17 6 25 30 24 70! 0 70"), "202438 0c0c18", rim=0.7),
    fur(oval(0, 32, 22, 28), 4, 700, (0, 0)),
    thing(WOLF_HEAD, "343c58 14141f", rim=0.9, drop=0.8, on=mirrored(flat(poly("9 -13 13.4 -22 14 -11"), "080810"))),
    fur(oval(0, 0, 15, 12), 2.6, 500, (0, 6)),
    flat(twin("0 12 7.6 10! 5 19 0 22"), "701020"),
    mirrored(
        [
            flat(poly("7 11 4 12.6 5.2 18.6;3.6 13 1.8 14 2.6 16.6;1.6 14 0 14 .8 16.4;4 20 2.4 21 3 17.6"), "ffffff"),
            glow(7, -2, 7, "ffc020", 0.6),
            flat("3 0! 6.6 -4 11.6 -5! 9 -.6", "ffe040"),
            flat(oval(7.2, -2.4, 0.8, 1.3), "080808"),
        ]
    ),
    thing(twin("0 -3 2.6 0 6.6 10 4 13.4 0 13.6"), "485070 303450", rim=0.2),
    thing(twin("0 7.4 3.2 8 2 11 0 12"), "080810", gloss=0.7),
]
GLASS = oval(0, 0, 28, 48)

CARD = Recipe(
    description="A small white rabbit looks into a tall standing mirror, where a black wolf stares back under the moon; a bone lies by the curtain.",
    sun=(4, 20),
    light="e0ecff",
    shade="303860",
    air="7888b0",
    steps=[
        fill("48587c 7888b0", ("stripes", "384468", 8, 0.35)),
        thing(
            box(-5, 96, 110, 20),
            "586890 404c70",
            bevel=0.5,
            on=[edge(box(x, 100, 13, 11), "283050", 0.5) for x in range(0, 100, 17)],
        ),
        floor(115, "7880a0", "303450", 1.2, True),
        shadow(64, 127, 36, 5),
        mirrored(
            [
                line("96 56 96 118", "483838 282028", 3.2),
                line("96 116 90 124 86 128;96 116 100 125", "382c30", 3),
                dot(96, 54, 2.6, "c8c0a8"),
            ],
            63,
        ),
        line("30 114 96 114", "382c30", 2.4),
        group(
            [
                inside(
                    GLASS,
                    [
                        sky("6890c8 e0f0ff", 30, -50),
                        moon(9, -28, 14, "ffffff"),
                        trunks((-24, -17, 21, 26), 50, 2.4, "283458", 0.2),
                        group(WOLF, -3, 2, 1.15, -12),
                        mist(44, 10, 0.6),
                        line("-30 -10 -6 -46;-30 0 0 -44", "ffffff", 1.6, a=0.18),
                    ],
                ),
                edge(GLASS, "f0e8d0 988c78", 4.4, metal=0.7, drop=0.8),
                along([dot(0, 0, 1, "f0e8d0")], arc(0, 0, 30.4, 50.4), 64),
                group(scallop("f0e8d0 a89c88"), 0, -48, 0.62),
            ],
            63,
            63,
            1,
            3,
        ),
        curtain("-4 -4! 34 -4! 24 30 7 70! 13 122! -4 124!", "6878b8 283468", 7),
        rope("-2 68 8 70 7 84", "d8d0b8"),
        shine(poly("0 130 30 122 66 150 0 152"), 0.35, 2),
        shade("20 144 44 140 70 147 96 150 60 154 30 150", 0.7, 1),
        group(rabbit(), 26, 145, 1.85, -4),
        shadow(76, 141, 14, 2),
        group(bone(), 76, 138, 1.1, -12),
        lighting("a0a8c0", (58, 50, 48, "787870"), (40, 130, 40, "887860")),
    ],
)
