from workshop.deck.visions._keepsakes import GOLD, air_balloon
from workshop.deck.visions._wildlife import apple
from workshop.painter.kit import *

PEAR = twin("0 -40 7 -37 11 -22 22 -6 29 12 22 29 8 34 0 33")
WINDOW = [
    flat(arch(0, 0, 7, 11), "fff0a8 ffb050"),
    line("0 0 0 -11; -3.5 -5.6 3.5 -5.6", "583020", 0.5),
    edge(arch(0, 0, 7, 11), "784020", 0.9, drop=0.6),
    foliage(box(-5, -0.4, 10, 2.4), "78a848 305828", 1.2, 40, "ff7888", 0.5),
]
HOUSE = [
    [
        tree(x, 30, h, "583828", None, turn, 0, 0.1, 5, spread=0.5)
        for x, h, turn in ((-10, 40, 112), (-2, 52, 92), (8, 34, 80))
    ],
    thing(box(14, -26, 5, 16), "c06848", bevel=0.5, pattern=("brick", "603028", 1.8)),
    smoke("16 -27 22 -35 34 -38", (2, 8), "ffffff", 0.8),
    line("0 -37 -1 -46 -6 -53", "583820", (3, 2, 2.6)),
    thing(leaf(-1, -45, 24, -165, 0.27), "90c050 386830", on=line("-1 -45 -23 -51", "d0e890", 0.3)),
    thing(
        PEAR,
        "c8d850 f0d848 d8a030",
        gloss=0.3,
        pattern=("dots", "887020", 2.4, 0.4),
        on=tint(16, 12, 15, "e85838", 0.7),
    ),
    copies(WINDOW, "0 -20 .8; -10 -1; 10 -2; 19 17 .8"),
    thing(arch(-4, 26, 13, 20), "3880a0 204868", bevel=0.5, pattern=("planks", "102838", 2.6)),
    edge(arch(-4, 26, 13, 20), "f8f0d8", 1.3, drop=0.6),
    dot(0, 17, 0.9, GOLD),
    thing(box(-20, 25.6, 52, 2, 0.6), "986038 583420", drop=0.8),
    line("-19 25.6 -19 19 -12 19 -12 25.6; -15.5 19 -15.5 25.6", "583420", 0.5, smooth=False),
]

CARD = Recipe(
    description="A giant pear with a blue door, windows and dangling roots floats over an orchard on a lilac morning, with a child on a rope swing beneath it and balloons far off.",
    sun=(0, 60),
    light="fff0d8",
    shade="685898",
    air="e8d0e8",
    steps=[
        sky("7868b8 b8a0d8 f8d8e0 fff0d8", 120),
        glow(4, 92, 34),
        clouds("50 60 80 50 115 56", 11, "fff0f0 d0b8e0 a090c8"),
        clouds("-10 104 40 108 110 98", 9, "fff8ec f0c8d8 b8a0d0"),
        hills(120, 3, "9890c0", 0.4),
        hills(127, 3, "a8b890 688878", 0.25, pattern=("stripes", "486858", 3, 0.3)),
        town("56 130 78 129", 3, "f8e8d8", "a85058", 8, 0.2, 3),
        hills(137, 3, "789858 385848"),
        group(air_balloon(), 85, 36, 0.95, 4),
        group(air_balloon(stripe="3888a8"), 11, 108, 0.5, fog=0.25),
        rope("62 80 73 110; 70 81 81 108", "805838", 0.8),
        group(HOUSE, 41, 55, 0.95, 5),
        line("71 111 83 108", "583420", 1.4),
        figure(
            78,
            115,
            22,
            "d83848",
            "-8 -67 -5 -58 -2 -26 -14 -50 -24 -52 6 -48 8 -60 20 -32 40 -22 22 -28 42 -14",
            skirt=0.3,
            legs="f8e8e0",
            hair="a85020",
        ),
        foliage("60 156 68 138 84 128 104 122 106 156", "88a850 305038 182c28", 3.4, 500),
        foliage("-6 134 14 136 30 154 -6 156", "88a850 305038 182c28", 3.4, 220),
        copies(apple(), "80 144 .5 -10; 93 137 .5 8; 92 150 .55; 10 148 .5 10"),
    ],
)
