from workshop.deck.visions._kit import *
from workshop.painter.kit import *

LACQUER = "384850 141c28"


def wheel(x: float, r: float) -> Steps:
    return [
        thing(
            [ring(x, -r, r - 0.6, w=1.2), *(box(-0.25, -r, 0.5, 2 * r).at(x, -r, 1, t) for t in range(0, 180, 26))],
            "c8d0b8",
            drop=0.4,
        ),
        dot(x, -r, 1.4, "c8d0b8"),
    ]


LADY = head(face("woman", "calm", "c8f8e0"), -2, -33, 0.42, (50, 14, 0), hair("bun", "88c8b0"))
DRIVER = person(
    face("old", "calm", "c8e8d8"),
    brimmed("202830", "485860", 10, 11),
    Clothes("303c48", "202830", collar="586870"),
    "0 -26; 7 -55; 26 -42 8; 28 -44; 26 -3; 30 -5",
    76,
    (70, 14, 0),
    (Hand(GRIP), Hand(GRIP)),
    stoop=3,
)
COACH = [
    group([wheel(-16, 12), wheel(19, 9)], 4, -1, dye=("182028", 0.7)),
    line("-22 -14 0 -12 20 -11 54 -22", "202830", 1.4),
    thing("-19 -44! 15 -44! 16 -26 10 -14 -2 -12 -14 -14 -20 -26", LACQUER, gloss=0.3, vol=0.5),
    thing("-22 -44! -2 -49 18 -44! -2 -43", LACQUER),
    inside(
        arch(-2, -25, 15, 16),
        [
            fill("58c098 205048"),
            thing(oval(-3, -23, 5.4), "c8f8e0"),
            LADY,
            curtain("-10 -42! -4 -42! -7 -32 -8 -24! -10 -24!", "b82838 681020", 2),
        ],
        ("c8d0b8", 0.7),
    ),
    thing(poly("15 -29 25 -29 24 -22 31 -19 30 -17 14 -18"), LACQUER, bevel=0.4),
    group(model(DRIVER), 19, -18, 0.42),
    wheel(-16, 12),
    wheel(19, 9),
    line("-20 -42 -25 -44 -26 -40", "202830", 0.6),
    lanterns("-26 -37", 1.8, "a0f8b0", 3),
]
LEGS = (
    "-10 -24 -3 4.4; -7 -15 -3 2; -11 -10 -3 1.1; -8 -2 -3 .8; -7 0 -3 1.4",
    "7 -23 -3 3.4; 13 -16 -3 1.5; 17 -15 -3 1.1; 15 -8 -3 .8; 13.6 -6 -3 1.3",
    "-11 -25 3 5; -10 -16 3 2.4; -16 -11 3 1.2; -17 -2 3 .8; -16.6 0 3 1.4",
    "7 -24 3 3.8; 7 -15 3 1.7; 7 -10 3 1.2; 6 -2 3 .8; 7 0 3 1.4",
)
HORSE = [
    strands("-15 -28 -20 -28 -22 -20 -25 -12", "-15 -26 -17 -22 -18 -16 -20 -9", "f0fff8 88d8c0", 40),
    model(
        Form(
            [
                Tube("-17 -25 0 .5; -15 -25 0 6; -4 -23.6 0 5.6; 6 -24 0 7; 10 -30 0 4.4; 13 -38 0 3; 16 -41 0 2"),
                Tube("14.6 -41.6 1 1; 16.6 -39.6 1 3.3; 19.6 -35 1 2; 21.6 -32 1 1.8; 22 -31 1 .4"),
                Tube("15 -42 2 1; 15.4 -46 2 .2"),
                *map(Tube, LEGS),
            ],
            "d0ffe8 78d8b8",
        )
    ),
    [
        line(
            [15 - i * 0.9, -43 + i * 1.2, 11 - i, -42.6 + i * 1.3, 7 - i, -39.6 + i * 1.1], "f0fff8", (1.1, 0.1), vol=0
        )
        for i in range(10)
    ],
    flat(oval(18, -38.6, 0.55), "184038"),
]

CARD = Recipe(
    description="A black coach rolls along a wet forest road at night, drawn by a glowing, see-through horse. A pale green lady sleeps at its window, behind a driver in a top hat.",
    sun=(70, 20),
    light="d8ffe8",
    shade="385068",
    air="508880",
    steps=[
        sky("102030 306060 88c0a8", 112),
        moon(70, 28, 9, "e0ffe8"),
        trunks([8, 26, 44, 90], 112, 4, "284850", 0.5),
        hills(110, 1, "305850 182830", depth=40),
        mist(106, 12, 0.7),
        flat(poly("-5 116 105 114 105 134 -5 140"), "588078 304850"),
        shadow(30, 127, 30, 2.4),
        group(HORSE, 74, 127, 0.9, a=0.75, halo="287860"),
        group(COACH, 27, 127, 0.86, reflect=0.3),
        line("54.6 95.4 72 99 94 96", "c8f0d8", 0.25),
        smoke("50 126 74 123 104 126", (4, 8, 4), "b0f0d8", 0.4),
        meadow(138, 154, "204038 101c20", 500, 9),
        rain(160, c="c8f0e0", a=0.3),
    ],
)
