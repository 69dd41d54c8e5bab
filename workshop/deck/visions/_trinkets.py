"""Household things, each about 20 units long. What stands has its foot at the origin; the rest, its middle."""

from workshop.deck.visions._keepsakes import GOLD
from workshop.painter.kit import *

STEEL = "f0f4f8 98a4b8"


def knife(handle: str = "70381c 38180c") -> Steps:
    """Pointing right with its edge down; the hilt is at the origin."""
    return [
        thing(
            "0 -1.4! 12 -1.4 21 -1! 16 1.8 8 2.8 0 2.8!",
            STEEL,
            bevel=0.3,
            on=[line("0 2.2 9 2.2 16 1.2 21 -1.2", "ffffff", 0.8)],
            drop=0.4,
        ),
        thing(limb("-1 -.2 -6 -.2 -10.6 .4", (2.4, 2.5, 3)), handle, gloss=0.3, drop=0.4),
        thing(box(-1, -1.7, 1.3, 4.6, 0.4), GOLD),
        [dot(x, -0.1, 0.4, GOLD) for x in (-3.4, -6.2, -9)],
    ]


def mask(c: str = "fffaec e8d4b8", trim: str = "c02838", smile: float = 1) -> Steps:
    """A whole face, which frowns when `smile` is negative."""
    side = [
        tint(4.2, 2.6, 2.6, trim, 0.55),
        flat(leaf(1, -2.4, 5.6, -10 * smile, 0.42), trim),
        flat(leaf(1.4, -2.3, 4.4, -10 * smile, 0.28), "140c14", rim=0),
        line([1.2, -5.4 + smile * 0.6, 3.4, -6.2, 6, -4.8 - smile * 0.6], "38202c", (0.6, 0.2)),
    ]
    mouth = blob(
        [
            -3.2,
            5.6 - smile,
            -3.2,
            5.6 - smile,
            0,
            4.9 + smile * 0.4,
            3.2,
            5.6 - smile,
            3.2,
            5.6 - smile,
            0,
            6.5 + smile * 0.6,
        ]
    )
    return [
        thing(twin("0 -10 5.4 -9 7.4 -3.6 6.6 3.6 3.4 9 0 10.6"), c, gloss=0.3, vol=0.65, on=mirrored(side)),
        thing(twin("0 -3 .7 0 1.5 2.4 0 3.2"), c, drop=0.4),
        flat(mouth, "200c14"),
        edge(mouth, trim, 0.45),
    ]


def bone(c: str = "fff8e4 d8c4a0") -> Steps:
    return thing(
        [limb("-8 0 8 0", (2.8, 1.9, 2.8)), *(oval(x, y, 1.9) for x in (-9, 9) for y in (-1.3, 1.3))], c, drop=0.6
    )


def treasure_map() -> Steps:
    """30 by 20, about its middle."""
    marks = [
        thing("-11 -3 -7 -7 -2 -5 3 -7 6 -3 3 1 5 5 -1 7 -4 3 -9 4;8 2 11 0 13 4 10 6", "a8b868 c8a860", vol=0.2),
        along([flat(oval(0, 0, 0.35), "902018")], "-9 1 -5 -3 -2 1 1 4 2 -2", 14),
        line("1 -5 4 -2;4 -5 1 -2", "c01818", 0.7),
        flat(star(10.6, -5.4, 3.2, 4, 0.25), "584030"),
        edge(box(-13.6, -8.6, 27.2, 17.2), "805830", 0.25),
        shade(box(-5, -10, 10, 20), 0.2, 0.2),
    ]
    return thing(
        poly("-15 -10 -5 -9.4 5 -10.4 15 -9.6 15 10 5 9.4 -5 10.4 -15 9.6"),
        "fcecc0 e4c890",
        bevel=0.3,
        drop=0.6,
        on=marks,
    )


def blaze(x: float, y: float, w: float, h: float) -> Steps:
    """A bonfire from the middle of its foot, in three layers of curling tongues."""
    tongues = blob(
        "-.4 0 -.52 -.2 -.5 -.48! -.38 -.34 -.33 -.52 -.24 -.78! -.16 -.54 -.05 -.72 .1 -1! .13 -.76 .2 -.56 .36 -.76! .33 -.5 .4 -.36 .54 -.5! .52 -.2 .38 0"
    )
    layers = ((1, "c81c10 f05818"), (-0.76, "f87018 ffb028"), (0.48, "ffd040 fff8c8"))
    return [flat(tongues.at(x, y, w * size, 0, h / w), c, rim=0) for size, c in layers]
