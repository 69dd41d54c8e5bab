from workshop.deck.visions._keepsakes import lantern
from workshop.deck.visions._wildlife import bee
from workshop.painter.kit import *

PETAL = blob("0 0 .42 -.5 .72 -.56 .9 -.36 1.02 0! .9 .34 .7 .54 .42 .5")
HEART = (56, 64)


def petal(index: int) -> Step:
    """They shrink as they wind inwards, and each lip rolls back into the light."""
    size = 92 * 0.962**index
    lip = thing(
        ".4 -.5! .72 -.58 .92 -.37 1.05 0! .92 .35 .7 .56 .4 .5! .72 .36 .84 0 .74 -.36",
        "e83048 ff7880",
        angle=0,
        vol=0.6,
        rim=0.6,
    )
    return group(
        [
            shade(PETAL.at(0, 0, 1.1), 0.9, 0.03),
            thing(PETAL, "100208 200410 40061c 901028 d02038", angle=0, vol=0.2),
            lip,
        ],
        *HEART,
        size,
        index * 137.5,
    )


def tread(index: int) -> Step:
    stone = blend("ffe0c0", "801830", min(1, index / 56))
    slab = flat(poly(".62 -.07 1 -.115 1 .115 .62 .07"), f"{stone} {darker(stone, 0.3)}", rim=0.4)
    rail = [line(".62 -.09 .62 .09", "f8c860", 0.025, vol=0), flat(oval(0.62, 0, 0.028), "ffe8a0")]
    return group(
        [flat(poly(".62 -.11 1 -.17 1 .1 .62 .07"), "300814"), slab, rail], *HEART, 44 * 0.968**index, 70 + index * 15
    )


CARD = Recipe(
    description="Seen from above, a pale spiral stair winds down into the heart of a huge crimson rose, where a woman with a lantern descends, watched by bees.",
    sun=(20, 10),
    light="ffd8c0",
    shade="481030",
    air="902038",
    steps=[
        fill("102820 081410"),
        foliage(box(-10, -10, 120, 170), "588850 102c20", 14, 120),
        [petal(index) for index in range(30)],
        stain(oval(*HEART, 24), "20040c", 1, 3),
        glow(*HEART, 9, "ffa040", 1),
        [tread(index) for index in range(80, -1, -1)],
        thing("58 116! 66 102 78 92 94 88! 92 104 78 116", "ff7880 c82038", drop=1),
        shadow(35, 86, 7),
        figure(35, 86, 26, "182850", "carry", skirt=0.9),
        group(lantern(), 42.6, 67, 0.58),
        [
            dot(x, y, r, "ffb0b8", gloss=1, glass=0.6, drop=0.7)
            for x, y, r in ((12, 104, 2.6), (18, 110, 1.4), (84, 28, 2.4), (90, 35, 1.3), (78, 104, 2))
        ],
        group(bee(), 28, 130, 2.4, -35, drop=0.7),
        group(bee(), 76, 14, -1.5, -25, drop=0.7),
        group(bee(), 20, 24, 1.1, 30, drop=0.7),
        gloom(54, 72, 95, 0.5),
    ],
)
