from workshop.deck.visions._keepsakes import top_hat, umbrella
from workshop.painter.kit import *


def falling_hat(band: str) -> Steps:
    streaks = [line([x, -25 + x * x % 5, x - 0.8, -15 + x * x % 7], "3868a8", 0.3, a=0.9) for x in range(-10, 11, 2)]
    puffs = thing(
        [
            oval(x, y, r, r * 0.8)
            for x, y, r in (
                (-2, -31, 5.4),
                (4, -29.6, 4.4),
                (-8, -27, 4),
                (9, -26.4, 3.4),
                (-3, -26.4, 4),
                (3, -26, 3.6),
                (-12, -25.4, 2.2),
            )
        ],
        "8890a8 282c48",
        vol=0.5,
        rim=0.8,
        drop=0.4,
        on=line("-10 -27 -6.6 -29 -4 -26.6;1 -28 4 -30 7 -27.4", "b8c0d0", 0.3),
    )
    return [streaks, puffs, group(top_hat(band=band), turn=-12)]


STATUE = [
    thing(box(-11, -5, 22, 6), "585c70", bevel=0.7),
    thing(box(-7.6, -20, 15.2, 16), "787c90 505468", bevel=0.7, on=edge(box(-4.6, -16, 9.2, 9), "303448", 0.4)),
    thing(poly("-10 -19 10 -19 8 -24 -8 -24"), "9094a8", bevel=0.6, drop=0.6),
    figure(0, -22, 38, "588880", "reach", "689890", "487870", "487870", 0.75, 1.2, group(top_hat(), 24, -104, 1.2, 10)),
]
HOUSE_FRONTS = [
    [
        thing(
            poly([x, 44, x, 12 + x % 7, x + 7, 3 + x % 7, x + 14, 12 + x % 7, x + 14, 44]),
            "a8acb8 888c9c" if x % 28 else "c8c8cc a0a0ac",
            bevel=0.5,
            drop=0.5,
        ),
        flat([arch(x + dx, y, 2.6, 5) for dx in (4, 10) for y in (23, 31)] + [arch(x + 7, 44, 7, 9)], "383c50"),
    ]
    for x in range(0, 100, 14)
]

CARD = Recipe(
    description="Top hats fall on a chequered grey square, each under its own small rain cloud, around a statue and one red umbrella.",
    tags=tags(
        "hat 1, rain cloud umbrella grey .8, statue chequer square red .6, town puddle building black man gloomy "
        ".4, odd .3"
    ),
    sun=(10, 0),
    light="ffffff",
    shade="585c78",
    air="c8ccd4",
    steps=[
        sky("787c90 c0c4d0", 30),
        HOUSE_FRONTS,
        plane("-10 43 110 43 220 152 -120 152", 200, 150, fill("f8f4ec", ("checks", "a8acb8", 13, 1))),
        mist(44, 13, 0.6),
        [
            [flat(oval(x, y, r, r * 0.36), "c8d4e4 98a8c0"), ripples(x, y, r * 0.8, "ffffff", 3, 0.36)]
            for x, y, r in ((22, 140, 17), (86, 104, 11), (46, 76, 8))
        ],
        group(STATUE, 70, 92, 0.95, cast=(0.7, 0.3)),
        [shadow(x, y, r, r * 0.35, 0.6) for x, y, r in ((26, 118, 14), (16, 66, 6), (90, 76, 6))],
        copies(falling_hat("9094a8"), "44 22 .42; 72 18 .36 10; 8 20 .36; 52 52 .55 14; 92 70 .6 -8; 18 50 .82 8"),
        group(falling_hat("d0d4e0"), 25, 106, 1.5, -4),
        copies(top_hat(band="9094a8"), "52 102 .5 70; 92 124 .7 -15; 44 146 .8 10", cast=(0.6, 0.2)),
        group(
            [figure(0, 0, 27, "303040", "walk", skirt=0.5), group(umbrella("f02828", "c01020"), 2, -13, 1.3, 10)],
            68,
            143,
            1,
            reflect=0.3,
            cast=(0.6, 0.2),
        ),
        rain(260, c="ffffff", a=0.4),
        lighting("b0b4c0", (48, 104, 62, "706858")),
    ],
)
