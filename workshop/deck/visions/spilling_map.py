from workshop.deck.visions._keepsakes import GOLD, anchor, candlestick, galleon, letter, teacup
from workshop.painter.kit import *

SHEET = "10 22 88 14 98 92 4 100"
COAST = blob(
    "8 20 44 16 46 26 36 32 34 42 24 44 20 56 24 66 14 74 12 88 2 98 2 50; 70 12 92 10 100 60 90 56 86 44 78 38 80 26"
)


def island(x: float, y: float, size: float, ink: str) -> Steps:
    palm = [line("0 -10 1 -16 3 -21", "785028", (1.3, 0.7)), fronds(3, -21, 9, "589838 286030", n=9, fan=110, pairs=9)]
    return [ripples(x, y - 1, size * 16, flat=0.45), group([teacup(ink=ink, tea="e8c878"), palm], x, y, size, drop=0.6)]


CARD = Recipe(
    description="The sea on an old map is real and pours over the edge of a desk, around teacup islands with palm trees, beside a candle, a sealed letter and a dangling anchor.",
    sun=(86, 14),
    light="ffe0a0",
    shade="383040",
    air="c8a070",
    steps=[
        fill("181418 0c1820"),
        thing(
            poly("-5 110 105 100 105 124 -5 136"),
            "502c18 28140c",
            bevel=1,
            on=[edge(poly("4 118 30 115.6 30 128 4 131"), "885830", 0.7), dot(17, 123, 2, GOLD)],
        ),
        thing(
            poly("-5 -5 105 -5 105 102 -5 112"), "583018 905830", bevel=1.4, pattern=("wood", "28140c", 9, 0.5), drop=1
        ),
        thing(
            poly(SHEET),
            "f8e4b0 e0c088",
            bevel=0.4,
            drop=0.9,
            on=[
                inside(
                    poly("13 25 85 17.6 94 89 7.6 96"),
                    [
                        sky("c8d8b0 58b0a8 187888", 90, 14),
                        flat(box(0, 0, 100, 100), "48a0a0", a=0.35, pattern=("waves", "f0fff0", 4)),
                        edge(COAST, "d8f0d0", 3, vol=0),
                        flat(COAST, "e8cc88 d0a868"),
                        edge(COAST, "684020", 0.5),
                        line("30 10 27 100; 50 10 50 100; 70 10 74 100; 0 42 100 33; 0 60 100 52", "684020", 0.15),
                    ],
                    ("684020", 0.6),
                ),
                copies(
                    [line("-3 0 0 -4.6 3 0; 0 -4.6 .6 -1", "583018", 0.4, smooth=False)],
                    "18 32; 24 29; 29 33; 16 44; 22 39; 14 56; 86 38; 89 48",
                ),
                along(flat(oval(0, 0, 0.5), "b02018"), "26 38 44 36 56 44 52 58 40 72", 24),
                flat([star(60, 28, 9, 4, 0.2), star(60, 28, 6, 4, 0.25, 45), ring(60, 28, 5, w=0.3)], "783018"),
            ],
        ),
        line("9 22 3 101", "f8e4b0 c8a068", 5, drop=0.9),
        thing(
            "28 84! 56 80 86 80! 82 96 84 112 82 155! 40 155! 39 118 35 102", "208090 58c8c0 186078", vol=0.2, rim=0.1
        ),
        inside(
            box(30, 86, 62, 80),
            strands(
                "22 78 36 96 40 116 40 156", "88 74 83 92 83 110 82 156", "e8fff8 68d0c8 187088 2898a0", 200, 0.35, 0.6
            ),
            soft=3,
        ),
        shade(poly("36 108 86 104 86 156 36 156"), 0.5, 1.4),
        inside(oval(54, 72, 32, 18), waves(52, 90, "68d0c8 187888", 3.4, 11), soft=3),
        smoke("38 107 60 105 84 103", 3.4, "ffffff", 0.8),
        clouds("24 152 60 146 98 152", 7, "ffffff b8e8e8 4898a8", 2),
        sparks(160, (32, 104, 92, 150), "e0fff8", 0.4, 0),
        island(72, 58, 0.85, "c83848"),
        island(36, 70, 1.2, "3060b0"),
        group(galleon(), 66, 92, 0.6, 14),
        chain("64 92 62 104 63 120", "584020", 2.2),
        group(anchor(), 63, 131, 1.2, 6),
        group(letter(), 24, 12, 1.35, -14),
        lighting("e8e8f0", (80, 24, 60, "705020")),
        shadow(82, 42, 8),
        group(candlestick(9), 84, 41, 1.5),
        gloom(56, 66, 100, 0.25),
    ],
)
