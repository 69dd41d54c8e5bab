from workshop.deck.visions._keepsakes import anchor, candlestick, galleon, key
from workshop.painter.kit import *

CUP = twin("0 0 43 0! 38 22 24 39 15 45! 17 50! 0 52")
WAVE = "-46 6! -44 -10 -37 -25 -25 -33 -14 -30 -10 -22! -17 -25 -23 -20 -22 -10 -10 -3 8 -5 24 -9 36 -5 43 -1! 30 9 0 13 -28 10"
FOAM = "-43 -13 -37 -26 -25 -34 -14 -31 -9 -23"
STORM = [
    line("40 6 55 3 58 16 46 28 28 34", "f4ecdc", (5, 4, 3), gloss=0.4),
    thing(
        CUP,
        "fffaf0 e8e0d8",
        pattern=("sprig", "2c58a4", 8),
        gloss=0.4,
        drop=0.6,
        on=[line("-44 6 -24 15 0 17 24 15 44 6", "24488c", 4, vol=0), line("-17 45 0 47 17 45", "d8a848", 1.2)],
    ),
    inside(oval(0, 0, 43, 12), [fill("0c3c54"), waves(-10, 6, "2c98a0 0c3c54", 4, 5)], ("e8b858", 1.4)),
    thing(
        blob(WAVE) - (box(-60, 0, 120, 30) - oval(0, 0, 42, 11)),
        "70d8c8 188090 0c4860",
        vol=0.5,
        on=strands(
            "-44 6 -38 -20 -24 -32 -12 -26", "10 6 -18 -4 -25 -18 -17 -25", "d8fff0 106880 48b8b8", 60, 0.3, 0.6
        ),
    ),
    clouds(FOAM, 2.6, "ffffff e0f8f0 88c8c8", 2),
    sparks(90, (-22, -36, -2, -14), "ffffff", 0.4, 0),
    group(galleon(), 15, -3, -1.05, 20),
    inside(
        oval(0, 0, 42, 11),
        thing(
            "-44 4 -30 0 -22 3! -10 -2 -4 2! 8 -4 14 0! 26 -1 32 2! 44 -3 44 14 -44 14",
            "48b8b8 0c4860",
            vol=0.2,
            pattern=("waves", "e0fff8", 3, 0.5),
        ),
    ),
    line("3 -7 -2 1 -5 12", "584830", 0.3),
    line(arc(0, 0, 43, 12, 0, 180), "e8b858", 1.5, metal=0.5),
    chain("-5 11 -4 18 -2.6 26", "8a6020", 2.2),
    group(anchor("c89030 684018"), -1, 35, 0.95, -9),
]

CARD = Recipe(
    description="Under a small thundercloud, a great wave curls over a sailing ship inside a flowered teacup, with an anchor hanging over its rim; a candle, a red rose and a key share the table.",
    sun=(30, 30),
    light="fff0d0",
    shade="48284c",
    air="b07078",
    steps=[
        fill("381020 7a2434 501828", ("trellis", "d87860", 12, 0.3)),
        glow(55, 62, 50, "ffb080", 0.55),
        floor(112, "8a5430", "381810", 1.4, boards=True),
        rain(420, (14, 22, 98, 82), size=8, angle=108, a=0.6),
        clouds("2 22 36 12 70 12 104 22", 13, "b8a8c0 585070 241c38"),
        glow(60, 28, 16, "c8e0ff", 0.7),
        group(
            line("74 26 79 38 73 41 84 54 81 55 88 68; 79 38 89 42 93 52", "ffffff", (1.2, 0.2), smooth=False, vol=0),
            -14,
            -4,
            halo="b8d8ff",
        ),
        shadow(88, 121, 10),
        group(candlestick(17), 88, 120, 2.2),
        shadow(54, 138, 50),
        thing(
            oval(50, 133, 46, 11),
            "f4ecdc b8b0c0",
            vol=0.5,
            drop=0.8,
            on=[
                edge(oval(50, 132.4, 42, 9), "24488c", 1.4),
                shadow(56, 133, 26, 5),
                flat("14 132 22 129 30 133 40 138 24 138", "2898a0"),
            ],
        ),
        group(STORM, 46, 88, 0.9, 4),
        thing(limb("66 146 100 139", (1.2, 2.6)) + oval(60, 147, 7, 3, -10), "d8d0c8", metal=1, drop=0.8),
        copies(thing(box(-3, -5, 6, 5.4, 0.6), "ffffff d8d0d8", bevel=0.7, drop=0.8), "76 135 1 -6; 83 133 .9 12"),
        gloom(50, 84, 80),
        thing([leaf(14, 132, 14, 15, 0.3), leaf(12, 134, 13, 110, 0.3)], "68a848 286030", drop=0.8),
        group(rose(0, 0, 9), 13, 129, drop=0.8),
        group(key(), 37, 142, 1.45, 4, drop=0.9),
    ],
)
