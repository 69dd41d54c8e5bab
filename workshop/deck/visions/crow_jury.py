from workshop.deck.visions._keepsakes import quill
from workshop.painter.kit import *

CURLS = [
    thing(oval(x, y, 2.5, 1.6), "fffcec c8c8a8", drop=0.3)
    for x, y in (
        (-5, -8),
        (-5.2, -10.6),
        (-5, -13.2),
        (-4.6, -15.8),
        (-3.8, -18.4),
        (-2, -20.6),
        (1, -21.6),
        (3.6, -21),
    )
]
JUROR = [
    thing(
        "-10 3! -9 -7 -4 -14 -2 -20 4 -21 7 -16 6 -10 9 -4 9 3!",
        "2c3040 0c0c14",
        rim=0.6,
        pattern=("scales", "485070", 2.4, 0.4),
    ),
    flat(poly("2 -10 4.4 -10 6 -3 3.8 -3 3.2 -7 2.6 -3 .4 -3"), "f8f8e0"),
    thing(
        "5 -18.6! 10.6 -15.6 14.6 -9! 9 -12 4 -13.4!",
        "8c9088 404448",
        gloss=0.4,
        on=[line("4 -15.4 10 -13.4 14.6 -9", "101014", 0.25)],
    ),
    CURLS,
    dot(3.2, -16.6, 1.4, "ffd830"),
    dot(3.6, -16.2, 0.65, "080808"),
    line("1 -18.8 5.4 -17", "080810", 0.9),
]


def bench(y: float, rise: float, h: float, fog: float) -> Steps:
    front = blob(
        [
            -10,
            y + rise,
            -10,
            y + rise,
            50,
            y,
            110,
            y + rise,
            110,
            y + rise,
            110,
            y + h + rise,
            110,
            y + h + rise,
            -10,
            y + h + rise,
            -10,
            y + h + rise,
        ]
    )
    panels = along([edge(box(-4, 0, 8, h), "201408", 0.5)], [-6, y + rise + 3, 50, y + 3.6, 106, y + rise + 3], 11)
    return [
        thing(front, "786830 282410", bevel=0.6, pattern=("wood", "201408", 4, 0.4), fog=fog, on=panels),
        line([-10, y + rise, 50, y, 110, y + rise], "b0a050", 2, drop=0.8, fog=fog),
    ]


CARD = Recipe(
    description="Tiers of crows in judges' wigs glare down from their benches at one white egg, chained on top of a book.",
    sun=(50, 128),
    light="f4f8b8",
    shade="284038",
    air="889858",
    steps=[
        fill("506838 c0cc78 98a858"),
        [
            thing(arch(x, 46, 13, 44, True), "f0f8b0 c8d880", vol=0, pattern=("net", "405030", 3))
            for x in (8, 29, 71, 92)
        ],
        copies(JUROR, "4 42 .7; 18 38 .7; 32 36 .65; 96 42 -.7; 82 38 -.7; 69 36 -.65", fog=0.12),
        group(JUROR, 52, 35, -1.4, -8),
        bench(34, 9, 40, 0.35),
        mist(62, 12, 0.7, "c0cc78"),
        copies(JUROR, "4 73 1.05 6; 23 68 1.1 10; 42 66 .95 16; 95 73 -1.1 -6; 75 68 -1.05 -14"),
        bench(65, 11, 60, 0.12),
        mist(96, 14, 0.6, "b0c070"),
        copies(JUROR, "8 110 1.75 14; 92 108 -1.65 -14"),
        bench(101, 12, 50, 0),
        shade(box(-9, 108, 120, 60), 0.8, 4),
        flat(oval(50, 148, 72, 20), "303820 101810"),
        beam("50 60 22 144 80 144", 0.3),
        shine(oval(50, 141, 32, 7), 0.6, 2),
        thing(
            poly("27 136 74 136 74 144 27 144"),
            "f0e8c0",
            bevel=0.3,
            drop=0.9,
            on=[line("27 138 74 138;27 140 74 140;27 142 74 142", "a09060", 0.2)],
        ),
        thing(
            poly("33 128 69 128 76 136.6 25 136.6") + limb("75 144.4 26 144.4 25 137", 1.5, False),
            "a03028 701c20",
            bevel=0.4,
        ),
        shadow(51, 132, 10, 2),
        glow(50, 118, 24, a=0.5),
        thing(
            twin("0 -14 6 -10 9.6 1 7 9.6 0 12.4", 50, 120),
            "ffffff f8f0d8",
            vol=0.55,
            on=[line("47 107 49 112 46 114 50 118", "605840", 0.35, smooth=False)],
        ),
        chain("40 123 50 126 60 123 70 130 84 142 102 140;40 123 30 131 16 142 -2 139", "989888", 3),
        copies(quill("788098 303448"), "47 97 .8 20; 14 136 .9 -20; 82 132 .9 24"),
        gloom(50, 90, 110, 0.4),
    ],
)
