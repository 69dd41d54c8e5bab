from workshop.deck.visions._furnishing import open_hand
from workshop.deck.visions._keepsakes import bell, letter, quill
from workshop.painter.kit import *


def glove(beat: float) -> Steps:
    """Two gloves, joined at the cuff like wings, with a letter slung beneath."""
    wing = [
        open_hand("ffffff e8d8e0"),
        thing(box(-3.6, -1, 7.2, 3.6, 1), "ffffff d8c8d8", drop=0.5),
        dot(0, 0.8, 0.7, "d8a040"),
    ]
    return [
        line("0 2 -2 13", "c02030", 0.35),
        group(letter(), -2, 16, 0.62, 12),
        group(wing, -2, 0, -1, -beat),
        group(wing, 2, 0, 1, beat),
    ]


REEDS = [
    line("0 0 1 -20 3 -40", "281828", (0.8, 0.3)),
    line("2.2 -31 2.8 -38", "482020", 2.2),
    flat(leaf(0, 0, 30, -105, 0.03), "281828"),
]

CARD = Recipe(
    description="Pairs of white gloves fly like geese across a coral dawn, carrying sealed letters over a marsh where a bell hangs on a post and feathers fall.",
    sun=(72, 108),
    light="ffe8c8",
    shade="704878",
    air="ffb090",
    steps=[
        sky("28204c 803060 e86060 ffc088", 112),
        moon(72, 107, 8, spots=0),
        clouds("-10 92 30 94 56 98", 5, "ffd0a8 e87878 b85878", 2),
        clouds("56 14 80 8 110 12", 8, "e88888 884878 584078", 2, 0.7),
        hills(112, 1, "884860", 0.3, firs=3),
        water(114, "ffb888 784068 382848", 0.35),
        [
            [
                flat(oval(x, y, w, w / 14), "482840"),
                meadow(y - 1, y + 1, "784050 382038", 160, (y - 108) / 3, span=(x - w, x + w)),
            ]
            for x, y, w in ((20, 119, 26), (92, 123, 16), (48, 128, 12), (14, 140, 26))
        ],
        along(glove(62), "96 100 88 90 76 76", 3, (0.2, 0.56)),
        along(glove(45), "94 8 80 14 56 24", 3, (0.2, 0.62)),
        group(glove(58), 38, 60, 1.4, -14),
        line("12 141 16 102 38 104; 15 112 25 103", "382030", 2.2, smooth=False),
        group(bell(), 31, 104, 1.05, -12),
        copies(REEDS, "86 156 1; 93 154 1.2 4; 78 158 .8 -6; 99 152 .9; 3 160 .9"),
        meadow(150, 160, "382038 180c20", 300, 14),
        copies(quill(), "56 106 .8 40; 10 28 .7 -30; 62 140 .6 70"),
    ],
)
