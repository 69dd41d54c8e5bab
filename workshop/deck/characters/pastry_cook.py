from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "f4bc9c",
    width=1.2,
    length=0.98,
    plump=1,
    smile=1.2,
    gape=0.6,
    mouth=1.05,
    nose=0.9,
    nose_width=1.3,
    nose_length=0.85,
    lids=(0.6, 0.6),
    eyes=0.9,
    blush=0.9,
    red_nose=0.6,
    brow_lift=(0.8, 0.8),
    age=0.3,
    gaze=(0.7, 0),
)
TOQUE = Piece(
    [
        Drum((0, -8.4, -0.4), 7.8, 5),
        *(
            Ball((x, -14.5 + abs(x) * 0.15, z), (3.6, 4.4, 4), 0.5)
            for x, z in ((-6.4, 0), (-3.4, 4), (1.4, 4.6), (5.6, 2.4), (6.4, -2), (0, -2))
        ),
    ],
    "fff8f0",
)
WORN = [fringe_of_hair("482818", 1.2), moustache(FACE, "482818", 4, -0.8, 0.6), TOQUE]
WHITES = "fff8f0 e0d0d0"


def tier(y: float, r: float) -> Steps:
    icing = [flat([oval(x, y + 1, 2, 3 + x % 3) for x in range(int(72 - r), int(74 + r), 4)], "fff8e8")]
    return [
        thing(box(72 - r, y, 2 * r, 14, 2), "f888a8 d85080", on=icing, drop=0.6),
        beads([74 - r, y, 72, y + 0.6, 70 + r, y], "c81830", int(r / 3) + 1, 1.4),
    ]


CARD = Recipe(
    description="A round, rosy pastry cook in a tall white hat raises a long knife beside a tiered pink cake, with eggs, chequered tiles and an oven fire.",
    sun=(-40, 10),
    light="fff4e0",
    shade="884868",
    air="ffc8c0",
    steps=[
        fill("f8c0c0 e890a0", ("checks", "b84870", 8, 0.6)),
        thing(box(0, 44, 30, 2), "885038", bevel=0.5, drop=0.8),
        [
            thing(oval(x, 56, r) + limb([x, 45, x, 56], 1.4), "e89058 984820", metal=0.7, drop=0.8)
            for x, r in ((10, 4.4), (21, 5.6))
        ],
        gloom(30, 56, 70, 0.8),
        looming(
            [
                cloth(
                    "32 68 58 68 74 82 82 112 78 145! 12 145! 10 110 18 82",
                    WHITES,
                    "26 100 40 106 56 104;24 116 40 122 56 120",
                ),
                beads("38 88 36 120;52 88 53 120", "b83860", 4, 1.3),
                cloth("30 68 45 74 60 68 58 77 48 81! 54 92! 46 85 38 93! 42 81! 32 77", "e83860 b01c40"),
                head(FACE, 45, 52, 1.90, (10, -2, 6), WORN),
            ],
            13,
            0,
            0.7,
        ),
        inside(
            arch(83, 76, 20, 26),
            [
                fill("200810"),
                glow(83, 76, 14, "ff5010", 1),
                [
                    thing(leaf(x, 79, h, -90 + lean, 0.16), "e84818 ffd060", vol=0, rim=0)
                    for x, h, lean in ((73, 16, -8), (90, 18, 6), (78, 24, 5), (86, 21, -9), (82, 14, 0))
                ],
            ],
            ("a04838", 3.4),
        ),
        glow(83, 72, 14, "ff9030", 0.5),
        thing(box(0, 134, 100, 20), "d8a878 986040", bevel=1, drop=0.7, pattern=("wood", "885030", 3, 0.4)),
        thing(oval(72, 138, 22, 3.6), SILVER, metal=0.6, drop=0.7),
        [tier(123, 18), tier(110, 13), tier(97, 8)],
        arm(
            "20 88 10 120 22 113",
            WHITES,
            (16, 15, 10),
            hand=hand(
                GRIP,
                FACE.skin,
                55,
                20,
                -1.68,
                1.2,
                [
                    line("10 2 4 -14", "482818", 3),
                    thing("6 -14! -1 -12! -7 -32 -7 -50! -1 -34", SILVER, bevel=0.9, metal=0.4, angle=0, drop=0.6),
                ],
            ),
        ),
        [
            thing(oval(x, y, 3.4, 4.4, turn), "fff4e0 e8c8a0", drop=0.8, gloss=0.2)
            for x, y, turn in ((16, 135, -10), (24, 138, 60), (33, 136, 15), (42, 140, 80))
        ],
        gloom(46, 70, 95, 0.45),
    ],
)
