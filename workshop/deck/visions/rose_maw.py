from workshop.deck.visions._keepsakes import lantern
from workshop.deck.visions._wildlife import bee
from workshop.painter.kit import *

PETAL = blob("0 0 .42 -.52 .8 -.56 .97 -.26 .95 -.04! 1 .1 .9 .46 .56 .6")


def petal(index: int) -> Step:
    """They shrink and darken as they wind inwards."""
    size = 84 - index * 2.5
    veins = strands("0 0 .5 -.3 .85 -.45", "0 0 .5 .3 .85 .45", "ff8088 800820", 26, 0.005, 0.3)
    lip = line(".55 -.56 .8 -.55 .96 -.26 .94 -.04 .99 .1 .89 .45 .6 .58", "ff9098", (0.004, 0.035, 0.004), vol=0, a=0.8)
    return group(thing(PETAL, "200410 300414 780c28 d82440 f85860", angle=0, vol=0.35, drop=1, on=[veins, lip]), 56, 66, size, index * 137.5)


def tread(index: int) -> Step:
    size = 31 * 0.962**index
    stone = blend("fff0d0", "701828", min(1, index / 62))
    return group(thing(poly(".58 -.09 1 -.15 1 .15 .58 .09"), stone, vol=0, rim=0.3, on=flat(box(0, -0.16, 1.1, 0.085).at(0, 0, 1, -3), darker(stone, 0.55))), 56, 66, size, 110 + index * 16)


CARD = Recipe(
    description="Seen from above, a pale spiral stair winds down into the heart of a huge crimson rose, where a figure with a lantern descends, watched by bees.",
    tags=tags("rose stairs spiral 1, red flower .8, bee lantern petal .7, person dew .4, leaf thorn dark light .3"),
    sun=(20, 10), light="ffd8c0", shade="481030", air="902038",
    steps=[
        fill("102820 081410"),
        foliage(box(-10, -10, 120, 170), "487848 102c20", 14, 120),
        [petal(index) for index in range(20)],
        stain(oval(56, 66, 29), "20040c", 1, 2),
        glow(56, 66, 9, "ffa040", 1),
        [tread(index) for index in range(66, -1, -1)],
        [group(thing(box(-7, -2.2, 14, 4.4), "fff0d0 e0b8a0", bevel=0.4, drop=1), 49.6 + step * 4.2, 92 + step * 2.2 + step**2 * 0.35, 1 + step * 0.06, -75 + step * 9) for step in range(8)],
        figure(38, 84, -25, "182038", "carry", skirt=0.9),
        group(lantern(), 30.6, 66, 0.62),
        [dot(x, y, r, "f07888", gloss=1, glass=0.6, drop=0.7) for x, y, r in ((16, 104, 3), (22, 112, 1.6), (84, 28, 2.6), (90, 35, 1.3), (40, 122, 2), (12, 44, 1.8))],
        group(bee(), 24, 132, 2.5, -35, drop=0.7), group(bee(), 76, 14, -1.5, -25, drop=0.7), group(bee(), 20, 24, 1.1, 30, drop=0.7),
        gloom(54, 72, 90, 0.6),
    ],
)
