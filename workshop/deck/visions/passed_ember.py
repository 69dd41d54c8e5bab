from workshop.deck.visions._kit import *
from workshop.painter.kit import *

OLD = face("old", "fond", "e0b088")
GRANDFATHER = person(
    OLD,
    [fringe_of_hair("e8e4e0"), beard(OLD, "e8e4e0", 3, 4.4), moustache(OLD, "e8e4e0")],
    Clothes("685078", "383040"),
    "-30 -50; -19 -77; -8 -56 9; -7 -58 -4; -30 -3; -28 -3",
    62,
    (56, 22, 8),
    (Hand(CUP, -10, -70), Hand(CUP, 0, 60)),
    stoop=3,
)
CHILD = person(
    face("child", "watching", "e8b890"),
    hair("bob", "583020"),
    Clothes("388088", "383040", collar="f0e8d8"),
    "22 -44; 17 -64; 8 -51 -2; 9 -50 9; 22 -12; 24 -12",
    -58,
    (-52, 10, -4),
    (Hand(CUP, 10, 60), Hand(CUP, 10, -70)),
    size=0.68,
    young=True,
)

CARD = Recipe(
    description="In the dark, a white-bearded old man passes a small shining star from his cupped hands to a child's. It lights both their faces.",
    sun=(54, 96),
    light="ffe0a0",
    shade="584878",
    air="484878",
    steps=[
        sky("181c40 302850", 150),
        sparks(70, (0, 0, 100, 60), r=0.2),
        glow(54, 94, 46, "c87838", 0.5),
        group(model(GRANDFATHER, CHILD), 52, 212, 1.85),
        lighting("585890", (54, 90, 50, "ffc878")),
        glow(52, 97, 16, "ffc060", 1),
        flat(star(52, 97, 5, inner=0.5, turn=12), "fffbe0"),
        glow(52, 97, 6, "ffffff", 0.8),
        sparks(26, (48, 62, 66, 94), "ffd890", 0.3),
    ],
)
