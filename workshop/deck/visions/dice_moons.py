from workshop.deck.visions._kit import *
from workshop.painter.kit import *

PIPS = {
    1: "5 5",
    2: "2.6 2.6 7.4 7.4",
    3: "2.4 2.4 5 5 7.6 7.6",
    4: "2.8 2.8 7.2 2.8 2.8 7.2 7.2 7.2",
    5: "2.5 2.5 7.5 2.5 5 5 2.5 7.5 7.5 7.5",
}
FACES = ("0 -10 9 -5.4 0 -.6 -9 -5.4", "-9 -5.4 0 -.6 0 10 -8.4 4.8", "0 -.6 9 -5.4 8.4 4.8 0 10")


def die(c: str, ink: str, *numbers: int) -> Steps:
    """20 high about its middle, lit from the upper left."""
    sides = [
        plane(
            corners,
            10,
            10,
            [
                fill(darker(c, dark)),
                flat([oval(x, y, 1.05) for x, y in points(PIPS[number]).tolist()], ink),
                edge(box(0, 0, 10, 10), lighter(c), 0.5, a=0.6),
            ],
        )
        for corners, number, dark in zip(FACES, numbers, (0, 0.14, 0.45), strict=True)
    ]
    return inside(oval(0, 0, 9.9, 9.6), sides)


GAMBLER = person(
    face("man", "watching"),
    hair("short", "382828"),
    Clothes("f0e8d8", "383040", collar="c83038"),
    "0 -51; -4 -81; -10 -50; 20 -102; -12 -3; 12 -3",
    60,
    (60, -28, 0),
    (Hand(), Hand(OPEN, 0, 50)),
    stoop=-2,
)

CARD = Recipe(
    description="A man on a green baize hill throws dice into the night, where they grow and hang as moons, white and red. One fallen die lies half buried in the grass.",
    sun=(10, 0),
    light="fff8d8",
    shade="385868",
    air="487878",
    steps=[
        sky("081828 184850 68a088", 116),
        sparks(220, (0, 0, 100, 104)),
        glow(66, 32, 44, "f8f0c0", 0.65),
        line("30 92 36 78 30 62 38 44 60 32", "d8f0d0", (0.1, 0.4), a=0.4),
        group(die("fff8e0", "283040", 1, 5, 3), 66, 32, 2.3, 14, halo="a8b088"),
        clouds("56 54 80 50 108 52", 5, "d8e8c8 386868", 2, 0.8),
        group(die("e84038", "fff4e0", 4, 2, 1), 29, 58, 0.95, -22, halo="803828"),
        group(die("fff8e0", "283040", 2, 3, 1), 36, 79, 0.42, 30, halo="686848"),
        hills(112, 3, "388060 205848", 0.3),
        hills(122, 2, "389058 184838"),
        shadow(84, 130, 18, 3),
        group(die("e8e0c8", "283040", 5, 4, 1), 78, 123, 1.4, -16),
        thing("50 136! 66 129 80 131 104 127! 104 156! 50 156!", "287848 184030", vol=0),
        thing("-5 132! 20 131 50 135 90 156! -5 156!", "48a060 184830", vol=0.2),
        meadow(129, 134, "388850 287848", 160, 3, span=(64, 94)),
        group(model(GAMBLER), 21, 134, 0.4, cast=(0.8, 0.25)),
    ],
)
