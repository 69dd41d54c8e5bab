from workshop.deck.locations._furniture import door, panelling, window
from workshop.deck.objects._animals import horse, rabbit
from workshop.deck.objects._props import GOLD, balloon
from workshop.painter.kit import *

V = View(84, 42, 104, 90)
WALL = [fill("a8c8e8", ("stripes", "f0f4f8", 11, 0.75)), panelling(86, 24, "d8e0f0")]
NIGHT = [sky("142460 4878c0", 80), sparks(60, r=0.5), moon(114, 38, 11, spots=0.2), tree(90, 84, 46, "101840")]
ROCKER = [
    line("-38 -11 -20 -2 0 0 18 -2 34 -11", "c83838", 2.8, gloss=0.5),
    group(
        horse(
            "fffaf0 c8c8d8",
            "885030 d8a060",
            "-14 -30 -18 -19 -23 -13 -25 -4;11 -29 19 -19 21 -11 24 -4;-18 -31 -23 -21 -28 -15 -30 -6;8 -30 14 -18 17 -10 19 -2",
        ),
        0,
        -2,
    ),
    thing("-11 -43! -3 -41 5 -45! 5 -33 -3 -30 -10 -33", "d83838 982028", drop=0.6),
    line("-3 -31 -3 -25", GOLD, 0.9),
    line("-39 -9 -20 0 0 2 18 0 35 -9", "e04848", 2.8, gloss=0.5, drop=0.5),
]
COT = [
    shadow(0, 0, 24),
    thing(box(-19, -17, 38, 8, 3), "f8d0d8", pattern=("checks", "ffffff", 3)),
    thing(oval(12, -18, 6, 3), "ffffff"),
    line(";".join(f"{x} -8 {x} -27" for x in range(-16, 17, 4)), "fffaf0", 0.9),
    line("-20 0 -20 -31;20 0 20 -31;-20 -27 20 -27;-20 -8 20 -8", "fffaf0", 1.9, drop=0.4),
    dot(-20, -32, 1.8, "fffaf0"),
    dot(20, -32, 1.8, "fffaf0"),
]


def toy_block(x: float, z: float, c: str, up: float = 0, turn: float = 0) -> Steps:
    return V.block(x, z, 7, 7, 7, c, up, turn, front=flat(star(3.5, 3.7, 2.6), "fffaf0"))


CARD = Recipe(
    description="Moonlight fills a blue striped nursery, where a rocking horse stands by a cot, a toy rabbit and a red balloon, and eyes peer from the door.",
    sun=(100, 20),
    light="e8f0ff",
    shade="304080",
    air="a8c0e8",
    steps=[
        V.room(
            -10,
            170,
            110,
            60,
            WALL,
            fill("98a0c0", ("planks", "384068", 9)),
            fill("b8c8e8", ("stars", "fff8d0", 12)),
            back=[
                window(108, 80, 46, 66, NIGHT, "ffffff", 2),
                curtain(
                    "74 8! 92 8! 86 46 80 66 84 100! 72 100!;124 8! 142 8! 144 100! 132 100! 136 66 130 46",
                    "e8f0ff 7890c8",
                    7,
                ),
                group(door("c8d8f0", 28, 80), 20, 110),
                flat(box(27, 30, 7, 80), "080818"),
                flat([oval(29, 44, 1, 0.6), oval(32, 44, 1, 0.6)], "fff8a0"),
            ],
        ),
        V.level(
            20,
            2,
            100,
            44,
            [
                flat(oval(50, 22, 50, 22), "e8b8c0"),
                edge([oval(50, 22, 46, 19), oval(50, 22, 34, 13)], "6888c8", 3, vol=0),
            ],
            clip=False,
        ),
        shine(poly("80 80 94 80 76 100 50 100;96 80 110 80 104 100 79 100"), 0.5, 0.6),
        V.put(COT, 138, 24, scale=1.3),
        shadow(54, 94, 34, 3.4),
        group(ROCKER, 56, 92, 0.88, -4, drop=0.4),
        toy_block(14, 6, "e05848"),
        toy_block(6, 3, "f0c040", turn=20),
        toy_block(10, 5, "58a878", 7, 8),
        shadow(108, 97, 11),
        group(
            [rabbit("f8e0c8 d8b090"), thing([leaf(5, -8, 4, 160, 0.4), leaf(5, -8, 4, 30, 0.4)], "e03848")],
            108,
            97,
            -1.05,
        ),
        beam("100 24 112 56 100 100 40 100 84 40", 0.2, soft=3),
        lighting("6870a8", (80, 60, 58, "a8a070")),
        group(balloon("f84040 c01028", 26), 126, 31, 1.15, 6, drop=0.4),
    ],
)
