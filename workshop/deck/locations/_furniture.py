"""Parts of rooms. What stands has its foot at the origin."""

from math import cos, radians, sin

from workshop.deck.objects._props import BRASS, GOLD, candle
from workshop.painter.geometry import Points
from workshop.painter.kit import *


def window(x: float, foot: float, w: float, h: float, view: Steps, c: str = "e8dcc0", panes: int = 3) -> Steps:
    rows = [foot - (h - w / 2) * (row + 1) / panes for row in range(panes)]
    bars = f"{x} {foot} {x} {foot - h};" + ";".join(f"{x - w} {y} {x + w} {y}" for y in rows)
    return [
        inside(arch(x, foot, w, h), [view, line(bars, darker(c, 0.4), w / 36, vol=0)], (c, w / 14)),
        thing(box(x - w * 0.6, foot, w * 1.2, w / 12), c, bevel=0.4, drop=0.6),
    ]


def panelling(top: float, h: float, c: str, pitch: float = 16, w: float = 260) -> Steps:
    panels = [box(pitch * index + 2, top + 4, pitch - 4, h - 9) for index in range(int(w / pitch))]
    return [
        flat(box(0, top, w, h), c),
        thing(panels, lighter(c, 0.06), bevel=0.8, drop=0.6),
        thing([box(0, top - 1, w, 2.4), box(0, top + h - 3, w, 3)], lighter(c, 0.12), bevel=0.6, drop=0.5),
    ]


def door(c: str, w: float = 22, h: float = 46) -> Steps:
    panels = [box(w * x, -h * y, w * 0.3, h * tall) for x in (-0.37, 0.07) for y, tall in ((0.92, 0.45), (0.38, 0.3))]
    return [
        thing(box(-w / 2 - 2, -h - 2, w + 4, h + 2), darker(c, 0.25), bevel=0.8, drop=0.7),
        thing(box(-w / 2, -h, w, h), c, bevel=0.4, drop=0.6),
        thing(panels, lighter(c, 0.08), bevel=0.7, drop=0.6),
        dot(w * 0.4, -h * 0.43, 1.1, BRASS),
    ]


def portrait(coat: str, hair: str, behind: Steps = (), before: Steps = ()) -> Steps:
    """From its middle. The face is dim, but its eyes are alive, and look to the right."""
    eye = [
        shade(oval(0, -0.2, 2.2, 1.6), 0.7, 0.4),
        flat(leaf(-1.6, 0.1, 3.2, 0, 0.27), "fffce8"),
        flat(oval(0.6, 0, 0.72), "100808"),
        line("-1.7 0 0 -.85 1.7 0", "201010", 0.3),
    ]
    face = [shade(box(-7, -9, 5, 16), 0.6), shade([leaf(-4, -1, 5, 60), leaf(4, -1, 5, 120)], 0.4, 0.5)]
    sitter = [
        fill("485038 141818"),
        behind,
        thing(twin("0 4 4 5 9 8 11 18 0 18"), coat),
        thing(box(-1.6, 1, 3.2, 5) + oval(0, 6, 3.6, 1.6), "e0d8c0", pattern=("lace", "786858", 1.6)),
        thing(twin("0 -8.6 4 -6.4 4.4 -2 3 2.2 0 4.6"), "d8c0a0", vol=0.5, drop=0.6, on=face),
        thing(twin("0 -10 4 -8.6 5.2 -3.4! 3 -6 0 -7.4"), hair),
        copies(eye, "-2 -3;2 -3"),
        line("0 -3 .6 .2 -.3 .4;-1.3 2.2 0 1.9 1.3 2.3", "683830", 0.3),
        before,
    ]
    return [inside(box(-10, -13, 20, 26), sitter), edge(box(-10.6, -13.6, 21.2, 27.2), GOLD, 2.2, metal=0.7, drop=0.8)]


def chandelier() -> Steps:
    """From its middle, 50 wide."""
    crystal = thing(twin("0 0! .9 2.4 0 4.4"), "ffffff c8d8f0", gloss=1, rim=0)
    arms = ((24, -3), (15, 0), (6, 1.6), (16, -15), (7, -14))
    half = [
        [
            line([0, y + 6, x * 0.5, y + 10, x * 0.95, y + 7, x, y], GOLD, 1.1, metal=0.6),
            along(flat(oval(0, 0, 0.45), "fff8f0"), [x, y + 1, x * 0.7, y + 13, 0, y + 12], 13),
            group(crystal, x, y + 1),
            thing(oval(x, y, 2.4, 0.8), GOLD),
            group(candle(11), x, y, 0.5),
        ]
        for x, y in arms
    ]
    return [
        thing(twin("0 -28 1.6 -26 .8 -20 3 -14 1 -8 2 0 5 7 2 12 0 16"), GOLD, metal=0.8),
        mirrored(half),
        group(crystal, 0, 16, 1.5),
    ]


def armchair(c: str) -> Steps:
    buttons = [flat(oval(x, y, 0.45), darker(c, 0.6)) for x in (-5, 0, 5) for y in (-26, -21, -16)]
    return [
        shadow(0, 0, 17),
        line("-10 -5 -11 0;10 -5 11 0", "382014", (2.4, 1.2)),
        thing(twin("0 -33 9 -31.6 12 -26 10.6 -10 0 -8"), c, gloss=0.2, on=buttons),
        thing(box(-11, -9, 22, 5.4, 1), darker(c, 0.2)),
        thing(box(-9.4, -13, 18.8, 5, 2), lighter(c, 0.08), drop=0.6),
        mirrored(thing(oval(11.6, -16, 3.4) + box(9, -16, 4.4, 12, 1), c, drop=0.5)),
    ]


def chair(c: str, seat: str) -> Steps:
    return [
        line("-5 -11 -5.6 -2;5 -11 5.6 -2;-4 -11 -4.6 -19;4 -11 4.6 -19", darker(c, 0.2), 1),
        thing(oval(0, -22, 5.6, 6.6), seat),
        edge(oval(0, -22, 5.6, 6.6), c, 1.2),
        line("-6 -11 -7.2 -7 -6.4 0;6 -11 7.2 -7 6.4 0", c, (1.8, 0.8)),
        thing(oval(0, -11.6, 7.6, 2.3), seat, drop=0.5),
    ]


def table(view: View, x: float, z: float, w: float, h: float, d: float, c: str, top: Steps = ()) -> Steps:
    leg = thing(twin([0, -h, 2, -h, 2, -h * 0.75, 1.1, -h * 0.7, 2.2, -h * 0.55, 1, -2, 1.5, 0, 0, 0]), darker(c, 0.25))
    corners = [(x + 3, z + d - 3), (x + w - 3, z + d - 3), (x + w - 3, z + 3), (x + 3, z + 3)]
    return [
        shade(poly([view.at(*corner) for corner in corners]), 0.8, 2),
        [view.put(leg, *corner) for corner in corners],
        view.block(x, z, w, 3, d, c, up=h - 3, pattern=("boards", darker(c, 0.5), 7, 0.5), top=top),
    ]


def rug(w: float, d: float, c: str, ink: str = "e8c078") -> Steps:
    return [
        fill(c, ("trellis", ink, 8, 0.5)),
        edge(box(3, 3, w - 6, d - 6), darker(c, 0.5), 4, vol=0, pattern=("polka", ink, 2.6)),
        edge([box(0.5, 0.5, w - 1, d - 1), box(5.4, 5.4, w - 10.8, d - 10.8)], ink, 0.6),
    ]


def balustrade(p: Points, n: int, h: tuple[float, float], c: str, rail: str = "") -> Steps:
    """Along the curve `p` of its foot, growing from one height to another."""
    feet = points(p)
    tops = [(x, y - h[0] - (h[1] - h[0]) * index / (len(feet) - 1)) for index, (x, y) in enumerate(feet.tolist())]
    post = thing(twin("0 -10.6 .5 -10.6 .7 -8.6 .35 -7.6 .5 -5.6 1.05 -3 .4 -1.4 .8 0! 0 0"), c)
    widths = (h[0] / 7, h[1] / 7)
    return [
        along(post, feet, n, (h[0] / 10, h[1] / 10)),
        line(feet, c, widths),
        line(tops, rail or c, widths, gloss=0.4, drop=0.4),
    ]


def spiral_stair(h: float, r: float, c: str, turns: float = 1.6) -> Steps:
    def rim(angle: float, up: float) -> tuple[float, float]:
        return r * sin(radians(angle)), r * 0.2 * cos(radians(angle)) - up

    count = int(turns * 16)
    behind, before = [], []
    for index in range(count):
        angle, up, rise = index * 22.5 - 50, h * index / count, h / count
        (x0, y0), (x1, y1) = rim(angle, up), rim(angle + 22.5, up)
        near = cos(radians(angle + 11)) > 0
        tone = c if near else darker(c, 0.3)
        tread = [
            flat(poly([0, -up, x0, y0, x1, y1, x1, y1 + 2, x0, y0 + 2, 0, 2 - up]), darker(tone, 0.3)),
            flat(poly([0, -up, x0, y0, x1, y1]), tone),
            line(
                f"{x0} {y0} {x0} {y0 - 10};{(x0 + x1) / 2} {y0} {(x0 + x1) / 2} {(y0 + y1 - rise) / 2 - 10}", tone, 0.4
            ),
            line(f"{x0} {y0 - 10} {x1} {y1 - 10 - rise};{x0} {y0 + 1.4} {x1} {y1 + 1.4 - rise}", tone, 1.1, vol=0),
        ]
        (before if near else behind).append(tread)
    return [behind, line([0, 0, 0, -h - 10], c, 2.2), before]


def barrel(c: str = "a87040 684020") -> Steps:
    hoops = line(
        "-11 -4 0 -2.4 11 -4;-11 -8.6 0 -7 11 -8.6;-11 -18 0 -16.6 11 -18;-11 -22 0 -20.6 11 -22", "383840", 1.2, vol=0
    )
    return [
        shadow(0, 0, 12),
        thing(twin("0 -25 8 -24! 10.2 -12 8 -.6! 0 1"), c, pattern=("planks", "281408", 3.4), on=hoops),
        thing(oval(0, -24, 8, 1.9), lighter(c, 0.1), vol=0, pattern=("planks", "281408", 3.4)),
        edge(oval(0, -24, 8, 1.9), darker(c), 0.7),
    ]


def cask(c: str = "a87040 684020") -> Steps:
    """A barrel's end, from its middle."""
    return [
        thing(oval(0, 0, 11), darker(c, 0.3), drop=1),
        edge(oval(0, 0, 10.2), "585868", 0.9),
        thing(oval(0, 0, 8.6), c, vol=0.3, pattern=("planks", "281408", 3.6)),
        line("0 3 0 7;-1.4 3.2 1.4 3.2", BRASS, 1, drop=0.7),
    ]


def blaze() -> Steps:
    """A log fire, 24 wide."""
    tongues = blob(
        "-11 0! -12 -7 -9 -13! -7 -8 -5 -14 -5.6 -20! -1 -14 1 -18 0 -25! 5 -18 5.6 -11 8.6 -17! 11.6 -8 10 0!"
    )
    return [
        glow(0, -8, 18, "ff6018", 0.9),
        flat(tongues, "e83810 ff9020"),
        flat(tongues.at(0, 0, -0.74), "ffa020 ffd850"),
        flat(tongues.at(0, 0, 0.45), "fff4b0"),
        line("-12 0 8 -3;12 0 -6 -2.6", "381810", 2.6, pattern=("rust", "ff5010", 1.4, 0.7)),
        sparks(16, (-10, -30, 10, -10), "ffb040", 0.3),
    ]


def potted(c: str = "88c060 204828") -> Steps:
    return [
        fronds(0, -8, 24, c, n=9),
        thing(poly("-4 0 4 0 5.4 -8 -5.4 -8") + box(-6.2, -10, 12.4, 2.4), "d07848 984828", drop=0.4),
    ]


def hive() -> Steps:
    coils = [
        thing(box(-r, -y, 2 * r, 3.2, 1.5), "f0c868 c08830", drop=0.5)
        for r, y in ((8.6, 9), (8.4, 11.6), (7.8, 14.2), (6.6, 16.8), (4.4, 19.2))
    ]
    return [
        shadow(0, 0, 11),
        line("-7 -5 -8 0;7 -5 8 0;-10 -5.4 10 -5.4", "684828", 1.5),
        coils,
        flat(arch(0, -6, 3.6, 3.4), "301808"),
    ]


def trunk(view: View, x: float, z: float, w: float, h: float, c: str, up: float = 0, turn: float = 0) -> Steps:
    straps = flat([box(w * 0.18, 0, 2, 30), box(w * 0.82 - 2, 0, 2, 30)], "382014")
    lock = [
        line([0, h * 0.3, w, h * 0.3], "20100c", 0.5),
        straps,
        thing(box(w / 2 - 1.6, h * 0.2, 3.2, 4), BRASS, bevel=0.4),
    ]
    return view.block(x, z, w, h, w * 0.55, c, up, turn, front=[lock, edge(box(0, 0, w, h), BRASS, 1.4)], top=straps)
