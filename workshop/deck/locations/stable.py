from workshop.deck.locations._furniture import window
from workshop.deck.objects._animals import horse, owl
from workshop.deck.objects._props import GOLD, IRON, apple, lamp, wheel
from workshop.painter.kit import *

V = View(86, 46, 102, 90)
PLANKS = fill("b88848 886030", ("planks", "382010", 9))
COACH = [
    shadow(0, 0, 34),
    copies(wheel("882820"), "-13 -14 1.2;23 -12 1"),
    line("20 -16 48 -10", "583018", 1.4),
    thing(
        "-21 -50! 15 -50! 16 -32 28 -32! 26 -24 12 -16 -12 -16 -21 -28", "284858 142430", gloss=0.5, vol=0.5, drop=0.6
    ),
    inside(
        [box(-9, -46, 12, 13, 2), box(-18, -46, 6, 13, 2), box(6, -46, 6, 13, 2)],
        [fill("181018"), curtain("-20 -48! -3 -48! -9 -32! -20 -32!", "c03040 601020")],
        (GOLD, 0.6),
    ),
    edge(box(-10.4, -47.6, 14.8, 29, 2), GOLD, 0.4),
    thing(box(-23, -52.6, 40, 3, 1), "182028"),
    dot(-3, -26, 2, GOLD),
    copies(wheel("e04830 a82820"), "-18 -14 1.45;19 -11 1.15"),
]


def bale(x: float, z: float, up: float = 0) -> Steps:
    return V.block(
        x, z, 26, 14, 16, "e8c058", up, pattern=("fur", "986820", 1.2), front=line("7 0 7 14;19 0 19 14", "684018", 0.5)
    )


BUCKET = [
    shadow(0, 0, 10),
    copies(apple(), "-4 -8 .6 -10;4 -8 .6 14;0 -10 .6"),
    thing(poly("-8 -11 8 -11 6 0 -6 0"), "a0a8b0 687078", metal=0.4, on=line("-8 -8 8 -8;-8 -3 8 -3", "484850", 0.5)),
]

CARD = Recipe(
    description="A dappled white horse stands in a straw-filled stable beside a carriage with red wheels, under a lantern; an owl sits on the carriage.",
    sun=(110, 20),
    light="ffe8b0",
    shade="482820",
    air="d8a860",
    steps=[
        V.room(
            -14,
            170,
            112,
            70,
            PLANKS,
            fill("d8b058", ("fur", "885820", 2)),
            back=[
                window(150, 54, 24, 30, fill("fff8d0 ffe090"), "684020", 1),
                line(arc(108, 44, 4, 5, -50, 230), IRON, 1.8),
            ],
        ),
        V.put(COACH, 22, 34, scale=1.3),
        bale(132, 46),
        bale(138, 48, 14),
        thing(
            [box(-2, 13, 154, 6), box(64, 13, 5, 70), limb("66 34 50 17", 4), limb("67 34 83 17", 4)],
            "805028 583418",
            bevel=0.7,
            pattern=("wood", "281408", 2.4, 0.5),
            drop=0.9,
        ),
        meadow(80, 96, "f8e088 c89838", 1300, 5, lean=1.1),
        shadow(106, 94, 32, 4),
        group(horse("f0f0f0 a0a0b0"), 110, 94, -1.08, drop=0.6),
        group(BUCKET, 66, 97, 1.05),
        copies(apple(), "52 98 .55 30"),
        meadow(96, 103, "f8e088 a87828", 500, 7, lean=-1),
        strands("96 17 95 22 97 26", "150 17 151 23 149 29", "f8d878 b88830", 90, 0.3),
        group(owl("f8ecd0 c8a070"), 27, 42, 0.85),
        beam("122 30 130 44 100 96 64 92 112 32", 0.25, soft=2),
        line("54 19 54 25", "281c18", 0.6),
        lighting("988088", (60, 42, 54, "b08838"), (108, 56, 40, "706850")),
        group(lamp(), 54, 24, 0.95),
    ],
)
