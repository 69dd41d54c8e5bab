from workshop.deck.visions._furnishing import blaze
from workshop.deck.visions._keepsakes import note, top_hat
from workshop.deck.visions._wildlife import antlers
from workshop.painter.kit import *

SNOW = "ffffff c8d8f0"
V = View(10, 84, 126, 120)
KEYS = [fill("fff8e0"), [flat(box(x, 0, 1.1, 4.6), "181018") for x in range(1, 42, 2) if x % 14 != 5]]


CARD = Recipe(
    description="On a snowy night, a snowman with a top hat and antlers warms his twig hands at a burning piano, whose sparks rise as musical notes.",
    sun=(72, 72),
    light="ffb860",
    shade="28387c",
    air="385090",
    steps=[
        sky("080c2c 1c3068 4868a8", 95),
        sparks(150, (0, 0, 100, 60)),
        hills(88, 5, "203868", 0.4, firs=20),
        hills(98, 3, "102048", firs=15),
        hills(103, 2, "8098d0 5068b0 283878", depth=50),
        smoke("76 50 70 28 52 10 30 -2", (12, 24), "50486c", 0.7),
        shine(oval(62, 128, 42, 14), 0.85, 6, "ffa040"),
        glow(74, 62, 46, "ff6820", 0.9),
        blaze(73, 88, 40, 74, 30),
        shadow(76, 125, 26, 4),
        V.block(
            56,
            9,
            42,
            46,
            12,
            "241014",
            front=[
                edge(box(3, 3, 36, 15), "b87030", 0.6),
                flat(poly("14 7 28 7 29 20 13 20"), "f8e0b0", on=copies(note("281818"), "18 13 .7; 24 14 .7")),
                edge(box(4, 30, 34, 12), "884820", 0.6),
            ],
        ),
        V.block(55, 0, 3, 20, 3, "381814"),
        V.block(95, 0, 3, 20, 3, "381814"),
        V.block(54, -1, 45, 3, 10, "301418", up=20),
        plane("53 99 91 99 97 104 55 104", 42, 8, KEYS),
        blaze(88, 100, 12, 24, 10),
        blaze(57, 84, 8, 18, 8),
        blaze(84, 124, 16, 17, 12),
        copies(
            note("ffd868"),
            "54 44 1.4 -15; 44 30 1.2 10; 62 22 1.3 20; 90 18 1.1 -10; 50 12 .9 -20; 74 8 .9; 32 16 .7",
            halo="ff8020",
        ),
        sparks(140, (48, 5, 100, 80), "ffb040", 0.4),
        shade("36 138 20 146 -10 152 -10 132 14 132", 0.8, 2),
        flat("14 139 30 135 52 136 62 141 44 145 24 145", "8898d8 283878", a=0.8),
        ripples(46, 140, 8, "ffd898"),
        thing("50 156 66 144 86 142 110 134 110 160", "a8b0e0 384888", vol=0.4),
        copies(flat(oval(0, 0, 1.6, 0.6), "7068a0"), "52 130; 58 133; 64 131; 70 135"),
        line("30 94 42 92 50 85; 46 89 52 89; 46 89 46 83", "301810", (1.6, 0.6)),
        thing("5 128 9 113 24 107 39 114 43 129 36 139 13 139", SNOW, rim=0.9),
        thing(oval(25, 100, 14, 13), SNOW, rim=0.9, drop=0.5),
        group(antlers(), 25, 72, 0.95, -6),
        thing(oval(27, 80, 10.4, 10), SNOW, rim=0.9, drop=0.5),
        shine([oval(38, 124, 4, 10), oval(35, 100, 3, 8), oval(34, 81, 2.4, 5)], 0.6, 2),
        group(top_hat(), 25, 72.6, 1.1, -10),
        thing("33 79.4! 45 82! 33 83!", "ff8820 d85010"),
        [
            dot(x, y, r, "181420")
            for x, y, r in (
                (29.4, 77.6, 1.2),
                (34.4, 77, 1),
                (27, 84, 0.6),
                (29, 85.6, 0.6),
                (31.4, 86.2, 0.6),
                (33.6, 85.6, 0.6),
                (33, 98, 1.2),
                (34, 105, 1.2),
                (36, 118, 1.3),
            )
        ],
        thing(limb("17 87 25 91 34 89.6; 18 89 13 98 14 110", 4.4), "d83030", pattern=("bands", "fff0d8", 4), drop=0.6),
        line("24 99 38 104 50 97; 45 100.4 52 101; 45 100.4 46 94", "301810", (1.8, 0.6), drop=0.4),
        line("39 108 39.6 113; 42 122 43 130; 36 88 36.4 92", "e0f0ff", (0.3, 1.1)),
        sparks(260, c="e8f0ff", r=0.4, halo=0),
        gloom(56, 92, 85, 0.5),
    ],
)
