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


def rabbit(c: str = "fff8ec e0d0c8") -> Steps:
    """23 high, sitting."""
    return [
        thing(leaf(4.6, -13, 10.5, -88, 0.17), darker(c, 0.2)),
        thing(oval(-8, -2.6, 2.3), "ffffff"),
        thing([blob("-7.5 -3 -6 -8.5 0 -10.5 5 -10 6.5 -6 4 -1 -4 0"), limb("4.6 -6 5 -1 6.6 -.7", (3, 1.6))], c),
        thing(oval(-3, -4, 4.2, 3.8) + limb("-4 -.7 2 -.7", 1.7), c, vol=0.5, drop=0.25),
        thing(leaf(4.4, -13, 11, -116, 0.18), c, on=[flat(leaf(3.6, -14.6, 8, -116, 0.1), "e89898")]),
        thing("2 -12.5 4.6 -15 8 -13.6 10.2 -10.8 8.4 -9 4 -9", c, vol=0.5, drop=0.25),
        dot(6.6, -12.3, 0.65, "401420"),
        flat(oval(10, -11, 0.5), "d87080"),
    ]


def cat(c: str = "2c2838 14121e", eyes: str = "f0e060") -> Steps:
    """22 high, sitting and looking at us."""
    head = oval(2, -16, 4.3, 3.6) + poly("-2.2 -16 -2 -22.5 1.6 -19;6.2 -16 6 -22.5 2.4 -19")
    return [
        line("-4 -1 -10 -2 -12 -7 -9.5 -11", c, (2, 1.7, 1.3)),
        thing([blob("-6 0! -6.5 -5 -3 -10 -1 -14 5 -14 5.6 -8 4.6 -2 6 0!"), head], c, rim=0.9),
        flat(leaf(-0.8, -16.8, 2.3, 15, 0.33) + leaf(4.8, -16.8, 2.3, 165, 0.33), eyes, rim=0),
        line(".4 -17.2 .4 -15.8;3.6 -17.2 3.6 -15.8;2 -7 2 0", "08080c", 0.4),
        line("0 -14.4 -5 -15;0 -14 -4.6 -13;4 -14.4 9 -15;4 -14 8.6 -13", "d8d0c8", 0.12),
    ]


def crow(c: str = "34364e 101018") -> Steps:
    """17 high, perched."""
    return [
        line("-.5 -5 0 0 2 0;2 -5 2.6 0 4.4 0", "282028", 0.5, smooth=False),
        thing("7 -15.6! 10.5 -14.8 12.6 -13! 7 -13!", "686070"),
        thing("-13 -1! -6 -7 0 -12 2.4 -15.6 5.6 -16.6 8 -14.6 7 -11 6 -7 2 -4 -4 -3.6 -11 .6!", c, rim=0.7),
        thing(
            "3 -11 3 -7 -3 -4.6 -10 -3! -3 -9.6", c, drop=0.5, on=[line("1 -9 -7 -4.6;2 -7.6 -4 -4.6", "607098", 0.2)]
        ),
        dot(5.6, -14.4, 0.55, "f8e8a0"),
    ]


def bee() -> Steps:
    """16 long."""
    return [
        line("1 2 0 5 -2 6;3 2 3 5 2 7;4 2 6 4 6 6;6.5 -1 8 -4 10 -4.4", "241408", 0.4),
        thing(
            "-9 3! -6 -1 -1 -2.4 1 0 0 3 -4 4",
            "ffcc30",
            on=[line("-1.4 -3 -.4 4;-4.4 -3 -3 5;-7.4 0 -6 5", "241408", 1.4)],
        ),
        thing(oval(2.4, 0, 2.7), "b87418 4c2808"),
        dot(6, 0.5, 1.9, "241408"),
        thing(leaf(2, -2, 9, -135, 0.27) + leaf(2, -2, 8, -98, 0.25), "ffffff d8e8f0", a=0.75, vol=0.3),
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


def butterfly(c: str, spot: str = "40283c") -> Steps:
    """20 wide, with its head up."""
    wings = [
        thing("0 0! 6 0 7.4 4 5 7.4 1.6 5", darker(c, 0.12), vol=0.3, on=[flat(oval(4.6, 4, 1.1), spot)]),
        thing(
            "0 -1! 4 -5 10.6 -6.4! 9.6 -1.6 7 1.4 0 1!",
            c,
            vol=0.3,
            drop=0.3,
            on=[flat(ring(6.6, -2.4, 1.2, w=0.8), spot)],
        ),
        line("0 -3 1 -5.4 2.8 -6.6", spot, 0.25),
    ]
    return [mirrored(wings), line("0 -3 0 5", spot, (1.4, 1.7, 0.6))]
