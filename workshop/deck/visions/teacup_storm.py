from workshop.painter.kit import *

CUP = twin("0 90 35 90! 29 112 14 126 12 131 0 131.5", 50)
SPOON = limb("50 143 84 136", (1, 2)) + oval(46, 143.5, 6, 2.6, -10)

CARD = Recipe(
    description="A storm cloud rains on a flowered teacup, in which a sailing ship heads for a lighthouse.",
    tags=tags(
        "teacup 1, storm ship cloud .8, lighthouse sea red .6, lightning rain spoon porcelain table .5, anchor .3"
    ),
    sun=(18, 40),
    light="ffe4b0",
    shade="50305c",
    air="e8b090",
    steps=[
        fill("7a2c3c a8484c 6a2838", ("trellis", "e89c78", 12, 0.35)),
        glow(30, 70, 50, a=0.45),
        floor(116, "a86c3c", "4a2820", 1.4, boards=True),
        rain(120, (30, 36, 84, 76)),
        clouds("18 36 44 26 84 32", 11, "fff0dc c8a8b8 6c5c88"),
        group(line("50 44 46 52 51 53 45 64", "fff4c0", 0.7, smooth=False), halo="ffe4b0"),
        shadow(55, 134, 44),
        thing(oval(50, 130, 41, 9), "f4ecdc c8c4d0", vol=0.5, drop=0.8),
        line("80 96 93 94 94 107 74 118", "f0e8dc", (3.8, 2.6)),
        thing(CUP, "fff8ea", pattern=("sprig", "2c58a4", 7), gloss=0.4, drop=0.6),
        inside(oval(50, 90, 35, 8), [fill("104c64"), waves(83, 96, "3cb0b0 104c64", 3, 5)], ("e8b858", 1.2)),
        thing("22 91 26 84 33 82 40 86 43 91 32 93", "5c5468 34304c"),
        thing(poly("29 85 30.5 65 33.5 65 35 85"), "fff4e0", pattern=("bands", "c83830", 7)),
        thing(poly("29.5 62 32 58 34.5 62"), "c83830"),
        beam("32 63 100 48 100 70", 0.6),
        glow(32, 63, 7, a=1),
        thing(icon("shooner-sailboat", 62, 79, 27, -10), "fff4dc fff4dc e8d0b0 4a2820", vol=0.5, seam=0.8),
        thing(SPOON, "d8d0c8", metal=1, drop=0.8),
        thing(icon("anchor", 68, 113, 11), "a87828", drop=0.6),
        chain("66 92 68 98 68 108", "a87848", 1.6),
        gloom(46, 84, 70),
    ],
)
