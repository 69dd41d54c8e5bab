from workshop.deck.objects._animals import bee
from workshop.deck.objects._props import scissors, teacup, tier
from workshop.painter.kit import *

CREAM, HONEY = "fffaec f4e0b8", "ffc030 e08810"
SPONGE = ("bands", "fff0d0", 3.6, 0.95)
DAISY = [around(flat(leaf(0, 0, 4, 0, 0.3), "ffffff"), 0, 0, 8), dot(0, 0, 1.2, "f0a010")]

CARD = Recipe(
    description="A three-tiered cream cake drips with honey, one slice gone; bees hover over it, and a teacup and scissors lie by the stand.",
    sun=(12, 8),
    light="fff8dc",
    shade="885030",
    air="f8e0b0",
    steps=[
        fill("885830 684028", ("stripes", "c89858", 11, 0.4)),
        gloom(46, 40, 60, 0.6),
        flat(box(0, 72, 100, 30), "f0dcb8 d8b888", pattern=("lace", "fffcf0", 9)),
        shadow(55, 88, 24, 4),
        thing(twin("0 76 5 77 3.6 83 13 88! 0 90.4", 50), "c8e0d0 88b0a8", gloss=0.7),
        thing(oval(50, 73, 36, 9), "d8ece0 98c0b8", vol=0.4, gloss=0.5, drop=0.6),
        group(tier(29, 17, CREAM, HONEY), 50, 71),
        flat(poly("55 54 71 59.6 71 76 55 69"), "e0a048", pattern=SPONGE, on=shade(box(50, 50, 9, 30), 0.6, 3)),
        flat(poly("55 54 49 61 49 78 55 69"), "784018 582c10", pattern=("bands", "b89060", 3.6)),
        flat(poly("55 69 71.4 76 62 78.6 49 78.6"), "789088 c0d8cc"),
        group(tier(20, 15, CREAM, HONEY), 50, 51),
        group(tier(12, 12, CREAM, HONEY), 50, 35),
        thing(
            poly("45 23 43.6 15 51 10.6 57 15 56 23"),
            "ffc838 e08810",
            bevel=0.8,
            gloss=0.6,
            pattern=("scales", "985008", 2.4),
        ),
        copies(DAISY, "31 52;37 55 .8;64 37 .9;24 71 .9"),
        group(teacup("d07828"), 18, 93, 1.25),
        group(scissors("a8b0c0 687088"), 78, 88, 0.95, -10),
        copies(bee(), "22 28 1.15 15;76 20 -1.1 -15;85 46 -.9 10"),
        lighting("b8a8a0", (46, 48, 52, "686048")),
    ],
)
