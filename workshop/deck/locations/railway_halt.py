from workshop.deck.locations._furniture import trunk, window
from workshop.deck.objects._props import BRASS, SILVER, dial, envelope, umbrella, wheel
from workshop.painter.kit import *

V = View(92, 50, 104, 70)
BLACK = "384050 181c28"
ENGINE = [
    thing(
        poly("10 -50 52 -36 52 -10 10 -6"),
        "284840 182828",
        vol=0.2,
        on=flat(
            [poly([x, -42 + (x - 20) * 0.28, x + 4, -41 + (x - 20) * 0.28, x + 4, -28, x, -28]) for x in (30, 37, 44)],
            "ffd070",
        ),
    ),
    thing(box(6, -54, 22, 44, 2), BLACK, vol=0.4, on=flat(box(19, -49, 6, 9, 1), "ffb050")),
    thing(limb("0 -31 15 -32", (32, 24)), "306050 183030", gloss=0.5),
    [
        group(wheel("e04030 a02020"), x, y, size, 0, 1.7)
        for x, y, size in ((31, -12, 0.5), (23, -11, 0.62), (13, -10, 0.7))
    ],
    line("12 -8 32 -11", SILVER, 0.9),
    thing(twin("0 -62 7 -62! 4 -56 4 -44! 0 -44", -2), BLACK, gloss=0.4),
    thing(oval(-2, -31, 15), BLACK, gloss=0.5, drop=0.6),
    edge(oval(-2, -31, 12), BRASS, 0.8),
    thing(poly("-16 -12 10 -12 12 0 -4 3 -21 0"), "282c38", vol=0.2, pattern=("stripes", "788090", 3)),
    thing(box(-20, -16, 32, 4.6), "c82828", bevel=0.5),
    dot(-15, -13.6, 2.4, SILVER),
    dot(7, -13.6, 2.4, SILVER),
    dot(-2, -32, 4.4, "fffbe0"),
    glow(-2, -32, 14, "ffe0a0", 1),
]
HOLDING_UP = "1 -91 0 -82 0 -48  -8 -64 -8 -47  9 -62 19 -72  -3 -25 -5 -2  4 -25 4 -2"
HEAD = [
    thing(oval(0, -92, 8, 9), "ffd8b8", vol=0.4),
    flat([oval(-4.6, -93, 1.1), oval(1, -93, 1.1)], "281820"),
    thing([oval(0, -99, 13, 2.4), arch(0, -99, 15, 10)], "986038"),
    line("-6 -82 6 -82 7 -70", "c82828", 4.6),
]
TRAVELLER = [
    group(umbrella(), 7.6, -23, 0.78, -10),
    figure(0, 0, 34, "c8a880", HOLDING_UP, skirt=0.6, build=1.2, extras=HEAD),
]


def sleeper(z: float) -> Steps:
    return line([V.at(-6, z, -8), V.at(62, z, -8)], "201c24", 3 * V.scale(z), vol=0)


CARD = Recipe(
    description="A steam train pulls into a rainy platform at night, where someone waits under a red umbrella by the clock and a letter lies dropped.",
    sun=(44, 46),
    light="ffe8b8",
    shade="182038",
    air="687898",
    steps=[
        sky("101830 384868 8090a8", 54),
        hills(50, 3, "283450", 0.2, firs=8),
        flat(box(0, 53, 150, 50), "384058 202434"),
        pebbles((0, 60, 80, 100), 500, "485068 283040", 1.2),
        [sleeper(z) for z in range(0, 120, 9)],
        [line([V.at(x, -10, -7), V.at(x, 900, -7)], "b8c4d8", (2, 0.2)) for x in (6, 48)],
        clouds("30 22 50 12 86 20", 9, "d8dce8 8890a8 485070"),
        smoke("34 27 37 17 50 11 70 12", (8, 13, 15), "e0e4f0", 0.9),
        group(ENGINE, 36, 88, 1.02),
        clouds("4 90 20 92 40 94", 5, "d8dce8 687090", 2, 0.6),
        V.block(
            76,
            -8,
            120,
            8,
            400,
            "687490",
            up=-8,
            top=[fill("586480 78849c", ("tiles", "283048", 14)), flat(box(0, 0, 4, 400), "d8d8c0")],
        ),
        V.wall(
            168,
            200,
            168,
            0,
            110,
            [
                fill("685868", ("brick", "282030", 5)),
                [window(x, 84, 22, 48, fill("ffe090 ffb050"), "303848", 2) for x in (60, 110, 166)],
            ],
        ),
        V.level(104, -10, 70, 210, fill("283048", ("planks", "101420", 7)), 100),
        [V.put(line("0 0 0 -100;0 -80 -12 -98;0 -80 14 -98", "305050", 3), 126, z) for z in (170, 90, 40)],
        stain(oval(104, 92, 16, 2.4) + oval(126, 82, 10, 1.4), "f0c880", 0.55, 0.6),
        group(TRAVELLER, 100, 85, reflect=0.5),
        trunk(V, 114, 22, 17, 12, "985028"),
        line("124 0 124 12", "182028", 1.6),
        thing(oval(124, 23, 13), "284040", gloss=0.5),
        lighting("9098b8", (36, 56, 44, "806840"), (120, 56, 50, "907848")),
        group(dial("fff8d8 ffe0a0"), 124, 23, 1.1),
        glow(124, 23, 14, a=0.3),
        group(envelope(), 124, 93, 0.9, -12, 0.65),
        rain(520, size=8, angle=104, a=0.5),
    ],
)
