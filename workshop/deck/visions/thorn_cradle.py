from workshop.deck.visions._keepsakes import crown
from workshop.deck.visions._wildlife import owl
from workshop.painter.kit import *


def briar(p: str, w: float, c: str) -> Steps:
    thorns = thing([blob("-2 0! -.6 -4 2.4 -8! 1.6 -3 2.4 0!"), blob("3 0! 5 3 4 7.4! 6.6 3.6 7.4 0!")], c, vol=0.4)
    return [along(thorns, p, 12, (w / 5, w / 7), True), line(p, c, (w, w * 0.6), gloss=0.2, rim=0.7)]


CRADLE = [
    line("-24 19 -12 25 12 25 24 19", "683828 301414", (1.6, 3.4, 1.6)),
    line("-12 14 -14 24;12 14 14 24", "482018", 2.6),
    thing(
        "-23 0! -24 -16 -14 -26 0 -25! -6 -14 -6 0!",
        "fff8f0 b0a0a8",
        on=line("-8 0 -24 -12;-8 0 -19 -23;-8 0 -9 -26", "807080", 0.5),
    ),
    flat("0 -25! -6 -14 -7 0! 8 0! 6 -14", "281020"),
    thing(oval(6, -1, 16, 4), "b02040 601028"),
    group(crown(), 7, -2, 1.2, 8, halo="ffd070"),
    thing("-24 -2! 0 0 25 -3! 20 12 0 17 -19 13", "c09868 604030", pattern=("scales", "382018", 2.6, 0.7), drop=0.7),
    line("-24 -2 0 0 25 -3", "fff0e8", 2.2),
    curtain("2 0! 18 -1! 17 18 12 27! 6 16", "f8f0f0 a898a8", 3),
]

CARD = Recipe(
    description="A cradle with a gold crown in it hangs by red threads in a tunnel of giant thorns and roses, watched by an owl beside a cobweb.",
    sun=(52, 56),
    light="f0e8e8",
    shade="402038",
    air="988c98",
    steps=[
        fill("483848 281824"),
        glow(52, 66, 56, "e8e0e8", 1),
        group(
            [
                briar("30 110 20 70 36 36 70 34 84 66 72 104 40 108", 3, "887888"),
                briar("50 96 32 76 42 48 66 48 72 80", 2, "a8a0b0"),
            ],
            soft=0.4,
        ),
        briar("10 140 6 70 26 24 70 18 96 56 92 110 50 128 10 112", 6, "684050 482838"),
        glow(52, 66, 44, "f0e8f0", 0.9),
        gloom(52, 68, 95, 0.6),
        cobweb(8, 18, 42, -5, 95),
        cobweb(98, 122, 30, 170, 275),
        line("46 12 30 56;48 12 74 70;47 12 46 50;72 72 76 92 70 104 76 116", "e82038", 0.6),
        group(CRADLE, 50, 76, 1.05, -7),
        briar("-8 30 20 10 60 10 108 30", 11, "501828 200810"),
        briar("0 156 6 110 -2 70 4 30", 10, "401420 18060c"),
        briar("110 118 76 134 40 130 -6 146", 13, "581828 18060c"),
        briar("104 150 96 100 104 50", 10, "301018 18060c"),
        briar("106 56 92 52 72 52", 3.4, "301018"),
        group(owl("b8b0b0 585060"), 84, 51, 1.15),
        [
            [
                thing([leaf(x, y, r * 2, 20), leaf(x, y, r * 1.9, 160)], "485048 182020"),
                rose(x, y, r, "e83850 981028 400818"),
            ]
            for x, y, r in ((22, 128, 11), (72, 138, 8), (8, 84, 6), (68, 10, 6), (44, 142, 5))
        ],
    ],
)
