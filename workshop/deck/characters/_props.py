"""Belongings that turn up in more than one portrait. Each is drawn about 0, 0."""

from workshop.painter.kit import *

BRASS = "f8d878 c08830"
SILVER = "f0f0ec 9098a8"
IRON = "787c88 3c3c48"
PAPER = "f8ecd0 e0cca0"

CANDLE = [
    thing(box(-2, -14, 4, 14, 0.8), "fff4d8 d8b888", vol=0.5),
    line("-1.6 -13.5 -1.8 -8;1.2 -13.5 1.4 -10.5", "fff8e8", (0.8, 1.2), drop=0.3),
    thing(twin("0 -1 3 -1! 2 1 6 1.4! 4 3 0 3.4"), BRASS, metal=0.7, drop=0.5),
    flame(0, -14.5, 7),
    glow(0, -18, 12, "ffc860", 0.6),
]
COIN = [
    thing(oval(0, 0, 2.6), BRASS, bevel=0.5, drop=0.6),
    edge(oval(0, 0, 1.9), "986018", 0.25),
    flat(star(0, 0, 1.2), "a87020"),
]
ENVELOPE = [
    thing(box(-8, -5, 16, 10), PAPER, bevel=0.4, drop=0.6),
    line("-8 -5 0 1 8 -5;-8 5 -2.5 -.8;8 5 2.5 -.8", "a08860", 0.3, smooth=False),
    dot(0, 1, 1.6, "c02830"),
]
APPLE = [
    thing(twin("0 -3 2.6 -4 4.5 -1 3.4 3 1.4 4.2 0 3.8"), "f05838 b01c28", gloss=0.6, drop=0.5),
    line("0 -2.6 .6 -5.4", "402818", 0.5),
    thing(leaf(0.5, -4.6, 4, -20), "70a040"),
]
TOADSTOOL = [
    line("0 0 .6 -4 0 -9", "f4e8d0", (3.4, 2.2), drop=0.4),
    thing(
        twin("0 -14 5 -12.5 8 -8! 4 -6.8 0 -6.6"),
        "f05030 b01c20",
        pattern=("polka", "fff4e0", 3, 1),
        gloss=0.3,
        drop=0.6,
    ),
]
SKULL = [
    thing(
        twin("0 -9 6 -7 8 -1 7 3 7 5 4.4 6.5 4 10! 0 10.6"),
        "f8ecd0 d0b890",
        drop=0.6,
        pattern=("cracks", "907858", 14, 0.3),
    ),
    mirrored(
        [flat("1.2 0 4 -1.2 6 1 4.6 3.6 1.8 3.2", "2c1c20"), line("1.3 8 1.3 10.3;2.7 7.8 2.7 10", "604838", 0.25)]
    ),
    flat("0 3! 1.3 6.2! 0 5.8 -1.3 6.2!", "2c1c20"),
    line("-3.8 7.7 0 8.2 3.8 7.7;0 8.2 0 10.5", "604838", 0.25),
]
LANTERN = [
    edge(oval(0, 2, 3, 3), "484038", 0.7),
    thing(poly("-5 9 5 9 6.4 24 -6.4 24"), "fff0a8 ffa838", vol=0, rim=0),
    flame(0, 21, 9),
    line("-5 9 -6.4 24;5 9 6.4 24;-2.6 9 -3.2 24;2.6 9 3.2 24", "40302c", 0.6),
    thing([twin("0 4 2.4 4.6 6.4 9.4! 0 9.8"), box(-7.4, 23.4, 14.8, 2.8, 0.8)], "a07838 584028", metal=0.6),
    glow(0, 17, 17, "ffb848", 0.65),
]
BELL = [
    dot(0, 9, 1.3, "604020"),
    thing(twin("0 -1 3 .4 4 5 6 8! 0 8.8"), BRASS, metal=0.8, drop=0.5),
]


def clock(rim: str = BRASS, hours: str = "-2.6 -3 0 0 4.6 -3.4") -> Steps:
    """A dial of radius 10."""
    return [
        thing(oval(0, 0, 10), rim, metal=0.5, drop=0.7),
        thing(oval(0, 0, 8.2), PAPER, vol=0.2),
        line(
            ";".join(f"{x * 6:.1f} {y * 6:.1f} {x * 7.4:.1f} {y * 7.4:.1f}" for x, y in arc(0, 0, 1, 1, 0, 1890)[:12]),
            "38241c",
            0.6,
        ),
        line(hours, "281818", 0.7, smooth=False),
    ]


def wheel(c: str, spokes: int = 8, handles: float = 0) -> Steps:
    """Of radius 20."""
    spoke = limb([0, 0, 0, -20 - handles], (2.6, 1.4, 2.4, 1.4, 1.2, 2.6 if handles else 1.4))
    return [
        thing([spoke.at(turn=i * 360 / spokes) for i in range(spokes)], c, drop=0.6),
        thing(ring(0, 0, 19, w=4), c, pattern=("wood", darker(c[-6:]), 2, 0.4), gloss=0.3, drop=0.6),
        thing(oval(0, 0, 4), BRASS if handles else IRON, metal=0.7, drop=0.5),
    ]


def playing_card(suit: int) -> Steps:
    """Held by its foot. The suits are hearts, spades and diamonds."""
    heart = twin("0 -1! 1.3 -2.3 2.5 -.8 0 2.5!")
    pip = (heart, heart.at(turn=180) + poly("0 0 1 3.2 -1 3.2"), poly("0 -3 2.2 0 0 3 -2.2 0"))[suit % 3]
    ink = "201828" if suit % 3 == 1 else "c82030"
    return [
        thing(box(-5, -15, 10, 15, 1), "fff8e8", bevel=0.3, drop=0.5),
        flat([pip.at(0, -8), pip.at(-3.4, -13, 0.4)], ink),
    ]


def plume(p: str, c: str, w: float = 7) -> Steps:
    vane = limb(p, (1, w * 0.8, w, w * 0.8, 0.6))
    root = points(p)[0]
    return [
        thing(vane, c, vol=0.6, drop=0.4),
        fur(vane, w * 0.45, 260, (root[0], root[1])),
        line(p, darker(c, 0.25), (0.6, 0.15)),
    ]


def flask(c: str, tall: float = 1) -> Steps:
    body = twin("0 -17 1.6 -17! 1.6 -12 5 -8.5 5.4 -2 4.4 0! 0 0").at(squash=tall)
    return [
        thing(box(-1.3, -17 * tall - 2, 2.6, 3, 0.5), "b08858"),
        thing(
            body,
            f"{lighter(c, 0.4)} {c} {darker(c)}",
            gloss=1,
            glass=0.25,
            drop=0.5,
            on=flat(box(-3, -7 * tall, 6, 4), PAPER),
        ),
    ]


def cage(c: str = BRASS) -> Steps:
    """Hung from its ring, 30 high."""
    bars = ";".join(f"0 3 {x * 0.7} 6 {x} 14 {x} 29" for x in (-10, -7, -2.6, 2.6, 7, 10))
    return [
        line(bars + ";-10 15 0 16.4 10 15", c, 0.55, drop=0.3),
        edge(oval(0, 1, 2), c, 0.6),
        thing(box(-11, 28, 22, 3, 1.2), c, metal=0.7, drop=0.5),
    ]


def chart() -> Steps:
    """A map, 30 by 22."""
    marks = [
        flat("-14 -9 -4 -10 -1 -5 -6 -2 -4 3 -9 6 -14 2;4 2 9 -1 14 3 12 9 6 8;5 -9 10 -8 8 -5", "a8a858 c89850"),
        line("-5 -12 -5 12;5 -12 5 12;-16 0 16 0", "908060", 0.2),
        line("-8 0 -2 6 2 -2 9 4", "b82828", 0.45),
        flat(star(-0.5, -7, 2.6, 4, 0.25), "584030"),
    ]
    return thing(
        poly("-15 -11 -5 -10 5 -11.5 15 -10 15 11 5 10 -5 11.5 -15 10"), "e8e4c4 c0d4c0", bevel=0.5, on=marks, drop=0.7
    )


def scallop(c: str = "fff0e0 e8a088") -> Steps:
    ribs = line(";".join(f"0 4 {x} -6" for x in range(-9, 10, 3)), darker(c[-6:], 0.25), 0.3)
    return thing(twin("0 -5 4 -4 6 0 2 3.4! 2.6 5! 0 5"), c, on=ribs, gloss=0.4, drop=0.6)
