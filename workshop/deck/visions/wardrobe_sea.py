from workshop.deck.visions._keepsakes import GOLD, anchor
from workshop.deck.visions._wildlife import conch, moth, scallop
from workshop.painter.kit import *


def shirt(ink: str) -> Steps:
    cut = "-3 -9! 0 -7 3 -9! 8 -8 16 -12! 18 -8! 7 -2! 7 10! 0 9 -7 11! -6 -2! -14 4! -17 0! -8 -8"
    return thing(
        cut,
        "ffffff e0e8f8",
        vol=0.5,
        drop=0.8,
        on=[line([-20, y, 0, y + 1.4, 20, y - 1], ink, 1.3, vol=0) for y in range(-12, 12, 3)],
    )


WOOD = "a06030 502818"
WAVE = blob(
    "24 104! 24 65! 44 61 62 52 80 48 95 58 94 80! 88 70 80 72 77 86 88 102 108 108! 108 140! 70 139 42 133 26 122"
)


def door(corners: str) -> Steps:
    return plane(
        corners,
        20,
        80,
        [
            fill(WOOD, ("wood", "301408", 6, 0.4)),
            [thing(box(3, y, 14, h), "b87840 784020", bevel=1.4, drop=0.8) for y, h in ((4, 42), (52, 24))],
            dot(18, 48, 1.5, GOLD),
        ],
    )


CARD = Recipe(
    description="A wardrobe's doors burst open and a great wave carries its striped shirts across the floor, with an anchor, shells and moths.",
    sun=(20, 50),
    light="f0f8ff",
    shade="303868",
    air="7080b8",
    steps=[
        fill("181c50 4850a0", ("trellis", "7880c8", 11, 0.5)),
        floor(100, "a07850", "785038", boards=True),
        glow(40, 60, 66, "90b0f8", 0.6),
        shadow(40, 104, 34, 6),
        thing(poly("10 24 20 18 20 108 10 101"), "583018 301810", vol=0),
        thing(poly("20 18 62 22 62 103 20 108"), WOOD, bevel=1),
        thing("17 21! 16 14! 30 13 41 5 52 14 66 18! 65 25!", WOOD, bevel=1.2, drop=0.8),
        group(scallop(GOLD), 41, 18, 0.55),
        inside(
            poly("24 25 59 27 59 99 24 103"),
            [
                sky("182050 88c0f0 fff8d8", 66, 25),
                line("22 30 60 32", GOLD, 0.9),
                [
                    [line([x, 30, x, 35], GOLD, 0.5), group(shirt(ink), x, 41, 0.66, 8)]
                    for x, ink in ((50, "182868"), (33, "c02830"))
                ],
            ],
        ),
        door("59 27 79 17 79 110 59 99"),
        thing(
            WAVE,
            "58a0e8 2050a8 142468",
            drop=0.8,
            vol=0.6,
            on=[strands("24 66 40 62 60 54 80 48 98 66", "24 102 40 126 70 134 66 88 88 80", "f0f8ff a0c8f8", 34, 0.6)],
        ),
        foliage(limb("26 65 44 61 62 52 80 48 94 58 94 78", (2, 3, 6, 9, 9, 4)), "b8d8f8 ffffff", 1.5, 800),
        [
            group(shirt(ink), x, y, size, turn)
            for ink, x, y, size, turn in (
                ("182868", 84, 36, 0.75, 30),
                ("c82830", 68, 68, 0.8, 50),
                ("182868", 40, 82, 0.9, 15),
                ("182868", 86, 112, 0.8, 70),
                ("c82830", 52, 110, 1.1, -20),
            )
        ],
        door("24 25 2 14 2 120 24 103"),
        foliage(limb("22 108 26 124 46 135 70 139 104 140", (3, 7, 8)), "a0c0f0 ffffff", 1.5, 700),
        sparks(130, (60, 30, 100, 100), "ffffff", 0.4, 0),
        rope("30 100 38 122 58 124 70 120", "e0c088"),
        shadow(78, 146, 13, 2.4),
        group(anchor(), 75, 132, 1.35, -18),
        shadow(16, 142, 13, 2),
        group(conch(), 16, 142, 1.1),
        copies(scallop(), "42 149 .6 20; 4 132 .4 -20"),
        copies(moth(), "74 9 .7 20; 92 16 .5 40; 10 44 .6 -20"),
        gloom(50, 76, 105, 0.45),
    ],
)
