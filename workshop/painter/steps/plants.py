"""What grows."""

from math import cos, pi, radians, sin

import numpy as np

from workshop.painter.canvas import Canvas
from workshop.painter.colour import mix, ramp
from workshop.painter.fields import blur, shift
from workshop.painter.geometry import Box, spline
from workshop.painter.modelling import Surface, model
from workshop.painter.pen import Pen
from workshop.painter.recipe import step
from workshop.painter.shapes import Outline, limb
from workshop.painter.steps.forms import silhouette


def _blossom(canvas: Canvas, pen: Pen, x: float, y: float, size: float, c: str) -> None:
    colour, start = canvas.pick(c), canvas.uniform()
    for petal in range(5):
        pen.leaf(x, y, size, start + petal * 1.26, colour * canvas.uniform(0.85, 1.1), 0.75)


@step
def meadow(
    canvas: Canvas,
    y0: float,
    y1: float,
    c: str,
    n: int = 2000,
    h: float = 6,
    flowers: str | None = None,
    share: float = 0.06,
    lean: float = 0.15,
    span: tuple[float, float] | None = None,
) -> None:
    """Blades of grass, taller towards y1. `span` keeps them between two x."""
    left, right = span or (canvas.bounds()[0] - 3, canvas.bounds()[2] + 3)
    pen = canvas.pen()
    for near in (np.sort(canvas.rng.random(n)) ** 1.4).tolist():
        x, y = canvas.uniform(left, right), y0 + (y1 - y0) * near
        size = h * (0.2 + near) * canvas.uniform(0.5, 1.2)
        tuft = sin(x / 5 + 2 * sin(y / 4)) + sin(x / 11 - y / 3) * 0.6
        angle = lean - pi / 2 + tuft * 0.14 + canvas.uniform(-0.25, 0.25)
        pen.leaf(x, y, size, angle, ramp(c, near + canvas.uniform(-0.22, 0.22) + tuft * 0.08), 0.06)
        if flowers and canvas.uniform() < share * (1 + tuft):
            _blossom(canvas, pen, x + size * cos(angle), y + size * sin(angle), size * 0.16, flowers)
    canvas.lay(pen)


@step
def tree(
    canvas: Canvas,
    x: float,
    y: float,
    h: float,
    c: str,
    leaves: str | None = None,
    angle: float = -90,
    fog: float = 0,
    girth: float = 0.1,
    levels: int = 7,
    leaf: float = 1.6,
    n: int = 7,
    spread: float = 0.55,
) -> None:
    """Also antlers, roots, coral, cracks and lightning. Each twig has `n` leaves of the size `leaf`."""
    wood, crown = canvas.pen(), canvas.pen()
    twigs: list[tuple[float, float]] = []

    def grow(x: float, y: float, turn: float, length: float, width: float, level: int) -> None:
        bend = canvas.uniform(-0.13, 0.13)
        for joint in range(5):
            turn += bend + canvas.uniform(-0.13, 0.13)
            start = x, y
            x, y = x + cos(turn) * length / 5, y + sin(turn) * length / 5
            wood.poly([start, (x, y)], w=max(0.13, width * (1 - joint * 0.06)))
        if level < 3:
            twigs.append((x, y))
        for side in (-1, 1) if level else ():
            fork = turn + side * spread * canvas.uniform(0.3, 1.3)
            grow(x, y, fork, length * canvas.uniform(0.6, 0.86), width * 0.66, level - 1)

    grow(x, y, radians(angle), h * 0.3, h * girth * 0.6, levels)
    model(canvas, wood.mask(canvas.unit), c, Surface(vol=0.5 * (fog < 0.3), fog=fog))
    if leaves:
        top, bottom = np.min(twigs, 0)[1], np.max(twigs, 0)[1]
        for twig_x, twig_y in twigs:
            tone = (twig_y - top) / (bottom - top + 0.01) * 0.6 + canvas.uniform(0, 0.4)
            for dx, dy in canvas.rng.normal(0, leaf, (n, 2)).tolist():
                colour = mix(ramp(leaves, tone + dy / leaf * 0.12), canvas.air, fog)
                crown.leaf(
                    twig_x + dx, twig_y + dy, leaf * canvas.uniform(0.6, 1.2), canvas.uniform(0, 7), colour, 0.55
                )
        canvas.lay(crown)


@step
def trunks(canvas: Canvas, xs: list[float] | range, foot: float, w: float, c: str, fog: float = 0) -> None:
    """Forest trees that rise out of the top of the card."""
    pen, ys = canvas.pen(), np.linspace(foot, -5, 50)
    for x in xs:
        width = w * canvas.uniform(0.6, 1.2)
        middle = x + (foot - ys) * canvas.uniform(-0.05, 0.05) + np.sin(ys / 14 + canvas.uniform(0, 7)) * 0.8
        half = width / 2 * (0.6 + ys / 300 + np.exp((ys - foot) / 3))
        pen.poly(np.vstack([np.c_[middle - half, ys], np.c_[middle + half, ys][::-1]]))
        for fork in canvas.rng.integers(20, 48, 4):
            reach = canvas.uniform(6, 14) * canvas.rng.choice([-1, 1])
            limb([0, 0, reach * 0.7, -7, reach, -24], (width * 0.3, 0.05)).at(middle[fork], ys[fork]).draw(pen)
    if mask := pen.mask(canvas.unit):
        bark = ramp(c, canvas.coordinates()[1] / foot) * (1 + 0.08 * canvas.noise(0.7, 6))[..., None]
        model(canvas, mask, bark[mask.window], Surface(vol=0.6, fog=fog))


@step
def foliage(
    canvas: Canvas,
    shape: Outline,
    c: str,
    leaf: float = 2,
    n: int = 600,
    flowers: str | None = None,
    share: float = 0.05,
) -> None:
    """Fill a shape with leaves: a hedge, ivy, a wreath. `c` runs from lit to shaded."""
    mask = silhouette(canvas, shape, canvas.unit * leaf * 4)
    if mask is None:
        return
    sun_x, sun_y = canvas.towards_sun(mask.window)
    reach = canvas.unit * leaf * 1.6
    depth = shift(blur(mask.alpha, reach), -sun_x * reach, -sun_y * reach) ** 2
    canvas.cover_with(ramp(c, 1.0) * 0.8, blur(mask.alpha, reach / 4) ** 4, mask.window)
    xs, ys = canvas.coordinates(mask.window)
    spots, pen = np.argwhere(mask.alpha >= mask.alpha.max() / 2), canvas.pen()
    for row, column in spots[(canvas.rng.random(n) * len(spots)).astype(int)].tolist():
        x, y = float(xs[row, column]), float(ys[row, column])
        colour = ramp(c, depth[row, column] * 0.65 + canvas.uniform(-0.25, 0.3))
        pen.leaf(x, y, leaf * canvas.uniform(0.6, 1.3), canvas.uniform(0, 7), colour, 0.55)
        if flowers and canvas.uniform() < share:
            _blossom(canvas, pen, x, y, leaf * 0.6, flowers)
    canvas.lay(pen)


@step
def fronds(
    canvas: Canvas,
    x: float,
    y: float,
    size: float,
    c: str,
    angle: float = -90,
    n: int = 7,
    fan: float = 55,
    pairs: int = 16,
    fat: float = 0.22,
) -> None:
    """Ferns, palms, kelp: curved stems with paired leaves."""
    pen = canvas.pen()
    for _ in range(n):
        splay = radians(canvas.uniform(-fan, fan))
        turn, reach, colour = radians(angle) + splay, size * canvas.uniform(0.6, 1.1), canvas.pick(c)
        tip = x + canvas.uniform(-0.04, 0.04) * size, y
        for t in np.linspace(0, 1, pairs).tolist():
            turn += (splay * 1.6 + 0.2) / pairs
            joint, tip = tip, (tip[0] + cos(turn) * reach / pairs, tip[1] + sin(turn) * reach / pairs)
            pen.poly([joint, tip], colour, w=reach * 0.012 * (1.2 - t))
            for side in (-1, 1):
                tone = mix(colour * (0.9 + side * 0.12), canvas.light, t * canvas.uniform(0, 0.2))
                pen.leaf(*tip, reach * 0.2 * sin(0.5 + t * 2.4), turn + side * (1.1 - t * 0.5), tone, fat)
    canvas.lay(pen)


@step
def vines(canvas: Canvas, x0: float, x1: float, y: float, drop: float, c: str, n: int = 14, leaf: float = 2) -> None:
    """Leafy strands that hang from the height y."""
    pen = canvas.pen()
    for x in canvas.rng.uniform(x0, x1, n):
        phase, tone = canvas.uniform(0, 7), canvas.uniform(0, 0.5)
        strand = [(x + sin(d / 7 + phase), y + d) for d in np.arange(0, drop * canvas.uniform(0.3, 1), leaf * 0.35)]
        pen.poly(strand, c, w=0.15)
        for index, joint in enumerate(strand):
            t = index / len(strand)
            colour = ramp(c, tone + t * 0.5 + canvas.uniform(-0.1, 0.1))
            pen.leaf(*joint, leaf * (1.3 - t * 0.7), pi / 2 + canvas.uniform(-1.5, 1.5), colour, 0.55)
    if mask := pen.mask(canvas.unit * 3):
        canvas.darken(shift(blur(mask.alpha, canvas.unit / 2), canvas.unit * 0.6, canvas.unit) * 0.4, mask.window)
    canvas.lay(pen)


@step
def lilies(canvas: Canvas, area: Box, n: int, c: str = "2c6850 88b060") -> None:
    left, top, right, bottom = area
    pen = canvas.pen()
    for y in np.sort(canvas.rng.uniform(top, bottom, n)).tolist():
        colour = canvas.pick(c)
        with pen.at(canvas.uniform(left, right), y, (1.6 + (y - top) * 0.16) * canvas.uniform(0.7, 1.2)):
            pen.oval(0, 0.12, 1, 0.3, canvas.shade * 0.5, 0.5).oval(0, 0, 1, 0.3, colour)
            pen.poly("0 0 1 0 .8 .17", colour * 0.5)
            for splay in (-1.25, 1.25, -0.8, 0.8, -0.4, 0.4, 0) if canvas.uniform() < 0.35 else ():
                pen.leaf(0, 0, 0.75, splay - pi / 2, mix("fff4ec", "f078a0", abs(splay) * 0.7), 0.4)
    canvas.lay(pen)


@step
def rose(canvas: Canvas, x: float, y: float, r: float, c: str = "f05868 a01830 500c20") -> None:
    """A bloom seen from above. `c` runs from the petals' edges to their hollows."""
    pen, petal, count = canvas.pen(), spline("0 0 .55 -.55 .95 -.3 1 .1 .6 .58"), 17
    for index in range(count):
        with pen.at(x, y, r * (1 - index / count * 0.88), index * 137.5 + canvas.uniform(-12, 12)):
            pen.poly(petal * 1.08, ramp(c, 1.0), 0.6)
            for layer in range(5):
                pen.poly(petal * (1 - layer * 0.09), ramp(c, layer * 0.17 + canvas.uniform(0, 0.12)))
    canvas.lay(pen)
