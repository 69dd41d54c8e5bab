from workshop.deck.characters._hand import GRIP, hand
from workshop.deck.visions._keepsakes import GOLD, gear, key
from workshop.deck.visions._wildlife import bee
from workshop.painter.kit import *

COPPER = "f8b078 b05828"


def bloom(x: float, y: float, r: float, c: str, heart: str) -> Steps:
    leaves = [
        thing(
            leaf(x - 1, y + r * 1.5 + drop, r * 1.2, turn, 0.24),
            "78d0b0 287868",
            bevel=0.4,
            pattern=("rust", "c07840", 4, 0.5),
            drop=0.6,
        )
        for drop, turn in ((0, -25), (8, -155))
    ]
    petals = around([thing(leaf(r * 0.6, 0, r * 0.8, 0, 0.3), heart, bevel=0.3, drop=0.4)], x, y, 12)
    return [
        line([x, y, x - 2, y + 30, x + 3, 154], COPPER, r * 0.16, metal=0.6, drop=0.6),
        leaves,
        petals,
        flat(oval(x, y, r * 0.7), "102828"),
        group([gear(r, c), gear(r * 0.42, heart, 4)], x, y),
    ]


HANDLE = line("9 -9 18 -13 22 -9 22 7 18 11 9 8", COPPER, 2.6)
CAN = [
    HANDLE,
    line("-8 7 -18 2 -25 -6", COPPER, (5, 2.6)),
    thing(poly("-23 -4 -31 -5 -25 -13"), GOLD, bevel=0.6),
    thing(box(-10, -11, 20, 23, 2), COPPER, metal=0.7, on=line("-10 -7 10 -7;-10 8 10 8", "683018", 0.6)),
    line("38 0 60 10", "d84838 882020", (11, 15)),
    group(hand(GRIP, "fff8e8", -90, -15, 2.5, 1.15, group(HANDLE, -36, 1), gloved=True), 36, -1),
    line("37.6 -5.4 36 5", "fff8e8", 3.4, drop=0.5),
]

CARD = Recipe(
    description="A gloved hand waters brass flowers with cogs for heads from a copper can, while bees work among them and a key sprouts from the soil.",
    sun=(14, 8),
    light="ffe8b8",
    shade="205050",
    air="286860",
    steps=[
        sky("488878 184850 081c24", 130),
        group(
            [
                bloom(x, y, r, COPPER, GOLD)
                for x, y, r in ((10, 50, 7), (90, 62, 8), (50, 72, 6), (70, 66, 5), (6, 96, 7))
            ],
            fog=0.5,
            soft=0.3,
        ),
        glow(30, 60, 50, "f8d890", 0.35),
        hills(138, 3, "483020 181410"),
        bloom(78, 88, 13, GOLD, COPPER),
        bloom(28, 88, 18, COPPER, GOLD),
        bloom(58, 120, 11, GOLD, "78d8c0 389880"),
        bloom(10, 132, 7, GOLD, COPPER),
        bloom(54, 92, 5, "78d8c0 389880", GOLD),
        shade(oval(86, 130, 12, 22), 0.9, 4),
        group(key("fff8d0 f8d060"), 86, 130, 1.8, 96),
        gloom(46, 76, 95, 0.5),
        strands("28 35 19 47 12 66", "31 41 36 54 44 68", "e8ffff", 26, 0.25, 0.55),
        scatter([thing(twin("0 -2.4! 1 0 0 1.2"), "ffffff 98e0f0", gloss=1)], 44, (10, 50, 48, 76), (0.5, 1), 10),
        group(CAN, 57, 30, 1, -32, drop=0.6),
        thing(leaf(88, 138, 10, -30) + leaf(87, 141, 9, -160), "a8e068 489838"),
        pebbles((0, 144, 100, 152), 70, "684828 382418 c08848", 1.8),
        copies(bee(), "76 58 -2 -14; 34 128 1.5 -20; 14 18 1.1 20", drop=0.5),
    ],
)
