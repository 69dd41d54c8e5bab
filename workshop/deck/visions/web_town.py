from workshop.deck.visions._keepsakes import bell, cartwheel
from workshop.deck.visions._wildlife import moth
from workshop.painter.kit import *

HUB = (62, 54)
SPOKES = arc(*HUB, 1, 1.12, 8, 368)[::4] - HUB
WEB = [line([HUB, HUB + spoke * 130], "f0f8ff", 0.35, a=0.85) for spoke in SPOKES]
RINGS = [
    (HUB + one * r, HUB + (one + other) * r * 0.475, HUB + other * r)
    for r in (8, 14, 21, 29, 38, 48, 59, 71, 84, 98)
    for one, other in zip(SPOKES, [*SPOKES[1:], SPOKES[0]], strict=True)
]
SILK = "; ".join(" ".join(f"{x:.1f} {y:.1f}" for x, y in run) for run in RINGS)
DEW = [oval(x, y + 0.7, 0.5 + index % 4 * 0.22) for index, (_, (x, y), _) in enumerate(RINGS)]


def wrapped(wall: str, roof: str, extra: Steps = ()) -> Steps:
    lights = [
        flat([box(-6.6, -7, 3.6, 4.6), box(-0.6, -7, 3.6, 4.6), oval(-2, -13, 1.5)], "ffe070 ff9820"),
        edge([box(-6.6, -7, 3.6, 4.6), box(-0.6, -7, 3.6, 4.6)], "402830", 0.6),
        line("-4.8 -7 -4.8 -2.4; 1.2 -7 1.2 -2.4; -9 -9 5 -9", "402830", 0.35),
    ]
    return [
        extra,
        thing(poly("5 10 12 8 12 -10 5 -9"), darker(wall, 0.4), bevel=0.3),
        thing(poly("-9 9 -9 -9 -2 -19 5 -9 5 10"), wall, bevel=0.4, on=lights, drop=0.4),
        thing(poly("-2 -20.6 7 -20 14 -9 5.6 -8"), roof, bevel=0.4, pattern=("scales", "201828", 2, 0.5)),
        line("-2 -20 -10.6 -8", roof, 1.3),
        thing("-10 1 2 3 13 -1 12 10 2 18! -8 11", "ffffff b8c8e0", a=0.85),
        strands("-11 -2 0 1 13 -8", "-6 14 2 15 9 11", "ffffff c8d8f0", 26, 0.22),
        strands("-11 -11 0 -1 13 3", "-10 7 0 13 8 14", "ffffff", 14, 0.2),
    ]


STEEPLE = [
    thing(box(-7, -36, 11, 22), "e8d8c8", bevel=0.4),
    thing(poly("-9 -36 -1.5 -52 6 -36"), "386878", bevel=0.4),
    flat(arch(-1.5, -22, 8, 12), "201c30"),
    group(bell(), -1.5, -33.4, 0.5),
]
SPIDER = [
    mirrored(
        line("2 0 10 -9 16 -4; 2 1 13 -3 19 6; 2 2 12 5 15 15; 1 3 7 10 6 19", "181428", (1.6, 1, 0.3), smooth=False)
    ),
    thing(oval(0, -8, 6.6, 8.6), "383050 100c20", gloss=0.5, on=flat(star(0, -8, 4, 4, 0.35), "e84040")),
    thing(oval(0, 2, 3.8), "282040"),
    dot(-1.3, 4, 0.8, "ff6050"),
    dot(1.3, 4, 0.8, "ff6050"),
]

CARD = Recipe(
    description="Lit cottages and a church with a bell hang wrapped in silk in a huge dewy cobweb at dawn, with a moth and a cartwheel, as a black spider comes down.",
    sun=(0, 140),
    light="ffe8d0",
    shade="304068",
    air="90b0c8",
    steps=[
        sky("0c1430 183058 386080 e8b0a0", 155),
        glow(4, 142, 40),
        group(
            [meadow(130, 175, "487080 284858", 90, 70, lean=-0.1), tree(104, 80, 110, "203850", None, -130, levels=5)],
            soft=1.2,
        ),
        glow(30, 24, 30, "88b0d0", 0.6),
        WEB,
        line(SILK, "e8f4ff", 0.25, a=0.8),
        group(thing(DEW, "88b8e0 ffffff", gloss=1, a=0.8), halo="203850"),
        group(wrapped("c89868", "a84840"), 86, 30, 0.6, 30),
        group(wrapped("c8d8c8", "784868"), 58, 52, 0.72, -24),
        group(wrapped("f0e0d0", "386878", STEEPLE), 72, 118, 1.15, 8),
        group(wrapped("d89860", "c04838"), 27, 96, 1.3, -20),
        group([cartwheel("e0a860 905828"), strands("-11 -4 11 -8", "-10 6 11 3", "ffffff", 9, 0.2)], 22, 57, 0.8),
        group(moth("ffe0a0 e89858"), 34, 135, 1.5, 25),
        line("22 -2 26 20", "ffffff", 0.4),
        group(SPIDER, 27, 24, 1.15, -14, halo="6088a8"),
    ],
)
