from workshop.deck.visions._keepsakes import note, top_hat
from workshop.deck.visions._wildlife import crow, flying_crow
from workshop.painter.kit import *

STRAW = "ffe890 c89030"
MASK = [
    thing(
        twin("0 -3 5 -5 12 -7! 10 0 5 3.6 0 2") - oval(-4.6, -0.8, 2.4, 1.4, 15) - oval(4.6, -0.8, 2.4, 1.4, -15),
        "ffffff e0d8c8",
        drop=0.7,
        gloss=0.3,
        on=line("-11 -6 -5 -4 0 -2 5 -4 11 -6", "d02838", 0.9),
    ),
    thing("-1.6 -1! 2 -1 12 7! 0 3!", "ffffff d8c8b0", drop=0.6),
]
SCARECROW = [
    line("0 0 0 -70", "684828 302018", 3),
    strands("-9 -36 -12 -26 -14 -18", "9 -36 12 -26 15 -18", STRAW, 90, 0.4),
    thing(
        "-10 -50! -14 -36 -30 -24! -22 -24! -28 -14! -14 -22! -4 -36!; 10 -50! 12 -34 8 -16! 4 -24! 0 -20! 2 -40!",
        "382838 181020",
    ),
    strands("-26 -72 -30 -78 -39 -82", "-24 -74 -26 -80 -25 -88", STRAW, 40, 0.4),
    strands("27 -80 28 -86 26 -93", "29 -77 35 -81 41 -82", STRAW, 40, 0.4),
    line("31 -82 46 -106", "fff8e8", (1.1, 0.4), drop=0.6),
    thing(
        limb("-8 -62 -21 -60 -27 -74; 8 -63 21 -66 29 -79", (9, 7, 8), smooth=False)
        + blob("-11 -67! 11 -67! 9 -50 13 -32! 7 -36! 3 -30! -2 -36! -8 -30! -13 -34! -9 -50"),
        "f8ecd0",
        pattern=("stripes", "c02028", 4.4, 0.95),
        drop=0.6,
        on=[
            flat(box(-9, -46, 6, 6), "305870"),
            flat(poly("-4 -67 0 -50 4 -67"), "201828"),
            rope("-11 -48 0 -46 11 -48", "b88840"),
        ],
    ),
    strands("-3 -70 -9 -68 -13 -64", "3 -70 9 -68 13 -65", STRAW, 40, 0.4),
    strands("-6 -86 -12 -82 -15 -72", "6 -86 12 -82 15 -73", STRAW, 90, 0.4),
    thing(
        oval(0, -77, 8.4, 9.6),
        "d8b078 a07848",
        pattern=("net", "684828", 0.9, 0.3),
        on=[
            flat(box(-8, -83, 16, 5), "100808"),
            line("-5 -73 0 -70.6 5 -73; -3.4 -73.4 -4 -70.6; -1 -72.4 -1 -69.4; 1.6 -72.4 2 -69.6", "301810", 0.45),
        ],
        drop=0.6,
    ),
    group(MASK, 0, -79.4, 0.95),
    group(top_hat(), -1, -85.6, 1.25, -6),
]

CARD = Recipe(
    description="A scarecrow in a striped coat, a beaked mask and a top hat raises his baton over a tilted wheat field, conducting a whirl of crows and notes in a stormy yellow sky.",
    sun=(60, 56),
    light="fff4b0",
    shade="403838",
    air="d8c050",
    steps=[
        fill("484830 a89830 e8c840"),
        glow(54, 58, 60, "fff090", 1),
        smoke(spiral(54, 56, 78, 1.6, 200), (26, 14, 3), "383830", 0.6),
        clouds("-10 12 30 0 110 4", 12, "a09850 484838 282828", 2),
        flock(spiral(54, 56, 56, 1.3, 30)[::-1], 170, 5, "181820 282830", "bird", 4),
        group(
            [
                hills(0, 2, "686838", 0.3),
                town("22 2 44 2", 4, "887850", "383028", 5, 0.3, 3),
                hills(5, 1, "e8b838 785018", depth=40),
                meadow(6, 50, "ffe070 c88828 583410", 3000, 10, lean=0.4, span=(-70, 70)),
            ],
            50,
            116,
            1,
            -14,
        ),
        group(SCARECROW, 52, 142, 1.08, -11),
        copies(flying_crow(), "84 76 -1.6 30; 14 30 1.2 -30; 66 12 1 15"),
        copies(flying_crow(-0.8), "88 44 .9 70; 80 104 -1.1 -10"),
        copies(note("181418"), "72 56 1.2 10; 44 14 1.1 -15; 68 88 1.3; 12 94 1.2 -20; 88 22 1 20"),
        meadow(146, 162, "b88020 38200c", 420, 20, lean=0.3),
        group(crow(), 14, 146, 1.2),
    ],
)
