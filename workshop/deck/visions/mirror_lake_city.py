from workshop.deck.visions._furnishing import blaze
from workshop.deck.visions._keepsakes import bell, galleon
from workshop.painter.kit import *

TOWERS = ((14, 9, 40), (30, 11, 52), (52, 20, 44), (74, 11, 54), (90, 9, 36))
WINDOWS = [arch(x + dx, -y, 2.8, 6.4) for x, w, h in TOWERS for y in range(6, h - 8, 11) for dx in ((-5, 0, 5) if w > 12 else (0,))]
PALACE = [
    blaze(50, -14, 110, 76, 60),
    thing(box(6, -22, 90, 22), "581820 280c18", bevel=0.5),
    [[thing(box(x - w / 2, -h, w, h), "782028 300c18", vol=0.5), thing(twin("0 -1.5! .14 -1 .56 -.5 .5 0! 0 0", x, -h, min(w, 16) * 1.1), "401020 200810", rim=0.9)] for x, w, h in TOWERS],
    group(flat([*WINDOWS, *(arch(x, -3, 4, 12) for x in (22, 39, 65, 82))], "fff0a0 ffa030"), halo="ff5010"), blaze(30, -26, 8, 22, 8), blaze(76, -16, 9, 24, 10), blaze(52, -30, 14, 20, 12),
]
RUIN = poly("6 0 8 -24 11 -30 14 -22 19 -26 19 -14 24 -12 24 -50 28 -56 32 -52 36 -54 36 -18 42 -14 42 -34 47 -40 50 -31 55 -27 58 -30 62 -18 68 -10 69 -32 73 -38 76 -28 80 -30 80 -12 88 -8 96 -4 96 0")
GAPS = [arch(30, -33, 8.4, 16), arch(30, -12, 3, 8), arch(51, 0, 10, 21), arch(74, -12, 4, 10), arch(13, -5, 4, 11)]
STATUE = [thing(box(-6, -9, 12, 9), "d8d8d8 888890", bevel=0.7), group([thing("-1 -28! -8 -38 -14 -40! -12 -28 -4 -20!", "ffffff"), figure(0, -9, 27, "ffffff", "reach", "ffffff", "e0e0e0", "e0e0e0", 1)], dye=("c0c4c8", 0.6))]

CARD = Recipe(
    description="A grey ruin with a bell tower and a winged statue stands by a lake, whose reflection shows it whole, as a palace on fire; a pale ship sails between the two.",
    tags=tags("reflection fire ruin 1, palace lake mirror .8, statue bell ship .6, grey orange tower water .5, castle angel fog .3"),
    sun=(70, 10), light="f8f0e8", shade="484858", air="b8bcc4",
    steps=[
        sky("687080 a8b0b8 e0e0dc", 66), clouds("30 14 70 10 110 18", 8, "d8dce0 9098a8 788090", 2), hills(54, 5, "8890a0", 0.45, firs=6),
        group([thing(RUIN - Shape(parts=tuple(GAPS)), "787c88 484c58", bevel=0.7, pattern=("stone", "202430", 2.6, 0.5)), group(bell("c8a860 786030"), 30, -48.6, 0.62), vines(42, 60, -28, 20, "586860 303c38", 6, 1.2)], 0, 66),
        inside(box(-5, 67, 110, 90), [sky("f87828 a82018 280818", 150, 67), group(PALACE, 0, 67, 1, 0, -1), sparks(160, (0, 90, 100, 150), "ffc050", 0.4), rain(260, (-10, 67, 100, 150), "ffc880 300818", 12, 0, 0.3)]),
        thing("-5 65 30 64 70 65 105 63 105 68 70 69 30 68 -5 69", "686c70 383c48", vol=0.2), pebbles((0, 64, 100, 68), 70, "a8acb0 585c68", 1.4), mist(62, 4, 0.4),
        group(STATUE, 88, 67, 1.1), ripples(58, 84, 20, "ffe0b0", flat=0.14), group(galleon("9098a0 484c58", "ffffff c8ccd8"), 58, 82, -0.62),
    ],
)
