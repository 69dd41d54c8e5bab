from workshop.deck.objects._animals import fish
from workshop.deck.objects._props import anchor, lamp
from workshop.painter.kit import *

V = View(84, 46, 104, 80)
LAKE = [
    sky("78b8b8 e8f8e0", 52),
    moon(98, 34, 4, spots=0),
    hills(44, 4, "78b0b0", 0.4, length=30),
    hills(51, 1, "488888", 0.3, firs=7),
    mist(52, 4),
    flat(poly("72 51 72 39 79 51;71 41 66 51 71 51;65 52 80 52 78 54 67 54"), "386870"),
]
BOARDS = fill("487070 305050", ("boards", "0c1c20", 7))
BOAT = [
    thing(
        "-30 -9! -8 -17 16 -20 31 -21! 26 -10 8 -1 -14 2 -27 0!",
        "fff4dc d8d0b8",
        drop=0.6,
        on=line("-30 -3 -10 -2 12 -7 30 -17", "c03828", 2.4, vol=0),
    ),
    inside(
        "-30 -9! -22 -16 0 -21 31 -21! 16 -12 -8 -7",
        [
            fill("583820 986030", ("boards", "281408", 2.4)),
            line("-16 -19 -6 -6;2 -22 12 -10", "d8a060", 3.4, vol=0.2, drop=0.8),
        ],
        ("a86030", 1.4),
    ),
    line("-12 -16 22 2", "e0b070", (1, 1, 1, 3), drop=0.6),
]

CARD = Recipe(
    description="A rowing boat floats in a timber boathouse that opens on a misty lake, with a lantern, a coil of rope, an anchor and hanging fish.",
    sun=(84, 38),
    light="e8fff0",
    shade="143038",
    air="b0d8d0",
    steps=[
        V.room(
            -6,
            160,
            120,
            70,
            BOARDS,
            fill("184850"),
            fill("305050", ("planks", "0c1c20", 9)),
            right=flat("10 24! 36 34 62 22! 60 66 40 86 18 70", "204040", a=0.9, pattern=("net", "d0d8b0", 4, 1)),
        ),
        inside(arch(82, 78, 66, 62), [LAKE, water(54, "a8d8d0 58a8a8", 0.3)], ("284040", 3)),
        inside(poly("30 77 130 77 170 104 0 104"), water(77, "48a8a8 0c3840", 0.55)),
        [
            V.put(
                line(
                    "-86 0 -86 -98 86 -98 86 0;-86 -74 -60 -98;86 -74 60 -98",
                    "405858 283c40",
                    5,
                    smooth=False,
                    drop=0.6,
                ),
                77,
                z,
            )
            for z in (50, 18)
        ],
        [V.put(line("0 6 0 -14", "584838", 5), 44, z) for z in (60, 34, 10)],
        V.block(-10, -6, 52, 3, 76, "887858", up=5, pattern=("boards", "201810", 6)),
        V.block(140, -6, 26, 3, 76, "887858", up=5, pattern=("boards", "201810", 6)),
        ripples(90, 90, 40, n=3, flat=0.16),
        group(BOAT, 90, 92, 1.1, reflect=0.4),
        rope("47 85 52 91 58 83", "e0c890", 1.2),
        rope(spiral(0, 0, 13, 3) * (1, 0.4) + (26, 90), "e0c890 b09058", 2.2, 0.8),
        group(anchor("98a0a0 586068"), 15, 83, 0.95, -6, drop=0.9),
        line("116 14 132 16 152 11", "d0c090", 0.5),
        copies(fish("e0f0e8 78a0a8"), "123 27 1 92;133 28 1.15 88;143 25 1 92", drop=0.7),
        chain("40 0 40 22", "283030", 1.8),
        lighting("7898a0", (84, 46, 52, "80806c"), (36, 42, 44, "c08028")),
        group(lamp(), 40, 21, 1.15),
    ],
)
