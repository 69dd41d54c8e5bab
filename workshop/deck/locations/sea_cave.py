from workshop.deck.locations._furniture import barrel, trunk
from workshop.deck.objects._props import GOLD, IVORY, anchor, scallop, skull
from workshop.painter.kit import *

MOUTH = blob("52 66! 54 46 62 30 72 26 80 14 98 11 112 18 122 20 132 38 138 66!")
ROCK = ("cracks", "0c2028", 11, 0.5)
V = View(90, 46, 102)


def teeth(places: tuple[tuple[float, float, float], ...], c: str) -> Steps:
    return thing(
        [limb([x, y, x + 0.6, y + h / 2, x, y + h], (abs(h) * 0.4, abs(h) * 0.2, 0.4)) for x, y, h in places],
        c,
        rim=0.7,
    )


CARD = Recipe(
    description="A smugglers' cave opens on a turquoise sea at low tide, with a chained anchor, a chest, shells and bones on the sand.",
    tags=tags(
        "cave 1, sea sand turquoise .8, anchor rock .7, chain shell bone skull .5, chest barrel beach water .4, ship treasure starfish .3"
    ),
    sun=(96, 34),
    light="f0fff0",
    shade="143848",
    air="88d8d0",
    steps=[
        sky("58b8d0 d8f8e8 fff8d8", 50),
        clouds("60 38 84 32 104 38", 6, "ffffff c8e8e8", 2),
        thing("112 52! 115 36 120 33 124 42 128 52!", "68a0a8", fog=0.3),
        thing(icon("galleon", 84, 45, 12), "386878", vol=0, seam=0.1),
        flat(box(0, 50, 150, 50), "28b8c0 88f0d8"),
        water(50, "18a8b8 68e8d0", 0.8),
        flat(box(-5, -5, 160, 72) - MOUTH, "285868 387880", rim=0.9, pattern=ROCK),
        teeth(((78, 12, 14), (88, 8, 10), (108, 12, 13), (117, 16, 9), (68, 24, 10)), "285868"),
        inside(box(0, 66, 150, 40), water(66, "38d0c8 58e0c8", 0.6)),
        line("30 70 56 73 76 80 104 79 126 85 154 82", "ffffff", (1, 2.6, 1.4, 2.6), vol=0, a=0.85),
        thing(
            "-8 66 30 70.6 56 74.6 76 81.6 104 80.6 126 86.6 158 84 158 108 -8 108",
            "f8e4a8 d8b070",
            vol=0.15,
            pattern=("wood", "a88048", 3, 0.3),
        ),
        thing(
            "-8 -8! 70 -8! 56 8 42 14 36 34 26 44 24 64 12 74 -8 78!",
            "204858 183440",
            vol=0.6,
            rim=0.8,
            pattern=ROCK,
            drop=0.9,
        ),
        thing(
            "158 -8! 118 -8! 132 10 142 26 140 50 146 70 138 84 158 90!",
            "204858 183440",
            vol=0.6,
            rim=0.8,
            pattern=ROCK,
            drop=0.9,
        ),
        teeth(((50, 4, 22), (60, -2, 15), (130, 0, 20), (40, 16, 16)), "183844"),
        group(barrel(), 34, 76, 0.75),
        trunk(V, 6, 14, 30, 17, "884828", turn=10),
        pebbles((20, 93, 48, 98), 30, GOLD, 1.3),
        shadow(66, 92, 20, 3),
        group(anchor("787078 484050", 0.8), 62, 91, 1.15, -18),
        chain("48 50 40 60 46 80 60 95 84 95 98 90", "a06840 684028", 3),
        [
            line(
                [x, 93, x - 3, 87, x - 1, 81 + abs(x - 116) * 0.4, x + 3, 80 + abs(x - 116) * 0.5],
                IVORY,
                (1.6, 0.6),
                drop=0.5,
            )
            for x in (110, 114, 118, 122)
        ],
        line("106 93 127 94", IVORY, 1.6, drop=0.6),
        group(skull(), 132, 97, 0.85, 14),
        copies(scallop(), "88 91 .7 14;12 99 .8 -14"),
        shell(102, 96, 4.6, "e08060 fff0dc"),
        thing(star(79, 87, 3.6, 5, 0.4, 10), "f86840", drop=0.6),
        rays(0.2, 90),
        lighting("90a8b8", (92, 56, 62, "807858")),
    ],
)
