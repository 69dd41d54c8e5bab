from workshop.deck.visions._kit import *
from workshop.painter.kit import *

V = View(50, 52, 150, 80)
IVORY, EBONY = "fff8e8 d8c4a8", "504050 201828"
KING = thing(
    twin(
        "0 -58! 1.2 -58! 1.2 -55.4! 3.6 -55.4! 3.6 -53! 1.2 -53! 1.6 -50 7 -47 4.6 -38! 7.6 -36 4 -34! 4.6 -16 8 -4 9 0! 0 1.6"
    ),
    EBONY,
    gloss=0.4,
)
PAWN = thing(twin("0 -24 4.6 -22 5 -17 2.6 -14! 6 -12.6 3 -11! 4.6 0! 0 1"), IVORY, gloss=0.3)
KNIGHT = [
    thing(
        "-11 0! -12 -16 -7 -32 1 -39! 2 -44! 6 -38 12 -32 20 -24 17 -19 8 -23! 6 -19 12 -8 13 0! 0 2",
        IVORY,
        gloss=0.3,
        on=line("-11 -4 -10 -18 -5 -31 1 -37", "b09878", 3, pattern=("bands", "786048", 2)),
    ),
    dot(8, -31, 1, "403038"),
    line("17.6 -21 13 -23", "786048", 0.4),
]
ROOK = [
    thing(
        "-14 -44! 14 -44! 11 -36! 11.6 -16 15 0! 0 3 -15 0! -11.6 -16 -11 -36!",
        IVORY,
        gloss=0.2,
        on=line("-12 -36 0 -34 12 -36", "b09878", 0.8),
    )
]
BATTLEMENT = thing(
    poly("-15 -51 -9 -50.4 -9 -46 -4 -46 -4 -50 4 -50 4 -46 9 -46 9 -50.4 15 -51 14.4 -41 0 -39.4 -14.4 -41"),
    IVORY,
    bevel=0.8,
    drop=0.5,
)
GIRL = person(
    face("child", "watching"),
    hair("bob", "382828"),
    Clothes("3878a0", "f0e8e0", skirt=0.5),
    "0 -50; 3 -80; 22 -58 9; 26 -62; 26 -24; 32 -30",
    62,
    (50, 16, 0),
    (Hand(GRIP), Hand(GRIP, 0, 40)),
    young=True,
    stoop=2,
)

CARD = Recipe(
    description="At sunset an orange flood covers an endless chessboard. A black king, a white knight and pawns stand in the water, and a girl sits fishing from the top of a rook.",
    sun=(54, 44),
    light="ffd8a0",
    shade="785070",
    air="f8b878",
    steps=[
        sky("985060 e88848 fcd890", 52),
        moon(54, 47, 6, "fff0c0", 0),
        water(52, "f8b060 d06838 804048", 0.6, 0.5),
        V.level(-400, -4, 900, 620, fill("fff0d0", ("checks", "281828", 44, 1))),
        group(water(52, "fcc878 e88040 985050", 0.6, 1.6), a=0.68),
        rain(260, (0, 58, 108, 150), "ffe0a8 a85040", 12, 180, 0.6),
        mist(53, 4, 0.7),
        [
            [ripples(*V.at(x, z), 22 * V.scale(z), "ffe8c0"), V.put(piece, x, z, scale=s, reflect=0.6, fog=z / 900)]
            for piece, x, z, s in (
                (PAWN, -130, 300, 1.6),
                (PAWN, 170, 190, 1.6),
                (PAWN, 44, 70, 1.1),
                (KING, 100, 130, 2.5),
                (KNIGHT, 92, 24, -1.05),
            )
        ],
        ripples(22, 128, 24, "ffe8c0"),
        ripples(56, 138, 7, "ffe8c0"),
        group([ROOK, BATTLEMENT, group(model(GIRL), 6, -29, 0.46)], 22, 127, reflect=0.6),
        line("38 73 48 64 57 59", "583828", (0.8, 0.3)),
        line("57 59 56.4 100 56 137", "fff0d8", 0.18),
        dot(56, 137, 1, "e03030"),
    ],
)
