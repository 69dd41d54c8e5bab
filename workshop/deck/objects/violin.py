from workshop.deck.objects._props import GOLD, IVORY, score
from workshop.painter.kit import *

BODY = twin("0 -24 8 -23.5 14.5 -18 15 -10 14 -6.5 15 -5! 10.5 -2.5 10 4 13 8 16.5 8.5! 17 13 19 21 15 30 7 33 0 33.5")
F_HOLE = [
    line("5.4 1 6.6 2 6.8 8 8.4 13 10 12.6", "200c0c", (0.4, 1.2, 0.4), vol=0),
    flat([oval(5.2, 1.8, 0.9), oval(10, 11.8, 1)], "200c0c"),
]
VIOLIN = [
    thing(BODY.at(1.6, 0.8), "582010"),
    thing(
        BODY,
        "e89030 b85418",
        vol=0.6,
        gloss=0.5,
        pattern=("stripes", "883010", 1.3, 0.15),
        on=[edge(BODY.at(0, 0.3, 0.94), "401408", 0.3), mirrored(F_HOLE)],
    ),
    thing([limb(f"-5 {y} 5 {y - 1}", (2.2, 0.6, 0.6, 2.2)) for y in (-41, -45)], "281818", gloss=0.5),
    thing(box(-1.9, -49, 3.8, 14) + oval(1, -51, 4.2), "d88028 a04818"),
    line(spiral(1, -51, 3.6, 2, 140), "401408", 0.45),
    thing(
        poly("-1.7 -38 1.7 -38 3 -3 -3 -3") + twin("0 15 3.4 15! 1.4 30 0 31") + oval(-8, 28, 5.4, 3.2, 25),
        "281c20",
        gloss=0.4,
        drop=0.5,
    ),
    thing(box(-4.4, 8, 8.8, 1.4), "f8dca0", drop=0.8),
    line(";".join(f"{x * 0.4} -40 {x} 8 {x * 0.8} 16" for x in (-2.7, -0.9, 0.9, 2.7)), "fff0d0", 0.18, smooth=False),
]

CARD = Recipe(
    description="A violin and its bow lean against a crimson stage curtain, with a rose and a sheet of music at their foot.",
    sun=(20, 10),
    light="ffe0b0",
    shade="401028",
    air="b05050",
    steps=[
        floor(0, "a86838", "482018", 1.5, boards=True, eye=10),
        curtain("-5 -5! 105 -5! 105 80! 80 82 60 80 40 83 20 80 -5 82!", "c82838 480c20", 9),
        line("-5 80 20 78.6 40 81.4 60 78.6 80 80.6 105 78.6", GOLD, 2.4, pattern=("stripes", "684018", 1)),
        glow(46, 50, 34, "ff8860", 0.4),
        shine(oval(50, 90, 40, 7), 0.35, 2),
        shadow(46, 92, 20),
        group(score(), 79, 78, 1.15, 12),
        group(VIOLIN, 50, 60, 0.98, 14, drop=1),
        line("14 92 27 12", "683018", (1.5, 0.9), drop=0.9),
        line("17 89 28.8 14", IVORY, 0.8),
        thing(box(14, 84, 3.6, 5) + box(26.4, 12, 3, 2.4), "201418"),
        line("70 90 82 92 94 90", "406830", 0.9),
        thing([leaf(78, 91, 8, -35), leaf(84, 92, 7, 160)], "68a048 285028"),
        group(rose(68, 88, 6.6, "fff0e0 f0a8a0 a84858"), drop=0.8),
        gloom(48, 56, 62, 0.75),
    ],
)
