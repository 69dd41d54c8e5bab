from workshop.deck.objects._props import SILVER, bottle, coin, drum, glove, playing_card
from workshop.painter.kit import *

BACK = thing(
    box(-6, -8.6, 12, 17.2, 1),
    "fffaec",
    vol=0.1,
    drop=0.6,
    on=flat(box(-5, -7.6, 10, 15.2), "a82030", pattern=("net", "f8d8b0", 2)),
)


def fan(cards: list[Steps]) -> Steps:
    return [group(group(card, 0, -7), turn=index * 20 - 30) for index, card in enumerate(cards)]


SEAT = [
    thing(box(-14, -12, 28, 24, 5), "a82830 681420", drop=1, pattern=("net", "400c14", 6, 0.5)),
    line("-16 -6 -14 11 0 15 14 11 16 -6", "784020", 4, gloss=0.5, drop=0.8),
]


def stack(n: int) -> Steps:
    return [group(coin(), 0, -index * 1.1, 0.8, 0, 0.8) for index in range(n)]


DIE = thing(
    box(-2.6, -2.6, 5.2, 5.2, 1),
    "fffaf0",
    bevel=0.5,
    drop=0.9,
    on=flat([oval(d, d, 0.55) for d in (-1.4, 0, 1.4)], "181018"),
)
GLASS = [
    shadow(1, 1, 5, 4, 0.5),
    thing(drum(4, 6), "d8f0e8", glass=0.7),
    flat(drum(3.5, 2.4), "e09028", a=0.85),
    edge(oval(0, -6, 4, 1.4), "ffffff", 0.3),
]

CARD = Recipe(
    description="Seen from above, a green card table is strewn with cards and coins, a bottle, a smoking cigar and one white glove.",
    sun=(70, 40),
    light="fff0c0",
    shade="102820",
    air="68a070",
    steps=[
        fill("482028 301420", ("trellis", "a06838", 11, 0.45)),
        copies(SEAT, "14 30 1 115;140 70 1 -70;52 96 1 10;116 6 1 -140"),
        shade(oval(80, 58, 66, 46), 1, 3),
        thing(oval(76, 54, 62, 42), "482010", vol=0.2),
        thing(oval(76, 50, 62, 42), "a86030 784020", bevel=1.6, gloss=0.5, pattern=("wood", "401808", 3, 0.4)),
        inside(
            oval(76, 50, 55, 36),
            [
                fill("208858 187048"),
                edge(oval(76, 50, 40, 24), "d8c070", 0.4, a=0.6),
                shade(ring(76, 50, 56, 37, 4), 0.8, 1.4),
            ],
        ),
        group(
            fan(
                [
                    playing_card(False),
                    playing_card(True, "0 -4 2;0 4 2"),
                    playing_card(False, "0 -4 2;0 4 2"),
                    playing_card(True),
                ]
            ),
            62,
            82,
            1.05,
        ),
        group(fan([BACK] * 4), 30, 42, 0.85, 100),
        group(fan([BACK] * 3), 92, 18, 0.8, 190),
        group(playing_card(False), 84, 50, 0.95, 24),
        group(playing_card(True), 72, 46, 0.95, -14),
        [
            group(coin(), x, y, 0.78, 0, 0.8)
            for x, y in ((58, 50), (61, 55), (54, 56), (78, 61), (94, 58), (96, 44), (73, 33), (88, 63))
        ],
        [group(stack(n), x, y) for x, y, n in ((40, 66, 5), (34, 61, 3), (60, 28, 6), (53, 30, 3), (85, 78, 4))],
        copies(DIE, "92 70 1 20;99 66 1 -25"),
        group(glove(), 121, 68, 1.15, -55),
        shade(limb("112 42 128 44", (8, 3)), 0.6),
        group(bottle("a85820 582010"), 110, 44, 1.45, 4),
        group(GLASS, 121, 48),
        thing(oval(42, 28, 7, 5), SILVER, metal=0.6, drop=0.8),
        flat(oval(42, 28, 4.6, 3), "484048"),
        line("33 33 43 27", "784020", 2.2, drop=0.6),
        dot(43.4, 26.8, 1.1, "ff6020"),
        lighting("8888a0", (74, 50, 66, "a09058")),
        smoke("44 26 50 22 47 15 56 11 66 16 78 8 96 4", (1.4, 3, 5, 8), "e0e8e0", 0.8),
        smoke("-4 80 14 70 8 54 20 44", (14, 8, 3), "c0d0c8", 0.25),
    ],
)
