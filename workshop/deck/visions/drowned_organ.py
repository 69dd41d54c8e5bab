from workshop.deck.visions._bestiary import snake
from workshop.deck.visions._keepsakes import candle, note
from workshop.deck.visions._wildlife import moth
from workshop.painter.kit import *


def pipe(h: float) -> Steps:
    mouth = flat(arch(0, -30, 4.4, 7, True), "0c1008")
    return [
        thing(
            box(-4, -h, 8, h),
            "b8b870 687040 283018",
            metal=0.7,
            drop=0.8,
            pattern=("rust", "306848", 7, 0.6),
            on=[mouth, line([-4, 4 - h, 4, 4 - h], "e8d888", 0.9)],
        ),
        flat(oval(0, -h, 4, 1.1), "101408"),
    ]


KEYS = [
    fill("f8f0c8 b8b888"),
    [flat(box(x * 3, 0, 0.3, 10), "202010") for x in range(18)],
    [flat(box(x * 3 - 0.8, 0, 1.9, 6), "10100c") for x in range(18) if x % 7 not in (0, 3)],
]

CARD = Recipe(
    description="Tarnished organ pipes rise from a green swamp and puff out smoke and pale moths, while a snake swims to the candlelit keys.",
    sun=(22, 66),
    light="e8f0a0",
    shade="203828",
    air="788c40",
    steps=[
        sky("08140c 385020 c0cc60", 100),
        glow(22, 80, 40, "e8f090"),
        tree(16, 106, 44, "405028", fog=0.5, levels=6),
        tree(34, 106, 30, "405028", fog=0.6, levels=5),
        hills(104, 2, "384820", 0.3, firs=3),
        smoke("40 66 32 54 16 48 2 36", (3, 18), "d8e8b0", 0.6),
        smoke("57 42 48 28 30 20 8 8", (3, 20), "d8e8b0", 0.6),
        smoke("77 22 70 8 54 0", (3, 14), "d8e8b0", 0.6),
        [
            group(pipe(h), x, 116, 1, turn)
            for x, h, turn in (
                (46, 48, -9),
                (102, 70, 3),
                (54, 62, -6),
                (94, 84, 1),
                (62, 75, -4),
                (86, 102, 0),
                (70, 84, -3),
                (78, 94, -1),
            )
        ],
        thing(
            poly("40 97 104 92 104 118 42 118"),
            "382c18 14100c",
            bevel=1,
            pattern=("trellis", "887838", 6, 0.5),
            drop=0.8,
        ),
        vines(44, 100, 94, 12, "284018 789830", 12, 1.4),
        vines(72, 100, 46, 26, "284018 688828", 5, 1.6),
        water(116, "405020 081008", 0.55),
        thing(poly("41 107 98 102 104 116 104 123 35 128 35 121"), "584020 181408", bevel=0.6),
        ripples(70, 126, 36, "788848", 2, 0.12),
        plane("44 110 94 105 100 116 38 122", 54, 10, KEYS),
        copies(candle(), "44 98 1; 51 97 .65; 93 94 1.1; 86 94 .6"),
        glow(46, 80, 14, "ffc060", 0.5),
        lilies((0, 120, 100, 150), 14, "203818 607828"),
        ripples(30, 142, 18, "a8b868"),
        snake("62 147 46 139 32 145 14 142 10 130 22 122", 5.2, "e8e080 a89830", "181c0c"),
        meadow(148, 154, "040804 182810", 60, 26, span=(76, 100)),
        copies(
            moth("f0e8b0 a8a060", "383018"),
            "22 24 1.6 -35; 20 52 1.05 -60; 46 30 .7 -20; 36 60 .55 -30; 62 9 .8 -40; 6 38 .5 10; 40 10 .45 20; 54 40 .35 0",
            drop=0.6,
        ),
        copies(note("f0f8b0"), "34 42 .9 -15; 8 66 .7 10; 8 10 .8 0"),
        gloom(50, 70, 95, 0.5),
    ],
)
