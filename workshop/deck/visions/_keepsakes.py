"""Small possessions, each about 20 units across. What stands has its foot at the origin; the rest is centred."""

from workshop.painter.kit import *

GOLD = "ffe08a d09830 9a6420"


def key(c: str = GOLD) -> Steps:
    bow = ring(-7, -1.8, 1.9, w=1) + ring(-7, 1.8, 1.9, w=1) + ring(-9.8, 0, 1.9, w=1)
    bit = poly("6 0 6 4.4 7.3 4.4 7.3 2.8 8.5 2.8 8.5 4.4 10 4.4 10 0")
    return thing([bow, limb("-5.5 0 11 0", 1.4), oval(-4, 0, 0.7, 1.5), bit], c, metal=0.5, drop=0.6)


def anchor(c: str = GOLD) -> Steps:
    flukes = poly("-9 1 -9.2 6.4 -4.6 4; 9 1 9.2 6.4 4.6 4; -2 8.6 0 11.4 2 8.6")
    arms = limb("-7.6 4 -4.6 7.8 0 9 4.6 7.8 7.6 4", (1.3, 2.2, 1.3))
    return thing(
        [ring(0, -9, 1.7, w=0.9), limb("0 -7 0 9", (1.4, 2)), limb("-4.6 -5 4.6 -5", 1.3), arms, flukes],
        c,
        metal=0.4,
        drop=0.6,
    )


def crown(c: str = GOLD) -> Steps:
    tips = [(-10, -11), (-5, -12.4), (0, -13.4), (5, -12.4), (10, -11)]
    band = "-7.6 0! -10 -11! -6 -6! -5 -12.4! -2.2 -6! 0 -13.4! 2.2 -6! 5 -12.4! 6 -6! 10 -11! 7.6 0! 0 1"
    return [
        thing(band, c, metal=0.4, drop=0.5),
        line("-7.8 -.4 0 .6 7.8 -.4", c, 1.6),
        [dot(x, y, 1, "fff4dc") for x, y in tips],
        [dot(x, -2.8, 1.1, jewel) for x, jewel in ((-4.6, "2070a0"), (0, "c81c38"), (4.6, "2070a0"))],
    ]


def bell(c: str = GOLD) -> Steps:
    """It hangs from the origin."""
    bands = line("-7 13 0 14 7 13; -5 6 0 6.6 5 6", "6a4418", 0.4)
    return [
        thing(ring(0, 1, 1.3, w=0.8), c),
        thing(twin("0 2 3.8 3.4 5.2 9 6.6 14 9 17! 0 18"), c, metal=0.6, on=bands, drop=0.4),
        flat(oval(0, 17.2, 8.4, 1.7), "30200c 58381c"),
        dot(1, 18.4, 1.7, c),
    ]


def coin(tilt: float = 1) -> Steps:
    """Four units across; `tilt` flattens it."""
    face = [edge(oval(0, 0, 1.5, 1.5 * tilt), "a86c18", 0.18), flat(star(0, 0, 1).at(0, 0, 1, 0, tilt), "b87c20")]
    return [flat(oval(0, 0.45, 2, 2 * tilt), "8a5414"), flat(oval(0, 0, 2, 2 * tilt), "fff0a0 e8b038", on=face)]


def letter(c: str = "fff8e4 e4d0a8") -> Steps:
    folds = [line("-10 6.5 -2 0; 10 6.5 2 0", "b09870", 0.25), flat(poly("-10 -6.5 10 -6.5 0 2"), c, drop=0.6)]
    return [thing(box(-10, -6.5, 20, 13, 0.4), c, bevel=0.4, on=folds, drop=0.6), dot(0, 1.4, 2.2, "c02430", gloss=0.3)]


def scissors(c: str = "f4f8ff 98a4b8") -> Steps:
    half = thing([blob("-4 -2.6! 0 -1 13 3.6! 4 2.8 -1 .8"), ring(-7.4, -3.8, 3.2, 2.3, 1.1)], c, metal=0.5, drop=0.6)
    return [half, group(half, 0, 0, 1, 0, -1), dot(0, 0, 0.6, "605850")]


def umbrella(c: str, stripe: str | None = None) -> Steps:
    """Held at the origin."""
    dome = (
        "0 -19 7 -17 11 -10.6! 8.4 -11.6 5.6 -10! 2.8 -11.2 0 -9.8! -2.8 -11.2 -5.6 -10! -8.4 -11.6 -11 -10.6! -7 -17"
    )
    gores = flat("0 -19! -4 -16 -5.6 -9! 0 -9!; 0 -19! 4 -16 5.6 -9! 13 -9! 9 -18", stripe or darker(c, 0.2))
    return [line("0 -21 0 -10 0 0 -1.2 1.6 -2.4 0", "38241c", 0.55), thing(dome, c, vol=0.6, on=gores)]


def top_hat(c: str = "3c3848 181420", band: str = "b82838") -> Steps:
    return [
        thing("-10 -2.4 -6 -1.6 6 -1.6 10 -2.4 8 .6 0 1.6 -8 .6", c, drop=0.5),
        thing(
            "-6.8 -14! 0 -14.8 6.8 -14! 5.6 -7 5.6 -1.2! 0 -.2 -5.6 -1.2! -5.6 -7",
            c,
            gloss=0.2,
            on=line("-7 -3.2 0 -2 7 -3.2", band, 2.6),
        ),
    ]


def teacup(c: str = "fff8ec", ink: str = "3060b0", tea: str = "8a4418", saucer: bool = True) -> Steps:
    return [
        thing(oval(0, -0.8, 11, 2.2), c, vol=0.5, drop=0.5) if saucer else [],
        line("7 -8.6 11 -9.4 11.4 -5.6 5.4 -3", c, 1.2),
        thing(
            twin("0 -10 8 -10! 7 -5 3.8 -1.6 3.8 -.6! 0 -.2"),
            c,
            gloss=0.3,
            pattern=("polka", ink, 2.6),
            on=line("-8 -8.6 0 -6.8 8 -8.6", ink, 1),
            drop=0.4,
        ),
        flat(oval(0, -10, 8, 1.9), f"{darker(tea)} {tea}"),
        edge(oval(0, -10, 8, 1.9), "f0d078", 0.55),
    ]


def candle(h: float = 14, c: str = "fff0cc e0c090") -> Steps:
    drips = limb([-1.3, -h + 0.4, -1.5, -h * 0.6], (1, 0.7)) + limb([0.8, -h + 0.4, 0.9, -h * 0.78], (1.2, 0.8))
    return [thing(box(-1.5, -h, 3, h, 0.5), c, vol=0.5), thing(drips, lighter(c), vol=0.4), flame(0, -h - 0.3, 5.4)]


def candlestick(h: float = 12) -> Steps:
    stem = twin("0 -10 3 -10! 1 -8.6 .7 -7 1.7 -5.4 .7 -3.6 1.4 -2 4.6 -.4 0 .7")
    return [thing(stem, GOLD, metal=0.6), group(candle(h), 0, -10)]


def clock_face(c: str = "fff6dc f0dcb0", ink: str = "281c20", rim: str = GOLD) -> Steps:
    hours = [box(-0.35, -8.2, 0.7, 1.9).at(0, 0, 1, 30 * hour) for hour in range(12)]
    return [
        flat(oval(0, 0, 9.6), c),
        edge(oval(0, 0, 9.6), rim, 1.4, metal=0.5, drop=0.5),
        flat(
            [*hours, ring(0, 0, 5.6, w=0.15), leaf(0, 0, 7.6, -35, 0.08), leaf(0, 0, 5.2, -140, 0.15), oval(0, 0, 0.8)],
            ink,
        ),
    ]


def playing_card(suit: str = "heart", pips: str = "0 0 1") -> Steps:
    """`pips` places the suit's sign, as for `copies`."""
    heart = twin("0 -1.6! 1.8 -3.6 3.8 -1.8 2.6 1 0 4!")
    sign = {
        "heart": flat(heart, "d01c2c"),
        "diamond": flat(poly("0 -4.4 3 0 0 4.4 -3 0"), "d01c2c"),
        "spade": flat(heart.at(0, -0.6, 1, 180) + poly("0 0 1.5 4.6 -1.5 4.6"), "1c1828"),
    }[suit]
    marks = copies(sign, f"{pips}; -5.2 -7.6 .3; 5.2 7.6 .3 180")
    return thing(box(-7, -10, 14, 20, 1.3), "fffcf0 ece0cc", bevel=0.3, on=marks, drop=0.5)


def cartwheel(c: str = "a06c38 583418", spokes: int = 12) -> Steps:
    bars = [box(-0.4, -9, 0.8, 9).at(0, 0, 1, 360 * index / spokes) for index in range(spokes)]
    return [thing([*bars, ring(0, 0, 9.2, w=1.7)], c, drop=0.5), dot(0, 0, 2, c), dot(0, 0, 0.7, "201818")]


def bottle(c: str = "489858 185030") -> Steps:
    body = twin("0 -20 1.3 -20! 1.4 -15 3.6 -11.6 3.8 -6 3.7 -.3! 0 .4")
    return [
        thing(box(-1, -21.6, 2, 3), "c09860"),
        thing(body, c, gloss=0.9, rim=0.7, on=flat(box(-4, -8.6, 8, 5), "f0e0b8")),
    ]


def book(c: str) -> Steps:
    """Shut, and lying down."""
    leaves = flat(box(-8.6, -3.7, 18, 3), "f8ecd0 c8b490", on=line("-8 -2.7 10 -2.7; -8 -1.7 10 -1.7", "a89470", 0.12))
    cover = thing(
        poly("-10 -4.4 10 -4.4 7.6 -8 -7.6 -8"),
        lighter(c, 0.12),
        bevel=0.3,
        on=edge(poly("-7.6 -5.1 7.6 -5.1 6.2 -7.3 -6.2 -7.3"), "e8c060", 0.25),
    )
    return [thing(box(-10, -4.5, 20, 4.5, 0.8), c, vol=0.4, drop=0.6), leaves, cover]


def quill(c: str = "ffffff d0d4e0") -> Steps:
    """A feather, whose nib is at the origin."""
    vane = "0 -4! 2.2 -6 3.6 -10! 2.2 -10.4! 4 -12 4.4 -17 3 -23! -.6 -18 -2 -13.6! -.6 -12.4! -2.2 -12 -1.8 -7"
    barbs = [
        line([-3, y - 3, 0.3 - y * y / 900, y, 5, y - 3.6], darker(c, 0.3), 0.1, smooth=False)
        for y in range(-20, -4, 1)
    ]
    return [
        thing(vane, c, vol=0.4, on=barbs, drop=0.4),
        line("0 0 .3 -8 1.3 -16 3 -22.4", darker(c, 0.25), (0.55, 0.15)),
    ]


def lantern(c: str = "282028") -> Steps:
    """It hangs from the origin."""
    panes = poly("-4.4 6 4.4 6 3.2 16 -3.2 16")
    return [
        glow(0, 11, 20, "ffb040", 0.8),
        flat(panes, "ffb040 fff0b0 ffc050"),
        flat(leaf(0, 15, 6, fat=0.25), "ffffff"),
        edge([panes, poly("-2 6 2 6 1.5 16 -1.5 16")], c, 0.5),
        thing([poly("-5.6 6.2 -1 2.4 1 2.4 5.6 6.2"), ring(0, 1.2, 1.2, w=0.5), box(-3.8, 15.8, 7.6, 1.3)], c),
    ]


def toy_balloon(c: str = "ff4838 b81020") -> Steps:
    """Its knot is at the origin."""
    return thing(twin("0 -20 6 -17.6 8 -11 5 -3.6 .7 -.6! 1.2 1! 0 1"), c, gloss=0.9)


def air_balloon(c: str = "fff0d0", stripe: str = "d83838") -> Steps:
    """Its basket stands at the origin."""
    skin = twin("0 -25 6.4 -22.6 8.6 -16.4 6 -10 2 -5.6! 0 -5.4")
    gores = [flat(skin.at(0, 0, width, 0, 1 / width), ink) for width, ink in ((0.78, c), (0.5, stripe), (0.18, c))]
    return [
        line("-2 -5.6 -1.3 -2; 2 -5.6 1.3 -2", "403028", 0.2),
        thing(skin, stripe, on=gores),
        thing(box(-1.7, -2.4, 3.4, 2.4, 0.5), "a87038 684020"),
    ]


def note(c: str) -> Steps:
    """A pair of quavers, six units high."""
    return flat(
        [
            oval(-2, 2.4, 1.3, 0.9, -25),
            oval(2, 1.6, 1.3, 0.9, -25),
            poly("-1.2 2.2 -1.2 -2.8 3.2 -3.7 3.2 1.4 2.8 1.4 2.8 -2.4 -.8 -1.7 -.8 2.2"),
        ],
        c,
    )


def gear(r: float, c: str = GOLD, spokes: int = 5) -> Steps:
    """Its teeth are the same size whatever its radius."""
    bars = [box(-r * 0.07, -r * 0.7, r * 0.14, r * 0.7).at(0, 0, 1, 360 * index / spokes) for index in range(spokes)]
    rim = cog(0, 0, r, max(8, int(r * 1.2)), min(0.24, 2.2 / r)) - oval(0, 0, r * 0.62)
    return [thing([rim, *bars, oval(0, 0, r * 0.24)], c, bevel=0.5, metal=0.4, drop=0.9), dot(0, 0, r * 0.11, "584020")]


def galleon(hull: str = "7a4428 381c14", sails: str = "fff8e4 d8c4a0") -> Steps:
    """Forty units long, sailing right, with its waterline at the origin."""
    sail = blob("-4.6 0! 4.6 -.6! 6.6 3.4 5.6 7.6! 1 6.4 -4.6 8! -3.4 4")
    rig = "-11 -5 -11 -27; 0 -3 0 -35; 10 -4 10 -29; 14 -6 25 -11"
    stays = "0 -34 10 -28 25 -11; 0 -34 -11 -26 -18 -11; 0 -24 -5 -4; 0 -24 -3 -4; 10 -19 5 -4; 10 -19 7 -4"
    canvas = (
        (-11, -19, 0.9),
        (-11, -25, 0.62),
        (10, -17, 1.1),
        (10, -25.6, 0.85),
        (0, -17.6, 1.35),
        (0, -26.6, 1.05),
        (0, -32.6, 0.65),
    )
    ports = [dot(x, -2.4, 0.55, "ffd070") for x in range(-12, 13, 4)]
    return [
        line(stays, "38281c", 0.14, smooth=False),
        line(rig, "38241c", 0.6),
        thing("11 -27! 23 -11! 17 -11.4 14 -9! 14.6 -17", sails, vol=0.5),
        [thing(sail.at(x, y, size), sails, vol=0.6, drop=0.5) for x, y, size in canvas],
        flat("0 -35! 3 -36 7 -34.6! 3 -34 0 -33!", "d03030"),
        thing(
            "-19 -11! -11 -10! -10 -6! 0 -5 10 -6! 11 -8! 18 -8.4! 15 -2 10 2.4! -13 2.4! -17 -3",
            hull,
            vol=0.5,
            pattern=("bands", "201008", 1.2, 0.3),
            on=[line("-18 -6 -8 -4.2 6 -4.2 17 -6", "e0b050", 0.6), ports],
        ),
    ]
