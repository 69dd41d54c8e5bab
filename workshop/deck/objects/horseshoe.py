from workshop.deck.objects._animals import horse
from workshop.deck.objects._props import apple, wheel
from workshop.painter.kit import *

SHOE = (
    limb("-15 -26 -22 -12 -24 4 -16 20 0 26 16 20 24 4 22 -12 15 -26", (8, 11, 12.6, 11, 8))
    + box(-21, -31, 12, 6, 1)
    + box(9, -31, 12, 6, 1)
)
NAILS = ((-20.4, -15), (-23.8, -3), (-21.6, 10), (-14, 21), (20.4, -15), (23.8, -3), (21.6, 10), (14, 21))

CARD = Recipe(
    description="An iron horseshoe is nailed to a straw-coloured stable door; a horse looks over it, and a cartwheel and apples lie below.",
    sun=(10, 0),
    light="fff0c0",
    shade="583020",
    air="e0b870",
    steps=[
        fill("241410 402818"),
        group(horse("b87038 784020", "281814 483020"), 111, 90, -1.4),
        thing(
            box(-2, -2, 62, 104) + box(50, 42, 52, 60),
            "e8c068 c89040",
            vol=0,
            drop=0.9,
            pattern=("planks", "684018", 12, 0.75),
        ),
        thing(
            box(58, 40, 44, 5) + box(56, -2, 5, 47),
            "b88038 885020",
            bevel=0.7,
            drop=0.8,
            pattern=("wood", "583010", 2, 0.4),
        ),
        thing(box(-2, 82, 104, 8), "d0a050", bevel=0.7, drop=0.8, pattern=("wood", "684018", 2, 0.5)),
        group(wheel("b84028 782018"), 90, 84, 2.3),
        group(
            [
                thing(SHOE, "b0b8c8 687080", bevel=1.6, metal=0.5, pattern=("rust", "a05828", 6, 0.55)),
                line("-19 -20 -23.6 -6 -22 9 -13 22;19 -20 23.6 -6 22 9 13 22", "282830", 1.1, vol=0),
                [thing(box(x - 1.5, y - 1.8, 3, 3.6), "a8a8b0", bevel=0.6, drop=0.7) for x, y in NAILS],
            ],
            38,
            50,
            1.03,
            -8,
            drop=1,
        ),
        meadow(94, 101, "fff0a0 d8a040", 500, 9, lean=0.6),
        copies(apple(), "64 95 1.3;75 96 1.1 20"),
        gloom(42, 46, 80, 0.5),
        lighting("b0a098", (36, 42, 52, "787050"), (76, 26, 20, "605040")),
    ],
)
