from workshop.deck.objects._props import cage
from workshop.deck.visions._wildlife import apple
from workshop.painter.kit import *

BARK = "685030 2c1c10 140c08"
FINGERS = (
    ("44 92 28 86 18 76 8 72", 13),
    ("42 70 31 48 24 31 14 25", 11),
    ("52 66 49 39 46 19 38 9", 11),
    ("61 68 68 42 73 24 82 17", 10.4),
    ("66 78 79 62 86 51 95 50", 9),
)
HAND = [
    blob("22 156! 38 138 43 114 38 96 36 70 52 60 69 68 72 88 65 112 68 136 88 156!"),
    *[limb(p, (w, w * 0.7, w * 0.74, w * 0.5, 2.4)) for p, w in FINGERS],
]
GRAIN = [
    strands("30 154 44 120 39 84 32 46", "80 154 63 120 70 84 72 44", "b08840 080404", 110, 0.3, 0.6),
    line(
        "40 78 50 86 53 104; 41 74 56 80 68 90; 52 72 62 76 70 76; 27 50 35 46; 21 34 28 30; 44 40 54 39; 42 21 50 19; 63 40 73 44; 70 22 77 27; 76 58 83 65",
        "0c0604",
        0.8,
    ),
    line(spiral(54, 122, 5, 2.4), "c09848", 0.4),
]


def gibbet(x: float, y: float, drop: float, size: float) -> Steps:
    prisoner = [glow(0, -10, 15, "fff0a0", 0.6), group(apple(), 0, -2, 0.72), cage("281810 140c08")]
    return [chain([x, y, x, y + drop], "20140c", 2.2), group(prisoner, x, y + drop + 29 * size, size)]


CARD = Recipe(
    description="A black tree shaped like a giant hand claws at an ochre sky, with a red apple in a cage chained to each finger, above a tangle of roots.",
    sun=(18, 104),
    light="ffd870",
    shade="382010",
    air="d8a040",
    steps=[
        sky("684010 c88c28 f8d060 fff0b0", 130),
        clouds("-5 12 30 2 60 10 105 2", 11, "d8a038 583410", a=0.7),
        clouds("66 112 86 104 106 108", 7, "ffe8a0 c08830", a=0.6),
        moon(22, 126, 9, "fffad8", 0),
        rays(0.25),
        hills(134, 3, "a06c20", 0.3),
        tree(90, 138, 26, "583414", levels=5, fog=0.3),
        tree(6, 138, 20, "583414", levels=5, fog=0.3),
        hills(141, 2, "785018 281808"),
        [
            tree(x, y, 15, "20140c", angle=turn, levels=5)
            for x, y, turn in (
                (26, 36, -70),
                (48, 24, -50),
                (69, 36, -110),
                (84, 54, -75),
                (22, 80, -80),
                (76, 23, -90),
                (64, 108, -30),
                (42, 112, -150),
            )
        ],
        thing(HAND, BARK, rim=0.9, on=GRAIN),
        [
            thing(limb(p, (9, 5, 3, 0.6)), BARK, rim=0.9, drop=0.7)
            for p in (
                "45 128 36 139 20 141 12 146 -2 145",
                "64 128 73 139 86 140 102 147",
                "48 134 42 144 30 147 24 154",
                "60 134 63 144 74 148 78 156",
                "54 138 51 147 54 158",
            )
        ],
        gibbet(13, 25, 10, 0.9),
        gibbet(8, 72, 16, 0.8),
        gibbet(37, 9, 8, 0.58),
        gibbet(84, 17, 6, 0.7),
        gibbet(91, 51, 24, 1.0),
        chain("42 108 53 114 66 107", "d8b060", 3.4),
        figure(80, 139, 15, "a01818", "reach"),
        copies(apple(), "16 150 .36; 88 150 .3 30; 38 151 .26 -20"),
        flock("60 30 58 14 66 4", 14, 2, "281808", "petal"),
        gloom(48, 80, 110, 0.35),
    ],
)
