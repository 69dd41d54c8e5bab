from workshop.deck.locations._furniture import chair
from workshop.deck.objects._animals import bee
from workshop.deck.objects._props import GOLD, cake, teacup, umbrella
from workshop.painter.kit import *

PINK, WHITE = "f888a8 e86088", "fffaf0 f8e4dc"
EAVES = (14, 22, 34, 49, 66, 83, 98, 110, 118)


def gore(index: int) -> Steps:
    a, b = EAVES[index : index + 2]
    ya, yb = (35 - (x - 66) ** 2 / 520 for x in (a, b))
    c = PINK if index % 2 else WHITE
    return [
        thing(
            f"{a} {ya}! {b} {yb}! {b} {yb + 3} {(a + b) / 2} {(ya + yb) / 2 + 6.6} {a} {ya + 3}", c, vol=0.4, drop=0.6
        ),
        thing(f"66 6! {66 + (b - 66) * 0.42} 21 {b} {yb}! {a} {ya}! {66 + (a - 66) * 0.42} 21", c, vol=0.35),
    ]


SIDE = thing(
    "17 32! 38 34! 32 52 22 64! 26 86! 15 85!", "fffaf0", vol=0.5, pattern=("stripes", "f07098", 5, 0.9), drop=0.6
)
TEAPOT = [
    line("6 -9 11 -9 10 -4 6 -3", "58a8b0", 1.2),
    thing(
        [oval(0, -6, 7, 6), limb("-5 -4 -9 -6 -11 -11", (3, 1.2)), oval(0, -12.6, 1.3)],
        "88d0d0 48a0a8",
        gloss=0.8,
        pattern=("polka", "ffffff", 3),
    ),
]
FLAG = [flat(poly("-2 0 2 0 0 5"), "f8d048"), flat(poly("3 0 7 0 5 5"), "68b8d8")]

CARD = Recipe(
    description="A pink striped pavilion on a lawn is laid for tea with a cake, teapot and cups; a parasol leans outside and bees visit the flowers.",
    sun=(20, 6),
    light="fff8e0",
    shade="784870",
    air="f8e0e0",
    steps=[
        sky("90c8e8 f8e0e8 fff0d8", 58),
        clouds("100 22 128 14 156 24", 9, "ffffff f8d0e0 c8b8e0"),
        tree(136, 62, 50, "785058", "fff0f0 f8a0c0 d06898", leaf=2, n=8),
        foliage(box(-4, 50, 160, 14), "a8c878 487050", 1.7, 1400, "f8a0c0"),
        hills(63, 0.4, "b8d878 589048", depth=40),
        meadow(64, 98, "c8e088 68a050", 1500, 3),
        flat(box(19, 32, 94, 44), "b85078 e890a0", pattern=("stripes", "f8d0d0", 8, 0.6)),
        shade(box(19, 30, 94, 16), 0.6, 4),
        thing(oval(66, 84, 54, 10), "f8e8d8 e0c0b8", vol=0.1, pattern=("diamonds", "d89098", 5, 0.35), drop=0.7),
        mirrored([SIDE, line("17 64 23 65", GOLD, 1.2)], 66),
        [gore(index) for index in (0, 7, 1, 6, 2, 5, 3, 4)],
        dot(66, 5, 2.2, GOLD),
        along(FLAG, "120 32 134 39 150 38", 4, follow=True),
        copies(chair("fffaf0", "88c8c0"), "35 88 1.05;98 88 1.05"),
        shadow(68, 91, 28, 4),
        curtain("41 72! 91 72! 93 90! 80 92 66 93 52 92 39 90!", "ffffff d0c0d8", 7),
        thing(oval(66, 72, 25.6, 5), "ffffff f8f0f0", vol=0.1, drop=0.3),
        group(cake("fffaf0 f8e8d0", "783820 502010"), 66, 70, 1.1),
        group(TEAPOT, 47, 72, 0.8),
        copies(teacup("e05878"), "84 74 .72;56 77 .6"),
        shadow(128, 94, 18, 3, 0.5),
        group(umbrella("fff4c8 f8d878", "fffaf0"), 118, 96, 0.95, 28, drop=0.4),
        foliage("-6 80 8 78 20 90 26 104 -6 104", "78b058 204830", 2.6, 400, "f86898 fff0f0", 0.2),
        foliage("132 104 142 90 156 86 156 104", "78b058 204830", 2.6, 200, "c890f0 fff0f0", 0.2),
        copies(bee(), "10 68 .85 -10;84 52 -.7;22 78 -.6 10"),
        lighting("b0a8c8", (62, 58, 70, "686038")),
    ],
)
