from workshop.deck.visions._keepsakes import bottle, candlestick
from workshop.deck.visions._trinkets import knife
from workshop.deck.visions._wildlife import antlers
from workshop.painter.kit import *

V = View(104, 62, 168, 80)
DINER = [
    blob("-15 40! -13 12 -5 5 -4 0 -7 -6 -4 -13 3 -14 7 -9 7.4 -6! 11 -3! 7.6 -2! 8 0! 4 1! 7 3 4 5 9 12 12 40!"),
    limb("4 14 16 22 22 6", (7, 5, 3.4), smooth=False),
]
GOBLET = twin("0 -8 4 -8! 3 -3 .6 -1 .6 4 3 6! 0 6", 22, 1)
STAG = [
    blob("-16 44! -13 14 -6 4 -6 -8 -13 -14! -4 -13 4 -13 18 -5 18 -1 6 1 7 12 12 44!"),
    limb("4 16 18 24 25 10", (8, 5, 3.4), smooth=False),
    GOBLET.at(3, 4),
]
SHADOW = "200c10"
CAKE = [
    thing([oval(0, -4, 13, 2.2), twin("0 -4 1.6 -3 5 0 0 1")], "e8e0d8 988890", metal=0.4),
    [
        [
            thing(
                box(-r, y, r * 2, 7, 1.6),
                "fff0e0 e8b8a0",
                drop=0.6,
                on=line([(r * n / 4, y + 1.4 + n % 2 * 2) for n in range(-4, 5)], "b82030", 1),
            ),
            [dot(r * n / 2.4, y, 1, "c81828") for n in range(-2, 3)],
        ]
        for r, y in ((10.6, -11.4), (7, -18))
    ],
]
SETTING = [flat(oval(0, 0, 7.6), "fff8f0", drop=0.8), edge(oval(0, 0, 5.6), "b08040", 0.6)]
CHAIR = [line("-7 -70 -7 -40; 7 -70 7 -40", "381810", 2), thing(box(-6, -68, 12, 18, 4), "982830 501018", drop=0.4)]

CARD = Recipe(
    description="A long candle-lit table with a cake, wine bottles and a knife has only empty chairs, but on the amber wall the huge shadows of an antlered stag and a man in a top hat drink a toast.",
    sun=(60, 100),
    light="ffd080",
    shade="401c24",
    air="a85820",
    steps=[
        fill("582410 d88830 e8a040 582410", ("trellis", "783810", 11, 0.25)),
        glow(46, 66, 52, "ffc050", 0.8),
        stain([part.at(24, 52, 1.35, 5) for part in STAG], SHADOW, 0.9, 0.45),
        group(antlers(), 24, 38, 1.25, -4, dye=(SHADOW, 1), a=0.9, soft=0.3),
        stain(
            [
                part.at(78, 56, -0.8, -6)
                for part in [*DINER, leaf(22, 8, 26, -80, 0.1), box(-6, -28, 12, 17), box(-11, -13, 22, 2)]
            ],
            SHADOW,
            0.85,
            0.45,
        ),
        stain([part.at(96, 62, -0.45, -4) for part in [*DINER, GOBLET, oval(-6, -16, 6)]], SHADOW, 0.8, 0.4),
        flat(poly("-5 108 105 76 105 155 -5 155"), "301410 140808", pattern=("planks", "080404", 7)),
        [V.put(CHAIR, -14, z, scale=1.15) for z in (300, 190, 110, 55, 14)],
        curtain(poly([V.at(72, -34, 42), V.at(72, 520, 42), V.at(72, 520, 4), V.at(72, -34, 4)]), "b87850 502020", 9),
        thing(
            poly("-30 140 86 71 101 71 84 155 -30 155"),
            "c88850 ffe8c0 e8c098",
            vol=0,
            pattern=("lace", "b88858", 7, 0.2),
        ),
        flat(poly("92 71 96 71 50 155 4 155"), "781820 b02830"),
        [
            group(SETTING, x, y, size, 0, 0.36)
            for x, y, size in (
                (73, 82, 0.5),
                (56, 93, 0.7),
                (34, 107, 1),
                (8, 124, 1.3),
                (92, 88, 0.6),
                (86, 108, 0.9),
                (76, 136, 1.4),
            )
        ],
        [
            [shadow(x, y, size * 6), group(part, x, y, size)]
            for part, x, y, size in (
                (candlestick(), 88, 78, 0.4),
                (bottle(), 80, 88, 0.65),
                (candlestick(), 71, 99, 0.8),
                (bottle("802030 380c18"), 72, 118, 1.25),
                (CAKE, 48, 126, 1.3),
                (candlestick(14), 20, 144, 1.6),
            )
        ],
        group(knife(), 47, 144, 1.35, -22, drop=0.8),
        gloom(46, 84, 95, 0.5),
    ],
)
