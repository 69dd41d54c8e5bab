"""Sky, weather, light and shade."""

from math import cos, pi, radians, sin

import numpy as np

from workshop.painter.canvas import Canvas
from workshop.painter.colour import Array, mix, ramp, rgb
from workshop.painter.fields import blur, ease, pixel_grid, sample, shift
from workshop.painter.geometry import Box, Points, evenly, length, points, spline
from workshop.painter.pen import Mask
from workshop.painter.recipe import Step, Steps, step
from workshop.painter.shapes import Outline, Widths, limb, oval, poly, twin
from workshop.painter.steps.forms import flat, silhouette


def _soft_mask(canvas: Canvas, shape: Outline, soft: float) -> Mask | None:
    mask = silhouette(canvas, shape, soft * canvas.unit * 3)
    return mask and Mask(mask.window, np.clip(blur(mask.alpha, soft * canvas.unit), 0, 1))


def _round(canvas: Canvas, x: float, y: float, reach: float) -> Mask | None:
    """The distance of nearby pixels from x, y, as a share of `reach`."""
    mask = silhouette(canvas, oval(x, y, reach))
    if mask is None:
        return None
    xs, ys = canvas.coordinates(mask.window)
    return Mask(mask.window, np.hypot(xs - x, ys - y) / reach)


@step
def sky(canvas: Canvas, c: str, to: float = 110, top: float = 0) -> None:
    """Cover everything with a cloudy gradient that ends at the height `to`."""
    _, y = canvas.coordinates()
    canvas.image = ramp(c, (y - top) / (to - top) + 0.035 * canvas.noise(45, 9, 6) + 0.008 * canvas.grain)
    canvas.solid[:], canvas.cover[:] = 0, 1


@step
def glow(canvas: Canvas, x: float, y: float, r: float, c: str | None = None, a: float = 0.7) -> None:
    if far := _round(canvas, x, y, r * 3):
        canvas.lighten((np.exp(-far.alpha * 4.8) - np.exp(-4.8)) * a, c, far.window)


@step
def tint(canvas: Canvas, x: float, y: float, r: float, c: str, a: float = 0.5) -> None:
    """A soft round blush of colour."""
    if far := _round(canvas, x, y, r * 2.4):
        canvas.image[far.window] = mix(canvas.image[far.window], c, np.exp(-((far.alpha * 2.4) ** 2)) * a)


@step
def stain(canvas: Canvas, shape: Outline, c: str, a: float = 0.5, soft: float = 1) -> None:
    """Soft-edged colour in any shape."""
    if mask := _soft_mask(canvas, shape, soft):
        canvas.image[mask.window] = mix(canvas.image[mask.window], c, mask.alpha * a)


@step
def shade(canvas: Canvas, shape: Outline, a: float = 0.6, soft: float = 1) -> None:
    """A shadow in any shape."""
    if mask := _soft_mask(canvas, shape, soft):
        canvas.darken(mask.alpha * a * (1 + 0.06 * canvas.grain[mask.window]), mask.window)


@step
def shine(canvas: Canvas, shape: Outline, a: float = 0.5, soft: float = 1, c: str | None = None) -> None:
    """A patch of light in any shape."""
    if mask := _soft_mask(canvas, shape, soft):
        canvas.lighten(mask.alpha * a * (1 + 0.08 * canvas.grain[mask.window]), c, mask.window)


def shadow(x: float, y: float, rx: float, ry: float | None = None, a: float = 0.8) -> Step:
    """The pool of shade that sets a thing on the ground. Paint it first."""
    ry = ry or rx * 0.22
    return shade(oval(x, y, rx, ry), a, ry * 0.4)


@step
def gloom(canvas: Canvas, x: float, y: float, r: float, a: float = 0.7) -> None:
    """Sink all but a pool of light into shade."""
    xs, ys = canvas.coordinates()
    squash = (canvas.width / canvas.height) ** 0.55
    canvas.darken(ease(0.35, 1.3, np.hypot(xs - x, (ys - y) * squash) / r + 0.04 * canvas.wash) * a)


@step
def lighting(canvas: Canvas, ambient: str, *lamps: tuple[float, float, float, str]) -> None:
    """Relight the scene: dim it to the ambient colour, but for a pool round each lamp (x, y, reach, colour)."""
    xs, ys = canvas.coordinates()
    light = np.broadcast_to(rgb(ambient), canvas.image.shape).copy()
    for x, y, reach, colour in lamps:
        far = np.hypot(xs - x, ys - y) / reach * (1 + 0.04 * canvas.wash)
        light += rgb(colour) / (1 + far * far)[..., None] ** 2
    canvas.image = np.minimum(canvas.image * light, 1)


@step
def moon(canvas: Canvas, x: float, y: float, r: float, c: str = "fff3cf", spots: float = 0.12) -> None:
    canvas.run(glow(x, y, r * 2.4, c, 0.8))
    face = mix(c, canvas.shade, ease(-0.2, 1.3, canvas.noise(r * 0.7, r * 0.7)) * spots)
    canvas.cover_with(face, canvas.pen().oval(x, y, r).coverage())


def flame(x: float, y: float, h: float, c: str = "ffa030") -> Steps:
    """From its foot, with its glow."""
    tongue = "0 -1! .1 -.65 .22 -.25 0 0"
    return [
        glow(x, y - h * 0.4, h * 2, c, 0.7),
        flat(twin(tongue, x, y, h), f"{c} ffe9a0"),
        flat(twin(tongue, x, y, h * 0.6), "fffdf0"),
    ]


@step
def sparks(
    canvas: Canvas, n: int, area: Box | None = None, c: str = "fff2c4", r: float = 0.25, halo: float = 2
) -> None:
    """Stars, snow, dust or fireflies."""
    left, top, right, bottom = area or canvas.bounds()
    pen = canvas.pen()
    for _ in range(n):
        size = r * (0.3 + canvas.uniform() ** 4 * 1.3)
        pen.oval(canvas.uniform(left, right), canvas.uniform(top, bottom), size, a=canvas.uniform(0.5, 1))
    if mask := pen.mask(canvas.unit * 3):
        canvas.lighten(mask.alpha + blur(mask.alpha, canvas.unit * 0.75) * halo, c, mask.window)


@step
def rain(
    canvas: Canvas,
    n: int,
    area: Box | None = None,
    c: str = "dce8f8",
    size: float = 6,
    angle: float = 100,
    a: float = 0.5,
) -> None:
    left, top, right, bottom = area or canvas.bounds()
    pen = canvas.pen()
    for _ in range(n):
        x, y = canvas.uniform(left, right), canvas.uniform(top, bottom)
        pen.leaf(x, y, size * canvas.uniform(0.4, 1.2), radians(angle), canvas.pick(c), 0.03, canvas.uniform(0.3, 1))
    canvas.lay(pen, a)


@step
def mist(canvas: Canvas, y: float, h: float, a: float = 0.6, c: str | None = None) -> None:
    _, ys = canvas.coordinates()
    band = np.exp(-(((ys - y) / h + 0.3 * canvas.noise(40, 7, 5)) ** 2))
    canvas.image = mix(canvas.image, c or canvas.air, band * a)


@step
def smoke(canvas: Canvas, p: Points, w: Widths, c: str = "f0e8e8", a: float = 0.6) -> None:
    """A wisp along a curve: steam, breath, a ghost's trail."""
    widest = float(np.max(w))
    if mask := silhouette(canvas, limb(p, w), widest * canvas.unit * 1.2):
        part, swirl = canvas.excerpt(mask.window), widest * canvas.unit * 0.16
        x, y = pixel_grid(mask.alpha)
        across, down = (part.noise(widest * 0.9, widest * 0.9, 4) for _ in "xy")
        wisp = sample(blur(mask.alpha, swirl * 0.7), x + across * swirl, y + down * swirl)
        canvas.cover_with(c, np.clip(wisp * (0.85 + 0.2 * across), 0, 1) * a, mask.window)


@step
def rays(canvas: Canvas, a: float = 0.3, reach: float = 130) -> None:
    """Shafts of light from the sun."""
    x, y = canvas.coordinates()
    sun_x, sun_y = canvas.local_sun().tolist()
    fan = canvas.wave(np.arctan2(x - sun_x, y - sun_y) * 50 / pi, 1.6, 3)
    far = np.hypot(x - sun_x, y - sun_y)
    shafts = blur(ease(-0.3, 1.5, fan), canvas.unit * 0.9)
    canvas.lighten(shafts * ease(reach, 0, far) * ease(5, 45, far) * (1 + 0.2 * canvas.hue) * a)


@step
def beam(canvas: Canvas, p: Points, a: float = 0.4, c: str | None = None, soft: float = 0.8) -> None:
    """A polygon of light that fades away from its first point."""
    if mask := _soft_mask(canvas, poly(p), soft):
        xs, ys = canvas.coordinates(mask.window)
        x, y = points(p)[0].tolist()
        fade = np.exp(-np.hypot(xs - x, ys - y) / 60) * (1 + 0.08 * canvas.wash[mask.window])
        canvas.lighten(mask.alpha * fade * a, c, mask.window)


@step
def clouds(canvas: Canvas, p: Points, r: float, c: str, rows: int = 3, a: float = 1) -> None:
    """Billows along a curve; `c` runs from their lit tops to their shaded bellies."""
    path = evenly(spline(p, closed=False), 60)[0]
    size = r * canvas.unit
    for row in range(rows):
        mask = _billows(canvas, path + np.array([0, row * r * 0.55]), r)
        if mask is None:
            continue
        at, side = mask.window, np.sign(canvas.towards_sun(mask.window)[0])
        depth = np.mean([shift(blur(mask.alpha, size * f), -side * size * f * 0.6, size * f * 1.2) for f in _PUFFS], 0)
        fade = ease(0.15, 0.85, shift(blur(mask.alpha, size * 0.35), 0, -size * 0.35) + 0.04 * canvas.wash[at])
        colour = ramp(c, np.abs(depth) ** 1.5 + 0.03 * canvas.grain[at] + 0.06 * canvas.wash[at])
        canvas.cover_with(colour, mask.alpha * fade * a, at)


_PUFFS = (0.1, 0.3, 0.6)


def _billows(canvas: Canvas, path: Array, r: float) -> Mask | None:
    pen = canvas.pen()
    for _ in range(int(length(path) / r * 1.5) + 2):
        share = canvas.uniform()
        size = r * canvas.uniform(0.4, 1) * (0.35 + 0.65 * sin(pi * share))
        x, y = path[int(share * len(path))] + (canvas.uniform(-r, r) * 0.5, canvas.uniform(-r, r) * 0.25)
        pen.oval(x, y, size * 1.3, size)
        for angle in canvas.rng.uniform(pi, 2 * pi, 9):
            pen.oval(x + size * 1.2 * cos(angle), y + size * 0.9 * sin(angle), size * canvas.uniform(0.15, 0.38))
    return pen.mask(r * canvas.unit * 1.5)
