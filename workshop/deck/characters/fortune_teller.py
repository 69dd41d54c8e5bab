from workshop.deck.characters._kit import *
from workshop.painter.kit import *

FACE = Face(
    "d09c78",
    length=0.95,
    age=1,
    plump=-0.3,
    nose=1.3,
    hook=0.8,
    nose_width=1.05,
    eyes=1.15,
    lids=(1.15, 1.15),
    lashes=1,
    iris="90b0a0",
    eye_shadow="684078",
    brows="484048",
    brow_lift=(0.8, 0.8),
    frown=0.5,
    brow_weight=0.8,
    lipstick="882848",
    lips=0.7,
    smile=0.3,
    chin=0.5,
)
SCARF = Piece(
    [Ball((0, -7, -1), (8.2, 5.4, 9.2), nod=-14), Ball((8, -3, -3), 2.6), Rod((8.6, -2, -3), (10.5, 9, -3), 1.4, 2)],
    "a02868",
    stripes=("d86848", (0.1, 0.4, 0)),
)
COINS = Piece(
    [
        *(
            Ball((x, -4.9 + x * x * 0.035, 8 - x * x * 0.085), (0.75, 0.75, 0.4), 0.02)
            for x in (-6, -4.2, -2.1, 0, 2.1, 4.2, 6)
        ),
        *hoop((-7.2, 5.4, 1), 2, 0.25),
        *hoop((7.2, 5.4, 1), 2, 0.25),
    ],
    "f8c858",
    gloss=1,
)
WORN = [
    Piece(both([(6, -4, 0), (7.4, 4, -3), (8, 13, -2)], [1.6, 2.4, 1.6]), "b0a8b0", (0, -16, 0), 5, 0.6),
    SCARF,
    COINS,
]
SHAWL, SPRIGS = "782860 401438", ("sprig", "e89850", 7, 0.6)
ALMOND = blob("-10 0! -4 -5 4 -5 10 0! 4 4.6 -4 4.6")
EYE = [inside(ALMOND, [fill("fff8f0"), flat(oval(0, 0, 4.4), "30a0b0"), dot(0, 0, 2, "181030")], ("402070", 0.7))]

CARD = Recipe(
    description="An old fortune teller in a plum headscarf hung with coins spreads her hands round a crystal ball with an eye in it, beside a black cat, a candle and cards.",
    sun=(50, 170),
    light="f0d8ff",
    shade="482850",
    air="f0a060",
    steps=[
        fill("200c28"),
        glow(50, 46, 30, "c060c0", 0.7),
        curtain("50 0! -2 0! -2 130! 10 100 34 40", "883058 401030", 6),
        curtain("50 0! 102 0! 102 130! 90 100 66 40", "883058 401030", 6),
        beads("10 30 24 34 38 26 50 12 62 26 76 34 90 30", BRASS, 30, 0.8),
        cloth(
            "38 66 62 66 80 80 86 130! 14 130! 20 80", SHAWL, "30 80 40 96 50 104;70 80 60 96 50 104", pattern=SPRIGS
        ),
        beads("38 74 44 86 50 89 56 86 62 74", BRASS, 9, 1.6),
        head(FACE, 50, 55, 1.95, (0, 9, -4), WORN),
        thing(oval(50, 146, 62, 22), "a82848 481028", vol=0.4, drop=0.7),
        thing(twin("0 0 9 0! 7 4 12 8! 0 10", 50, 125), BRASS, metal=0.8, drop=0.8),
        group(
            [
                thing(oval(0, 0, 16), "f0e0ff a878e8", gloss=1, vol=0.5),
                group(EYE),
                shine(oval(-7, -9, 4, 2, -35), 0.9, 0.4),
            ],
            50,
            112,
            halo="d8a0ff",
        ),
        arm("24 86 12 122 27 118", SHAWL, (14, 13, 9), BRASS, hand(CUP, FACE.skin, 14, 55, 1.55, 0.82), pattern=SPRIGS),
        arm(
            "76 86 88 122 73 118", SHAWL, (14, 13, 9), BRASS, hand(CUP, FACE.skin, -14, 55, -1.55, 0.82), pattern=SPRIGS
        ),
        [group(playing_card(i), 30 + i * 9, 148, 0.85, -25 + i * 14, 0.8) for i in range(3)],
        copies(COIN, "62 140;67 143"),
        group(cat("383044 181420"), 78, 87, -0.95, halo="803860"),
        group(CANDLE, 13, 141),
        group(CANDLE, 85, 142, 0.8),
    ],
)
