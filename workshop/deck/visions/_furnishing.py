"""Larger pieces of a dream's stage: fire, doors, hands, a galloping horse and a sea chart."""

from random import Random

from workshop.painter.kit import *


def blaze(x: float, y: float, w: float, h: float, n: int = 22) -> Steps:
    """A fire of many licking tongues, from the middle of its foot."""
    dice = Random(n)

    def tongue(spread: float, reach: float) -> Shape:
        across = dice.uniform(-1, 1)
        foot, tall = x + across * w / 2 * spread, h * reach * (1 - 0.6 * across**2) * dice.uniform(0.5, 1)
        sway = dice.uniform(-0.09, 0.09) * tall
        spine = [foot, y, foot + sway, y - tall * 0.35, foot - sway * 0.6, y - tall * 0.7, foot + sway, y - tall]
        return limb(spine, (tall * 0.08, tall * 0.2, tall * 0.12, tall * 0.04, 0.02))

    layers = (("d02810", 1, 1), ("f86818", 0.95, 0.82), ("ffb030", 0.85, 0.6), ("fff4b0", 0.7, 0.36))
    return [
        [stain([tongue(spread, reach) for _ in range(n // 2)], c, 0.7, h / 260) for _ in range(2)]
        for c, spread, reach in layers
    ]


def panel_door(c: str) -> Steps:
    """Twenty by forty-four, from the middle of its foot."""
    panels = [
        thing(box(x, y, 6, h), darker(c, 0.2), bevel=0.6, drop=0.4)
        for x in (-7.4, 1.4)
        for y, h in ((-41, 20), (-17, 14))
    ]
    return [
        thing(box(-12, -46, 24, 46), "f0e0b8 c0a880", bevel=0.7),
        thing(box(-10, -44, 20, 44), c, bevel=0.4, on=panels),
        dot(7.8, -19.4, 1.1, "f8d060"),
    ]


def open_hand(c: str = "ffe0c0 d89880") -> Steps:
    """Twenty-four long, fingers up, with its wrist at the origin."""
    fingers = limb(
        "-3.4 -10 -5 -16 -5.4 -21; -.8 -11 -1.2 -18 -.8 -24; 1.8 -11 2.8 -17 3.8 -22.4; 3.8 -9 6 -13.4 7.8 -17.4",
        (2.8, 2.3, 1.8),
    )
    palm = blob("-2.8 2! -3.6 -3 -4.8 -10 0 -12.4 5 -9.6 3.8 -3 2.8 2!") + limb(
        "-2 -3 -6.6 -6.6 -9.6 -11.4", (4.4, 2.7, 2)
    )
    return thing(
        palm + fingers,
        c,
        vol=0.6,
        drop=0.4,
        on=line("-2 -9.6 -1.4 -4; .4 -10 .3 -4; 2.6 -9.4 1.8 -4", darker(c, 0.3), 0.2),
    )


def galloper(c: str, mane: str) -> Steps:
    """A horse at full stretch, eighty long, centred on its barrel."""
    body = "-24 -4 -18 -11 -8 -10 2 -9 10 -13 16 -23 24 -29 26 -34! 28 -29! 32 -26 39 -16 38 -13 34 -13.4 29 -18 25 -18 22 -8 21 1 14 8 0 8.6 -10 6 -19 6"

    def leg(bones: str, hip: float, ink: str) -> Step:
        x, y = points(bones)[-1].tolist()
        return thing(limb(bones, (hip, hip * 0.45, 3, 1.9, 2.3), smooth=False) + oval(x, y, 2.2, 1.7), ink, vol=0.6)

    return [
        leg("14 2 27 9 37 18 40 20", 8, darker(c)),
        leg("-14 0 -12 12 -20 20 -19 31", 11, darker(c)),
        strands("-22 -8 -30 -17 -40 -15 -50 -21", "-23 -5 -30 -8 -38 -2 -48 -4", mane, 90, 0.5),
        leg("-17 -2 -22 10 -32 14 -40 25", 13, c),
        leg("16 0 29 -2 32 8 28 12", 9, c),
        thing(
            body,
            c,
            gloss=0.25,
            rim=0.8,
            on=[shade("8 -8 11 0 8 8 5 2", 0.6, 1), shade("-10 -6 -9 2 -12 7 -13 0", 0.6, 1)],
        ),
        strands("26 -29 20 -34 13 -32 6 -35", "9 -12 4 -16 -2 -13 -9 -17", mane, 110, 0.5),
        dot(30.6, -23.6, 0.95, "fff0d0"),
        dot(37, -15.6, 0.5, "605868"),
    ]


def treasure_map() -> Steps:
    """A curling sheet, thirty by twenty, centred."""
    land = blob("-11 -4 -6 -7 -2 -4 3 -6 6 -2 2 1 4 5 -2 6 -5 2 -10 3; 8 3 11 1 13 5 9 7")
    marks = [
        flat(land, "b0b060 c89850"),
        edge(land, "684020", 0.3),
        along(flat(oval(0, 0, 0.35), "a82018"), "-9 0 -5 -3 -2 1 1 -2", 9),
        line("1 -4 4 -1; 4 -4 1 -1", "c01818", 0.7),
        flat(star(10, -5, 3.2, 4, 0.25), "583018"),
        line("-5 -10 -5 10; 5 -10 5 10; -15 0 15 0", "a08050", 0.15),
    ]
    sheet = thing(
        "-15 -10! -4 -9 6 -10.4 15 -9! 14.4 0 15 10! 4 9 -6 10.4 -15 9! -14.2 0",
        "fff0c8 e0c088",
        bevel=0.6,
        on=marks,
        drop=0.7,
    )
    return [sheet, line("-15 -10 -15 9.4", "f8e8c0 c8a068", 2.4, drop=0.5)]
