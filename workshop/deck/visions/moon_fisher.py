from workshop.deck.visions._bestiary import goldfish
from workshop.deck.visions._wildlife import cat
from workshop.painter.kit import *

STONE = "a8b0d0 5860a0"

CARD = Recipe(
    description="An angler on a tall ladder hooks the crescent moon out of a stone well, as goldfish leap and a white cat sits by a rope and bucket.",
    sun=(52, 70),
    light="fff4c8",
    shade="283078",
    air="3850a0",
    steps=[
        sky("080c30 203078", 30),
        sparks(70, (0, 0, 100, 24)),
        plane("-10 34 110 34 190 152 -90 152", 150, 170, fill("141c50 283478", ("stone", "0c1238", 8, 0.8))),
        town("-5 37 50 33 105 39", 9, "384898 303c88", "141848 1c2058", 34, 0, 12, 0.4),
        mist(39, 6, 0.5),
        shine(oval(58, 104, 46, 34), 0.3, 9, "a8c0ff"),
        shade(oval(60, 132, 36, 14), 0.9, 3),
        thing(box(28, 108, 64, 18) + oval(60, 126, 32, 19), "8890c0 484c88", pattern=("stone", "101438", 6)),
        thing(
            oval(60, 108, 33, 21),
            STONE,
            bevel=1,
            on=[group(around([line("0 24 0 34", "283068", 0.5)], 0, 0, 20), 60, 108, 1, 0, 0.64)],
        ),
        inside(
            oval(60, 108, 25, 15),
            [
                fill("283070", ("stone", "101438", 4)),
                flat(oval(60, 114, 24, 14), "102070 3868d0"),
                sparks(50, (36, 100, 84, 124)),
                ripples(60, 112, 22, "c8e0ff", 5, 0.5),
            ],
        ),
        strands("48 88 50 100 52 112", "72 88 69 100 68 112", "d8ecff 88b8f8", 36, 0.4, 0.6),
        glow(60, 72, 50, "b8d0ff", 0.5),
        group(
            thing(
                oval(0, 0, 21) - oval(9, -7, 17.4),
                "fffce0 ffe898",
                vol=0.35,
                pattern=("dots", "e0c070", 5, 0.5),
                on=[line("-16 0 -13.6 2 -11 1;-8 12 -5 13.6 -2.6 13", "987840", 0.5), tint(-12, 7, 3, "f8a878")],
            ),
            60,
            74,
            halo="fff4c8",
        ),
        shadow(13, 141, 11, 2.4),
        line("28 122 27 48", "885838", 1.6),
        ladder("12 140 17 94 22 46", 9, "e0b078"),
        line("17 46 28 46", "e0b078", 2.4),
        figure(
            22,
            53,
            36,
            "e85038",
            "sit",
            legs="d8c090",
            extras=[thing(oval(2, -73, 13, 3) + oval(2, -76, 6.6, 5), "f8d870")],
        ),
        line("24 45 38 22 52 17 60 26", "f0d8a0", (1, 0.3)),
        line("60 26 58 49", "ffffff", 0.3),
        line("58 48 58 55 55.6 57 54 54.4", "c8d0e8", 0.8, drop=0.5),
        copies(goldfish(), "82 90 .62 -50; 42 101 -.5 50; 88 62 .45 -10; 72 108 .4 30"),
        flock("60 112 78 96 86 76", 26, 1.6, "d8ecff", "bubble"),
        rope("42 122 38 132 44 144 58 147 70 146 80 140", "d8b880", 1.5),
        thing(
            "78 134! 92 134! 90 146! 85 147.6 80 146!",
            "b88048 684028",
            pattern=("stripes", "382018", 2.4, 0.5),
            drop=0.8,
        ),
        inside(oval(85, 134, 7, 3), [fill("3868d0"), flat(star(85, 134, 2.4), "fff4c8")], ("c8c8d8", 0.8)),
        shadow(26, 147, 9, 2),
        group(cat("fff0e0 c8b8c0", "50b868"), 26, 147, 1.2),
        lighting("b8c0e0", (58, 92, 58, "807850")),
    ],
)
