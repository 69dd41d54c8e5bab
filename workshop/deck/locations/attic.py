from workshop.deck.locations._furniture import trunk
from workshop.deck.objects._animals import moth
from workshop.deck.objects._props import GOLD, cage, drum, spool, top_hat
from workshop.painter.kit import *

V = View(70, 50, 102, 80)
BOARDS = fill("a87840 785028", ("boards", "301c10", 8))
FORM = [
    shadow(0, 0, 16),
    line("0 -20 0 -4;-9 0 0 -5 9 0", "482818", 1.8),
    curtain("-6 -38! 6 -38! 13 -26 17 -9! 8 -11 2 -7 -6 -10 -17 -8! -13 -26", "fff0d8 b89878", 6),
    thing(
        twin("0 -64 2.4 -64! 2.8 -60 10 -57 9 -52 9 -48 5.4 -39 7 -35! 0 -33"),
        "e8c8a0 c8a078",
        on=line("0 -60 0 -33;-6 -58 -5 -48 -3 -36;6 -58 5 -48 3 -36", "785030", 0.25),
    ),
    dot(0, -65.6, 2, "583018"),
    line("-8 -57 0 -50 7 -42 -5 -38 4 -30 -4 -16 -14 -2 -26 2 -34 -1", "e02028", 0.65),
]
SUNNY = [fill("fffbe0 ffe090"), line("70 20 70 60;50 38 90 38", "684020", 1.1), edge(oval(70, 38, 5), "684020", 0.8)]

CARD = Recipe(
    description="A round window lights a dusty attic with a dress form trailing red thread, trunks, a hat, an empty birdcage, cobwebs and moths.",
    sun=(70, 30),
    light="fff0c0",
    shade="402828",
    air="c8a068",
    steps=[
        fill("584020"),
        flat(poly("70 0 136 80 4 80"), "a07848", pattern=("brick", "483018", 3, 0.6)),
        inside(oval(70, 38, 12), SUNNY, ("785028", 2.6)),
        V.level(-50, -5, 240, 85, fill("b88850", ("planks", "382010", 10))),
        plane(
            [V.at(70, -50, 126), V.at(70, 80, 126), V.at(-40, 80), V.at(-40, -50)],
            110,
            160,
            [BOARDS, shade(box(-9, -9, 200, 200), 0.3)],
        ),
        plane(
            [V.at(70, 80, 126), V.at(70, -50, 126), V.at(180, -50), V.at(180, 80)],
            110,
            160,
            [BOARDS, shade(box(-9, -9, 200, 200), 0.45)],
        ),
        [
            V.put(
                line(
                    "-108 0 0 -124 108 0;-26 -96 26 -96",
                    "684024",
                    6,
                    smooth=False,
                    pattern=("wood", "281408", 3, 0.5),
                    drop=0.9,
                ),
                70,
                z,
            )
            for z in (78, 44, 16)
        ],
        shine(oval(66, 90, 20, 5), 0.6, 1),
        trunk(V, 84, 62, 34, 18, "586848"),
        group(
            [flat(box(-9, -24, 18, 24), "483828"), edge(box(-9, -24, 18, 24), GOLD, 2, metal=0.5)],
            46,
            79,
            0.8,
            8,
            drop=0.7,
        ),
        trunk(V, 2, 8, 42, 22, "984028", turn=8),
        trunk(V, 8, 14, 30, 13, "386068", 22, -6),
        group(top_hat(), 29, 62, 0.95, -6),
        group(FORM, 104, 95, 0.98, cast=(1, 0.2)),
        group(spool("e02028 a01020"), 68, 96, 0.8),
        thing(drum(11, 12).at(134, 97), "e8c8b0", pattern=("stripes", "b05050", 4), drop=0.8),
        thing(drum(11.8, 2.4).at(134, 86), "c87868", vol=0.3, drop=0.6),
        group(cage(), 134, 84, 0.95, drop=0.6),
        beam("70 26 82 38 86 92 46 92 58 38", 0.45, soft=1.6),
        lighting("907880", (70, 50, 62, "b09858"), (134, 72, 24, "605030"), (22, 64, 26, "504030")),
        cobweb(22, 20, 30, -50, 130),
        cobweb(122, 22, 26, 40, 230),
        sparks(130, (50, 30, 90, 92), r=0.22),
        copies(moth("fff4dc d8b888"), "52 44 .5 30;86 24 .4 -30;78 62 .34 -10"),
    ],
)
