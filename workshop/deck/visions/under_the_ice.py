from workshop.deck.visions._kit import *
from workshop.painter.kit import *

SKATER = person(
    face("woman", "calm"),
    hair("bun", "402828"),
    Clothes("e03838", "303048", "f0f0f0", skirt=0.42, flare=7, wind=(-6, -2)),
    "0 -51; 20 -73; -14 -78 10 0 -1 0; 50 -80; 2 -3; -45 -42",
    70,
    (50, -8, 12),
    (Hand(OPEN), Hand(OPEN, 0, 40)),
    stoop=-2,
)
FISH = [
    flat(
        "60 44! 78 36 92 14! 92 36 104 58! 82 50 62 58!;34 72! 48 92 70 98! 56 72;30 48! 34 26 52 14! 54 42",
        "3898a0 207080",
        pattern=("stripes", "104050", 2, 0.5),
    ),
    thing(
        "2 88 8 62 34 44 62 40 84 41 64 60 40 86 16 98",
        "48b0b0 207080",
        vol=0.6,
        pattern=("scales", "a0e8e0", 4, 0.35),
        on=line("24 54 36 66 34 90;2 90 10 88 18 92", "103848", (0.3, 1.2, 0.3)),
    ),
    flat(oval(18, 74, 7.4), "103040"),
    dot(18, 74, 6.2, "f8e060 e89820"),
    dot(19, 72.6, 3.4, "081018"),
]

CARD = Recipe(
    description="A skater in red glides with her eyes shut across a dark frozen lake. Under the cracking ice, a vast turquoise fish watches her with one yellow eye.",
    sun=(10, 0),
    light="f0f8ff",
    shade="485888",
    air="b8c8d8",
    steps=[
        sky("687898 e8d8d0", 30),
        hills(28, 1.5, "506880 788ca0", 0.25, firs=9),
        hills(33, 0.6, "f0f4f8"),
        water(37, "88a8b8 204058 0c2030 081420", 0.95, 0.15),
        plane("12 66 92 66 108 158 0 158", 100, 110, group(FISH, a=0.8, soft=0.25), False),
        rain(90, (0, 44, 100, 150), "c8e8f0", 22, 172, 0.18),
        line(spiral(0, 0, 40, 2.4, 80) * (1, 0.26) + (50, 70), "e8f8ff", (0.5, 0.15), a=0.8),
        line(
            "58 81 56 90 60 97 48 108 50 118;56 90 42 92 34 98;60 97 74 103 78 114 92 122;48 108 38 110",
            "e0f4ff",
            0.3,
            False,
            a=0.8,
        ),
        group([model(SKATER), line("-3 1 11 1", "d0d8e8", 0.9)], 56, 80, 0.56, reflect=0.2),
        thing("50 156! 70 144 88 140 106 130! 106 156!", "ffffff b8c8e0", vol=0.3),
        meadow(140, 150, "b8a078 685840", 30, 14, span=(84, 102)),
        sparks(90, c="ffffff", r=0.35, halo=0.4),
    ],
)
