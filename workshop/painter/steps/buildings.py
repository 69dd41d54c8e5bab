"""Walls, houses and what furnishes them."""

from math import pi, sin

import numpy as np

from workshop.painter.canvas import Canvas
from workshop.painter.colour import Array, mix, ramp, rgb
from workshop.painter.fields import blur
from workshop.painter.geometry import Points, points, spline
from workshop.painter.modelling import Surface, apply_pattern, model
from workshop.painter.patterns import Pattern
from workshop.painter.pen import Pen
from workshop.painter.recipe import Steps, step
from workshop.painter.shapes import Outline, arch, box
from workshop.painter.steps.air import glow
from workshop.painter.steps.forms import edge, flat, silhouette


@step
def fill(canvas: Canvas, c: str, pattern: Pattern | None = None) -> None:
    """Cover everything, or the whole of a plane: wallpaper, brick, a tablecloth."""
    bounds = canvas.bounds()
    colour = ramp(c, (canvas.coordinates()[1] - bounds[1]) / (bounds[3] - bounds[1]) + 0.06 * canvas.wash)
    if pattern:
        colour = apply_pattern(canvas, colour, pattern, bounds)
    canvas.image = colour * (1 + 0.035 * canvas.wash + 0.015 * canvas.grain)[..., None]
    canvas.solid[:], canvas.cover[:] = 0, 1


def arcade(
    xs: list[float] | range, foot: float, w: float, h: float, c: str, top: float = 0, fog: float = 0
) -> list[Steps]:
    """A wall of worn stone from `top` to `foot`, pierced by arches."""
    openings = [arch(x, foot + w / 10, w, h + w / 10) for x in xs]
    wall = box(-20, top, 190, foot - top)
    for opening in openings:
        wall -= opening
    return [
        flat(wall, c, pattern=("stone", "302838", max(1.5, w / 9), 0.35), fog=fog),
        edge(openings, c, w / 14, fog=fog),
    ]


@step
def town(
    canvas: Canvas,
    p: Points,
    size: float,
    walls: str,
    roofs: str,
    n: int = 14,
    fog: float = 0,
    rise: float = 6,
    lit: float = 0.6,
) -> None:
    """Crooked houses and towers heaped along a curve. `lit` is the share of windows with a light."""
    path, pen, windows = spline(p, closed=False), canvas.pen(), canvas.pen()
    side = 1 if canvas.local_sun()[0] < path[:, 0].mean() else -1
    unlit = mix("ffffff", canvas.shade, 0.7 * (1 - fog))
    for back in np.linspace(1, 0, n).tolist():
        share, width = canvas.uniform(), size * canvas.uniform(0.65, 1.15)
        height = size * canvas.uniform(0.7, 1.2) + back * rise * sin(pi * share) ** 2 * canvas.uniform(0.6, 1.4)
        peak = canvas.uniform(1.3, 2.1) if height > size * 2 else canvas.uniform(0.5, 0.9)
        wall, roof = canvas.pick(walls, fog + back * 0.15), canvas.pick(roofs, fog + back * 0.15)
        place = (*path[int(share * len(path))], width * side, canvas.uniform(-2.5, 2.5))
        with pen.at(*place), windows.at(*place):
            _house(pen, height / width, peak, wall, roof, unlit)
            for y in np.arange(0.25 - height / width, -0.2, 0.42).tolist():
                for x in (-0.36, -0.1, 0.27):
                    if canvas.uniform() < 0.75:
                        alight = canvas.uniform() < lit
                        pen.box(x, y, 0.13, 0.22, "ffe08a" if alight else wall * unlit * 0.55)
                        windows.box(x, y, 0.13, 0.22, a=alight)
    canvas.lay(pen)
    if mask := windows.mask(canvas.unit * 3):
        canvas.lighten(blur(mask.alpha, canvas.unit * 0.75) * 0.7, "ffa040", mask.window)


def _house(pen: Pen, h: float, peak: float, wall: Array, roof: Array, unlit: Array) -> None:
    pen.box(0.25, -h - peak * 0.75, 0.13, peak * 0.7, wall * unlit)
    pen.box(-0.5, -h, 1, h + 0.2, wall).box(0.18, -h, 0.32, h + 0.2, wall * unlit)
    pen.box(-0.5, -h, 1, 0.13, wall * unlit * 0.8, 0.7)
    slope = [0, -h - peak, 0.25, -h - peak * 0.45, 0.62, -h]
    pen.poly([-0.62, -h, -0.25, -h - peak * 0.45, *slope], roof).poly([0.2, -h, *slope], roof * unlit)
    for t in np.arange(0.12, 0.8, 0.13).tolist():
        half = 0.5 * (1 - t) ** 1.3
        pen.poly([-half, -h - peak * t, half, -h - peak * t], roof * unlit, 0.45, 0.025)


@step
def lanterns(canvas: Canvas, spots: Points, r: float = 1.4, c: str = "ffb347", cord: float = 6) -> None:
    pen, frame = canvas.pen(), canvas.shade * 0.5
    for x, y in points(spots).tolist():
        pen.poly([x, y - cord, x, y], frame, w=0.13)
        with pen.at(x, y, r * canvas.uniform(0.8, 1.15)):
            pen.box(-0.4, -1.35, 0.8, 2.7, frame).oval(0, 0, 1, 1.2, c)
            pen.oval(0, 0, 0.6, 1.05, mix(c, "fffbe0", 0.6)).oval(0, 0, 0.3, 0.7, "fffbe8")
    canvas.lay(pen)
    canvas.run([glow(x, y, r * 4, c, 0.6) for x, y in points(spots).tolist()])


@step
def shelves(
    canvas: Canvas, x0: float, x1: float, y0: float, y1: float, c: str, pitch: float = 12, wood: str = "3a2018"
) -> None:
    """A bookcase, whose books take their colours from `c`."""
    pen = canvas.pen().box(x0, y0, x1 - x0, y1 - y0, rgb(wood) * 0.45)
    for y in np.arange(y0 + pitch, y1 + 1, pitch).tolist():
        x = x0
        while x < x1 - pitch / 6:
            w, h = canvas.uniform(0.09, 0.2) * pitch, canvas.uniform(0.55, 0.82) * pitch
            colour = canvas.pick(c) * canvas.uniform(0.6, 1)
            if canvas.uniform() < 0.93:
                pen.box(x, y - h, w * 0.92, h, colour).box(x + w * 0.6, y - h, w * 0.32, h, colour * 0.7)
                for band in (0.85, canvas.uniform(0.2, 0.7)):
                    pen.box(x, y - h * band, w * 0.9, pitch / 40, "e0b060", 0.6)
            x += w
        pen.box(x0, y - pitch / 15, x1 - x0, pitch / 8, wood).box(x0, y - pitch / 15, x1 - x0, 0.3, rgb(wood) * 1.9)
    for x in (x0, x1):
        pen.box(x - pitch / 12, y0, pitch / 6, y1 - y0, wood)
    canvas.lay(pen)


@step
def curtain(canvas: Canvas, shape: Outline, c: str, folds: float = 5, a: float = 1) -> None:
    """Hanging cloth, whose folds gather where the shape narrows: also a skirt or a cloak."""
    surface = Surface(vol=0.4, drop=0.7 * a, a=a)
    if mask := silhouette(canvas, shape, surface.margin(canvas)):
        part = canvas.excerpt(mask.window)
        across = np.cumsum(mask.alpha, 1) / (mask.alpha.sum(1, keepdims=True) + 1)
        pleats = np.sin(across * folds * 2 * pi + part.noise(12, 60, 2))
        model(canvas, mask, ramp(c, 0.5 + 0.4 * pleats + 0.05 * part.grain), surface)


@step
def cobweb(canvas: Canvas, x: float, y: float, r: float, start: float = 0, end: float = 360, c: str = "e8e8f0") -> None:
    """A web about x, y, between two angles."""
    angles = np.radians(np.linspace(start, end, max(4, int(abs(end - start) / 22))))
    spokes = np.column_stack([np.cos(angles), np.sin(angles)]) * r
    pen, centre = canvas.pen(), np.array([x, y])
    for spoke in spokes:
        pen.poly([centre, centre + spoke], c, 0.7, 0.16)
    for share in np.arange(0.14, 0.95, 0.11):
        for one, other in zip(spokes * share, spokes[1:] * share, strict=False):
            if canvas.uniform() < 0.92:
                pen.poly(spline([one, (one + other) * 0.46, other], closed=False) + centre, c, 0.6, 0.12)
    canvas.lay(pen)
