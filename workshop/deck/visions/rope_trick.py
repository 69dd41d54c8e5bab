from workshop.deck.visions._keepsakes import GOLD, coin, note
from workshop.deck.visions._wildlife import snake_head
from workshop.painter.kit import *

COIL = "44 72 50 62 66 54 70 43 56 37 38 38 27 30 32 18 46 15"
PIPER = [
    thing("-14 0 -16 -6 -6 -11 8 -9 17 -5 14 0", "f8f0e0 c8b8a8", on=line("-12 -5 0 -3 12 -6", "988078", 0.4)),
    thing("-8 -8! -9 -20 -4 -28 4 -27 7 -18 6 -8!", "2880a0 184868", pattern=("sprig", "f0c860", 4), drop=0.5),
    thing("-4 -33 0 -37 4.4 -35 6 -31.4! 4.6 -30.6 4 -27 -1 -27", "b87850 885030"),
    thing("-1 -30 3 -29.4 5 -28 3 -23! -1 -26", "f0e8e0"),
    thing(
        "-7 -34 -6 -41 1 -43 6 -39 5 -35.4 -1 -35 -4 -31",
        "e83848 981830",
        on=line("-7 -36 0 -40 5 -40; -6 -33 0 -38 6 -37", "701020", 0.35),
        drop=0.4,
    ),
    line("2 -33.4 3.8 -33.4", "201010", 0.4),
    thing(limb("5 -30 22 -20", (0.9, 1.3, 1.4, 3.6)) + oval(10, -27, 2.8, 2.3, 30), GOLD, metal=0.4),
    line("-2 -24 4 -16 13 -22", "2880a0", (5, 4, 3), drop=0.5),
    thing(oval(15, -23.6, 2, 1.6), "b87850"),
]

CARD = Recipe(
    description="Between red curtains, a piper charms a rope out of a basket; it climbs into the clouds above a domed city and turns into a huge green snake.",
    sun=(80, 10),
    light="fff8d0",
    shade="783848",
    air="ffd888",
    steps=[
        sky("e88018 f8b030 ffe8a0", 110),
        glow(80, 12, 36),
        clouds("20 26 60 30 110 20", 10, "fffce8 ffd890 f0a050"),
        [
            thing(
                [box(x - w * 0.8, y, w * 1.6, 40), twin("0 -1.9! .3 -1.4 1 -.7 .8 0! 0 0", x, y, w)],
                "f8d8a0 d88858",
                fog=fog,
                vol=0.5,
                on=flat([arch(x, y + 9 * row, w * 0.5, 5) for row in (1, 2)], "884038"),
            )
            for x, y, w, fog in (
                (24, 84, 2.6, 0.5),
                (60, 96, 5, 0.5),
                (90, 80, 2.6, 0.4),
                (76, 94, 9, 0.25),
                (14, 100, 7, 0.3),
                (34, 104, 5, 0.3),
            )
        ],
        flat(box(-5, 112, 110, 50), "c87848 884038", pattern=("stone", "582828", 5, 0.3)),
        plane(
            "14 122 88 122 106 148 -4 148",
            60,
            30,
            [fill("283868", ("diamonds", "d8a048", 5, 0.5)), edge(box(2, 2, 56, 26), "b82838", 3)],
        ),
        line(
            COIL,
            "287848 38a058 d8b068",
            (2.8, 5.4, 8, 8.6, 8, 7),
            pattern=("diamonds", "103020", 4, 0.7),
            gloss=0.3,
            drop=0.6,
        ),
        group(snake_head("48a858 287040"), 46, 15, 1.5, 14),
        clouds("58 66 80 60 108 62", 6, "fffce8 ffe0a0 f8b860", 2),
        clouds("0 48 16 46 36 50", 6, "fffce8 ffe0a0 f8b860", 2),
        shadow(56, 138, 18),
        flat(oval(58, 118, 12, 3.4), "301810"),
        rope("58 120 60 106 50 94 43 82 44 72 48 64", "f0d898 b88848", 3),
        thing(
            "46 118! 58 121.4 70 118! 74 128 68 138 58 139.6 48 138 42 128",
            "e8b868 a06830",
            pattern=("checks", "683818", 2, 0.5),
        ),
        rope(arc(58, 118, 12, 3.4, -30, 210), "e8c078", 1.6),
        shadow(22, 139, 20),
        group(PIPER, 21, 139, 1.05),
        copies(note("581828"), "42 104 1 -15; 33 90 1.1 10; 64 90 1.2 15; 30 74 1.2 -10; 58 76 .9"),
        copies(coin(0.5), "78 138 1.7; 85 141 1.7; 76 144 1.8; 88 134 1.5; 64 145 1.8; 83 137 1.7 -12; 48 145 1.7"),
        curtain("-4 -4! 20 -4! 14 30 3 70! 7 100 4 130! -4 130!", "e04038 701028", 4),
        curtain("104 -4! 80 -4! 88 30 96 74! 93 104 96 132! 104 132!", "e04038 701028", 4),
        rope("-2 68 5 71; 94 75 102 72", "f8d060", 1.6),
        gloom(50, 70, 105, 0.35),
    ],
)
