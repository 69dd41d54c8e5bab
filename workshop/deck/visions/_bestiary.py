"""Animals that face right. Those that stand have their feet at the origin; those that fly or swim, their middle."""

from workshop.painter.kit import *

_GALLOP = (
    "-10 -21 -7 -13 -12 -8 -14 -1",
    "10 -19 16 -20 21 -20 22 -14",
    "-11 -21 -12 -14 -18 -10 -23 -3",
    "9 -19 14 -14 19 -13 16 -7",
)
_WALK = (
    "-9 -21 -7 -13 -9 -8 -6 0",
    "10 -19 13 -13 15 -9 13 -3",
    "-11 -21 -11 -13 -15 -8 -15 0",
    "8 -19 8 -13 8 -8 7 0",
)


def horse(c: str, mane: str, galloping: bool = True, tack: Steps = ()) -> Steps:
    """40 high, with its back at y = -26."""
    legs = _GALLOP if galloping else _WALK
    widths = (8, 4.2, 2.1, 1.5, 2)
    body = [
        blob("-14 -24 -8 -26.5 0 -25 7 -27 13 -24 14 -18 9 -14.5 0 -14.5 -7 -16 -14 -17"),
        limb("9 -22 12 -30 16 -36", (10, 7, 5)),
        limb("16.5 -35.5 20 -32.5 23 -29", (5.8, 4.4, 3)),
        leaf(15.5, -37, 4.6, -95),
        *(limb(leg, widths) for leg in legs[2:]),
    ]
    return [
        [line(leg, darker(c, 0.3), widths) for leg in legs[:2]],
        line("-14 -24 -20 -26 -24 -21 -30 -20;-14 -24 -19 -23 -22 -17 -27 -14", mane, (1.5, 3.6, 0.3)),
        thing(body, c, gloss=0.2, on=tack),
        [thing(oval(*points(leg)[-1], 1.3, 1), mane) for leg in legs],
        line(
            "15 -38 10 -38 6 -36;13 -36 8 -35 4 -32;11 -33 7 -31 2 -29;9 -30 6 -28 2 -27;16 -38 18 -38 20 -36",
            mane,
            (2.6, 2, 0.2),
        ),
        flat(oval(18.6, -34.6, 0.6) + oval(23.3, -29.4, 0.35), "20141c"),
    ]


def goldfish(c: str = "e83818 ff8828 ffe0a0") -> Steps:
    """30 long."""
    fin = lighter(c, 0.25)
    rays = [line("-7 0 -13 -3 -19 -6;-7 0 -13 -1 -17 -2;-7 0 -13 3 -19 7;-7 0 -12 4 -15 8", darker(c, 0.1), 0.2)]
    return [
        thing("-6 0! -11 -5 -20 -7.6! -17 -3 -14 .4! -18 4 -20 9! -11 6", fin, a=0.9, vol=0.3, on=rays),
        thing("4 -4! 0 -8.6 -6 -7! -4 -2!;-1 3! -3 7 -7 7.6! -4 2!", fin, vol=0.3),
        thing(
            "10.4 .4 7 -3.6 1 -5.2 -5 -3 -8.6 0 -4 3.4 2 5 7.6 3.4",
            c,
            pattern=("scales", "fff0c0", 1.7, 0.4),
            gloss=0.3,
        ),
        thing(leaf(4, 2, 6, 135, 0.3), fin, drop=0.3),
        flat(oval(7, -0.8, 1.2), "fff8e0"),
        flat(oval(7.2, -0.8, 0.75), "181020"),
    ]


def snake(p: str, w: float, c: str, bands: str) -> Steps:
    """Along a curve that ends at its head."""
    body = limb(p, (w * 0.1, w * 0.8, w, w, w, w * 0.7))
    head = [
        line("2 0 3.3 0 4 -.4;3.3 0 4 .4", "e02838", 0.14, smooth=False),
        thing("-.6 -.35 .5 -.75 1.7 -.45 2.2 0 1.7 .45 .5 .75 -.6 .35", c, gloss=0.3),
        [[dot(1.1, y, 0.22, "ffe860"), flat(oval(1.1, y, 0.16, 0.07), "101010")] for y in (-0.42, 0.42)],
    ]
    return [
        thing(body, c, pattern=("diamonds", bands, w * 0.8), gloss=0.3, drop=0.6),
        along(head, p, 2, (w, w), True)[1],
    ]
