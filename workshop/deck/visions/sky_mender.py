from workshop.deck.visions._kit import *
from workshop.painter.kit import *

WOMAN = person(
    face("old", "watching"),
    hair("bun", "e8e4e0"),
    Clothes("789080", "585060", skirt=0.85, skirt_colour="585870", flare=6, wind=(-6, 0)),
    "0 -51; 4 -80; 23 -70 9; 22 -101; -2 -3; 4 -3",
    65,
    (62, -24, 0),
    (Hand(PINCH, -10, 110), Hand(PINCH, 10, 60)),
    girth=1.2,
    stoop=1,
)
TEAR = "47 64! 56 48 66 30 82 16 104 2! 104 34! 86 40 68 52"
STOOL = [line("-6 -16 -9 0;6 -16 9 0;0 -16 1 -2;-8 -6 8 -6", "906848", 1.3), thing(box(-9, -18, 18, 2.4, 1), "b08860")]

CARD = Recipe(
    description="An old woman stands on a stool in an empty field and sews up a long tear in the pale sky with red thread. The starry night shows through the gap.",
    sun=(-30, 20),
    light="fff4e0",
    shade="9088a8",
    air="f4ece0",
    steps=[
        sky("d0e0e4 f0ece0 fcecd8", 135),
        shade(limb("47 64 36 52;52 54 42 34;62 34 58 14;60 58 74 72;76 46 94 60", (2, 0.2)), 0.22, 0.9),
        inside(
            TEAR,
            [
                sky("101838 303878", 60),
                sparks(240, (44, 0, 100, 66)),
                flat(oval(88, 24, 4.6) - oval(90, 22.6, 4.2), "fff0c0"),
            ],
            ("fffaf0", 0.9),
        ),
        line("46 61 50 65;48 57 55 62;51 52 59 59;54 47 64 56;57 41 68 53", "c82838", 0.5, drop=0.3),
        hills(134, 1, "d8d0a0 b0b088"),
        meadow(135, 152, "d8d0a0 989868", 700, 3.4),
        group([STOOL, group(model(WOMAN), 0, -18, 0.68)], 27, 142, cast=(1.2, -0.06)),
        line("57 41 56 48 47.5 50.6;46.6 76 50 90 44 112 54 132 66 142;46.6 76 50 70 47 64", "c82838", 0.35),
        line("44 53 50 48", "ffffff a0a8b8", (0.6, 0.15)),
        shadow(69, 144, 4),
        thing(box(65.6, 138.6, 4.6, 5), "c82838", pattern=("bands", "881828", 0.8)),
        thing([oval(68, 138.4, 3.2, 0.8), oval(68, 143.8, 3.2, 0.8)], "d0a870"),
    ],
)
