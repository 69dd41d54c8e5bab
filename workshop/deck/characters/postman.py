from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "f0b89c",
    width=0.92,
    length=1.06,
    jaw=0.88,
    chin=-0.6,
    ears=1.38,
    nose=1.3,
    nose_width=1.25,
    hook=-0.4,
    red_nose=1,
    blush=0.7,
    frown=-1.1,
    brow_lift=(0.7, 0.7),
    lids=(1.05, 1.05),
    gaze=(-0.8, 0),
    iris="6888a8",
    smile=-0.3,
    age=0.35,
    brows="785030",
    mouth=0.85,
)
WORN = [
    fringe_of_hair("886038", 1),
    moustache(FACE, "886038", 2.4, 1.4, 0.7),
    *peaked_cap("485c88", "b83030", -0.3, 3.4),
]
CAPE = "586c9c 303c60"

CARD = Recipe(
    description="A big-eared postman in a slate-blue coat holds out a sealed letter at a snowy red door, with a ginger cat, a street clock and a bag of mail.",
    sun=(130, 40),
    light="ffe0a8",
    shade="485080",
    air="a8c0e8",
    steps=[
        sky("283050 607098 a8b8d0", 110),
        town("0 100 20 96 40 104", 9, "586088 404868", "d8e0f0", 8, 0.3),
        thing(box(58, 0, 44, 150), "887880 584c58", bevel=0.5, pattern=("brick", "383040", 4, 0.6)),
        thing(arch(82, 140, 34, 104), "b82830 701820", bevel=1.4, drop=0.7, pattern=("planks", "501018", 7, 0.6)),
        inside(
            arch(82, 56, 24, 15),
            [fill("ffe090 f8a848"), line("82 56 82 40;82 56 72 44;82 56 92 44", "501018", 0.7)],
            ("fff0d8", 1),
        ),
        glow(82, 50, 18, "ffc060", 0.4),
        edge(oval(84, 72, 3.4), BRASS, 1.1),
        line("16 50 16 130", "202838", 2.2),
        group(clock("384058"), 17, 44, 0.95, halo="ffe0a0"),
        thing("8 38 12 33 18 32 25 35 26 39 17 36", "ffffff"),
        hills(130, 1.5, "ffffff b0c0e0"),
        neck(45, 56, FACE.skin, 11),
        cloth("36 74 54 74 68 86 68 152! 22 152! 20 88", CAPE, "32 118 30 148"),
        beads("46 96 46 146", BRASS, 5, 1.2),
        line("64 82 30 128", "784420", 3.4, vol=0.3, drop=0.6),
        copies(ENVELOPE, "22 122 .9 -50;32 121 .9 20;28 123 .9 -15"),
        thing(box(12, 124, 30, 24, 4), "a06030 603418", drop=0.7, on=line("12 134 27 138 42 134", "381c0c", 0.6)),
        dot(27, 138, 1.6, BRASS),
        cloth(
            "35 70 45 74 55 70 57 79 45 85 33 79;36 80! 43 83! 40 106! 32 104!",
            "e8e0d0 b8b0a8",
            pattern=("bands", "385878", 5, 0.9),
        ),
        head(FACE, 45, 52, 1.8, (12, 2, -6), WORN),
        arm("24 92 12 112 20 122", CAPE, (13, 12, 8), "b83030", hand(GRIP, FACE.skin, 130, 165, 1.4)),
        arm(
            "64 92 68 122 72 110",
            CAPE,
            (13, 12, 8),
            "b83030",
            hand(PINCH, FACE.skin, 8, -15, 1.45, holding=group(ENVELOPE, 4, -16, 1.45, -14)),
        ),
        group(cat("e89040 b86020", "88d060"), 81, 146, 0.85),
        sparks(200, c="ffffff", r=0.5, halo=0.4),
    ],
)
