from workshop.deck.visions._keepsakes import GOLD, crown, quill
from workshop.painter.kit import *

SILVER = "ffffff c8d0e0 8890b0"
SWAN = [
    shadow(0, 1, 26, 3, 0.4),
    line("12 -3 20 -12 14 -26 11 -38 17 -45 23 -42", SILVER, (8, 4.4, 3.4, 4.4), metal=0.4),
    thing("23 -44.6! 33 -38! 22.6 -39.6!", "f08848 c84830"),
    flat(poly("21.4 -43.6 24.4 -44 23.6 -39.6"), "201828"),
    thing("2 -9! -14 -21 -41 -39! -26 -20 -8 -7 6 -3", "e8ecf8 8890b0", bevel=0.8, metal=0.5, drop=0.5),
    thing([ring(15, -1.6, 8, 5, 2.6), limb("0 -8 8 -3.6", 3.4)], GOLD, metal=0.5, drop=0.6),
    thing("6 -11! -10 -11 -48 -8! -28 -1.4 -8 -1.6 4 -5", SILVER, bevel=0.8, metal=0.4, drop=0.6, on=line("-46 -8 -8 -8.6", "7078a0", 0.3)),
    thing([ring(0, 0, 7, 4.6, 2.6).at(15, -14, 1, -25), limb("1 -7.6 8 -11", 3.4)], GOLD, metal=0.5, drop=0.6),
    dot(-1, -7, 1.9, GOLD),
    dot(20.4, -43, 0.7, "100c18"),
    group(crown(), 18, -46.4, 0.42, -8),
]
SLIT = blob("34 110! 20 112 4 110 -8 104! -8 146! 6 128 20 116")

CARD = Recipe(
    description="Crowned silver swans whose wings are scissor blades glide over a pink silk lake, slitting it open on a starry dark that red thread is stitching up.",
    tags=tags("swan scissors 1, lake pink silver .7, thread crown feather .6, needle silk mirror reflection dawn .5, star blade water tree .3"),
    sun=(78, 14), light="fff0e0", shade="584878", air="f8c8c0",
    steps=[
        sky("b898c0 f8b8b0 fff0d0", 26),
        moon(78, 14, 5, spots=0),
        hills(21, 3, "9878a8", 0.4), hills(26, 1, "60507c", 0.15, firs=7),
        water(28, "ffd8c8 d8849c 804878 40305c", 0.9, 0.5),
        [[shine(limb([-10, y, 30, y - 7, 60, y + 2, 110, y - 9], (0.5, y / 22, 0.5)), 0.35, y / 90), shade(limb([-10, y + 4, 30, y - 3, 60, y + 6, 110, y - 5], (0.5, y / 24, 0.5)), 0.3, y / 70)] for y in (44, 58, 76, 98, 126, 148)],
        flat("100 45! 84 46 70 47! 86 48.6 100 52!; 0 63! 12 64.4! 0 69!", "281c48"),
        group(SWAN, 60, 48, -0.32, reflect=0.5),
        group(SWAN, 27, 67, 0.5, reflect=0.5),
        inside(SLIT.at(8, 1), [fill("141038 282060"), sparks(200, r=0.4)], ("ffe0e0", 0.9)),
        line("3 105 8 135; 8 135 12 108; 12 108 17 127; 17 127 21 110; 21 110 25 121; 25 121 36 128 30 138 42 142 52 134", "e82038", 0.75, drop=0.5),
        thing(limb("50 135 72 127", (1.4, 0.1)), SILVER, metal=0.5, drop=0.8),
        ripples(66, 113, 30, "ffe0e0", 3, 0.18),
        group(SWAN, 62, 112, 1.12, reflect=0.4),
        copies(quill(), "72 146 .9 62; 94 76 .5 -80; 44 52 .3 70"),
        meadow(146, 158, "483058 201830", 70, 24, span=(88, 104)),
        gloom(58, 80, 95, 0.5),
    ],
)
