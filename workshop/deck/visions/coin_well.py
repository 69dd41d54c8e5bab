from workshop.deck.visions._keepsakes import coin
from workshop.deck.visions._trinkets import mask
from workshop.painter.kit import *


def course(index: int) -> Steps:
    """One ring of stones; the nearer ones are wider and darker."""
    r = 29 * 1.17**index
    x, y = 56 - index * 0.9, 48 + index * 2.6
    c = blend("98a4c0", "0c1020", min(1, index / 6.5))
    stone = poly([*arc(0, 0, r, r, 1, 19)[::9], *arc(0, 0, r * 1.26, r * 1.26, 19, 1)[::9]])
    return [
        flat(ring(x, y, r * 1.2, w=r * 0.4), darker(c, 0.7)),
        [
            thing(stone.at(x, y, 1, turn + index * 10), darker(c, turn * 7 % 60 / 240), bevel=r * 0.02, rim=0.3)
            for turn in range(0, 360, 20)
        ],
    ]


def watcher(c: str, trim: str, smile: float) -> Steps:
    return [thing([oval(0, 31, 11, 8), oval(0, 21, 6.6, 8)], c), group(mask(trim=trim, smile=smile), 0, 20.6, 0.64)]


CARD = Recipe(
    description="Seen from the bottom of a stone well, masked faces peer over the rim under the moon as gold coins fall past a rope and roots.",
    sun=(56, 46),
    light="fff0c0",
    shade="283050",
    air="8898b8",
    steps=[
        sky("284898 68a0d8", 80),
        sparks(90, (26, 18, 86, 78)),
        moon(54, 47, 9),
        [
            group(watcher(c, trim, smile), 56, 48, 1, turn)
            for c, trim, smile, turn in (
                ("801828", "c02838", 1, 10),
                ("282040", "284888", -1, 78),
                ("205040", "c88820", 1, -62),
                ("482858", "682878", 1, 150),
            )
        ],
        [course(index) for index in range(9)],
        foliage(oval(84, 84, 9, 4, -40) + oval(22, 30, 4, 9, 20), "78a058 284838", 1.8, 200),
        [
            tree(x, y, h, "a88058 584030", angle=angle, girth=0.13, levels=5)
            for x, y, h, angle in ((-4, 104, 52, -24), (104, 128, 50, -150), (-2, 6, 34, 40))
        ],
        line("78 66 77 80 75 96", "d8b078", (1.4, 3), pattern=("bands", "785030", 1.6)),
        rope("75 94 73 122 78 154", "d8b078", 3.2),
        beam("54 50 10 150 70 150", 0.1),
        glow(30, 130, 26, "ff9020", 0.3),
        [
            group(coin(tilt), x, y, size, turn)
            for x, y, size, tilt, turn in (
                (50, 52, 0.6, 0.6, 20),
                (56, 60, 0.8, 0.9, 0),
                (46, 66, 1, 0.5, -30),
                (60, 74, 1.3, 0.7, 40),
                (40, 80, 1.6, 0.9, 0),
                (52, 90, 2, 0.45, -20),
                (28, 96, 2.2, 0.7, 50),
                (88, 102, 1.8, 0.6, -40),
                (56, 110, 3, 0.85, 20),
                (14, 118, 2.6, 0.4, -30),
                (58, 140, 3.6, 0.5, 30),
                (28, 132, 6, 0.85, -25),
            )
        ],
        flat([star(19, 125, 5, 4, 0.14), star(60, 106, 3, 4, 0.14)], "ffffff", rim=0),
    ],
)
