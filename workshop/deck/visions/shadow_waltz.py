from workshop.deck.visions._kit import *
from workshop.painter.kit import *

POSE = "0 -50; 3 -80; 24 -62 9; 24 -76 -6; 9 -3; -15 -8"
MAN = person(
    face("old", "fond"),
    [fringe_of_hair("e8e4e0"), moustache(face("old", "fond"), "e8e4e0")],
    Clothes("484858", "383844", "282028", collar="fff8f0"),
    POSE,
    62,
    (58, 6, 8),
    (Hand(REST, -15, 165), Hand(CUP, -10, 60)),
    stoop=2,
)
WIFE = person(
    face("woman", "fond"),
    hair("bun", "808080"),
    Clothes("808080", skirt=0.95, flare=9, wind=(14, -3)),
    "25 -49; 31 -77; 14 -66 -8; 9 -76 8; 25 -3; 38 -5",
    -75,
    (-80, -8, 10),
    size=0.96,
    stoop=-2,
)
V = View(70, 84, 150)

CARD = Recipe(
    description="An old man in a dark suit waltzes alone in a bare, sunlit room, but his shadow on the wall holds a woman in a swirling gown.",
    sun=(-60, 60),
    light="fff0d0",
    shade="988090",
    air="f8e8d0",
    steps=[
        fill("d8d0c4 e0d0bc", ("stripes", "c8bca8", 7, 0.25)),
        shine(poly("34 22 104 12 104 118 34 118"), 0.85, 1.2, "fff0c0"),
        shade(poly("34 44 104 36 104 37.6 34 45.6") + box(68, 17, 1.4, 24), 0.3, 0.6),
        thing(box(-5, 113, 110, 5), "f0e8d8", bevel=0.5, rim=0),
        group(model(MAN, WIFE), 56, 119, 0.64, blot="988090", soft=0.35, a=0.75),
        floor(118, "c8a078", "a07858", 0.7, True, 0.2, 34),
        shine(poly("34 118 104 118 84 150 -20 150"), 0.35, 1.5),
        shade(limb("13 140 32 128 47 118;30 141 48 128 62 118", (3, 5)), 0.5, 0.9),
        shadow(24, 141, 14, 1.6, 0.6),
        group(model(MAN), 23, 141, 0.76),
        sparks(60, (34, 20, 100, 110), r=0.2, halo=1),
    ],
)
