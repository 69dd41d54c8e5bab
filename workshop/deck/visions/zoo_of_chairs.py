from workshop.deck.visions._kit import *
from workshop.painter.kit import *


def beast(c: str, pattern: tuple[str, str, float], extras: Steps = ()) -> Steps:
    """An armchair on paws, with a tail."""
    return [
        shadow(0, 0, 20, 3),
        line("12 -12 22 -12 25 -22 22 -30", c, (2.4, 1.8, 2.4), pattern=pattern),
        extras,
        [thing(limb([x, -10, x * 1.15, -5, x, -1.4], (5, 3, 3)) + oval(x * 1.08, -0.8, 3, 1.6), c) for x in (-11, 11)],
        thing(twin("0 -42 10 -41 14 -34 12 -14! 0 -14"), c, pattern=pattern, drop=0.4),
        thing(box(-13, -14, 26, 6, 2), darker(c, 0.15), pattern=pattern),
        thing(box(-11, -19, 22, 6, 3), lighter(c, 0.2), drop=0.6),
        mirrored(thing(limb("14 -23 13 -11", (8, 5)), c, pattern=pattern, drop=0.6)),
        mirrored([dot(4.6, -32, 1.7, "f8e8a0"), dot(4.2, -31.8, 0.9, "181010")]),
    ]


TIGER = beast("f09030 d06020", ("bands", "302020", 4), mirrored(thing(oval(10, -42, 3.4), "d06020")))
STAG = beast(
    "58a098 307070",
    ("polka", "e8f0d8", 4),
    mirrored(line("6 -40 11 -50 17 -58 18 -68;10 -48 6 -56;14 -54 22 -56;17 -60 12 -66", "684028", (2.4, 1))),
)
GIRL = person(
    face("child", "fond"),
    hair("bun", "583020"),
    Clothes("f8f0e0", "c84038", skirt=0.5, flare=6),
    "0 -51; 5 -80; 28 -70 8; 30 -74; 6 -3; -12 -7",
    75,
    (66, 0, 0),
    (Hand(CUP, 0, -60), Hand(CUP, 0, 60)),
    young=True,
)
BARS = ";".join(
    f"{x} {120 + 11 * (1 - ((x - 60) / 41) ** 2) ** 0.5} {x} 100 {x} 56 {x + (60 - x) * 0.25} 34 60 20"
    for x in (20, 27, 37, 49, 83, 93, 100)
)

CARD = Recipe(
    description="In a great domed cage at a jungle zoo live armchairs with paws, eyes and tails, one striped like a tiger and one with antlers. A girl offers the tiger a cushion.",
    sun=(0, 50),
    light="ffe8b8",
    shade="606070",
    air="e8d098",
    steps=[
        sky("e8a068 f8e0a0", 90),
        [fronds(x, 94, s, "88a868 487858") for x, s in ((4, 40), (34, 26), (70, 30), (100, 42))],
        mist(88, 14, 0.5),
        hills(92, 0.4, "c8b878 a88850", depth=58),
        shadow(62, 124, 46, 12, 0.6),
        thing(oval(60, 122, 43, 12), "887868", vol=0.2),
        flat(oval(60, 119.6, 43, 11.4), "e0c080 d0a860", pattern=("wood", "b08840", 3, 0.4)),
        line(";".join(f"{x} 110 {x} 54 {x + (60 - x) * 0.25} 33 60 20" for x in range(27, 100, 11)), "587060", 0.5),
        group(STAG, 38, 115, 0.8, fog=0.12),
        group(TIGER, 66, 127, 1.02),
        line(BARS, "284038", 0.9),
        line(arc(60, 54, 40, 5, 0, 180), "284038", 1.2, False),
        dot(60, 18, 2.6, "d8a848"),
        shadow(19, 146, 12, 1.6),
        group(
            [
                model(GIRL),
                thing(
                    "28 -86! 39 -85 50 -88! 49 -81 51 -74! 40 -75 29 -73! 30 -80",
                    "e86888 b83860",
                    pattern=("dots", "f8d8a0", 3),
                ),
            ],
            18,
            146,
            0.5,
        ),
        fronds(102, 156, 34, "487848 183828", -130),
        vines(-2, 30, -2, 34, "88a858 305838", 9, 2.6),
    ],
)
