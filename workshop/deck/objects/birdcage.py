from workshop.deck.objects._animals import cat
from workshop.deck.objects._props import GOLD, feather
from workshop.painter.kit import *


def bars(xs: tuple[float, ...], foot: float) -> str:
    return ";".join(f"42 17 {42 + x * 0.62} 22 {42 + x * 0.96} 36 {42 + x} 50 {42 + x} {foot}" for x in xs)


CARD = Recipe(
    description="A gilded birdcage stands open with one blue egg inside; feathers drift down, and a black cat watches from behind.",
    sun=(15, 10),
    light="fff0d8",
    shade="683050",
    air="e8b0b0",
    steps=[
        fill("d87890 b85878", ("trellis", "ffd8d0", 13, 0.45)),
        glow(36, 46, 32, "ffd8c0", 0.45),
        flat(box(0, 76, 100, 26), "803848 582038", pattern=("wood", "301020", 4, 0.4)),
        group(cat(), 81, 80, -1.9, drop=0.7),
        shadow(46, 88, 33, 6),
        line(bars((-21, -13, -4, 4, 13, 21), 78), "985820", 0.7),
        thing(oval(42, 81, 27, 6), "a86828", vol=0.2),
        thing(oval(42, 77, 13, 4.6), "c89858 684020"),
        thing(
            twin("0 -11 5.4 -7.4 8 1 5.4 7.4 0 9", 42, 67),
            "b8f0e8 68b8c8",
            gloss=0.5,
            pattern=("dots", "486068", 2.4, 0.6),
        ),
        rain(150, (29, 72, 52, 79), "f0d088 784820", 7, 12, 1),
        rain(120, (34, 72, 56, 79), "f0d088 784820", 7, 166, 1),
        line(
            bars((-26, -23, -17.6, -11, 11, 17.6, 23, 26), 82) + ";42 17 39 26 38 51;42 17 45 26 46 51",
            GOLD,
            1,
            metal=0.5,
            drop=0.3,
        ),
        line("16 47 28 50.6 42 51.6 56 50.6 68 47;17.6 36 42 39.6 66.4 36", GOLD, 1.4, metal=0.6),
        along(edge(oval(0, 0, 2.4, 4.6), GOLD, 0.45), "19 42.4 42 45.6 65 42.4", 10),
        thing(
            "15 80! 28 84.4 42 85.6 56 84.4 69 80! 70 85! 57 90 42 91.4 27 90 14 85!",
            GOLD,
            metal=0.8,
            pattern=("polka", "885018", 3, 0.5),
        ),
        thing([twin("0 12 3 14 7 19! 0 20", 42), ring(42, 10, 3.4, w=1.3)], GOLD, metal=0.8),
        line(
            "31 52 9 60 9 90 31 83 31 52;25 54.2 25 85;19.6 56 19.6 86.6;14 58 14 88.4",
            "ffe890 e0a838",
            1,
            smooth=False,
            drop=0.6,
        ),
        copies(feather("fff478 f0b828"), "60 93 .55 70;76 24 .42 50;20 26 .36 -40"),
        lighting("a890a8", (42, 56, 52, "887858")),
    ],
)
