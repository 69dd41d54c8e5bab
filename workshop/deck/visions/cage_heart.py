from workshop.deck.visions._keepsakes import GOLD, key, quill, top_hat
from workshop.deck.visions._trinkets import blaze
from workshop.painter.kit import *

CLOTH = "287858 0c3828"
HALF = [
    thing(
        "8 -40! 22 -35 36 -30 40 -16 34 20 36 50 44 84! 12 84! 17 46 24 24 23 -8 13 -26",
        CLOTH,
        drop=0.9,
        pattern=("folds", "082018", 12, 0.4),
    ),
    thing("8 -42! 18 -38! 24 -28! 20 -25! 30 -20! 25 6! 19 -14 9 -28", "184030 081810", bevel=0.7, drop=0.7, gloss=0.3),
    [dot(x, y, 1.6, GOLD, drop=0.6) for x, y in ((28, 12), (27.4, 24), (24, 36), (21, 47))],
]
CAGE = twin("0 -24 13 -19 21 -4 22 14 22 34! 0 37")
BODY = [
    flat(twin("0 -40 24 -30 30 84! 0 84"), "180808 100808"),
    thing(box(-18, 40, 36, 50), "383030 181414", pattern=("stripes", "080808", 3)),
    glow(0, 14, 22, "c02808", 0.8),
    blaze(0, 34, 35, 54),
    pebbles((-18, 31, 18, 35), 26, "ff8030 401008", 2),
    [edge(CAGE.at(0, 0, width, 0, 1 / width), "e8b048 683008", 0.85) for width in (1, 0.8, 0.5, 0.17)],
    line("-21 -2 0 1 21 -2;-22 26 0 29 22 26", GOLD, 1.3),
    line("-23 35 0 38 23 35", GOLD, 4, metal=0.6),
    thing(box(-3.6, 24, 7.2, 8, 1), GOLD, bevel=0.5, on=flat(oval(0, 27, 1.2) + poly("0 27 1 30.6 -1 30.6"), "201008")),
    mirrored(HALF),
    thing(twin("0 -40 9 -45! 10 -38 0 -30!"), "fff8e8"),
    flat(oval(0, -44, 9, 2.8), "180c08"),
    edge(oval(0, -44, 9, 2.8), "fff8e8", 1),
    thing(poly("-8 -36 8 -28 8 -36 -8 -28") + oval(0, -32, 1.8), "c02830", drop=0.6),
    line("-34 -24 -44 4 -46 44 -44 76", CLOTH, (16, 14, 12), drop=0.8),
    line("35 -24 47 14 42 44 30 54", CLOTH, (16, 14, 12), drop=0.9),
    line("25 50 32 60", "fff8e8", 3.4),
    group(key(), 2, 57, -1.35),
    thing(
        [oval(21, 58, 7, 5.6, -20), limb("20 54 14 53 11 56;18 57 12 59;19 60 13 63;21 62 17 65", (3.2, 2.6))],
        "fffcf0 d8d0c0",
        drop=0.8,
    ),
]

CARD = Recipe(
    description="A headless frock coat under a floating top hat opens on a golden birdcage with a fire inside, and holds the key as feathers fall.",
    sun=(50, 78),
    light="ffc878",
    shade="204038",
    air="407858",
    steps=[
        fill("98a868 c0c080 506840", ("trellis", "486038", 13, 0.55)),
        inside(
            arch(86, 66, 20, 60),
            [
                sky("102030 386068", 60),
                tree(90, 70, 48, "081414"),
                line("86 0 86 70;70 28 100 28;70 48 100 48", "d8d0a0", 0.9),
            ],
            ("d8d0a0", 2),
        ),
        gloom(60, 30, 80, 0.8),
        group(BODY, 46, 80, 1, -5, drop=0.9),
        smoke("42 36 46 30 42 23 46 16", (9, 13), "383030", 0.75),
        sparks(40, (34, 18, 56, 38), "ffa030", 0.35),
        group(top_hat(), 47, 23, 1.2, 14, drop=0.7),
        copies(quill("ffb030 e03820"), "20 36 1.1 -25; 84 140 1 20; 10 146 1 40"),
    ],
)
