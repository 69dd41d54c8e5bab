from workshop.deck.visions._kit import *
from workshop.painter.kit import *

WOMAN = person(
    face("woman", "grieving"),
    hair("parted", "303048"),
    Clothes("6898c0 4878a8", skirt=1, flare=6, shoes=""),
    "0 -8; -13 -36; -27 -33 -6; -25 -29 9; -36 -3; -34 -3",
    -65,
    (-58, 34, -14),
    (Hand(REST, 10, 40), Hand(REST, 28, 170)),
    stoop=4,
)
HAIR = tresses("303048", "-19 -48 0 2; -13 -44 2 4.6; -5 -34 6 4; 0 -22 9 3; 1 -11 10 .4")
LAKE = "48 60 66 61 84 61 87 67 83 76 70 86 74 100 96 116 104 156! -6 156! -6 116 14 102 36 92 46 80 45 68"

CARD = Recipe(
    description="A weeping woman sits alone on pale sand with her head on her hands. Her blue dress spreads into a lake, where reeds grow and a small empty boat drifts.",
    sun=(-10, -20),
    light="fff8ec",
    shade="8088b0",
    air="f0e8e0",
    steps=[
        sky("e4e0e0 f8ece0", 48),
        hills(48, 0.6, "eee0cc e0ccb0", depth=100),
        shadow(84, 66, 12, 2, 0.4),
        stain(LAKE, "b8a898", 0.6, 1.2),
        inside(
            LAKE,
            [
                sky("386890 6090b8 a8d0e0 c8e4e8", 150, 64),
                inside(box(-20, 30, 140, 70), curtain(LAKE, "78a8d0 305888", 6), soft=8),
                ripples(36, 126, 30, n=5),
                ripples(66, 112, 9),
            ],
            soft=0.15,
        ),
        group(model(WOMAN, HAIR), 80, 67, 0.92),
        group(
            [
                thing("-13 -5! 0 -3 14 -6! 9 0 -9 0", "f8f0e0 b89878", vol=0.4),
                flat("-13 -5! 0 -6.4 14 -6! 0 -3", "886850"),
                line("-3 -6 -1 -3.4;5 -6 6 -3.8", "d8b890", 0.9),
            ],
            36,
            127,
            0.95,
            reflect=0.5,
        ),
        meadow(128, 152, "a8a070 686848", 46, 24, span=(82, 102)),
        meadow(100, 106, "b8b080 888860", 22, 10, span=(4, 18)),
        line("51.5 38 51.3 41;50.6 45 50.5 47", "90c8f0", (0.2, 0.9)),
    ],
)
