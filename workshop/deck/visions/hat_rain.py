from workshop.deck.visions._kit import *
from workshop.painter.kit import *

V = View(62, 92, 150, 70)
HAT = [
    thing(oval(0, 0, 10, 2.2), "383444", gloss=0.2),
    thing(
        "-6.6 -13! 0 -13.8 6.6 -13! 5.6 -6 5.6 -.6! 0 .6 -5.6 -.6! -5.6 -6",
        "484454 201c2c",
        gloss=0.25,
        on=line("-7 -2.8 0 -1.6 7 -2.8", "9098b0", 2.2),
    ),
]
BALD = face("man", "fond")
MAN = person(
    BALD,
    [fringe_of_hair("885030"), moustache(BALD, "885030")],
    Clothes("787888", "484858", skirt=0.5, flare=1, collar="e8e8e8"),
    "0 -51; -1 -81; 26 -66 6; 8 -70 -4; -4 -3; 6 -3",
    50,
    (46, -18, 0),
    (Hand(CUP, 0, -70), Hand(GRIP, 0, 60)),
    girth=1.2,
)
UMBRELLA = Cutout(
    [
        line("12 -70 -2 -124", "382828", 1.1),
        thing(
            "-32 -98! -24 -117 -2 -124 20 -124 33 -114! 18 -112! 2 -107! -15 -104!",
            "f04038 b81828",
            on=line("-2 -124 -12 -114 -15 -104;-2 -124 12 -120 18 -112", "881020", 0.4),
        ),
    ],
    -8,
)


def houses(c: str) -> Steps:
    return [
        fill(c),
        [
            [flat(arch(x, y, 6, 15), "505870"), edge(arch(x, y, 6, 15), "d8dce4", 0.6)]
            for x in range(8, 260, 16)
            for y in (26, 54, 82)
        ],
        flat(box(0, 0, 260, 4), "585870"),
    ]


CARD = Recipe(
    description="Top hats fall like rain on a grey street and lie on the wet cobbles. A bald man under a red umbrella holds out his hand to feel them.",
    sun=(40, -20),
    light="f8f8f8",
    shade="687090",
    air="c8ccd8",
    steps=[
        sky("788098 d8dce0", 92),
        V.wall(-10, 0, -10, 260, 100, houses("a8acb8")),
        V.wall(130, 260, 130, 0, 100, houses("9098a8")),
        inside(
            poly("-10 150 47 104 47 92 76 92 76 104 130 150 130 160 -10 160"),
            [fill("c8ccd4"), V.level(-10, 0, 140, 260, fill("b8bcc8 888ca0", ("brick", "585c78", 6, 0.5)))],
        ),
        mist(94, 16, 0.75),
        clouds("-8 4 50 0 108 4", 12, "9098b0 485068", 2),
        scatter(HAT, 16, (30, 16, 96, 84), (0.22, 0.3), 30, haze=0.5),
        rain(220, c="ffffff", a=0.4),
        copies(HAT, "18 30 .7 -20; 52 22 .55 25; 84 44 .85 15; 58 56 .6 160; 70 88 .66 -18"),
        [
            [shadow(*V.at(x, z), 8 * V.scale(z)), V.put(HAT, x, z, scale=0.75, reflect=0.35)]
            for x, z in ((50, 150), (100, 90), (70, 56), (98, 22))
        ],
        ripples(68, 142, 17),
        group(HAT, 68, 142, 0.75, reflect=0.4),
        shadow(29, 139, 11, 1.6),
        group(model(MAN, UMBRELLA), 28, 139, 0.58, reflect=0.3),
    ],
)
