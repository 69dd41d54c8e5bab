from workshop.deck.visions._keepsakes import GOLD, bottle, coin, playing_card
from workshop.deck.visions._wildlife import moth
from workshop.painter.kit import *

FACES = {
    1: "5 5",
    2: "2.6 2.6 7.4 7.4",
    3: "2.4 2.4 5 5 7.6 7.6",
    4: "2.7 2.7 7.3 2.7 2.7 7.3 7.3 7.3",
    5: "2.5 2.5 7.5 2.5 5 5 2.5 7.5 7.5 7.5",
}


def die(c: str, pips: str) -> Steps:
    sides = (
        ("0 -10 9 -5.4 0 -.6 -9 -5.4", lighter(c, 0.2), 3),
        ("-9 -5.4 0 -.6 0 10 -8.6 5", c, 5),
        ("0 -.6 9 -5.4 8.6 5 0 10", darker(c, 0.4), 4),
    )
    return [
        plane(
            corners,
            10,
            10,
            [
                thing(box(0, 0, 10, 10, 0.8), tone, bevel=0.6),
                flat([oval(x, y, 1.1) for x, y in points(FACES[n]).tolist()], pips),
            ],
            False,
        )
        for corners, tone, n in sides
    ]


def stack(n: int) -> Steps:
    return [group(coin(0.4), index * 7 % 3 * 0.15, -index * 0.6) for index in range(n)]


BAIZE = ("dots", "083820", 1, 0.3)
LAMP = [
    line("0 -70 0 -14", "a08040", 0.8),
    glow(0, 6, 34, "ffd060", 0.7),
    flat(oval(0, 3, 18, 4), "fff0b0"),
    dot(0, 6, 6.4, "fffff0", vol=0),
    glow(0, 6, 13, "ffffff", 0.9),
    thing(twin("0 -14 5 -13 13 -7 19 3! 10 .4 0 0"), "50d880 087040", gloss=0.8),
    thing(box(-3, -18, 6, 5, 1), GOLD, metal=0.5),
]

CARD = Recipe(
    description="Dice and playing cards orbit a hanging green lamp like planets in a starry sky, with moths, above green hills set with stacks of coins and a wine bottle.",
    tags=tags(
        "dice lamp 1, card orbit green .8, coin bottle moth star .7, night hill .6, planet gambling .5, gold wine "
        "game .4, red .3"
    ),
    sun=(54, 52),
    light="fff0b0",
    shade="082830",
    air="207858",
    steps=[
        sky("020c14 063030 187858", 108),
        smoke("0 80 40 40 100 10", (20, 30), "30a890", 0.25),
        sparks(260, (0, 0, 100, 104)),
        flat(
            [
                star(x, y, r, 4, 0.2)
                for x, y, r in ((10, 10, 4), (36, 16, 2.6), (90, 82, 3.4), (70, 8, 3), (8, 94, 2.4))
            ],
            "fff8d0",
        ),
        hills(104, 7, "30a060 0c4830", 0.3, 36, pattern=BAIZE),
        copies(stack(9), "30 108 .9; 35 109 .7; 66 108 .8"),
        hills(116, 7, "48c068 0c5030", 0, 40, pattern=BAIZE),
        beam("40 52 68 52 100 134 10 134", 0.2),
        hills(132, 6, "28a050 042818", 0, 46, pattern=BAIZE),
        [edge(oval(52, 55, r, r * 0.5, -24), "f8e090", 0.45, a=0.85) for r in (27, 41, 56)],
        group(
            along(
                flat(box(-1, -1.4, 2, 2.8), "fff4e0", on=flat(oval(0, 0, 0.5), "c02030")),
                arc(0, 0, 48, 24, 20, 330),
                40,
                (0.4, 1.1),
                True,
            ),
            52,
            55,
            1,
            -24,
        ),
        group(die("f0e8d8", "181820"), 34, 36, 0.55, 20),
        group(die("e8b030", "301808"), 86, 22, 0.85, -14),
        group(playing_card("spade"), 16, 48, 0.75, -28),
        group(LAMP, 54, 46),
        group(moth(), 36, 58, 0.75, 60),
        group(moth(), 70, 60, 0.62, -55),
        group(moth(), 70, 30, 0.45, -130),
        group(playing_card("diamond"), 90, 56, 0.85, 22),
        group(playing_card(), 50, 86, 1.05, -14),
        group(die("e02838", "fff8e8"), 76, 78, 1.15, 18),
        group(die("fff4e0", "181820"), 20, 82, 1.7, -16),
        shadow(84, 143, 12),
        group(bottle("a03048 400c20"), 84, 143, 2),
        shadow(26, 145, 22),
        group(stack(13), 14, 142, 3),
        group(stack(8), 28, 146, 3.2),
        group(stack(4), 42, 140, 2.4),
        copies(coin(0.45), "54 145 2.6; 64 139 2; 56 126 1.5"),
        figure(48, 127, 13, "fff0d8", "reach"),
        lighting("687898", (54, 58, 62, "c0a060"), (46, 134, 46, "a08848")),
        gloom(52, 74, 110, 0.3),
    ],
)
