from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "a06c44",
    length=0.95,
    jaw=1.05,
    nose=0.7,
    nose_width=1.2,
    nose_length=0.9,
    lips=1.3,
    lashes=0.7,
    lids=(0.8, 0.8),
    slant=0.5,
    frown=0.8,
    brow_weight=0.8,
    brows="140c0c",
    iris="482810",
    gaze=(0.7, 0),
    smile=-0.1,
    ears=0.85,
    eyes=1.08,
    lipstick="783030",
)
WORN = [
    Piece([*scalp(0.4), Ball((0, -12.5, -3), (7, 5, 6.5))], "281c1c", (0, -4, 4), 1.4, 1.4),
    Piece([Ball((0, -6.6, -0.4), (7.9, 2.6, 8.8), nod=-20)], "d83820", stripes=("f8a838", (0.4, 0.3, 0))),
    Piece(hoop((7, 4.6, 0.6), 1.4, 0.22), "f8c858", gloss=1),
]
SHOE = thing(limb("-3 -5 -4.6 0 -3 4 0 5 3 4 4.6 0 3 -5", 2), "c0b8b0 787078", drop=0.8)

CARD = Recipe(
    description="A muscular, dark-skinned blacksmith shoulders her hammer over a glowing blade on the anvil, with the forge's fire, chains, a cartwheel and horseshoes.",
    sun=(-40, 90),
    light="ffdca0",
    shade="402830",
    air="8090c0",
    steps=[
        fill("482420 281414", ("brick", "140a0c", 5, 0.7)),
        group(wheel("a87040 684020", 10), 86, 60, 1),
        chain("31 0 31 52;12 20 12 48", "988880", 3.4),
        copies(SHOE, "78 32 1.1 8;21 34 1.1 -6"),
        inside(
            arch(14, 112, 36, 62),
            [
                fill("280808"),
                glow(14, 106, 26, "ff5010", 1),
                [
                    thing(
                        blob("0 0 -5 -6 -3 -16 -4 -24 2 -36! 1 -26 5 -16 3 -10 5 -5").at(x, 114, size), c, vol=0, rim=0
                    )
                    for x, size, c in (
                        (5, 1.3, "d83010 f88020"),
                        (24, -1.2, "d83010 f88020"),
                        (15, 1.6, "e84810 ffa830"),
                        (9, -0.9, "ffa830 fff0a0"),
                        (18, 1, "ffb840 fff0a0"),
                    )
                ],
            ],
            ("784838", 3),
        ),
        glow(14, 100, 36, "ff8020", 0.5),
        flesh(
            [
                *shoulders(53, 73, 20, 6.2),
                Ball((33, 83, 0), 7.4, 2),
                Ball((73, 83, 0), 7.4, 2),
                Ball((28, 97, 0), (6.2, 12, 6), 1.2, tilt=20),
                Ball((80, 97, 0), (6.2, 12, 6), 1.2, tilt=-22),
                Rod((25, 104, 0), (21, 110, 0), 5, 5, 1),
                Rod((83, 104, 0), (87, 113, 0), 5, 5, 1),
            ],
            FACE.skin,
        ),
        cloth("36 75! 42 73! 46 84 60 84 65 73! 71 75! 71 96 74 152! 32 152! 36 96", "d8c8a8 988868"),
        cloth("41 90! 66 90! 69 108 76 152! 30 152! 38 108", "884820 482410", "46 106 42 130;62 106 66 130", gloss=0.2),
        line("42 91 44 72;65 91 63 72", "683818", 2),
        beads("43 93 64 93", BRASS, 2, 1.2),
        head(FACE, 53, 50, 1.85, (-22, 5, -3), WORN),
        line("70 108 84 64", "c89058 885828", 3, drop=0.6),
        thing(box(-10, -5, 20, 10, 1).at(83, 66, 1, 18), "b0b0b8 585868", bevel=1.2, metal=0.4, drop=0.7),
        flesh([Rod((87, 113, 0), (80, 104, 4), 5.2, 2.7)], FACE.skin),
        group(hand(GRIP, FACE.skin, -50, 160, -1.5, 1.1), 80, 104),
        thing(
            "8 128! 84 128! 84 136! 68 139 66 146 74 152! 32 152! 40 146 36 138 20 135",
            "686878 282830",
            bevel=1.2,
            metal=0.3,
            drop=0.8,
        ),
        group(
            thing("44 124! 72 123! 82 126! 72 128.4! 44 128!", "f86818 ffe890 fff8d0", angle=0, bevel=0.6),
            halo="ff8020",
        ),
        line("38 126 44 126;44 121 44 131", "383038", 2.2),
        flesh([Rod((21, 110, 0), (25, 120, 4), 5, 2.5)], FACE.skin),
        group(hand(GRIP, FACE.skin, 112, 165, 1.5, 1.1), 25, 120),
        sparks(70, (40, 96, 94, 130), "ffc050", 0.45),
    ],
)
