from workshop.deck.objects._animals import crow
from workshop.deck.objects._props import umbrella
from workshop.painter.kit import *

V = View(20, -10, 90, 110)
STEPS = [(10 + index * 13, index * 9) for index in range(5, -1, -1)]

CARD = Recipe(
    description="A red umbrella lies open on wet stone steps in the rain, watched by a crow.",
    sun=(20, 0),
    light="e8f0ff",
    shade="202844",
    air="8898b0",
    steps=[
        fill("303850 485470", ("stone", "181c30", 7, 0.6)),
        flat(box(0, 70, 100, 31), "8090a8 485470", pattern=("stone", "283048", 6, 0.4)),
        [
            V.block(
                -30,
                z,
                138,
                9,
                13,
                "66728c",
                up=up,
                pattern=("rust", "303850", 7, 0.5),
                top=fill("788ca8 c0d0e0", ("rust", "586880", 7, 0.5)),
                front=shade(box(-4, -3, 150, 6), 0.8),
            )
            for z, up in STEPS
        ],
        [V.put(line("0 0 0 -30", "10141e", 1.4), 104, z + 5, up + 9) for z, up in STEPS],
        line([V.at(104, z + 5, up + 39) for z, up in STEPS], "10141e", (1, 2)),
        mist(10, 16, 0.4),
        stain(oval(46, 91, 30, 4), "c03040", 0.5, 1.2),
        shadow(50, 86, 34, 4, 0.6),
        group(umbrella(), 68, 89, 1.72, -32, drop=0.7),
        glow(70, 20, 18, "c8d8ff", 0.6),
        [ripples(x, y, r) for x, y, r in ((20, 91, 8), (78, 92, 9), (52, 94, 5), (88, 70, 5))],
        lighting("9098b8", (42, 56, 50, "907858")),
        group(crow(), 70, 29, -0.9),
        rain(420, size=8, a=0.6),
        sparks(40, (14, 22, 66, 50), "ffffff", 0.4, 0.5),
    ],
)
