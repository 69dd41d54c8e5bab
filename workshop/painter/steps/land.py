"""Ground and water."""

from math import pi

import numpy as np

from workshop.painter.canvas import Canvas
from workshop.painter.colour import mix, ramp
from workshop.painter.fields import blur, ease, pixel_grid, sample
from workshop.painter.geometry import Box
from workshop.painter.modelling import Surface, model
from workshop.painter.patterns import Pattern
from workshop.painter.pen import Mask, Pen, window_round
from workshop.painter.recipe import step


@step
def hills(
    canvas: Canvas,
    y: float,
    amp: float,
    c: str,
    fog: float = 0,
    length: float = 50,
    firs: float = 0,
    crag: float = 0,
    depth: float = 30,
    pattern: Pattern | None = None,
) -> None:
    """Ground from a wavy skyline downwards. `firs` is the height of its forest, and `crag` makes it rocky."""
    xs, ys = canvas.coordinates()
    left, _, right, _ = canvas.bounds()
    across = np.linspace(left, right, 600)
    swell = canvas.wave(across, length, 4 if crag else 3)
    skyline = y + (np.abs(swell) * 1.6 - 1 if crag else swell) * amp
    below = ys - np.interp(xs, across, skyline).astype(np.float32)
    alpha = np.clip(below * canvas.unit, 0, 1)
    if firs:
        pen = canvas.pen()
        for x in canvas.rng.uniform(left, right, int(2.6 * (right - left) / firs)):
            _fir(canvas, pen, x, float(np.interp(x, across, skyline)) + 1, firs * canvas.uniform(0.45, 1.2))
        alpha = np.maximum(alpha, pen.coverage())
    if at := window_round(alpha > 0, canvas.unit):
        position = (ys[at] - y + amp + firs) / (depth + amp + firs) + 0.04 * canvas.wash[at] + 0.025 * canvas.grain[at]
        model(canvas, Mask(at, alpha[at]), ramp(c, position), Surface(vol=0, rim=0.3, fog=fog, pattern=pattern))
    if crag:
        gully = np.interp(xs + canvas.noise(9, 5, 5) * below * 0.16, across, np.gradient(skyline, across))
        unlit = ease(-0.05, 0.1, gully * np.sign((left + right) / 2 - canvas.local_sun()[0]))
        canvas.darken(alpha * unlit * ease(depth, 0, below) * crag)


def _fir(canvas: Canvas, pen: Pen, x: float, foot: float, height: float) -> None:
    for t in np.linspace(0, 1, 16).tolist():
        for side in (-1, 1):
            reach = height * (0.07 + 0.24 * t) * canvas.uniform(0.7, 1.2)
            pen.leaf(x, foot - height * (1 - t), reach, pi / 2 + side * (0.3 + 0.7 * t**0.4))


@step
def water(canvas: Canvas, y: float, c: str, a: float = 0.45, ripple: float = 1) -> None:
    """Mirror what is painted above the height y. `a` is how much of the water's own colour shows."""
    xs, ys = canvas.coordinates()
    depth = np.clip(ys - y, 0, 400)
    waves = sample(canvas.noise(9, 0.9, 3), pixel_grid(depth)[0], depth**0.72 * canvas.unit * 2.2)
    source = canvas.to_pixels(xs + waves * (0.15 + depth * 0.03) * ripple, y - depth + waves * 0.35 * ripple)
    own = ramp(c, depth / max(canvas.bounds()[3] - y, 1))
    seen = mix(sample(canvas.image, *source), own, np.clip(a * (0.6 + depth / 50), 0, 1))
    canvas.cover_with(seen, np.clip(depth * canvas.unit, 0, 1))
    glitter = 0.1 + 0.6 * np.exp(-(((xs - canvas.local_sun()[0]) / 14) ** 2))
    canvas.lighten(ease(1.3, 2, waves) * (depth > 0) * glitter)


@step
def waves(canvas: Canvas, y0: float, y1: float, c: str, size: float = 5, rows: int = 8, foam: str = "f0f8f0") -> None:
    """A rough sea in rows of crests that grow towards us. `c` runs from a crest to its trough."""
    xs, ys = canvas.coordinates()
    froth = canvas.noise(size * 0.5, size * 0.16, 3)
    for near in np.linspace(0, 1, rows).tolist():
        height, level = size * (0.3 + 0.7 * near), y0 + (y1 - y0) * near**1.4
        phase = xs / height / 1.5 + canvas.uniform(0, 7) + canvas.wave(xs, height * 6, 2) * 0.6
        crest = level + height * (np.abs(np.sin(phase + 0.4 * np.abs(np.sin(phase)))) - 0.6)
        below = (ys - crest) / height
        colour = mix(ramp(c, below / 2.2 + 0.06 * froth), foam, ease(0.3, 0.1, below + 0.13 * froth) * 0.85)
        canvas.cover_with(mix(colour, canvas.air, 0.3 * (1 - near)), np.clip(below * height * canvas.unit, 0, 1))


@step
def ripples(canvas: Canvas, x: float, y: float, r: float, c: str = "e8f4f0", n: int = 4, flat: float = 0.25) -> None:
    pen = canvas.pen()
    for share in np.linspace(1 / n, 1, n).tolist():
        pen.oval(x, y, r * share, r * share * flat, c, 0.8 - 0.55 * share, 0.12 + r * 0.012)
    canvas.lay(pen)


@step
def pebbles(canvas: Canvas, area: Box, n: int, c: str, r: float = 1.5, flat: float = 0.6) -> None:
    """Stones, cobbles, coins or coals, larger towards the foot of the area."""
    left, top, right, bottom = area
    pen = canvas.pen()
    for near in np.sort(canvas.rng.random(n)).tolist():
        size, colour = r * (0.4 + 0.6 * near) * canvas.uniform(0.6, 1.2), canvas.pick(c)
        with pen.at(canvas.uniform(left, right), top + (bottom - top) * near**1.3, size, canvas.uniform(-15, 15), flat):
            pen.oval(0, 0.3, 1.12, 1, canvas.shade * 0.35, 0.55).oval(0, 0, 1, 1, colour * 0.75)
            pen.oval(0, -0.2, 0.85, 0.72, colour).oval(-0.15, -0.45, 0.45, 0.3, mix(colour, canvas.light, 0.3), 0.7)
    canvas.lay(pen)


@step
def floor(
    canvas: Canvas,
    y: float,
    c: str,
    c2: str,
    tile: float = 1,
    boards: bool = False,
    shine: float = 0.2,
    eye: float = 22,
) -> None:
    """Chequered tiles or boards from the height y down, running to a horizon `eye` above it."""
    xs, ys = canvas.coordinates()
    near = np.clip(ys - y + eye, 1, None)
    across, along = (xs - canvas.width / 2) / near * 3 / tile, 220 / near / tile
    if boards:
        grain = sample(canvas.noise(0.6, 12), (across * 9 + 50) * canvas.unit, ys * canvas.unit)
        share = 0.5 + 0.25 * np.sin(np.floor(across) * 7.7) + 0.5 * ease(0.06, 0, across % 1) + 0.13 * grain
    else:
        share = ease(-0.04, 0.04, np.sin((across + along) * pi) * np.sin((across - along) * pi))
    seen = blur(sample(canvas.image, *canvas.to_pixels(xs, 2 * y - ys)), canvas.unit * 0.4)
    alpha = np.clip((ys - y) * canvas.unit, 0, 1)
    model(canvas, canvas.whole(alpha), mix(mix(c, c2, share), seen, shine), Surface(vol=0, rim=0.2))
