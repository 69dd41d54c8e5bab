from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "e8b08c",
    width=1.12,
    age=0.9,
    nose=1.2,
    nose_width=1.35,
    brows="e8e4dc",
    brow_weight=1.6,
    frown=0.7,
    lids=(0.75, 0.5),
    iris="5890b0",
    red_nose=0.7,
    gaze=(0.3, 0),
)
WORN = [
    beard(FACE, "e8e4dc", 4, 5.6),
    moustache(FACE, "f4f0e8", 4, 2, 1),
    fringe_of_hair("d8d4cc"),
    *peaked_cap("f0ece0", "182448", 1.4, 2.2),
]
COAT = "2c4480 182448"

CARD = Recipe(
    description="A white-bearded captain in a navy coat smokes a pipe at the ship's wheel, with rigging, an anchor and a sailing ship on the stormy sea behind him.",
    sun=(-40, 0),
    light="fff0d0",
    shade="38487c",
    air="88b0d0",
    steps=[
        sky("182848 406890 c8d0c0", 80),
        clouds("0 30 30 16 60 20 100 34", 10, "98b0c8 506890 283858"),
        waves(72, 120, "4890a8 143858", 4, 8),
        thing(icon("shooner-sailboat", 17, 63, 23, -9), "fff4dc e8d8b8 382828", vol=0.4, seam=0.8),
        rope("76 0 82 110;88 0 98 110;79 52 93 54;80 68 94 70;78 36 91 38", "c8a870 907040", 1.3),
        thing(box(0, 104, 100, 50), "784828 382018", pattern=("boards", "281410", 7), bevel=1),
        cloth("44 66 66 66 86 77 94 110 92 152! 22 152! 20 104 26 78", COAT, "40 96 44 112 40 130;74 94 70 110 74 130"),
        thing("44 68! 68 68! 56 100!", "e8e0c8", pattern=("stripes", "a8a088", 1.6, 0.5)),
        cloth(
            "42 64! 34 76! 40 79! 37 84! 56 104! 47 80;69 64! 79 76! 73 79! 76 84! 56 104! 65 80",
            "385498 203060",
            vol=0.5,
        ),
        beads("46 104 46 126;66 104 66 126", BRASS, 3, 1.7),
        head(FACE, 55, 47, 2.01, (-20, 2, -3), WORN),
        line("46.5 61.5 42 63.5 38 67 34 67", "281818", (0.9, 1.4, 2.4), gloss=0.5),
        thing(twin("0 -4 3 -4! 3.2 1 2 3.4 0 4", 33, 65), "a05828 502414", gloss=0.5),
        glow(33, 61, 3, "ff8030", 1),
        smoke("33 60 28 52 32 44 24 36 28 24", (1.5, 9), a=0.75),
        group(wheel("b87038 784020", 8, 7), 46, 140, 1.45, 22),
        arm("27 84 14 108 24 113", COAT, (17, 15, 11), BRASS, hand(GRIP, FACE.skin, 75, 165, 1.79, 1.15)),
        arm("84 85 92 116 72 121", COAT, (17, 15, 11), BRASS, hand(GRIP, FACE.skin, -70, 165, -1.79, 1.15)),
        thing(icon("anchor", 76, 96, 15, -8), BRASS, vol=0.4, drop=0.4),
        gloom(48, 62, 90, 0.5),
    ],
)
