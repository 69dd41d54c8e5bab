from workshop.deck.visions._keepsakes import GOLD, candle, playing_card
from workshop.deck.visions._trinkets import knife
from workshop.painter.kit import *

CRESCENT = oval(49, 74, 28) - oval(62, 67, 23)
FORK = thing(
    [
        limb("0 30 0 -16", (3.6, 1.6)),
        blob("0 -14 -3.6 -19 -3.6 -23! 3.6 -23! 3.6 -19"),
        *[limb([x, -22, x, -34], (1.3, 0.6)) for x in (-3, -1, 1, 3)],
    ],
    "ffffff 98a8c0",
    metal=0.5,
    drop=0.9,
)


def diner(tool: Steps, skin: str, sleeve: str) -> Steps:
    """A fist round its cutlery, reaching up from the edge of the table."""
    fingers = [thing(limb([-5, y + 1, 0, y - 0.6, 5, y + 0.6], 3.7), skin, drop=0.6) for y in (11, 7.8, 4.6, 1.4)]
    return [
        tool,
        thing([blob("-8 2 -2 0 3 6 4 15 1 24 -8 24 -10 12")], skin, drop=0.9),
        fingers,
        thing(limb("-7 11 -6 2 -1.6 -4", (6, 4.4, 3.2)), skin, drop=0.7),
        thing(poly("-10.6 24 4 24 7 70 -15 70"), sleeve, vol=0.7, drop=0.9, pattern=("folds", "101020", 6, 0.3)),
        thing(box(-10.6, 20, 14.6, 5.4, 1), "fffaf0", drop=0.6),
        dot(0, 22.8, 1, GOLD),
    ]


CRUMBS = (
    (62, 62, 4.6),
    (72, 72, 3.2),
    (58, 76, 2.8),
    (70, 54, 2.2),
    (66, 82, 1.8),
    (54, 56, 1.8),
    (78, 82, 2.2),
    (68, 99, 2.4),
)

CARD = Recipe(
    description="Seen from above, a crescent moon of lemon cake with one candle lies on a night-blue plate among star crumbs, as hands with forks and a knife close in over a chequered cloth, past a red rose and two playing cards.",
    sun=(10, 20),
    light="fff8d0",
    shade="182050",
    air="405090",
    steps=[
        fill("e8d888 c8b868"),
        group(flat(box(-130, -130, 260, 260), "e8dca0", pattern=("checks", "283878", 13, 0.95)), 50, 75, 1, 18),
        shade(limb("-5 40 50 28 105 30; -5 116 50 124 105 110", 2), 0.4, 1.4),
        shade(oval(53, 78, 46), 1, 3),
        thing(oval(50, 74, 44), "fffcf0 c8c8d8", bevel=2, gloss=0.4),
        edge(oval(50, 74, 42), GOLD, 0.7),
        around(flat(leaf(0, -39.4, 3.6, 0, 0.3), "3048a0"), 50, 74, 44),
        inside(
            oval(50, 74, 36),
            [fill("080c30 182868"), sparks(260, (14, 38, 86, 110)), glow(36, 80, 34, "f8e070", 0.4)],
            (GOLD, 0.7),
        ),
        [
            flat(CRESCENT.at(step * 0.6, step), c, drop=0.4)
            for step, c in ((6, "d89838"), (4.4, "c02840"), (3.4, "fff8e8"), (2.4, "e8b050"))
        ],
        thing(
            CRESCENT,
            "fffab0 ffd838",
            bevel=1.6,
            gloss=0.4,
            on=[stain([oval(34, 76, 3), oval(43, 90, 3.4), oval(36, 64, 2), oval(56, 94, 1.8)], "d8a020", 0.6, 0.3)],
        ),
        [thing(star(x, y, 2.7, 8, 0.7), "ffffff", drop=0.6) for x, y in arc(49, 74, 25, 25, 62, 248)[::6].tolist()],
        [dot(x, y, 2.3, "e02038", gloss=1, drop=0.8) for x, y in ((31, 71), (36, 85), (49, 93))],
        [thing(star(x, y, r, turn=x * 9), "fff8b0 f8c830", bevel=0.6, drop=0.7) for x, y, r in CRUMBS],
        group(candle(13, "f8a0b8 e05878"), 50, 96, 1.8, drop=0.8),
        line("48 17 58 10 68 -2", "306030", 1.3, drop=0.8),
        thing([leaf(57, 11, 11, 25, 0.3), leaf(60, 8, 11, -160, 0.3)], "68a848 286030", drop=0.8),
        group(rose(0, 0, 9.5), 46, 18, drop=0.9),
        group(playing_card("spade"), 44, 135, 1.15, -16, drop=0.9),
        group(playing_card(), 57, 135, 1.15, 14, drop=0.9),
        group(diner(FORK, "ffe0c0 d89878", "b02038 601028"), 24, 124, 1.05, 26),
        group(diner(FORK, "a86840 683820", "187060 0c3838"), 19, 26, 0.95, 146),
        group(diner(FORK, "f0e8e0 a8a0b0", "583078 281440"), 82, 22, -0.95, 210),
        group(diner(group(knife(), 0, -4, 1.7, -90), "e8b088 b07048", "302838 100c18"), 82, 126, -1.05, -22),
        gloom(50, 74, 105, 0.45),
    ],
)
