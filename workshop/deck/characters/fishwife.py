from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "eca888",
    width=1.16,
    length=0.95,
    jaw=1.1,
    plump=0.6,
    age=0.55,
    nose=0.9,
    nose_width=1.25,
    hook=-0.6,
    nose_length=0.85,
    lids=(0.35, 0.95),
    brow_lift=(-0.3, 0.8),
    smirk=0.9,
    smile=0.2,
    blush=1,
    red_nose=0.6,
    lashes=0.5,
    iris="608878",
    brows="885030",
    brow_weight=0.8,
    chin=0.5,
    ears=0.8,
)
SOUWESTER = Piece(
    [Ball((0, -7.6, -1), (8, 5.4, 8.8)), Drum((0, -5.2, -1.4), 12.4, 0.8, curl=-3.4, nod=-22)], "f0c028", gloss=0.6
)
WORN = [Piece(both([(5, -4, 4), (7.4, 0, 0), (7.6, 6, -3)], [1.4, 2, 2.4]), "a86840", (0, -9, 6), 3, 0.9), SOUWESTER]
OILSKIN = "f0c030 b88010"
FISH = [
    thing(
        "28 0 44 -13! 40 0 45 12!;-8 -11 4 -20! 16 -7;2 10 12 17! 16 7",
        "588898 305060",
        pattern=("bands", "203840", 1.6, 0.4),
        drop=0.5,
    ),
    thing(
        "-40 1! -30 -9 -8 -13 16 -8 34 -2 34 2 14 9 -10 13 -30 10 -39 5! -33 3!",
        "305870 90b8c0 f8f4e8",
        pattern=("scales", "284858", 3, 0.45),
        gloss=0.7,
        drop=0.7,
        on=[
            stain("-42 0 -30 -11 -21 -9 -18 1 -22 12 -38 9", "a8c4c8", 0.85, 0.3),
            line("-22 -10 -18 0 -22 11", "284050", 0.6),
        ],
    ),
    thing(leaf(-17, 3, 12, 20), "6898a8", drop=0.5),
    dot(-30, -3, 2.6, "f8e8a0"),
    dot(-30, -3, 1.4, "101018"),
]

CARD = Recipe(
    description="A brawny, red-cheeked fishwife in yellow oilskins hugs a huge silver fish on a rainy quay, with a net, shells and a sailing boat.",
    sun=(-40, 0),
    light="f8f8e8",
    shade="485868",
    air="b0c8c8",
    steps=[
        sky("586878 98acb0 d0d8d0", 76),
        clouds("0 26 40 14 100 28", 9, "b8c4c8 788890 586470"),
        thing(icon("sailboat", 85, 62.5, 20), "b84830 b84830 302828", vol=0.3, fog=0.2),
        water(69, "689090 284850"),
        line("9 20 9 130;9 40 30 22", "584838", 2.4),
        rope("28 24 27 50 32 90", "a89068", 0.9),
        inside(
            "9 40! 28 24! 27 50 32 90! 0 100! 0 40",
            [line([x, 20, x + lean, 120], "483828", 0.3) for x in range(-60, 100, 4) for lean in (-60, 60)],
        ),
        beads("28 28 27 50 30 72", "d85830", 4, 1.8),
        cloth(
            "36 66 62 66 79 77 82 92 78 120 84 152! 16 152! 21 120 17 92 20 78",
            OILSKIN,
            "34 124 30 148;64 124 70 148;48 80 50 110 48 150",
            gloss=0.4,
        ),
        collar(49, 77, "f8d048", scale=1.5),
        head(FACE, 49, 51, 1.85, (-8, -3, 8), WORN),
        arm("23 84 14 126 32 128", OILSKIN, (16, 14, 10), gloss=0.4),
        arm("76 84 87 123 70 122", OILSKIN, (16, 14, 10), gloss=0.4),
        group(FISH, 52, 105, 0.86, -10, drop=0.6),
        group(hand(CUP, FACE.skin, 42, 165, 1.7, 1.2), 33, 127),
        group(hand(CUP, FACE.skin, -42, 165, -1.7, 1.2), 69, 121),
        thing(box(0, 141, 100, 10), "786858 403830", bevel=1, drop=0.7),
        copies(scallop(), "48 139 1.1 -15;62 140 .9 20;86 138 1.1 10"),
        shell(74, 138, 5, "f8e8d0 c88860"),
        rain(260, c="ffffff", a=0.7),
        gloom(50, 70, 85, 0.5),
    ],
)
