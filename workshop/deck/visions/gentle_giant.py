from workshop.deck.visions._kit import *
from workshop.painter.kit import *

HIS = face("man", "fond", "e0b090")
GIANT = person(
    HIS,
    [*hair("curls", "885838"), beard(HIS, "885838", 2, 4.4), moustache(HIS, "885838")],
    Clothes("607868", "485058", pattern=("bands", "506858", 1.6, 0.5)),
    "-16 -50 -8; -4 -78 -4; 2 -52 12; 24 -74 2; -16 -3; -12 -3",
    50,
    (44, 28, 10),
    (Hand(REST, -10, 160), Hand(CUP, 0, -75)),
    stoop=4,
    girth=1.2,
)
TOWER = [
    thing("-16 4! -11 -3 -3 -5 8 -4 15 4!", "686068 383848", pattern=("cracks", "282830", 5)),
    thing(poly("-4.6 -3 -3 -27 3 -27 4.6 -3"), "fff8e8", on=[flat(box(-9, y, 18, 4), "d04038") for y in (-22, -13)]),
    flat(box(-2.2, -32, 4.4, 5), "fff0a0"),
    thing(poly("-3.6 -32 0 -36 3.6 -32") + box(-4.4, -27.6, 8.8, 1), "403840"),
]

CARD = Recipe(
    description="A bearded giant stands waist-deep in a stormy sea and holds his hand over a tiny lighthouse, to keep the rain off its light.",
    sun=(76, 96),
    light="ffe8b0",
    shade="506080",
    air="8098a8",
    steps=[
        sky("384860 7890a0", 112),
        clouds("40 8 70 12 108 6", 10, "8898a8 384860", 2, 0.8),
        waves(110, 120, "588890 305060", 2.5, 3),
        group(model(GIANT), 30, 196, 1.66),
        rain(260, (0, 0, 64, 130), angle=94),
        rain(90, (62, 0, 100, 52), angle=94),
        waves(118, 127, "588890 284858", 4, 2),
        group(TOWER, 81, 130, 1.05),
        waves(134, 150, "487880 203848", 5, 3),
        glow(81, 99, 24, "ffd070", 0.85),
        glow(81, 99, 5, "ffffff", 0.9),
    ],
)
