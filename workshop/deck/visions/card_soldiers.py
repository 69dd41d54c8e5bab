from workshop.deck.visions._keepsakes import GOLD, crown, playing_card
from workshop.painter.kit import *

V = View(82, 30, 150, 46)


def soldier(suit: str, pips: str) -> Steps:
    return [
        line("2 -11 5 -6 4 0 7 0; -2 -11 -7 -8 -8 -2 -11 -3", "f8e8d8", 1.7, smooth=False),
        line("-9.4 -8 -9.4 -46", "684028", 0.6),
        thing(twin("0 -7! 2 -2 0 1", -9.4, -46), "ffffff 8890a8", metal=0.5),
        group(playing_card(suit, pips), 0, -20.6, 1, -3),
        line("-6.6 -27 -11 -23 -9.4 -20; 6.4 -28 10.6 -22 8 -17", "c82030", 1.6, smooth=False),
        dot(-9.4, -20, 1.2, "ffffff"),
        thing(oval(-0.6, -33.4, 3), "f8d0b0"),
        line("-3.4 -32 -1.4 -32.6 1 -32; -2.4 -34 -1.8 -34; -.2 -34 .4 -34", "201418", 0.5),
    ]


SHAKO = thing(box(-3.6, -42, 6, 7, 1.4), "302838 100c18", on=line("-4 -36.4 3 -36.4", "e8b840", 0.7))
RANKS = [("heart", "0 0 1.25"), ("spade", "0 -4.4 .8; 0 4.4 .8 180"), ("diamond", "0 -5.6 .6; 0 0 .6; 0 5.6 .6")]
SWORD = [
    thing(
        "0 -2.6! 62 -2.2! 74 0! 62 2.2! 0 2.6!",
        "ffffff 8890b0",
        bevel=1,
        metal=0.4,
        drop=0.7,
        on=line("0 0 60 0", "606888", 0.4),
    ),
    thing(limb("0 0 -9 0", 2.2), "581820"),
    thing([limb("1 -4.6 0 0 1 4.6", 1.6), oval(-10, 0, 2)], GOLD, metal=0.5),
]
DEPTHS = [7.4 * index - 6 for index in range(34, -1, -1)]

CARD = Recipe(
    description="Playing-card soldiers with spears, led by a crowned ace of hearts, march from a castle over a bridge of swords, in a scarlet sky above roses and a chequered land.",
    sun=(10, 20),
    light="fff0e0",
    shade="501c38",
    air="f89078",
    steps=[
        sky("701020 d83030 ffb088", 60),
        clouds("-10 20 24 14 56 22", 8, "ffc0a0 e05048 a82030", 2),
        plane("-60 56 160 56 420 160 -320 160", 160, 100, fill("d86058 a02030", ("checks", "380c1c", 9, 0.9))),
        mist(56, 9, 0.95),
        stain(poly("70 50 86 50 110 160 -14 160"), "200814", 0.7, 5),
        thing(
            "62 46 84 42 106 44 106 100 92 84 78 74 70 58",
            "782030 481020",
            pattern=("cracks", "200810", 5, 0.5),
            fog=0.15,
        ),
        town("68 46 100 44", 6, "fff0e0 e8c8c0", "281828", 16, rise=18),
        [line([V.at(x, -8), V.at(x, 245)], "281018", (2, 0.4)) for x in (16, 62)],
        [group(SWORD, *V.at(6, z), V.scale(z) * 1.08, 4, min(1.25, 0.5 + V.scale(z) * 0.7)) for z in DEPTHS],
        [
            V.put([soldier(*RANKS[(index + 1) % 3]), SHAKO], x, z, scale=1.7)
            for index, (x, z) in enumerate(((20, 220), (70, 190), (16, 130), (74, 100), (8, 64), (38, 48), (74, 24)))
        ],
        V.put([soldier(*RANKS[0]), group(crown(), -0.6, -35.6, 0.48)], 22, 4, scale=1.8),
        foliage("80 156 84 134 102 116 108 156", "486840 142418", 4, 160),
        rose(90, 138, 11, "ffffff e8c8c8 885060"),
        rose(97, 120, 6.4),
        rose(76, 147, 7),
    ],
)
