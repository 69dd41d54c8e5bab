from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "e8b894",
    width=0.98,
    length=0.9,
    jaw=0.85,
    age=1,
    plump=-0.4,
    nose=1.5,
    nose_length=1.1,
    nose_width=1.15,
    ears=1.2,
    brows="f0e8dc",
    brow_weight=1.4,
    brow_lift=(1, 0),
    lids=(1.15, 0.55),
    eyes=1.1,
    iris="689078",
    gaze=(-0.6, 0.2),
    smile=0.5,
    lips=0.5,
    smirk=-0.5,
)
LENS = Piece(
    [*hoop((-2.9, 0, 7.9), 2.5, 0.32, 1, -0.5), *rods([(-4.5, -2.2, 8), (-5, -5, 5.8)], [0.25, 0.25])],
    "e8b048",
    gloss=0.9,
)
WORN = [fringe_of_hair("f0e8dc", 1.8), LENS]
JACKET = "503830 382420"
TWEED = ("plaid", "a07850", 4, 0.35)

CARD = Recipe(
    description="A stooped, bald old clockmaker with a lens over one eye holds up a pocket watch, among wall clocks, cogs, a key and a watching owl.",
    sun=(-30, 70),
    light="ffdc98",
    shade="60382c",
    air="f0b060",
    steps=[
        fill("b06c24 784018 482410", ("planks", "402010", 12, 0.5)),
        glow(24, 70, 45, "ffc060", 0.6),
        line("46 26 44 44;16 62 18 80", BRASS, 0.7),
        copies(clock(), "47 19 1.1;14 56 .8 70;88 62 .7 200"),
        thing(poly("16 32 27 21 38 32 36 32 36 47 18 47 18 32"), "583018", bevel=1, drop=0.7),
        group(clock("a03820", "0 -6 0 0 3 2"), 27, 38, 0.75),
        thing(box(62, 40, 36, 2.4), "583018", bevel=0.5, drop=0.8),
        group(owl("a87848 684028"), 75, 39, 0.72),
        gloom(30, 56, 70, 0.7),
        looming(
            [
                cloth("42 88 60 70 80 72 92 90 94 135! 40 135! 37 104", JACKET, "70 70 80 82 84 100", pattern=TWEED),
                cloth("48 98! 68 98! 76 135! 42 135!", "386050 203830", "54 104 52 120;66 102 68 120"),
                line("49 99 47 86;67 99 72 80", "386050", 2),
                line("54 108 53 116;58 106 58 116;62 109 61 116", SILVER, 1),
                cloth(box(51, 113, 14, 9, 1), "487060"),
                collar(54, 88, tie="a02820", turn=8),
                head(FACE, 56, 66, 2.13, (-17, 6, -6), WORN),
            ],
            14,
            4,
            0.7,
        ),
        thing(box(0, 128, 100, 24), "a86830 583018", pattern=("wood", "482410", 3, 0.5), bevel=1, drop=0.8),
        arm(
            "42 96 28 124 18 102",
            JACKET,
            (12, 11, 7.5),
            "f0e0c0",
            hand=hand(PINCH, FACE.skin, 2, -60, -1.51, 0.9),
            pattern=TWEED,
        ),
        chain("24 92 28 95 30 100", BRASS, 1.4),
        group(clock(), 31, 108, 0.85, halo="ffc860"),
        arm(
            "84 88 90 124 68 130",
            JACKET,
            (14, 12, 8),
            "f0e0c0",
            hand=hand(REST, FACE.skin, -98, 165, -1.51, 0.9),
            pattern=TWEED,
        ),
        [
            thing(cog(x, y, r) - oval(x, y, r * 0.3), BRASS, bevel=0.5, drop=0.8)
            for x, y, r in ((14, 136, 8), (27, 140, 5.5), (37, 134, 4), (86, 141, 6))
        ],
        thing(
            ring(55, 140, 2.6, w=1.3) + limb("58 140 73 140", 1.4) + box(68, 140, 1.6, 3.4) + box(71.5, 140, 1.6, 3.4),
            SILVER,
            drop=0.8,
        ),
        gloom(44, 80, 80, 0.6),
    ],
)
