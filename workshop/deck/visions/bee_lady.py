from workshop.deck.visions._keepsakes import GOLD
from workshop.deck.visions._wildlife import bee, scallop
from workshop.painter.kit import *

BODY = blob(
    "31 42 37 42 38 48 47 52 45 62 41 72! 52 84 62 108 72 134 48 141 18 142 -4 134 8 104 18 84 28 72! 24 62 21 52 30 48"
) + oval(34, 35, 7, 9)
ARMS = limb("45 53 54 66 66 56; 23 53 13 68 26 76", (6, 4.6, 3), smooth=False)

TINY = [
    flat(oval(0, 0, 1.3, 0.75), "ffc828", on=line("-.5 -1 -.5 1; .4 -1 .4 1", "181008", 0.4)),
    flat([leaf(0.3, -0.3, 1.8, -125, 0.3)], "fff8e0", a=0.8),
    flat(oval(1.3, 0, 0.5), "181008"),
]
GLASS = oval(78, 62, 16, 30)
HAT = [
    thing(oval(0, 0, 23, 5.4), "f8e0a0 c89040", vol=0.4, pattern=("net", "886020", 1.2, 0.4), drop=0.8),
    thing("-9 0! -8 -8 0 -10 8 -8 9 0! 0 2", "f8e0a0 d8a050", on=line("-10 -2 0 0 10 -2", "201410", 3), drop=0.5),
    rose(-8, -3, 5),
    rose(-1, -1, 3.6),
    rose(-14, 0, 3),
]

CARD = Recipe(
    description="A swarm of bees in the shape of a lady, with a gown and a rose-trimmed hat, stands before a tall mirror that shows only the hat above a wisp of smoke.",
    sun=(96, 20),
    light="ffe8a0",
    shade="382418",
    air="c88828",
    steps=[
        fill("140c08 2c1c0c"),
        flat(
            [star(x * 10.4 + y % 2 * 5.2, y * 9, 5.4, 3, 1) for x in range(11) for y in range(14)],
            "140c04 402408 201004",
            a=0.8,
        ),
        glow(70, 50, 46, "e89020", 0.6),
        floor(120, "583414", "180c08", 1.3, shine=0.3),
        shadow(80, 127, 18),
        line("78 90 78 118; 78 116 66 126; 78 116 91 126; 78 116 79 129", GOLD, 2.4, metal=0.6),
        inside(
            GLASS,
            [
                sky("c8d8c8 688078", 92, 30),
                smoke("80 92 74 78 82 66 78 52", (12, 5, 7), "ffffff", 0.85),
                group(HAT, 78, 50, -0.55, 8),
                shine(poly("60 70 96 36 96 44 60 78"), 0.3),
            ],
        ),
        edge(GLASS, GOLD, 2.6, metal=0.7, drop=0.8),
        group(scallop(GOLD), 78, 32, 0.5),
        shadow(34, 141, 42, 6),
        thing(
            BODY + ARMS,
            "e8a820 b87010",
            vol=0.8,
            rim=0.9,
            on=[
                line("24 78 14 108 8 138; 32 76 28 108 28 142; 38 76 44 108 52 140", "301808", (0.4, 5), a=0.6, vol=0),
                [scatter(TINY, 43, (x, 26, x + 4, 142), (0.8, 1.4), 90).vary(x) for x in range(0, 72, 4)],
                line("27 72 42 72", "140c08", 3.4),
            ],
        ),
        flock("60 104 76 112 98 100", 160, 1.4, "ffd030 e89818", "petal", 8),
        flock("22 52 10 50 2 34", 70, 1.2, "ffd030 e89818", "petal", 6),
        group(HAT, 33, 28, 1.05, -12),
        [scatter(TINY, 36, area, (0.7, 1.2), 50) for area in ((0, 10, 60, 90), (56, 96, 90, 146))],
        line("66 58 67 68", "487028", 0.6),
        rose(67, 70, 4.4),
        copies(bee(), "80 140 -2 15; 66 14 1.2 -10; 9 44 1 -30; 88 106 -1.1 -20; 52 42 .8"),
        gloom(48, 76, 95, 0.45),
    ],
)
