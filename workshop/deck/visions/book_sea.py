from workshop.deck.visions._keepsakes import quill
from workshop.deck.visions._wildlife import snake_head
from workshop.painter.kit import *

PAPER = "fffae4 e8d4a8"


def page_wave(x: float, y: float, size: float, c: str) -> Step:
    shape = blob("0 0! -26 -6 -42 -4! -46 -30 -38 -58 -20 -74 2 -74 15 -62 12 -52! 6 -59 -4 -58 -14 -46 -15 -26")
    lines = [
        line(
            [
                -6 - gap * 1.3,
                -4,
                -17 - gap,
                -28,
                -16 - gap * 0.8,
                -48 - gap * 0.4,
                -6 - gap * 0.4,
                -60 - gap * 0.5,
                9,
                -61 - gap * 0.35,
            ],
            "284070",
            0.55,
            a=0.8,
            pattern=("dots", "fffae4", 1.2, 1),
        )
        for gap in range(2, 27, 3)
    ]
    return group(
        [
            thing(shape, c, vol=0.45, drop=0.8, on=lines),
            along(
                [thing(blob("-3 2 -1 -2.6 4 -3.6 8 -1! 4 -1.4 3 1.6"), "fffae4", vol=0.1, drop=0.15)],
                "-30 -67 -18 -75 2 -74 14 -63 13 -54",
                13,
                follow=True,
            ),
        ],
        x,
        y,
        size,
    )


BOAT = [
    thing(poly("-7 -4 0 -17 7 -4"), "ffffff e0d8c8", bevel=0.2, on=shade(poly("0 -17 0 0 -8 0"), 0.4, 0.1)),
    thing(
        poly("-15 -8 0 -4.6 15 -8 8 2 -8 2"),
        "f85040 c02828",
        bevel=0.2,
        drop=0.5,
        on=shade(poly("0 -4.6 -8 2 -15 -8"), 0.5, 0.1),
    ),
    line("0 -17 0 -22", "302020", 0.3),
    flat(poly("0 -22 5 -20.6 0 -19"), "d03030"),
]

CARD = Recipe(
    description="The pages of an open book rise into great waves over a red paper boat, with a sea serpent, a quill and a bottle of ink.",
    sun=(84, 14),
    light="fff0c8",
    shade="485070",
    air="e8d8b0",
    steps=[
        fill("201c28 382c30"),
        group(shelves(-4, 104, -4, 124, "784838 485868 887048 583038", 25), soft=0.6),
        glow(70, 60, 60, "f8a860", 0.45),
        floor(120, "a87040", "502c18", 1.6, True),
        shadow(50, 136, 54, 5),
        thing(poly("2 118 98 118 104 135 55 135 50 138 45 135 -4 135"), "903028 581818", bevel=0.6),
        page_wave(50, 122, 1.45, "fffae4 c8d0d0 405c90"),
        page_wave(50, 122, 1.02, "fffae4 88a8c8 284070"),
        line("74 112 76 94 83 91 87 100 86 112", "48a078 185848", 4.4, pattern=("scales", "103830", 2), drop=0.5),
        line(
            "94 112 97 90 91 72 93 58 87 52", "48a078 185848", (6, 5.6, 4.6), pattern=("scales", "103830", 2), drop=0.6
        ),
        group(snake_head("58b080 287858"), 88, 53, -1, -14),
        inside("2 112 20 102 50 104 80 100 99 110 99 124! 2 124!", waves(102, 122, "88a8d0 1c3060", 6, 4, "fffae4")),
        group(BOAT, 58, 99, 1.15, -14),
        page_wave(34, 124, 0.42, PAPER),
        mirrored(
            thing(
                "50 127! 62 119 80 118 98 121! 101 132! 80 129 62 130 50 135!",
                PAPER,
                vol=0.3,
                drop=0.6,
                on=[line([50, 129 + y, 62, 121 + y, 80, 120 + y, 100, 123 + y], "a08860", 0.2) for y in (0, 2, 4, 6)],
            ),
            50,
        ),
        line("50 132 48 140 52 148", "d03030", 2, vol=0.2, drop=0.5),
        flock("58 30 76 20 92 8", 10, 7, PAPER, "page", 9),
        sparks(110, (50, 16, 78, 60), "ffffff", 0.4, 0),
        flat("58 145 70 142 90 144 96 148 74 150", "101840", gloss=0.6),
        group(quill("ffffff e8d8c8"), 82, 132, 1.5, 14),
        thing(
            twin("0 -17 3.6 -17! 3.4 -13 8.6 -10 9 0! 0 1", 82, 146),
            "6890c0 101840 101840",
            gloss=1,
            rim=0.8,
            on=flat(box(76, 139, 12, 5), PAPER),
        ),
    ],
)
