from workshop.deck.visions._keepsakes import GOLD, clock_face, galleon, playing_card
from workshop.deck.visions._wildlife import flying_crow
from workshop.painter.kit import *

V = View(30, 50, 150, 90)
WALNUT = "905830 482414"
CLOCK = [
    thing(poly("14 -14 23 -12 23 22 14 26"), "381c10", bevel=0.5),
    thing(poly("-18 26 -18 -12 -1 -27 16 -12 16 26"), WALNUT, bevel=0.8, pattern=("planks", "281008", 4, 0.5), drop=1),
    line("-25 -7 -1 -30 24 -8", "b87840 683818", 4, smooth=False, drop=0.9),
    [
        thing(leaf(x, y, 10, turn, 0.35), "b88848 684020", drop=0.7)
        for x, y, turn in (
            (-1, -31, -150),
            (-1, -31, -30),
            (-10, -21, 150),
            (8, -22, 30),
            (-1, 27, 165),
            (-1, 27, 15),
            (-1, 27, 90),
            (-19, 6, 100),
            (17, 6, 80),
        )
    ],
    group(clock_face(), 1, 12, 1.2),
    flat(arch(-3, -3, 12, 15), "0c0808"),
    thing(poly("3 -15 9 -18 9 0 3 -3"), "c89050", bevel=0.5, drop=0.7),
]
FALL = "62 26 46 30 32 52 24 84 20 116", "68 34 56 42 48 62 46 88 48 116"

CARD = Recipe(
    description="A crow springs from a cuckoo clock that spews a waterfall into a parlour, where a sailing ship and playing cards ride the flood under the clock's chains.",
    sun=(0, 40),
    light="fff0d0",
    shade="383048",
    air="88c8c8",
    steps=[
        V.room(
            -14,
            130,
            190,
            50,
            fill("c89860 b07848 684028", ("sprig", "683820", 9, 0.35)),
            fill("206878"),
            back=[
                inside(
                    box(12, 60, 30, 56),
                    [sky("a8e0e0 fff0c8", 116, 60), line("27 60 27 116; 12 80 42 80; 12 98 42 98", "e8d8b8", 1.4)],
                    ("e8d8b8", 2.4),
                ),
                curtain("6 54! 20 54! 14 94 14 140! 6 140!", "c86840 682818", 3),
            ],
        ),
        chain("68 56 69 88; 80 56 82 102", "e8c060", 2.6),
        copies(
            thing(twin("0 0 3 3 3 9 0 15!"), "b88040 583018", pattern=("scales", "281408", 1.8), drop=0.8),
            "69 88; 82 102",
        ),
        group(CLOCK, 72, 34, 1.08, 5),
        waves(104, 120, "68d8d0 187088", 6, 4),
        thing(
            "64 26! 46 30 32 52 24 84 20 118! 50 118! 46 88 48 62 56 42 72 32!",
            "c8fff0 48c0c8 a0f0e8",
            vol=0.4,
            drop=0.6,
        ),
        strands(*FALL, "ffffff 88e8e0 2090a8 ffffff", 170, 0.4, 0.6),
        clouds("8 116 34 108 60 116", 6, "ffffff c8f8f0 68c0c8", 2),
        sparks(200, (8, 84, 62, 118), "ffffff", 0.5, 0),
        line("68 25 62 19 58 25 53 18 49 25 44 20", GOLD, 0.8, smooth=False),
        group(flying_crow(), 30, 21, -1.45, 10),
        group(
            [
                line("0 0 0 -22", GOLD, 1.2),
                glow(0, -26, 14, "ffc060"),
                thing(
                    poly("-5 -33 5 -33 9 -21 -9 -21"), "fff0b0 f8a848", vol=0.3, pattern=("stripes", "c87030", 2, 0.3)
                ),
            ],
            8,
            124,
            0.85,
            8,
        ),
        ripples(8, 124, 7),
        group(galleon(), 72, 135, 0.95, 12),
        waves(134, 152, "48c8c8 0c4868", 8, 3),
        group(playing_card(), 16, 134, 0.85, -24),
        group(playing_card("spade"), 32, 140, 0.85, 18),
        group(playing_card("diamond"), 37, 72, 0.62, 35),
        gloom(48, 76, 100, 0.4),
    ],
)
