from workshop.deck.objects._animals import fish
from workshop.deck.objects._props import anchor, scallop
from workshop.painter.kit import *

CARD = Recipe(
    description="A great rusty anchor leans on the seabed with its chain rising into the blue, among orange fish, shells and weed.",
    sun=(30, -20),
    light="c8fff0",
    shade="0c2448",
    air="186888",
    steps=[
        sky("38a8b8 14608c 0c2858", 90),
        rays(0.45, 140),
        flock("100 24 80 34 60 26", 40, 3, "104c78 1c6890", "fish", 9),
        hills(74, 3, "145078 0c3058", 0.2, crag=0.3, length=25),
        fronds(8, 88, 58, "186860 38a078", n=4, fan=14, fat=0.35),
        tree(88, 84, 32, "f07878 b84068", girth=0.12, levels=5),
        hills(84, 1.6, "c8c090 487078", depth=20, pattern=("wood", "386070", 3, 0.3)),
        chain("62 15 52 12 40 16 26 12 14 0", "c08050 785040", 5.4),
        shadow(48, 88, 32, 4),
        group(anchor("8c7870 584850", 0.9), 46, 85, 1.9, 13),
        pebbles((38, 78, 56, 84), 12, "f0e8d0 b0b0a0", 1.2, 0.9),
        stain("20 94 34 86 50 87.6 70 87 80 96 50 102", "b0b088", 0.9, 0.8),
        pebbles((8, 86, 92, 96), 60, "d8d0a8 587878", 1.1),
        group(scallop(), 19, 94, 1.15, -15),
        shell(78, 89, 7.4, "c87048 fff0d0"),
        thing(star(60, 92, 5, 5, 0.4, 14), "f87048", pattern=("dots", "ffe0b0", 1.2), drop=0.6),
        copies(fish(), "24 32 1 -8;79 48 -.85 10;37 47 .6 -12"),
        flock("70 70 74 40 84 8", 18, 3.4, "d8fff8", "bubble", 4),
        lighting("98b0c8", (48, 50, 48, "887850")),
    ],
)
