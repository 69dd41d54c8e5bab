from workshop.deck.objects._props import GOLD, playing_card
from workshop.painter.kit import *

EAR = thing(leaf(0, 0, 30, -90, 0.17), "fffaf0 e0d8d8", on=flat(leaf(0, -4, 23, -90, 0.1), "f8a8b0 e07888"))
HAT = "404458 181824"

CARD = Recipe(
    description="A white rabbit peeps out of an upturned black top hat, among flying playing cards and golden stars on an emerald stage.",
    sun=(20, 5),
    light="f0ffe0",
    shade="0c2c2c",
    air="48a080",
    steps=[
        curtain(box(-5, -5, 110, 90), "18a070 043830", 8),
        glow(50, 40, 32, "a0ffc0", 0.55),
        thing(oval(50, 96, 62, 17), "148060 084034", vol=0.2, drop=0.8),
        shadow(54, 90, 28, 5),
        thing(
            twin("0 50 21 50! 19 66 21.6 87! 12 91 0 92", 50),
            HAT,
            gloss=0.3,
            rim=0.7,
            on=[line("28 61 50 66 72 61", "d82038", 8, vol=0), shine(poly("36 68 41 69 40 92 34 90"), 0.3, 1.2)],
        ),
        thing("15 46 24 44 50 41 76 44 85 46 79 55 50 61 21 55", HAT, gloss=0.4, rim=0.8, drop=0.8),
        flat(oval(50, 50, 20, 6), "580c20 200810"),
        copies(EAR, "45 41 1.05 -14;55 41 1 24"),
        inside(
            box(0, 0, 100, 50) + oval(50, 50, 20, 6),
            [
                thing(oval(50, 47, 12.6, 13), "fffaf0 e0d8d8"),
                fur(oval(50, 47, 11.6, 12), 2, 300, (50, 50)),
                dot(44.4, 45, 1.9, "b01830"),
                dot(55.6, 45, 1.9, "b01830"),
                flat(poly("48.2 50 51.8 50 50 52.4"), "e87888"),
                line("46 52 33 49;46 53 33 54;54 52 67 49;54 53 67 54;50 52 50 54.6", "a8a0a8", 0.25),
            ],
        ),
        thing([oval(37, 55.6, 4, 3), oval(63, 55.6, 4, 3)], "fffaf0", drop=0.6),
        [
            group(playing_card(red), x, y, size, turn)
            for red, x, y, size, turn in (
                (True, 17, 27, 1, -25),
                (False, 83, 27, 1, 22),
                (False, 15, 80, 1.05, -14),
                (True, 22, 84, 1.05, 14),
            )
        ],
        line("66 93 92 78", "14141c", 2.2, gloss=0.6, drop=0.7),
        line("88 80.3 92 78;66 93 69 91.3", "ffffff", 2.3),
        group(
            thing(
                [
                    star(x, y, r, turn=x)
                    for x, y, r in (
                        (30, 14, 3.6),
                        (74, 12, 3),
                        (28, 36, 2.2),
                        (73, 37, 2.6),
                        (87, 62, 3.4),
                        (11, 60, 2.6),
                        (52, 11, 2.2),
                    )
                ],
                GOLD,
                vol=0.4,
            ),
            halo="887020",
        ),
        sparks(70, (10, 5, 90, 50)),
        lighting("8098a0", (50, 48, 50, "a08868")),
    ],
)
