from workshop.deck.visions._keepsakes import GOLD, crown, quill
from workshop.painter.kit import *

SILVER = "ffffff c8d0e0 8890b0"
SWAN = [
    shadow(0, 1, 26, 3, 0.4),
    [thing(leaf(6, -6, 34 - n * 2, -168 + n * 11, 0.13), SILVER, vol=0.4, drop=0.5) for n in range(5, -1, -1)],
    thing(
        [
            limb("14 -4 22 -12 15 -26 11 -38 17 -45 23 -42", (12, 6, 4, 3.6, 5)),
            blob("-30 -9! -8 -11 14 -12 25 -8 21 1 -12 2"),
        ],
        SILVER,
        gloss=0.4,
    ),
    thing("23 -44.6! 33 -38! 22.6 -39.6!", "f08848 c84830"),
    flat(poly("21.4 -43.6 24.4 -44 23.6 -39.6"), "201828"),
    thing(
        "2 -9! -14 -21 -41 -39! -26 -20 -8 -7 6 -3",
        "90a0c0 303858",
        bevel=0.8,
        metal=0.3,
        drop=0.8,
        on=line("-41 -39 -26 -20 -8 -7", "ffffff", 2),
    ),
    thing([ring(14, -3, 6.4, 3.6, 2.2), limb("0 -8 8 -4", 3)], GOLD, metal=0.5, drop=0.6),
    thing(
        "6 -11! -10 -11 -48 -8! -28 -1.4 -8 -3.6 4 -5",
        "8090b8 303858",
        bevel=0.8,
        metal=0.3,
        drop=0.8,
        on=line("-48 -8 -10 -11", "ffffff", 2),
    ),
    thing([ring(0, 0, 6, 3.6, 2.2).at(13.6, -13.4, 1, -25), limb("1 -7.6 8 -11", 3.4)], GOLD, metal=0.5, drop=0.6),
    dot(-1, -7, 1.9, GOLD),
    dot(20.4, -43, 0.7, "100c18"),
    group(crown(), 18, -46.4, 0.42, -8),
]
SLIT = blob("40 112! 22 116 4 116 -10 114! -10 160! 16 160! 22 138 30 122")

CARD = Recipe(
    description="Crowned white swans with scissors for wings glide over a pink silk lake, slitting it open on a starry dark that red thread is stitching up.",
    sun=(78, 14),
    light="fff0e0",
    shade="584878",
    air="f8c8c0",
    steps=[
        sky("b898c0 f8b8b0 fff0d0", 26),
        moon(78, 14, 5, spots=0),
        hills(21, 3, "9878a8", 0.4),
        hills(26, 1, "60507c", 0.15, firs=7),
        water(28, "ffd8c8 d8849c 804878 40305c", 0.9, 0.5),
        [
            [
                shine(limb([-10, y, 30, y - 7, 60, y + 2, 110, y - 9], (0.5, y / 22, 0.5)), 0.35, y / 90),
                shade(limb([-10, y + 4, 30, y - 3, 60, y + 6, 110, y - 5], (0.5, y / 24, 0.5)), 0.3, y / 70),
            ]
            for y in (44, 58, 76, 98, 126, 148)
        ],
        inside(
            "104 46! 86 47 68 47! 86 51 104 59!; 22 67! 10 68 -4 68! -4 80! 8 72",
            [fill("141038 282060"), sparks(400)],
            ("ffe0e0", 0.5),
        ),
        group(SWAN, 60, 48, -0.32, reflect=0.5),
        group(SWAN, 27, 67, 0.5, reflect=0.5),
        inside(SLIT.at(8, 0), [fill("0c0828 282060"), sparks(900, r=0.35)], ("ffe0e0", 0.9)),
        line(
            "2 113 26 150; 8 114 30 142; 16 114 33 135; 24 114 36 129; 36 129 46 128 42 140 50 146 54 137",
            "ff2840",
            0.8,
            drop=0.5,
        ),
        thing(limb("53 138 78 128", (2, 0.2)), SILVER, metal=0.5, drop=0.8),
        ripples(66, 113, 30, "ffe0e0", 3, 0.18),
        group(SWAN, 58, 112, 1.12, reflect=0.3),
        copies(quill(), "62 148 1.1 70; 98 84 .5 -80; 14 44 .4 70"),
        meadow(146, 158, "483058 201830", 70, 24, span=(88, 104)),
        gloom(58, 80, 95, 0.5),
    ],
)
