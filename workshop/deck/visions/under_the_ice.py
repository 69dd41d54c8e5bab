from workshop.deck.visions._keepsakes import GOLD
from workshop.painter.kit import *

FISH = blob(
    "-62 4! -54 -12 -32 -24 -4 -24 26 -14 52 -2 66 -8 84 -24! 78 2 86 24! 66 12 50 8 24 18 -6 25 -34 23 -52 16 -60 10! -44 7!"
)
FINS = [
    thing(
        "-18 18! -6 36 18 48! 12 32 2 20!; -10 -22! 8 -40 34 -36! 26 -24 28 -12!",
        "38a8b8 104858",
        vol=0.3,
        a=0.85,
        on=strands("-18 18 -6 36 18 48", "2 20 12 32 24 44", "90f0f0", 14, 0.25),
    ),
    thing(
        FISH,
        "1c7890 60d8d8 b8f8e8",
        pattern=("scales", "083848", 6, 0.55),
        on=[
            flat("-66 0 -52 -18 -30 -26 -22 -2 -30 26 -60 20", "2890a0 88e8d8"),
            line("-31 -24 -22 -2 -30 23; -36 -22 -28 0 -35 22", "083040", (0.2, 1.2, 0.2), vol=0),
        ],
    ),
    flat(poly("-61 4.6 -59 8 -57 5.4 -55 8.6 -53 6 -51 8.4 -49 6.4 -46 7.4 -50 4.6"), "ffffff"),
    thing(oval(-43, -7, 9.6), "082830"),
    thing(oval(-43, -7, 8.2), "fff8b0 e8b030", vol=0.4, on=flat(star(-43, -7, 7, 24, 0.6), "c88020", a=0.5)),
    dot(-43.6, -7.4, 4.6, "04080c"),
]
SKATES = [line("38 -27 46 -23", "ffffff", 2), line("-8 4 14 4", "ffffff", 2)]

CARD = Recipe(
    description="Seen from above, a small red skater cuts a spiral on cracked black ice, beneath which a vast turquoise fish watches with one yellow eye; a sword is stuck in the ice.",
    tags=tags(
        "fish ice 1, spiral skater eye .8, sword snow blade .6, black blue lake crack teal .5, winter red dark "
        ".4, bubble danger .3"
    ),
    sun=(0, 0),
    light="d8ffff",
    shade="102848",
    air="0c3048",
    steps=[
        fill("02060c 04101c 02060c"),
        glow(50, 80, 50, "1080a0", 0.3),
        group(FINS, 54, 86, 0.92, 56, fog=0.12, soft=0.15),
        [
            shine(poly(sheen), 0.16, 1.5)
            for sheen in (
                "-10 80 110 10 110 26 -10 96",
                "-10 104 110 34 110 39 -10 109",
                "-10 150 110 80 110 92 -10 162",
            )
        ],
        line(
            "20 124 34 112 38 98 52 94 60 80; 34 112 48 118 62 112 80 118; 20 124 8 108 10 92 0 84; 20 124 34 134 38 146; 38 98 26 88 24 76",
            "e0ffff",
            (0.9, 0.15),
            smooth=False,
            vol=0,
        ),
        flock("30 36 20 22 24 6", 30, 4, "90e0f0", "bubble", 7),
        rain(120, c="c8f0ff", size=16, angle=-35, a=0.12),
        group(line(spiral(64, 56, 28, 3.2, -70), "ffffff", (0.7, 0.5, 0.3), vol=0), halo="3090b0"),
        shine(oval(73, 30, 16, 7), 0.35, 3),
        figure(
            73,
            30,
            25,
            "f03038",
            "dance",
            skirt=0.35,
            legs="f0e8e8",
            extras=[SKATES, line("0 -80 -16 -76 -30 -82", "ffd060", 5)],
        ),
        thing(
            "-10 -10 50 -10 36 3 16 8 6 26 -10 44; 110 104 96 124 80 140 50 148 40 160 110 160; -10 130 6 140 24 147 30 160 -10 160",
            "ffffff c8e4f4",
            vol=0.35,
            drop=0.9,
        ),
        pebbles((0, 138, 24, 150), 40, "ffffff a8d0e8", 1.4),
        sparks(500, (0, 0, 40, 30), "ffffff", 0.3, 0),
        sparks(500, (60, 120, 100, 150), "ffffff", 0.3, 0),
        flat(star(20, 124, 6, 7, 0.4), "e0ffff"),
        meadow(138, 152, "584838 282028", 40, 14, span=(84, 102)),
        group(
            [
                thing(poly("-1.6 0 -2.2 -27 2.2 -27 1.6 0"), "ffffff 90a8c0", bevel=0.9, metal=0.4),
                thing([limb("-7 -26 0 -27.6 7 -26", 1.8), limb("0 -28 0 -36", 2), oval(0, -37, 2)], GOLD, metal=0.5),
            ],
            20,
            124,
            1,
            -14,
        ),
        sparks(200, c="ffffff", halo=0),
    ],
)
