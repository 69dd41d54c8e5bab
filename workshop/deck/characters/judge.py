from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "e4a890",
    width=1.14,
    length=1.04,
    plump=0.7,
    jowls=0.9,
    age=1,
    nose=1.25,
    nose_width=1.3,
    hook=0.6,
    frown=1.4,
    brow_weight=1.6,
    brows="888080",
    lids=(0.65, 0.65),
    eyes=0.92,
    smile=-1.5,
    lips=0.65,
    red_nose=0.7,
    blush=0.6,
    iris="586068",
    gaze=(-0.2, -0.3),
    ears=0.6,
)
ROLLS = [
    Rod((s * 7.6, y, 1.8), (s * (10 + y * 0.08), y + 0.3, -1), 1.55, 1.55, 0.1)
    for s in (-1, 1)
    for y in range(-5, 20, 3)
]
WORN = [Piece([*parted(0.9), *ROLLS], "e8e0d4", (0, -6, 9), 1.6, 0.5)]
ROBE = "b02028 601018"

CARD = Recipe(
    description="A jowly, scowling judge in a long white wig, a red robe and a gold chain points a quill over a great book and a sealed letter, with an empty birdcage behind.",
    sun=(140, 10),
    light="ffe4c0",
    shade="482838",
    air="d08870",
    steps=[
        fill("58201c 301010", ("planks", "180808", 14, 0.7)),
        thing(arch(54, 130, 56, 116), "782820 401010", bevel=2, pattern=("net", "280808", 9, 0.6), drop=0.8),
        glow(20, 50, 20, "e88850", 0.5),
        line("17 10 17 32", BRASS, 0.4),
        group(cage(), 17, 32, 0.9),
        cloth("40 66 68 66 88 82 98 130! 10 130! 20 82", ROBE, "30 96 28 126;78 96 82 126"),
        cloth("40 68 68 68 86 82 80 94 54 100 28 94 22 82", "fff4e4 d8c8b8", pattern=("dots", "201418", 6, 1)),
        chain("32 84 40 104 54 110 68 104 76 84", BRASS, 3.6),
        thing(star(54, 114, 5.6, 8, 0.65), BRASS, metal=0.6, drop=0.6),
        thing("53 70! 48 92! 53.4 92! 54 76! 54.6 92! 60 92! 56 70!", "fffcf4", vol=0.3, drop=0.7),
        head(FACE, 54, 51, 1.9, (-5, 11, 0), WORN),
        thing(box(0, 127, 100, 24), "683020 381410", bevel=1, drop=0.8, pattern=("wood", "280c08", 3, 0.4)),
        thing(poly("24 124 70 124 76 143 16 143"), "402818", drop=0.7, vol=0.2),
        thing(
            "26 122! 38 120 47 123! 57 120 68 122! 73 140! 58 138 46 141! 34 138 19 140!",
            PAPER,
            bevel=1,
            on=[line([22, y, 36, y - 2, 46, y, 58, y - 2, 70, y], "907858", 0.3) for y in range(126, 139, 2)]
            + [shade(box(45.6, 120, 2, 22), 0.8, 0.6)],
        ),
        arm(
            "24 92 10 122 22 122",
            ROBE,
            (16, 16, 13),
            "fff4e4",
            [plume("12 6 6 -14 -4 -32", "fff8f0 d0c8c8", 6), hand(PINCH, FACE.skin, 68, 130, 1.55, 1.15)],
        ),
        group(ENVELOPE, 82, 138, 1.15, 12),
        arm("84 92 96 118 84 122", ROBE, (16, 16, 13), "fff4e4", hand(GRIP, FACE.skin, -95, 165, -1.55, 1.15)),
        gloom(52, 68, 80, 0.6),
    ],
)
