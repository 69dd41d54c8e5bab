from workshop.deck.visions._keepsakes import candle, note
from workshop.deck.visions._wildlife import rabbit
from workshop.painter.kit import *


def tread(index: int) -> Steps:
    """Each key is a little smaller, and further round, than the one above it."""
    size = 0.9835**index
    ivory = [
        thing(poly("30 -3 56 -6.6 56 4 30 3"), "301010", vol=0),
        thing(
            poly("31 -2.6 56 -4.8 56 4.4 31 2.4"),
            blend("fffaec", "c86038", min(1, index / 260)),
            bevel=0.35,
            rim=0,
            on=shade(poly("30 .8 57 1.6 57 6 30 4"), 0.55, 0.4),
        ),
    ]
    if index % 7 not in (2, 6):
        ivory.append(thing(poly("40 -5.2 56 -7.4 56 -1.8 40 -1.2"), "181018", bevel=0.4, rim=0.1))
    ivory.append(line("57 -5.6 57 5.6", "701820", 2.8))
    return group(ivory, 60 - 12 * size, 88 - 14 * size, size * 1.42, 330 - index * 10)


CARD = Recipe(
    description="Piano keys peel away into a spiral stair that winds down a dark red pit, and a white rabbit follows the candles down.",
    sun=(60, 84),
    light="ffd8a0",
    shade="582038",
    air="70202c",
    steps=[
        fill("601420 801c24 400c18"),
        [
            [
                edge(oval(60 - 12 * s, 88 - 14 * s, 90 * s), "300810", 0.5),
                around([line([0, 90 * s, 0, 81 * s], "300810", 0.4)], 60 - 12 * s, 88 - 14 * s, 24, s * 99),
            ]
            for s in [0.9**n for n in range(-1, 16)]
        ],
        tint(58, 86, 46, "180408", 0.95),
        glow(59, 87, 22, "ff9030", 1),
        [
            [shade(oval(58, 86, 76 * 0.9835**index), 0.11, 4) if index % 12 == 0 else [], tread(index)]
            for index in range(170, -1, -1)
        ],
        glow(59, 87, 13, "ffa030", 1),
        copies(
            candle(c="e84838 a82020"),
            "84 128 1.3; 92 62 .8; 40 44 .95; 25 84 .6; 62 112 .45; 76 78 .35; 12 28 1.4",
            drop=0.5,
        ),
        shade(oval(34, 122, 20, 20), 0.9, 5),
        group(rabbit("fffaf0 d8ccc8"), 32, 136, 1.7, -8, drop=0.8),
        copies(
            group(note("ffd880"), scale=1.6),
            "56 80 .4 10; 88 8 1 16; 10 140 .9 -12; 70 144 .9 9",
            drop=0.6,
        ),
        gloom(52, 88, 100, 0.5),
    ],
)
