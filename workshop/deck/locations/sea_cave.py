from workshop.deck.locations._furniture import barrel, trunk
from workshop.deck.objects._props import GOLD, IVORY, anchor, bone, scallop, skull
from workshop.painter.kit import *

MOUTH = blob("52 66! 54 46 62 30 72 26 80 14 98 11 112 18 122 20 132 38 138 66!")
V = View(90, 46, 102)


def teeth(places: tuple[tuple[float, float, float], ...], c: str) -> Steps:
    return thing(
        [
            blob(
                [
                    x - h * 0.3,
                    y - 6,
                    x + h * 0.3,
                    y - 6,
                    x + h * 0.14,
                    y + h * 0.4,
                    x,
                    y + h,
                    x,
                    y + h,
                    x - h * 0.12,
                    y + h * 0.5,
                ]
            )
            for x, y, h in places
        ],
        c,
        vol=0.5,
        rim=0.3,
    )


def boulders(p: str, n: int, c: str, size: float = 1) -> Steps:
    facets = [
        shade(poly("-12 2 -2 0 3 4 12 2 12 12 -12 12"), 0.5, 0.3),
        line("-2 0 0 -5 -2 -10", darker(c, 0.5), 0.3, smooth=False),
    ]
    rock = thing(
        poly("-10 -2 -6 -8 3 -9 10 -4 9 4 3 8 -7 6"),
        c,
        bevel=1.6,
        drop=0.8,
        pattern=("rust", "488868", 4, 0.3),
        on=facets,
    )
    return along(scatter(rock, 2, (-3, -3, 3, 3), (1, 0.7), 70), p, n, (size, size))


CARD = Recipe(
    description="A smugglers' cave opens on a turquoise sea at low tide, with a chained anchor, a chest, shells and bones on the sand.",
    sun=(96, 34),
    light="f0fff0",
    shade="143848",
    air="88d8d0",
    steps=[
        sky("58b8d0 d8f8e8 fff8d8", 50),
        clouds("60 38 84 32 104 38", 6, "ffffff c8e8e8", 2),
        thing(poly("108 51 112 42 115 41 117 33 121 35 123 44 128 51"), "68a0a8", fog=0.3, vol=0.4),
        thing(icon("galleon", 84, 45, 12), "386878", vol=0, seam=0.1),
        flat(box(0, 50, 150, 50), "28b8c0 88f0d8"),
        water(50, "18a8b8 68e8d0", 0.8),
        thing(box(-25, -25, 200, 93) - MOUTH, "285868 387880", vol=0.4, rim=0.6),
        boulders("48 66 46 46 56 26 74 12 98 3 124 12 138 36 143 66", 20, "488890 285868"),
        teeth(((80, 14, 13), (90, 10, 9), (108, 12, 13), (116, 16, 8)), "306070"),
        inside(box(0, 64, 150, 40), water(64, "38d0c8 58e0c8", 0.9), soft=1.5),
        line("30 70 56 73 76 80 104 79 126 85 154 82", "ffffff", (1, 2.6, 1.4, 2.6), vol=0, a=0.85),
        thing(
            "-8 66 30 70.6 56 74.6 76 81.6 104 80.6 126 86.6 158 84 158 108 -8 108",
            "f8e4a8 d8b070",
            vol=0.15,
            pattern=("wood", "a88048", 3, 0.3),
        ),
        flat("-8 -8! 60 -8! 30 14 18 44 8 74 -8 78!", "142c38"),
        boulders("4 70 14 48 22 24 40 6 70 -6", 11, "305c68 183440", 1.5),
        boulders("120 -6 142 8 151 34 152 78", 9, "305c68 183440", 1.4),
        teeth(((46, 8, 20), (58, 2, 15), (132, 4, 18)), "204450"),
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
        group(bone(), 117, 97.6, 0.7, 5),
        group(skull(), 132, 97, 0.85, 14),
        copies(scallop(), "88 91 .7 14;12 99 .8 -14"),
        shell(102, 96, 4.6, "e08060 fff0dc"),
        thing(star(79, 87, 3.6, 5, 0.4, 10), "f86840", drop=0.6),
        rays(0.2, 90),
        lighting("a0b0c0", (84, 66, 66, "807050")),
    ],
)
