from workshop.deck.visions._keepsakes import key, toy_balloon
from workshop.deck.visions._wildlife import eye
from workshop.painter.kit import *

KEYHOLE = poly([*arc(58, 47, 29, start=114, end=426), (80, 112), (36, 112)])

LASHES = "36 43 33 39 29 38", "60 33 60 28 62 24", "80 42 84 38 88 38"
ROCKING_HORSE = [
    line("-5 -11 -9 -2; 6 -11 10 -2", "b8a890", (2.4, 1.3)),
    line("-16 -5 -9 -1 0 .4 9 -1 16 -5", "c83028", 1.7),
    locks("-9 -16 -14 -15 -15 -7! -11 -11", "582818", 50),
    locks("9 -28 4 -26 1 -17! 6 -18", "582818", 50),
    thing(
        [
            blob("-10 -15 -6 -18 2 -17.6 6 -24 9 -27! 9.6 -30! 11 -27! 16.6 -21 15 -19 11 -21.4 9 -13 5 -9.6 -7 -10"),
            limb("-7 -12 -12 -3; 7 -12 13 -3.6", (3.4, 1.4)),
        ],
        "fff8e8 d8c8b0",
        pattern=("polka", "887870", 3, 0.5),
    ),
    thing("-4 -18.4! 2.6 -18.4! 2 -13 -3 -13", "c83028"),
    line("14.4 -22.6 13 -20; 13 -21 2 -18", "c83028", 0.4),
    dot(11.6, -24.6, 0.6, "181010"),
]
COT = [
    thing(box(-11, -9, 22, 4, 1.5), "a8c0d8"),
    line("; ".join(f"{x} -15 {x} -5" for x in range(-9, 10, 3)), "e8d8b0", 0.6),
    line("-12 -18 -12 0; 12 -18 12 0; -12 -15 12 -15; -12 -4.6 12 -4.6", "e8d8b0", 1.2),
]

CARD = Recipe(
    description="A giant bloodshot eye stares through the keyhole of a huge dark door into a tiny nursery with a rocking horse, a red balloon and a fallen key.",
    sun=(58, 60),
    light="fff080",
    shade="302438",
    air="c8b040",
    steps=[
        fill("281c1c 443028", ("planks", "080408", 14, 0.6)),
        thing(box(5, -10, 8, 124), "48342c 281c18", bevel=1.5, drop=1),
        thing(
            twin("0 -44 14 -40 22 -31! 34 -24 37 0 30 24 26 34 33 67! 0 67", 58, 47),
            "8a6c30 483414",
            bevel=1.6,
            metal=0.4,
            pattern=("lace", "201408", 7, 0.4),
            drop=1,
        ),
        [dot(x, y, 2, "a88840") for x, y in ((58, 10), (33, 90), (83, 90))],
        inside(
            KEYHOLE,
            [
                fill("e8c840 f8e060 d8a830 f8e878", ("cracks", "a07820", 3, 0.25)),
                shade(oval(84, 92, 18, 22), 0.7, 5),
                shine(oval(50, 92, 12, 14), 0.5, 4),
                thing(oval(58, 47, 31, 21), "f8e060 d8a838", rim=0),
                strands("30 26 50 18 84 22", "30 20 54 12 84 14", "583810 281808", 70),
                shade(oval(58, 44, 30, 18), 0.3, 3),
                line(
                    "32 36 44 26 60 23 76 27 86 36; 34 59 46 68 62 70 80 62; 40 71 56 77 74 73; 44 82 58 85 72 82",
                    "8a5c18",
                    (0.1, 0.9, 0.1),
                    vol=0,
                ),
                [strands(LASHES[side], LASHES[side + 1], "20140c", 16, 0.4) for side in (0, 1)],
                line(
                    "45 58 42 63; 49 60 47 65; 53 60 52 66; 58 61 58 66; 62 60 63 66; 67 59 69 65; 71 58 74 63",
                    "20140c",
                    (0.7, 0.1),
                ),
                group(eye("88a838 285030", -0.8), 58, 48, 2.6, 0, 1.1),
                line(
                    "32 51 37 50 40 47 43 48; 37 50 41 53 43 52; 84 51 79 49 75 50 71 46; 79 49 76 54 70 54; 75 50 72 51",
                    "c82820",
                    0.3,
                ),
                shade(box(0, 0, 100, 150) - KEYHOLE, 1, 2.5),
            ],
            ("d8b050", 1.2),
        ),
        floor(112, "584028", "20140e", 1.1, boards=True, shine=0),
        shine(poly("36 112 80 112 104 152 -2 152"), 0.62, 1.2, "f0d040"),
        flat(
            oval(52, 134, 34, 8),
            "b04830 803028",
            on=[edge(oval(52, 134, r, r / 4.3), "f0d080", 0.8) for r in (12, 22, 31)],
        ),
        group(COT, 16, 124, 0.95, cast=(-0.5, 0.4)),
        line("84 104 85 112 82 120 83 128", "e8d8b0", 0.25),
        group(toy_balloon(), 84, 104, 0.85, 6),
        thing(box(80, 126, 6, 6), "3878a8", bevel=0.6, drop=1),
        thing(box(87, 129, 5, 5), "c83828", bevel=0.6, drop=1),
        group(ROCKING_HORSE, 38, 137, 1.05, -5, cast=(-0.4, 0.45)),
        figure(63, 123, -16, "30284c", "reach", skirt=0.7),
        shade("61 123 65 123 72 140 65 141", 0.8, 0.6),
        group(key(), 72, 142, 1.45, -8, 0.8),
        glow(58, 100, 24, "fff080", 0.25),
    ],
)
