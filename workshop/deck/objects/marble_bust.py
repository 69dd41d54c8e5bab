from workshop.deck.objects._props import bust, crown
from workshop.painter.kit import *

CARD = Recipe(
    description="A chipped marble bust wears a golden crown on its plinth, in a cobwebbed niche above a chequered floor.",
    sun=(90, 10),
    light="fff4dc",
    shade="383848",
    air="a8a8a8",
    steps=[
        fill("888480 686468", ("stone", "303038", 11, 0.6)),
        inside(arch(50, 80, 60, 76), [fill("202430 484858"), shade(box(66, 0, 20, 90), 0.7, 5)], ("b0a898", 3.4)),
        floor(78, "e0d8c8", "282830", 0.8, eye=26),
        shadow(44, 95, 30, 5),
        thing(
            box(33, 86, 34, 14) + box(29, 83, 42, 4.6), "b8b4b0 888890", bevel=0.8, pattern=("marble", "484858", 9, 0.5)
        ),
        cobweb(22, 52, 26, -80, 80),
        group(
            [
                bust(),
                line("9 -62 7.4 -56 9.6 -52 6 -45 7.4 -40 5 -34;6 -45 2.6 -42", "484450", 0.3, smooth=False),
                flat(poly("15 -22 21 -15 17 -11.6 17.6 -16 14.6 -17.6"), "989090"),
                group(crown(), -2.6, -58.6, 1.2, -12),
            ],
            51,
            84,
            1.05,
            drop=0.8,
        ),
        cobweb(96, 4, 34, 90, 180),
        thing(poly("74 91 80 87 84 91 79 94;86 87 89 85.6 90 88"), "f0ece0", drop=0.8),
        beam("100 0 30 30 60 80", 0.2, soft=4),
        lighting("9098b0", (56, 42, 46, "988860")),
    ],
)
