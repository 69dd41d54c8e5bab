from workshop.deck.visions._keepsakes import quill
from workshop.deck.visions._wildlife import conch, scallop
from workshop.painter.kit import *

def cottage(wall: str, roof: str, legs: str) -> Steps:
    """Its floor is at the origin, and its feet are 62 below."""
    window = [flat(box(-2.4, -3, 4.8, 6), "ffe9a0 ffb050"), line("0 -3 0 3; -2.4 0 2.4 0", "403038", 0.4), edge(box(-2.4, -3, 4.8, 6), "403038", 0.6)]
    return [
        line(legs, "d88848 684038", (3.2, 1.3, 2.1, 1.1, 1), smooth=False, pattern=("bands", "402828", 1.4, 0.35)),
        [thing(leaf(14, -5, 19, turn, 0.14), "f8f4f0 7880a0", drop=0.4) for turn in (-34, -18, -2, 14)],
        [thing(leaf(x, -3, 13 - abs(x) / 3, 80 - x * 2, 0.24), "f8f4f0 9098b0", drop=0.4) for x in (-15, 15, -11, 11, -7, 7, -3, 3)],
        thing(poly("2 0 18 -2 19 -21 2 -20"), darker(wall, 0.35), bevel=0.4, pattern=("boards", "403040", 3, 0.3)),
        thing(poly("-17 -1 2 0 2 -20 -8 -34 -18 -20"), wall, bevel=0.4, on=line("-18 -19 2 -19; -8 -34 -8 -19; -14 -25 -8 -19 -2 -25", "584040", 0.8, smooth=False)),
        thing(box(8, -42, 4.4, 12), "a86858", bevel=0.4, pattern=("brick", "503038", 1.6)),
        thing(poly("-8 -36 12 -35 23 -19 3 -18"), roof, bevel=0.5, pattern=("scales", "281c30", 2.6, 0.5), drop=0.7),
        line("-8 -36 -20.6 -18", roof, 1.6),
        copies(window, "-12.6 -11 .9; 10 -10.6"),
        flat(arch(-3.6, -0.4, 6, 13), "285868 183040"),
    ]


STRIDE = "-4 2 1 30 -13 62; 6 2 15 29 27 57"
LIFT = "5 2 9 31 4 62; -4 2 -21 20 -8 36"
TOES = line("-13 62 -22 63; -13 62 -18 66; -13 62 -8 63; 27 57 23 64; 27 57 28 65", "684038", (1.1, 0.4))

CARD = Recipe(
    description="Cottages with feathered tails stride on long heron legs across a misty tidal flat, trailing smoke and a ladder, past a nest of eggs and seashells.",
    tags=tags("house leg 1, feather bird beach .7, egg shell ladder smoke .6, fog water peach reflection .5, nest grey procession sun .3"),
    sun=(16, 78), light="ffe0c0", shade="585878", air="f0cdb8",
    steps=[
        sky("687088 a8a0b0 f0c0a8 ffe8c8", 98), moon(16, 80, 6, spots=0),
        clouds("-10 30 20 24 50 30", 8, "f8d8c8 a8a0b0 8888a0", 2, 0.6),
        water(96, "f8d8c0 9890a8 585c78", 0.6),
        flat("-5 102 20 100 50 102 20 104; 40 108 80 105 110 108 76 111; -10 118 14 115 36 118 10 121", "b09890", a=0.8),
        group(cottage("f0e0d0", "886070", STRIDE), 5, 90, 0.14, fog=0.6, reflect=0.4),
        group(cottage("f0e0d0", "506880", LIFT), 15, 87, 0.25, fog=0.45, reflect=0.4),
        smoke("37 60 42 54 50 54", (1, 5)),
        group(cottage("e8d8b8", "487078", LIFT), 33, 80, 0.48, fog=0.22, reflect=0.4),
        mist(96, 5, 0.5),
        ripples(50, 129, 14), ripples(96, 129, 9),
        smoke("76 10 82 3 104 2", (3, 11), a=0.8),
        group([cottage("fff0dc", "c05040 803038", STRIDE), TOES], 66, 56, 1.16, reflect=0.5),
        ladder("61.6 56 60 72 55 88 54 100", 4.4, "40303c"),
        figure(53, 96, 13, "c83830", "reach"),
        thing("-10 132 14 129 40 137 70 141 110 138 110 160 -10 160", "a08878 504858", vol=0.2, pattern=("waves", "403848", 3, 0.25)),
        pebbles((0, 142, 100, 150), 50, "c8b0a0 605868", 1.2),
        shadow(21, 142, 16),
        [thing(twin("0 -7 3.4 -3.6 4.6 2 0 6", x, y, 1, turn), "e0f8f0 88c0c0", pattern=("dots", "487078", 2, 0.5), drop=0.6) for x, y, turn in ((21, 130, 0), (14, 133, -25), (28, 133, 25))],
        strands("5 133 14 138 28 138 37 133", "9 140 16 145 28 145 34 140", "c8a068 503828", 140, 0.4),
        group(conch(), 80, 147, 0.9, -6), group(scallop(), 54, 148, 0.5, 20),
        copies(quill(), "88 92 .6 40; 30 42 .5 -50"),
    ],
)
