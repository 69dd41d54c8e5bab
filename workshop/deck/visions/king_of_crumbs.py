from workshop.deck.visions._keepsakes import GOLD, coin, crown
from workshop.deck.visions._trinkets import knife
from workshop.painter.kit import *

CAT = blob(
    "8 120! 12 84 26 62 20 46 21 32 18 8! 36 20! 48 18 58 20! 76 6! 75 32 77 46 70 60! 82 62 90 50 104 50! 104 120!"
)
ICING = "fff4ec ffb8c8 f080a0"


def tier(x: float, y: float, r: float, h: float) -> Steps:
    """Its top is centred on x, y, and a wedge is torn out of it."""
    side = blob([-r, 0, -r, 0, r, 0, r, 0, r, h, r, h, 0, h + r * 0.2, -r, h, -r, h])
    drips = [
        limb([at * r * 0.96, 0, at * r * 0.96, r * 0.2 * (1 - at * at) + 2 + index * 7 % 5], (r / 4.6, 2.4, 2.8))
        for index, at in enumerate(n / 6 for n in range(-6, 7))
    ]
    wound = poly(
        [
            r * 0.15,
            0,
            r * 0.8,
            1,
            r * 0.72,
            h * 0.4,
            r * 0.84,
            h * 0.7,
            r * 0.7,
            h + 3,
            r * 0.2,
            h + r * 0.2,
            r * 0.1,
            h * 0.6,
            r * 0.22,
            h * 0.4,
        ]
    )
    layers = [line([0, h * at + 2, r, h * at], "b81838", 1.6, vol=0) for at in (0.35, 0.72)]
    return group(
        [
            thing(side, "f890b0 d85888", vol=0.6, drop=0.8, on=thing(drips, "fff4ec", drop=0.5, vol=0.4)),
            thing(oval(0, 0, r, r * 0.2), ICING, vol=0.3),
            flat(
                wound,
                "c89040 f8d888",
                pattern=("dots", "986020", 1.4, 0.4),
                on=[layers, shade(box(0, -4, r * 0.46, h + 14), 0.55, 0.3), shade(box(-9, -9, 60, 60) - wound, 1, 1)],
            ),
            thing(poly([r * 0.15, 0.4, r * 0.36, -r * 0.14, r * 0.8, 1, r * 0.46, 2.6]), "a06828 d8a050", vol=0),
            [dot(at * r, r * 0.17 * (1 - at * at) - 1, 1.9, "e02038", drop=0.5) for at in (-0.88, -0.62, -0.3)],
        ],
        x,
        y,
    )


MOUSE = [
    line("-5 -2 -14 -1 -19 -8 -15 -15", "e8a0a0", (1.2, 0.4)),
    curtain("-1 -17! 4 -16! 0 -6 -2 1! -13 1! -8 -8", "e02840 701028", 3),
    thing("0 -17 5 -14 7.6 -6 6 0 -3 0 -4.6 -6", "f0e8e0 a89898"),
    thing(oval(5, -24.4, 3.4), "b8a8a8"),
    thing("-3 -19 0 -23.4 5 -23 12.6 -19! 6 -15.4 0 -15", "f0e8e0 b8a8a8", drop=0.4),
    thing(oval(-3, -23.4, 4), "d0c0c0", on=flat(oval(-2.8, -23.2, 2.7), "f098a8")),
    dot(6, -20.4, 0.9, "100810"),
    dot(12.4, -19, 0.8, "e86880"),
    line("10 -18 15 -15; 10 -18 13 -13.6", "ffffff", 0.15),
    line("13 0 13 -14", GOLD, 0.8),
    dot(13, -14, 1.3, "e02038"),
    line("3 -12 8 -9 13 -9.6", "d8ccc8", (2.6, 1.4)),
    group(crown(), 2.4, -23.4, 0.55, 6),
]

CARD = Recipe(
    description="A crowned mouse stands on a ruined pink cake among coins and a knife, while the shadow of a huge cat rises on the green wall behind.",
    sun=(0, 120),
    light="fff0c8",
    shade="383850",
    air="a8b868",
    steps=[
        fill("708c38 b8c858 789040", ("stripes", "486830", 7, 0.3)),
        glow(30, 60, 50, "f0f890", 0.5),
        stain(CAT, "0c1c18", 0.92, 0.7),
        line("24 50 0 44; 24 53 0 54; 26 56 4 64; 72 48 98 38; 72 51 100 46", "0c1c18", 0.5, a=0.8),
        [
            group(
                [flat("-7 -3! 0 -3.4 7 2.6! -2 3.6", "f0ff70 a8d030"), flat(oval(0, 0.2, 0.9, 3.3), "0c1c18")],
                x,
                38,
                side,
                halo="90b020",
            )
            for x, side in ((35, 1), (61, -1))
        ],
        flat(
            "36 51! 48 54 60 51! 55 58 48 60 41 58",
            "a8b848",
            on=flat(poly("38 50 41 58 43 50; 53 50 55 58 58 50; 44 50 46 56 48 52 50 56 52 50"), "0c1c18"),
        ),
        flat(box(-5, 120, 110, 40), "e8d8d0 a08098", pattern=("lace", "ffffff", 8, 0.4)),
        shadow(62, 135, 44, 7),
        thing(oval(56, 134, 42, 8), "e8f0f0 98a8b8", metal=0.5, vol=0.4, drop=0.8),
        tier(56, 112, 35, 19),
        tier(53, 96, 23, 15),
        group(MOUSE, 51, 96, 1.12),
        pebbles((58, 133, 98, 149), 90, "f8d888 c89040 f890b0", 1.4, 0.8),
        [
            group(coin(0.38), x, 140 - level * 1.4 + x / 6, 2.4)
            for x, height in ((9, 8), (19, 4))
            for level in range(height)
        ],
        copies(coin(0.45), "30 146 2.4; 84 144 2.4 10"),
        group(knife(), 52, 144, 1.5, -5, drop=0.8),
        glow(30, 110, 30, a=0.2),
        gloom(50, 96, 105, 0.35),
    ],
)
