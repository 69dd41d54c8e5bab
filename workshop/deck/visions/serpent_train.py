from workshop.deck.visions._kit import *
from workshop.painter.kit import *

V = View(116, 74, 166, 70)
GREEN = "78b048 286838"
BODY = "104 74 0 1.4; 92 73 0 2.4; 76 74 0 4; 58 75.4 0 6; 38 77 0 8.4; 24 68 0 9; 28 50 2 8; 38 38 4 7; 32 27 8 7"
SNAKE = Form(
    [Tube(BODY), Ball((28, 27, 10), (11, 7.4, 8), 3, tilt=-10), Ball((17, 30, 11), (8, 4.6, 6), 3, tilt=-14)],
    GREEN,
    ("scales", "d8e880", 2.6, 0.4),
)
CARRIAGES = (
    (42, 76, 1),
    (52, 75.4, 0.86),
    (61, 74.8, 0.72),
    (69, 74.2, 0.6),
    (76, 73.8, 0.5),
    (82, 73.4, 0.42),
    (87, 73.2, 0.34),
    (92, 73, 0.28),
)
WHEEL = [
    thing(
        [ring(0, 0, 5, w=1.1), *(box(-0.25, -5, 0.5, 10).at(0, 0, 1, t) for t in range(0, 180, 30))], "d84028", drop=0.5
    ),
    dot(0, 0, 1.1, "e8b850"),
]

CARD = Recipe(
    description="At dusk a giant green snake crosses a tall brick viaduct like a train, with red wheels, a row of lit windows and a smoking funnel on its head.",
    sun=(-10, 60),
    light="ffe0a8",
    shade="585078",
    air="d8a888",
    steps=[
        sky("404868 b88078 f8d098", 100),
        hills(94, 3, "887890", 0.4),
        hills(116, 4, "506068", 0.3, firs=6),
        mist(124, 12, 0.6),
        V.wall(
            -12,
            0,
            -12,
            700,
            190,
            flat(
                box(0, 0, 700, 190) - Shape(parts=tuple(arch(x, 195, 15, 182) for x in range(13, 700, 22))),
                "b86848 683838",
                pattern=("brick", "482828", 3, 0.4),
            ),
            up=-122,
            clip=False,
        ),
        thing(poly("-5 94 104 75.6 104 76.6 -5 98"), "d8b090", bevel=0.4),
        mist(112, 14, 0.55),
        [
            group(hills(0, 1.5, c, fog, firs=h), 50, y, 1, turn)
            for y, turn, c, fog, h in (
                (124, -30, "486058 385048", 0.3, 0),
                (138, -4, "385048 284038", 0.1, 10),
                (152, 4, "203830 182828", 0, 14),
            )
        ],
        smoke("29 10 34 5 48 7 72 16 104 12", (4, 13, 18), "f8e8e0", 0.8),
        thing(
            poly("27 22 26.6 14 24.6 10 34.4 9 33 13.4 34 21"),
            "484050 282030",
            gloss=0.4,
            on=line("24 14.4 36 13.4", "e8b850", 1),
        ),
        line("11 33 6 37 2 37;6 37 5 41", "e03038", 0.7, False),
        model(SNAKE),
        line("9.6 32.4 18 33 28 30.6", "183020", (0.3, 0.7, 0.2)),
        dot(22, 25.6, 2.3, "f8d840"),
        flat(oval(21.6, 25.6, 0.6, 2), "101010"),
        glow(22, 25.6, 5, "ffe060", 0.4),
        [
            group(
                [
                    flat(arch(0, 2, 5, 7), "fff0a0 f8b040"),
                    edge(arch(0, 2, 5, 7), "203828", 0.7),
                    glow(0, -1, 5, "ffc050", 0.4),
                    group(WHEEL, -1, 6.8, 0.8),
                ],
                x,
                y,
                s,
            )
            for x, y, s in CARRIAGES
        ],
        group(WHEEL, 27, 81.6, 1.3),
    ],
)
