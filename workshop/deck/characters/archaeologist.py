from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "e4b088",
    width=0.95,
    length=0.98,
    age=0.8,
    plump=-0.3,
    nose=1.1,
    nose_width=0.85,
    red_nose=0.5,
    blush=0.35,
    lashes=0.5,
    lids=(0.75, 0.75),
    brow_lift=(0.1, 0.9),
    brows="a09890",
    brow_weight=0.7,
    smile=0.4,
    smirk=-0.4,
    iris="688898",
    gaze=(-0.3, 0.3),
    lips=0.8,
    lipstick="b05848",
    ears=0.8,
)
HELMET = [
    Piece(
        [Ball((0, -8, -0.6), (8, 6, 9)), Ball((0, -5.4, -0.6), (11, 1, 12.6), 2, nod=-10), Ball((0, -14, -0.6), 1)],
        "f0e0b8",
    ),
    Piece([Drum((0, -8, -0.6), 9.1, 1.6, -0.4, nod=-8)], "885030"),
]
WORN = [
    Piece(
        [
            *both([(5.6, -3, 2), (6.6, 2, -2), (5, 5, -5)], [1.4, 2, 2.4]),
            Ball((0, 4, -9), 3.6),
            Ball((0, -1.6, -3.6), (7.2, 6, 6.4)),
        ],
        "c8c0b8",
        (0, -8, 8),
        4,
        0.5,
    ),
    *HELMET,
]
KHAKI = "c8a860 907038"
IDOL = Face(
    "d0a060",
    length=1.05,
    jaw=1.1,
    lips=1.3,
    nose_width=1.2,
    lids=(0.2, 0.2),
    brows="b88848",
    iris="b88848",
    lipstick="c09050",
    blush=0,
    red_nose=0,
)
HEADDRESS = Piece(
    [Ball((0, -7, -1), (8.6, 5, 8.8)), *both([(7, -5, -1), (10, 6, -1), (8, 14, 0)], [2.6, 3.6, 2.4])],
    "d0a060",
    stripes=("987040", (0, 0.45, 0)),
)

SANDSTONE = "d8a860 a87840"
SPHINX = [
    thing(box(4, 76, 42, 6), "b88850 886030", bevel=0.8, pattern=("brick", "684020", 4, 0.4)),
    thing("-4 77! -2 62 10 59 18 52 34 52 38 64 37 77!", SANDSTONE, pattern=("bands", "986838", 4, 0.3)),
    [thing(limb([x, 63, x + 1, 73, x + 11, 74], (8, 6.4, 5.4), smooth=False), SANDSTONE, drop=0.7) for x in (32, 17)],
    line("28 73 28 76.4; 26 73 26 76.4; 43 73 43 76.4; 41 73 41 76.4", "785028", 0.4),
    group(head(IDOL, 0, 0, 1.05, (14, -4, 0), [HEADDRESS]), 26, 45, dye=("d0a060", 0.5)),
]
BRUSH = [
    line("-7 6 -17 -13", "784020", (2.4, 1.6), drop=0.5),
    thing(
        "-15.6 -13! -18 -11.6! -24 -18! -21.6 -20 -18.6 -21!",
        "583820 b88850",
        vol=0.4,
        drop=0.4,
        on=strands("-18 -12 -25 -19", "-15.6 -13 -18 -22", "f0d8a0 402810", 24, 0.2),
    ),
    line("-15.6 -13 -18 -11.8", "c8c8d0", 1.4),
]

CARD = Recipe(
    description="A sunburnt, grey-haired archaeologist in a pith helmet holds up a skull and a brush in the desert, by a stone sphinx, a snake and a spiral fossil.",
    sun=(-40, 30),
    light="fff4d0",
    shade="805048",
    air="f8d8a0",
    steps=[
        sky("58a8b8 f0e0b0 f8c880", 80),
        thing(
            poly("68 76 88 50 110 76"),
            "e8b870 c89050",
            bevel=0.3,
            fog=0.25,
            on=shade(poly("88 50 60 80 84 80"), 0.6, 0.1),
        ),
        hills(74, 3, "f8d088 d89848", 0.15),
        thing(
            "-5 72! 20 69 50 78 105 84! 105 155! -5 155!",
            "f8d088 d89848",
            vol=0,
            on=shade("20 69! 12 82 26 94 -5 104! -5 72!", 0.45, 0.4),
        ),
        shadow(26, 81, 24, 3),
        SPHINX,
        thing(
            "-5 112! 30 104 70 92 105 96! 105 155! -5 155!", "f0b868 a86028", vol=0, pattern=("wood", "b87038", 5, 0.35)
        ),
        thing(box(4, 138, 46, 14), "b89060 785030", bevel=1.4, pattern=("cracks", "503018", 9, 0.5), drop=0.6),
        gloom(50, 56, 70, 0.7),
        neck(62, 58, FACE.skin, 9),
        cloth(
            "54 74 70 74 84 84 82 116 86 152! 40 152! 44 116 42 86",
            KHAKI,
            "50 134 48 150;74 134 78 150",
            marks=flat(box(30, 126, 70, 5), "583018"),
        ),
        [cloth(box(x, 98, 11, 11, 1), "c8a860") for x in (47, 67)],
        beads("62 96 62 128", "583018", 4, 0.9),
        cloth("53 72 62 77 71 72 70 80 63 85! 66 96! 61 88 56 95! 59 84! 53 80", "c84028 982818"),
        head(FACE, 62, 54, 1.8, (-44, 6, 0), WORN),
        arm(
            "45 90 41 119 29 116",
            KHAKI,
            (12, 11, 7.5),
            hand=[group(SKULL, -11, -15.4, 1.25, 4), hand(CUP, FACE.skin, -88, 66, 1.5, 1.1)],
        ),
        arm("81 90 87 120 68 116", KHAKI, (13, 12, 7.5), hand=[BRUSH, hand(GRIP, FACE.skin, -72, 150, -1.5, 1.1)]),
        shell(17, 131, 9, "f8ecd0 a88050"),
        snake("8 144 20 141 32 144 42 140 34 136 37 129 32 126", "78a048 486828", 3, 200),
    ],
)
