from workshop.deck.objects._props import BRASS, SILVER, chart, gear
from workshop.painter.kit import *

SLIT = blob("70 -6! 112 -6! 134 22 144 62! 92 62! 86 24")
RIBS = ";".join(f"{75 + x * 0.15} -12 {75 + x * 0.75} 18 {75 + x} 63" for x in range(-90, 91, 18))
TUBE = [
    line("-46 0 -30 0", BRASS, 3, metal=0.7),
    thing(box(-36, -4, 14, 8), BRASS, metal=0.7),
    thing(poly("-26 -6.4 44 -9 44 9 -26 6.4"), "f0c868 c08838", metal=0.8),
    thing(
        [box(-27, -7.4, 3, 14.8), box(-4, -8.4, 9, 16.8), box(38, -10.4, 9, 20.8)], "384078 202450", gloss=0.6, drop=0.5
    ),
    line("-20 -11 6 -12", BRASS, 2.6, metal=0.6),
    line("-16 -11 -16 -6;2 -12 2 -8", BRASS, 0.8),
    thing(oval(47, 0, 2.4, 10), "c8e8ff 6890d8", gloss=1),
]
ORRERY = [
    shadow(0, 0, 9),
    line("0 0 0 -20;-6 0 0 -3 6 0", BRASS, 1.3),
    edge([oval(0, -20, 13, 4, -14), oval(0, -20, 8, 2.4, -14)], BRASS, 0.4),
    dot(0, -21, 3.6, "ffc838"),
    dot(-12, -17, 1.8, "48a0d8"),
    dot(8, -23, 1.4, "e05838"),
    glow(0, -21, 9, "ffb040"),
]

CARD = Recipe(
    description="A great brass telescope points through an open dome at the moon and stars, with gears at its mount, a ladder and a chart on the wall.",
    sun=(104, 14),
    light="e0e8ff",
    shade="181848",
    air="5060b0",
    steps=[
        fill("585890 787098", ("boards", "282450", 4, 0.5)),
        line(RIBS + ";-5 26 75 16 155 26;-5 46 75 40 155 46", "c8a068 987048", 1.4, drop=0.7),
        inside(
            SLIT,
            [
                sky("040820 101858 2848a0", 64),
                smoke("84 50 104 30 124 4", 12, "5868c8", 0.35),
                sparks(420, r=0.35),
                flat(
                    [star(x, y, 2.2, 4, 0.25) for x, y in ((86, 6), (98, 12), (135, 52), (110, 52), (104, 4))], "fffbe0"
                ),
                moon(124, 34, 7, spots=0.25),
                hills(60, 2, "141c50"),
            ],
            ("d8b070", 2.6),
        ),
        flat(box(0, 62, 150, 18), "383468", pattern=("stone", "141030", 5)),
        thing(box(0, 60, 150, 3.4), BRASS, bevel=0.6, pattern=("stripes", "483018", 2, 0.6), drop=0.8),
        thing(oval(75, 100, 100, 23), "585098 383070", vol=0, pattern=("boards", "181440", 4, 0.5)),
        edge([oval(70, 92, 46, 9), oval(70, 92, 40, 7.4)], BRASS, 0.5),
        plane("5 27 36 25 35 53 4 57", 40, 34, chart(40, 34), clip=False),
        shadow(62, 93, 24),
        thing(twin("0 52 6 52! 7 78 14 88 17 92! 0 95", 68), "485090 282c60", gloss=0.5),
        gear(79, 70, 9, "e09058 a05828", 12),
        gear(63, 62, 14, BRASS, 18),
        group(TUBE, 66, 48, 0.95, -30, drop=0.7),
        gear(68, 48, 5, SILVER, 10),
        line("116 56 128 92", "805830", 1.4),
        group(ladder("108 94 113 54", 9, "e0b070"), cast=(-0.7, 0.15)),
        group(ORRERY, 22, 95, 1.05),
        lighting("9090c0", (90, 40, 52, "807850"), (20, 62, 32, "c08830")),
    ],
)
