"""Household things, each about 20 units long. What stands has its foot at the origin; the rest, its middle."""

from workshop.painter.kit import *

GOLD = "ffe088 d09830"
STEEL = "f0f4f8 98a4b8"


def key(c: str = GOLD) -> Steps:
    """Hanging from its bow, which is at the origin."""
    bow = [ring(0, 2, 1.9, w=1.1), ring(-2.3, 4.8, 1.9, w=1.1), ring(2.3, 4.8, 1.9, w=1.1)]
    bit = poly("0 15.5 4.6 15.5 4.6 17 3 17 3 18 4.6 18 4.6 19.5 0 19.5")
    return thing([*bow, box(-0.8, 6, 1.6, 14.6, 0.6), oval(0, 8.6, 1.6, 0.7), bit], c, metal=0.5, drop=0.4)


def candle(h: float = 14, c: str = "fff4d8 e8c898") -> Steps:
    drips = limb([-1.5, -h, -1.6, -h * 0.6], (0.7, 1)) + limb([1, -h, 1.2, -h * 0.78], (0.7, 1))
    return [
        thing(box(-1.6, -h, 3.2, h, 0.5), c, vol=0.5),
        thing(drips, "fffae8", vol=0.4, drop=0.2),
        flame(0, -h - 0.3, 6),
    ]


def crown(c: str = GOLD) -> Steps:
    tips = ((-10, -12), (-5, -13), (0, -14.4), (5, -13), (10, -12))
    return [
        thing(poly("-7.6 0 -10 -12 -6 -6 -5 -13 -2.4 -6 0 -14.4 2.4 -6 5 -13 6 -6 10 -12 7.6 0"), c, metal=0.5),
        line("-7.6 -.6 0 .2 7.6 -.6", c, 2, metal=0.6, drop=0.4),
        [dot(x, y, 1, "fff4d0") for x, y in tips],
        [dot(x, -3.4, 1.1, gem) for x, gem in ((-4.6, "2888a0"), (0, "d02038"), (4.6, "2888a0"))],
    ]


def top_hat(c: str = "403c50 181620", band: str = "b02838") -> Steps:
    return [
        thing("-11 -2.6 -6 -3.4 6 -3.4 11 -2.6 8 .6 0 1.8 -8 .6", c, gloss=0.2),
        thing(
            "-7 -15! 7 -15! 6 -8 6 -2! 0 -.6 -6 -2! -6 -8", c, gloss=0.35, on=[line("-7 -4.6 0 -3 7 -4.6", band, 2.8)]
        ),
        thing(oval(0, -15, 7, 1.7), lighter(c, 0.12), vol=0.2),
    ]


def teacup(ink: str = "2c58a4") -> Steps:
    return [
        thing(oval(0, -0.6, 11, 2.2), "fffaf0 d0c8d0", vol=0.4),
        line("7 -9 11.6 -9 11 -5 5 -3", "fff8ea", 1.3),
        thing(
            twin("0 -11! 8.4 -11! 7.4 -5.4 3.6 -2 3.6 -.8! 0 -.6"),
            "fff8ea",
            pattern=("sprig", ink, 3.6),
            gloss=0.4,
            drop=0.4,
        ),
        flat(oval(0, -11, 8.2, 2), "582410 b06828"),
        edge(oval(0, -11, 8.2, 2), "f0c860", 0.6),
    ]


def umbrella(c: str, stripe: str | None = None) -> Steps:
    """Open, with its crook at the origin."""
    canopy = blob(
        "-12 -13! -9 -19 0 -22.4 9 -19 12 -13! 9.6 -14 7 -12.4! 4.8 -13.6 2.4 -12! 0 -13.4 -2.4 -12! -4.8 -13.6 -7 -12.4! -9.6 -14"
    )
    gores = blob("0 -22.4! 5 -18.6 7 -12! 2.4 -11! 1.8 -18")
    return [
        line("0 -24.4 0 -12 0 -2 -.6 -.3 -2 -.2 -2.8 -1.8", "382428", 0.6),
        thing(canopy, c, on=mirrored([flat(gores, stripe or darker(c, 0.2))]), gloss=0.2),
    ]


def anchor(c: str = "586074 282c3c") -> Steps:
    """Its ring is at y = -22."""
    flukes = poly("-10.6 -10.6 -5.6 -6.6 -10.6 -4.6;10.6 -10.6 5.6 -6.6 10.6 -4.6")
    parts = [
        ring(0, -22, 1.8, w=0.9),
        limb("0 -20 0 0", (1.5, 2.2)),
        limb("-9 -7 -6 -2.4 0 -.4 6 -2.4 9 -7", (1.3, 2.4, 1.3)),
        limb("-5.4 -17.4 5.4 -17.4", 1.5),
        flukes,
    ]
    return thing(parts, c, pattern=("rust", "a85428", 4, 0.6), rim=0.7)


def bell(c: str = GOLD) -> Steps:
    """Hanging from the origin, and seen a little from below."""
    bands = [line("-6 6 0 5 6 6;-8 14 0 12.6 8 14;-9 15.4 0 14 9 15.4", darker(c, 0.45), 0.35)]
    return [
        thing(ring(0, 1, 1.5, w=1), c),
        thing(twin("0 2 4 3 5.6 7 6.6 13 9.8 18! 0 19"), c, metal=0.6, on=bands),
        flat(oval(0, 18, 9.4, 2), darker(c, 0.75)),
        edge(oval(0, 18, 9.4, 2), c, 0.7),
        dot(1, 19.4, 1.7, c),
    ]


def dial(rim: str = GOLD, face: str = "fffae8 f0dcb0") -> Steps:
    return [
        thing(oval(0, 0, 10), face, vol=0.25),
        edge(oval(0, 0, 10), rim, 1.4, metal=0.6, drop=0.5),
        edge(oval(0, 0, 8.6) - oval(0, 0, 6), "584038", 0.14),
        around([line("-.4 -8.2 -.3 -6.4;.4 -8.2 .3 -6.4", "281c24", 0.36)], 0, 0, 12),
        line("0 0 -3.6 -2.8;0 0 2.4 -7", "181420", (0.7, 0.9, 0.15), drop=0.3),
        dot(0, 0, 0.8, rim),
    ]


def scissors(c: str = STEEL, handles: str = GOLD) -> Steps:
    """Open and pointing right, about the pivot."""
    half = [
        thing(ring(-10, 4.2, 3, 2.2, 1.1) + limb("-7.4 3 -1 .3", 1.3), handles, metal=0.5),
        thing("-2 0! 3 -2.8 16 -5.6! 1 1.2!", c, bevel=0.4, gloss=0.5, drop=0.4),
    ]
    return [group(half, squash=-1), half, dot(0, 0, 0.7, handles)]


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


def toadstool(c: str = "f05038 b01828") -> Steps:
    return [
        thing("-2.6 0! -1.6 -5 -1.6 -11! 1.6 -11! 1.8 -5 3 0!", "d8b898 fff4e0"),
        flat(oval(0, -10, 8.4, 1.6), "c8a080"),
        thing(
            "-9.4 -10! -6.6 -15 0 -17.6 6.6 -15 9.4 -10! 0 -10.8", c, pattern=("polka", "fff4e0", 3.4, 1), gloss=0.25
        ),
    ]


def coin() -> Steps:
    return [
        flat(oval(0.5, 0.6, 5), "905414"),
        thing(
            oval(0, 0, 5),
            "ffe890 e0a028",
            bevel=0.4,
            on=[flat(ring(0, 0, 3.9, w=0.35) + star(0, 0, 2.8, 6, 0.5), "b07018")],
        ),
    ]


def envelope(c: str = "fffaec e8d8bc") -> Steps:
    return [
        thing(box(-8, -5, 16, 10, 0.3), c, bevel=0.2, drop=0.4),
        line("-8 -5 0 1 8 -5;-8 5 -2.4 -.6;8 5 2.4 -.6", "98806c", 0.3, smooth=False),
        dot(0, 0.8, 1.6, "c02028"),
    ]


def feather(c: str) -> Steps:
    """Upright, with its nib at the origin."""
    vane = "0 -4! -2.8 -8 -3 -12! -1.4 -12! -2.8 -14 -1 -20 3 -25! 4 -19 3.6 -14! 2 -12.6! 3.4 -12! 2.4 -7"
    barbs = [
        line([x0, -y, x1, -y - 3], darker(c, 0.3), 0.12) for y in range(5, 22, 2) for x0, x1 in ((0.4, -4), (0.4, 5))
    ]
    return [thing(vane, c, vol=0.4, on=barbs), line("0 0 0 -9 .8 -17 2.8 -24", lighter(c, 0.5), (0.6, 0.15))]


def apple(c: str = "f05838 b01424") -> Steps:
    return [
        thing(twin("0 -7 4 -9 8.6 -6 9.4 1 6 8 2.4 9.4 0 8.6"), c, gloss=0.5),
        line("0 -6.4 .4 -10 2 -12.4", "4c2c18", 0.9),
        thing(leaf(1, -10, 8, -20), "78b040 306828"),
    ]


def lantern(c: str = "282430") -> Steps:
    """Hanging from the origin."""
    panes = poly("-4.4 6 4.4 6 3 16 -3 16")
    return [
        glow(0, 11, 22, "ffb850", 0.8),
        flat(panes, "ffc050 fff8d0 ffb040"),
        edge(panes, c, 0.7),
        line("-1.6 6 -1.1 16;1.6 6 1.1 16", c, 0.35),
        thing([poly("-5.8 6.2 -1 2 1 2 5.8 6.2"), ring(0, 1, 1.2, w=0.5), box(-3.6, 15.6, 7.2, 1.5)], c),
    ]


def door(c: str) -> Steps:
    """20 by 40, from its top left corner, with the knob on the right."""
    panels = [box(x, y, 6, h) for x in (2.8, 11.2) for y, h in ((3, 16), (24, 13))]
    return [
        thing(box(0, 0, 20, 40), c, bevel=0.5, pattern=("wood", darker(c), 4, 0.3)),
        [[edge(panel, darker(c, 0.5), 0.8), thing(panel, lighter(c, 0.1), bevel=0.6)] for panel in panels],
        dot(17.6, 21.5, 1.2, GOLD, drop=0.6),
    ]


def notes(c: str) -> Steps:
    """Two beamed quavers."""
    return flat(
        [
            oval(-3, 4, 2, 1.4, -20),
            oval(3, 2.6, 2, 1.4, -20),
            poly("-1.7 4 -1.7 -4 4.9 -5.6 4.9 2.6 4.3 2.6 4.3 -3.6 -1.1 -2.3 -1.1 4"),
        ],
        c,
        rim=0,
    )


def cartwheel(c: str) -> Steps:
    return [around([line("0 0 0 -9.4", c, 0.8)], 0, 0, 12), thing(ring(0, 0, 9.4, w=1.8), c), dot(0, 0, 2, c)]


def bone(c: str = "fff8e4 d8c4a0") -> Steps:
    return thing(
        [limb("-8 0 8 0", (2.8, 1.9, 2.8)), *(oval(x, y, 1.9) for x in (-9, 9) for y in (-1.3, 1.3))], c, drop=0.6
    )


def balloon(c: str, stripe: str) -> Steps:
    """A hot-air balloon, 36 high, with the foot of its basket at the origin."""
    gore = blob("0 -36! 7 -32 9 -24 6.4 -15 2.4 -8! 1.2 -8! 3.6 -16 5 -24 3.8 -32")
    gores = [mirrored([flat(gore, stripe)]), flat(twin("0 -36! 1.6 -25 0 -7!"), stripe)]
    return [
        line("-3 -9 -2 -3;3 -9 2 -3;-1 -9 -.8 -3;1 -9 .8 -3", "483028", 0.2),
        thing(twin("0 -36 8 -33.4 12 -25 9.4 -16 3.2 -8.6! 0 -8.2"), c, on=gores, gloss=0.15),
        thing(box(-2.3, -3.2, 4.6, 3.2, 0.7), "b88048 70441c", pattern=("net", "482810", 0.9)),
    ]


def sailing_ship(hull: str = "70402c 301820", sails: str = "fffaec e0c8a8") -> Steps:
    """24 long, on its waterline."""
    sail = [thing("-3.4 -6! 3.4 -6! 4.8 -3 4 0! 0 -.8 -3.4 0! -2.4 -3", sails, vol=0.5)]
    return [
        line("-4.6 -3 -4.6 -20;3.6 -3 3.6 -24;9 -4 16 -7.4", darker(hull), 0.45),
        line("16 -7.4 3.6 -23 -4.6 -19 -11 -6", darker(hull), 0.14, smooth=False),
        copies(sail, "-4.6 -6 .95; -4.6 -12.4 .75; 3.6 -5.4 1.15; 3.6 -13 .9; 3.6 -18.6 .55"),
        flat(poly("8 -16 15 -7.6 9.4 -7"), sails),
        flat(poly("3.6 -24.4 8 -23.4 3.6 -22.4"), "d03030"),
        thing(
            "-12 -6.6! -7 -6! -6.6 -4! 4 -3.6 11.6 -5! 8 .6! -9.6 .6!",
            hull,
            on=[line("-12 -3 0 -2 11 -3", "e0b060", 0.5)],
        ),
    ]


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
