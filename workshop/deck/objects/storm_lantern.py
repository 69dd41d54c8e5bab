from workshop.deck.objects._animals import owl
from workshop.deck.objects._props import BRASS
from workshop.painter.kit import *

TIN = "c83820 701410"
GLOBE = twin("0 38 8 38! 13 48 15 59 10 72! 0 73", 44)
BARK = ("wood", "140c0c", 2.4, 0.6)

CARD = Recipe(
    description="A red storm lantern burns among the gnarled roots of a dark wood, and an owl watches from a branch.",
    sun=(46, 56),
    light="ffd080",
    shade="201828",
    air="285060",
    steps=[
        sky("081828 184050 305858", 90),
        trunks([18, 34, 58, 72], 84, 5, "081420 102430", 0.1),
        hills(78, 2, "583818 201410"),
        [
            line(p, "684428 483020", w, pattern=BARK, drop=0.7)
            for p, w in (
                ("96 44 82 43 66 38", (6, 4, 1)),
                ("100 -5 97 40 95 66 82 80 60 84", (16, 14, 11, 2)),
                ("0 -5 4 40 6 64 18 78 36 82", (18, 14, 11, 2)),
            )
        ],
        glow(44, 62, 24, "ff9020", 0.9),
        shadow(44, 89, 24),
        line(arc(44, 30, 20, 21, 170, 370)[::4], "a89888", 1, metal=0.5),
        line("36 30 26 32 23 42 23 70 28 80;52 30 62 32 65 42 65 70 60 80", TIN, 3.4, gloss=0.6),
        thing(GLOBE, "ffb840 ffe8a0 ffa830", vol=0.4, gloss=0.8),
        flame(44, 68, 22, "ff7010"),
        line("32 46 44 58 56 69;56 46 44 58 32 69", "583018", 0.5),
        thing(
            twin("0 19 5 20 8 24! 6.4 25! 6.4 32 11 38! 0 39.6", 44),
            TIN,
            gloss=0.6,
            metal=0.3,
            on=[flat(oval(x, 28, 0.9, 1.5), "ffe090") for x in (40, 44, 48)],
        ),
        thing(
            twin("0 70 11 70! 9 75! 17 78 19 87! 0 90", 44),
            TIN,
            gloss=0.6,
            metal=0.3,
            pattern=("rust", "482018", 5, 0.4),
        ),
        dot(54, 80, 2.2, BRASS, drop=0.6),
        [
            line(p, "c88040 583018", (9, 6, 3.6, 0.8), pattern=BARK, drop=1)
            for p in (
                "2 60 12 72 10 84 20 96",
                "-2 78 12 84 24 92 36 91 50 96",
                "98 60 86 70 84 82 70 86 62 96",
                "102 80 88 84 82 96",
                "94 56 80 62 74 74 66 78",
            )
        ],
        group(owl(), 80, 41, 1.05),
        sparks(30, (16, 20, 76, 80), "ffc060", 0.4, 4),
    ],
)
