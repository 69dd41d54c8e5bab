from workshop.deck.visions._kit import *
from workshop.painter.kit import *

GIRL = person(
    face("child", "laughing"),
    hair("bob", "282030"),
    Clothes("f8c820", "385078", "d83030", skirt=0.32, flare=7, collar="f8c820"),
    "0 -50; 3 -80; -27 -92; 32 -88; -22 -24; 6 -3",
    35,
    (22, -6, 10),
    (Hand(OPEN, 0, 10), Hand(OPEN, 0, 10)),
    young=True,
)
CLERK = person(
    face("man", "calm"),
    brimmed("484850", "303038", 10, 6),
    Clothes("686870", "484850", skirt=0.5, flare=1, collar="888890"),
    "0 -50; -5 -80; -14 -68; 4 -50; -14 -3; 14 -4",
    -80,
    (-80, 20, 0),
    stoop=2,
)
BROLLY = [
    line("-16 -66 -10 -122", "383840", 1),
    thing("-40 -102! -30 -118 -10 -123 10 -115 18 -98! 4 -102 -11 -100! -25 -104", "585860"),
]
INKS = ("e83860", "f89020", "f8d830", "48b868", "30a0d8", "8858c8")
JETS = ((-42, 18), (-32, 36), (-16, 24), (16, 24), (28, 44), (38, 22))


def jet(dx: float, h: float, c: str) -> Steps:
    """A sheet of water that breaks into drops."""
    foot = 58 + dx * 0.35
    return [
        [
            line(
                [foot + i * 2, 134, foot + dx * 0.2 + i * 2.4, 134 - h * f * 0.6, 58 + dx * 0.9 + i * 3.4, 134 - h * f],
                f"{c} {lighter(c)}",
                (5, 2, 0.5, 1.6),
                vol=0.2,
                a=0.8,
            )
            for i, f in ((-1, 0.6), (0, 0.9), (1, 0.5))
        ],
        flock([58 + dx * 1.1, 134 - h * 1.5, 58 + dx * 0.8, 134 - h * 0.7], 26, 1.9, c, "petal", 6),
    ]


CARD = Recipe(
    description="A laughing child in a yellow raincoat stamps in a puddle, and the splash comes up in every colour of the rainbow. Behind her, grey people trudge by under grey umbrellas.",
    sun=(10, -20),
    light="fffaf0",
    shade="787898",
    air="d4d4d8",
    steps=[
        sky("b8b8c4 e0e0e0", 96),
        hills(94, 0.1, "c8c8cc 9898a4", depth=56),
        [
            group([model(CLERK), BROLLY], x, y, s, fog=f, reflect=0.3)
            for x, y, s, f in ((38, 96, 0.24, 0.7), (90, 98, -0.3, 0.6), (15, 103, 0.42, 0.45))
        ],
        rain(300, c="ffffff", angle=98),
        flat("20 134 34 127 58 125 84 127 96 133 84 139 66 143 40 141", " ".join(INKS), angle=0, a=0.8),
        ripples(58, 133, 30, "ffffff"),
        [jet(dx, h, c) for (dx, h), c in zip(JETS, INKS, strict=True)],
        group(model(GIRL), 58, 132, 0.76),
    ],
)
