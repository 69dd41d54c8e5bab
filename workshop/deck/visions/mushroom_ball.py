from workshop.deck.visions._keepsakes import crown, note
from workshop.deck.visions._wildlife import antlers, moth, toadstool
from workshop.painter.kit import *


def dancer(cap: str, gown: str, headdress: Steps = ()) -> Steps:
    skirt = blob("-2 -22! 2.4 -22! 8 -15 17 -7 20 -3! 12 0 2 1 -8 0 -14 -2! -9 -12")
    return [
        shadow(2, 0, 17, 2.6),
        curtain(skirt, gown, 8),
        inside(skirt, [line("-14 -3 -7 -1 2 0 12 -1 20 -4", "ffffff", 2.6, pattern=("lace", "b878a8", 2))]),
        thing(
            "-2 -22! 2.4 -22! 7 -16 11 -12! 5 -12 0 -10.6 -5 -12 -9 -11! -6 -17",
            cap,
            pattern=("polka", "fff4e8", 3),
            drop=0.5,
        ),
        line("-2 -29 -8 -27 -14 -31;2 -29 9 -28 14 -23", "fff0dc", (1.8, 1)),
        thing(limb("0 -22 0 -28 -.6 -38", (4, 6, 4.6, 7)), "fff8e8 f0d8c0"),
        line("-3 -35.4 -2 -34.6 -1 -35.4;.4 -35.4 1.4 -34.6 2.4 -35.4", "502838", 0.3),
        flat(oval(-0.2, -32.8, 0.8, 0.45), "d03050"),
        group(
            [
                headdress,
                flat(oval(0, 0, 14, 2.2), "d8a8a0"),
                thing(twin("0 -11 9 -8.4 15 -.6 12 0 0 -1"), cap, gloss=0.3, pattern=("polka", "fff4e8", 4.6, 1)),
            ],
            -0.6,
            -38.6,
            1,
            -10,
        ),
    ]


FIDDLE = [
    line("0 0 0 -17", "301810", 1.2),
    thing(twin("0 -8 3.6 -6.6 3.6 -3! 2.4 -1! 4.6 2 4 6 0 7.4"), "e88830 903810", gloss=0.5),
    line("0 -16 0 5", "201008", 0.7),
    line("-9 3 10 -6", "fff0d0", 0.4),
]

CARD = Recipe(
    description="Toadstools waltz in a ring like ladies in ballgowns, one crowned and one with antlers, to a fiddle's music among moths.",
    tags=tags(
        "mushroom dance 1, gown crown music magenta .8, purple .7, moth antlers forest .6, violin .5, fiddle note "
        "twilight pink skirt light red party .4, giddy .3"
    ),
    sun=(50, 60),
    light="ffd8e8",
    shade="582068",
    air="c858a8",
    steps=[
        sky("280c48 782078 e858a0 ffb8b0", 84),
        trunks((14, 30, 48, 66, 82), 88, 3, "883888", 0.45),
        trunks((2, 96), 100, 10, "301040"),
        hills(84, 2, "984890 482060 180c30", depth=66),
        meadow(86, 150, "a858a0 301850", 1800, 4),
        shine(oval(50, 110, 38, 14), 0.7, 6, "ffd8a8"),
        [
            group(dancer(cap, gown), x, y, size, turn, fog=fog)
            for cap, gown, x, y, size, turn, fog in (
                ("f8c048", "fff0d0", 42, 90, 0.5, 6, 0.3),
                ("68c8d0", "e0f8f0", 60, 90, -0.5, -6, 0.3),
                ("f87858", "ffe8d8", 24, 95, 0.65, -8, 0.15),
                ("a878e8", "f0e0ff", 80, 96, -0.68, 8, 0.15),
            )
        ],
        group([dancer("f8b838 c87018", "fff0c0 e8b868"), group(FIDDLE, 8, -24, 1.05, 60)], 12, 122, 0.9, -4),
        group(dancer("48c0c8 207890", "e0fff8 78b8d0", group(antlers(), 0, -9, 0.95)), 82, 116, -0.95, 6),
        group(dancer("f84838 b01028", "fff8f0 f0a8b8", group(crown(), 0, -10, 0.68)), 50, 149, 1.25, 3),
        line("4 22 28 34 52 28 76 36 98 20", "301040", 0.3),
        along([glow(0, 1, 5, "ffe090"), dot(0, 1, 1.1, "fff4b8")], "4 22 28 34 52 28 76 36 98 20", 15),
        copies(moth(), "70 17 1.15 25; 22 14 .7 -30; 9 44 .45 20"),
        copies(note("fff0b8"), "22 58 1.5 -12; 36 47 1.2 10; 48 54 1.6 -5"),
        meadow(148, 156, "481860 100820", 260, 9),
        copies(toadstool("f8b838 c87018"), "88 152 .8 8; 75 152 .5 -10"),
        gloom(50, 92, 90, 0.55),
        sparks(90, None, "ffe8b0"),
    ],
)
