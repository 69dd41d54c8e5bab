from workshop.deck.visions._kit import *
from workshop.painter.kit import *

WOMAN = person(
    face("woman", "grieving"),
    hair("bun", "684030"),
    Clothes("e8dcd0", "", "584040", skirt=0.92, flare=4),
    "-13 -49 6; -6 -77 7; 1 -74 10 -.2 1 0; 4 -60 -8; -13 -3; -20 -3",
    60,
    (28, 16, 24),
    (Hand(REST, -20, 170), Hand()),
    size=0.96,
)
FRONT = [
    thing("9 -70! 17 -83! 14 -88! 10 -80 5 -88! 2 -83!", "587880", vol=0.3, drop=0.6),
    line("9 -70 8 -20", "182830", 0.5),
    [dot(10.6, y, 0.9, "d8b060") for y in (-56, -48, -40)],
]
COAT = unworn(
    person(
        face("man", "calm"),
        [],
        Clothes("385058", shoes="", skirt=0.68, flare=2, collar="284048", on=FRONT),
        "11 -58 2; 11 -88 2; -8 -66 -8; -13 -56 20 1 1 .6; 9 -8; 13 -8",
        -22,
        (0, 0, 0),
        girth=1.25,
    )
)

CARD = Recipe(
    description="A woman rests her cheek on a man's empty overcoat, which hangs on a stand under his hat. One of its empty sleeves has risen to hold her.",
    sun=(-30, 50),
    light="ffe8c0",
    shade="585880",
    air="a0a8b8",
    steps=[
        fill("788898 98a0a8", ("stripes", "687888", 6, 0.3)),
        floor(128, "887060", "685048", 0.7, True, 0.15, 34),
        thing(box(-5, 124, 110, 4), "b8b8b8", bevel=0.4),
        thing(box(-6, 22, 26, 106), "c0c0bc", bevel=0.8, drop=0.5),
        flat(box(-6, 26, 22, 102), "fff4d0 f8d898"),
        thing(poly("-6 26 8 20 8 134 -6 128"), "8890a0", bevel=0.6),
        dot(5, 82, 1.2, "d8b060"),
        shine(poly("8 128 16 128 110 140 110 156 60 152"), 0.5, 1, "ffd890"),
        glow(14, 80, 34, "ffd890", 0.35),
        shadow(66, 141, 22, 2),
        line("74 42 74 132;74 130 70 137 64 141;74 130 79 137 85 141;74 130 75 143", "503428", 1.8),
        group(
            [
                thing(oval(0, 0, 11, 2.2), "404048"),
                thing("-6.6 0! -6 -6 0 -7.6 6 -6 6.6 0! 0 1", "505058", on=line("-7 -1.6 0 -.8 7 -1.6", "282830", 1.8)),
            ],
            74,
            45,
            0.9,
            -12,
        ),
        group(model(WOMAN, COAT), 63, 141, 0.97),
        gloom(55, 76, 80, 0.5),
    ],
)
