from workshop.deck.locations._furniture import barrel, cask, door
from workshop.deck.objects._props import bottle, candle, key
from workshop.painter.kit import *

V = View(88, 34, 104, 80)
STONE = fill("786088 584068", ("stone", "20142c", 9))
RACK = [
    flat(box(0, 22, 90, 82), "180c18"),
    [thing([oval(x, y, 3.4) for x in range(6, 90, 9)], "48a068 184030", gloss=1) for y in range(31, 100, 11)],
    flat([oval(x, y, 1.3) for x in range(6, 90, 9) for y in range(31, 100, 11)], "d83848"),
    line(";".join(f"0 {y} 90 {y}" for y in range(24, 104, 11)), "885838", 1.8),
]


def vault(z: float) -> Steps:
    opening = arch(0, 9, 158, 112)
    return V.put(
        [
            flat(box(-130, -150, 260, 150) - opening, "685078", pattern=("stone", "20142c", 8)),
            inside(box(-130, -150, 260, 150), edge(opening, "9880a0", 6, pattern=("stone", "20142c", 6), drop=0.9)),
        ],
        75,
        z,
    )


GLASS = [
    thing(twin("0 -13 3.2 -13! 3 -8.6 .5 -6 .5 -1 3 0! 0 .3"), "e0d8f0", glass=0.7),
    flat(twin("0 -10.6 2.9 -10.6! 2.3 -8.2 0 -6.8"), "a01038"),
]

CARD = Recipe(
    description="Light falls down the steps of a vaulted purple wine cellar, on barrels, racks of bottles, cobwebs, a candle and a key.",
    sun=(100, 30),
    light="ffe0b0",
    shade="281838",
    air="684878",
    steps=[
        V.room(-6, 156, 108, 80, STONE, fill("887080", ("stone", "20142c", 13)), right=RACK),
        inside(arch(97, 50, 20, 32), [fill("fff4c8 ffc870"), group(door("885030", 9, 34), 104, 50)], ("a890a0", 2.4)),
        [
            V.block(
                84,
                78 - i * 7,
                40,
                38 - i * 5.4,
                7,
                "786078",
                top=fill("e8c8a8"),
                front=shade(box(-4, -2, 50, 4), 0.9, 0.6),
            )
            for i in range(7)
        ],
        V.put(RACK, 14, 74, 84, 0.8),
        vault(46),
        copies(cask(), "30 78 .9;50 78 .9;40 61 .9;20 61 .9"),
        vault(6),
        copies(cask(), "6 86 1.5"),
        beam("96 22 108 50 104 100 50 100 86 50", 0.2, "ffc880", 2),
        stain("66 92 80 90 92 93 84 97 68 96", "801030", 0.9, 0.2),
        group(bottle(), 54, 92, 0.9, 86, drop=0.7),
        group(barrel(), 122, 122, 2.1, squash=0.85),
        copies(bottle("58b070 184830"), "131 79 1.35;138 80 1.05"),
        group(bottle("a03048 481020"), 76, 94, 1),
        group(GLASS, 122, 81),
        group(candle(11), 112, 80),
        thing(box(134, 26, 13, 27, 1), "885030 583018", bevel=0.8, pattern=("wood", "301808", 4, 0.4), drop=0.8),
        group(key(), 140.6, 41, 0.9, 90, drop=0.8),
        dot(140.6, 31, 1.2, "c8c8d0", metal=0.5, drop=0.8),
        lighting("887898", (94, 52, 44, "b08848"), (114, 66, 34, "c08030"), (30, 64, 34, "604048")),
        cobweb(0, 0, 46, 0, 90),
        cobweb(150, 0, 28, 90, 180),
        glow(96, 34, 12, "ffd080", 0.5),
    ],
)
