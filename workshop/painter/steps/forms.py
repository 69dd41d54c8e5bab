"""Drawn things: solids, lines, fur and hair."""

from math import atan2, pi
from typing import Unpack

import numpy as np

from workshop.painter.canvas import Canvas
from workshop.painter.colour import mix, ramp
from workshop.painter.fields import blur
from workshop.painter.geometry import Points, evenly, length, paths, spline
from workshop.painter.modelling import Surface, SurfaceOptions, model
from workshop.painter.motifs import mend
from workshop.painter.pen import Mask, Pen
from workshop.painter.recipe import Step, step
from workshop.painter.shapes import Outline, Widths, as_shape, limb, oval


def silhouette(canvas: Canvas, shape: Outline, margin: float = 0) -> Mask | None:
    pen = canvas.pen()
    as_shape(shape).draw(pen)
    return pen.mask(margin)


@step
def thing(canvas: Canvas, shape: Outline, c: str, seam: float = 0.45, **options: Unpack[SurfaceOptions]) -> None:
    """A lit solid. An icon is mended into one body, its gaps kept as seams."""
    shape, surface = as_shape(shape), Surface(**options)
    size = float(np.hypot(*shape.matrix[:2, 0])) * canvas.unit if shape.motif else 0
    mask = silhouette(canvas, shape, surface.margin(canvas) + size * 0.06)
    if mask and shape.motif:
        body = Mask(mask.window, mend(mask.alpha, size))
        model(canvas, body, c, surface)
        canvas.darken(blur(body.alpha - mask.alpha, 1) * seam * surface.a * (1 - surface.fog), mask.window)
    else:
        model(canvas, mask, c, surface)


def flat(shape: Outline, c: str, **options: Unpack[SurfaceOptions]) -> Step:
    """A patch of paint with no volume."""
    return thing(shape, c, **SurfaceOptions(vol=0, rim=0) | options)


def dot(x: float, y: float, r: float, c: str, **options: Unpack[SurfaceOptions]) -> Step:
    """A shiny bead: an eye, a button, a berry."""
    return thing(oval(x, y, r), c, **SurfaceOptions(gloss=0.7, rim=0.1) | options)


@step
def line(
    canvas: Canvas, p: Points, c: str, w: Widths = 0.3, smooth: bool = True, **options: Unpack[SurfaceOptions]
) -> None:
    """Strokes parted by semicolons. Several widths taper them, and thick ones are round."""
    pen = canvas.pen()
    if isinstance(w, int | float):
        for run in paths(p):
            pen.poly(spline(run, closed=False) if smooth else run, w=w)
    else:
        limb(p, w, smooth).draw(pen)
    thick = float(np.max(w)) > 0.8
    surface = Surface(**SurfaceOptions(rim=0.2 if thick else 0.05, vol=0.7 * thick) | options)
    model(canvas, pen.mask(surface.margin(canvas)), c, surface)


@step
def edge(canvas: Canvas, shape: Outline, c: str, w: float = 0.5, **options: Unpack[SurfaceOptions]) -> None:
    """A line round a shape: a frame, a hem, a rim."""
    pen = canvas.pen()
    for outline in as_shape(shape).edges():
        pen.poly(np.vstack([outline, outline[:1]]), w=w)
    surface = Surface(**SurfaceOptions(rim=0.2, vol=0.7 * (w > 0.8)) | options)
    model(canvas, pen.mask(surface.margin(canvas)), c, surface)


@step
def fur(
    canvas: Canvas, shape: Outline, size: float = 3, n: int = 1500, away: tuple[float, float] | None = None
) -> None:
    """Repaint what is already there in tufts, along the shape's outline or `away` from a point."""
    mask = silhouette(canvas, shape, canvas.unit * 4)
    if mask is None:
        return
    down, across = np.gradient(blur(mask.alpha, canvas.unit * 5))
    xs, ys = canvas.coordinates(mask.window)
    under, pen = canvas.image[mask.window], canvas.pen()
    spots = np.argwhere(mask.alpha >= mask.alpha.max() / 2)
    for row, column in spots[canvas.rng.integers(len(spots), size=n)].tolist():
        x, y = float(xs[row, column]), float(ys[row, column])
        along = atan2(down[row, column], across[row, column]) + pi / 2 + 0.25
        turn = atan2(y - away[1], x - away[0]) if away else along
        colour = mix(under[row, column] * canvas.uniform(0.88, 1.08), canvas.light, canvas.uniform() ** 5 * 0.3)
        pen.leaf(x, y, size * canvas.uniform(0.5, 1.2), turn + canvas.uniform(-0.2, 0.2), colour, 0.11)
    canvas.lay(pen)


@step
def locks(canvas: Canvas, shape: Outline, c: str, n: int = 420) -> None:
    """Hair, combed along its outline."""
    surface = Surface(drop=0.5)
    mask = silhouette(canvas, shape, surface.margin(canvas))
    if mask is None:
        return
    model(canvas, mask, c, surface)
    pen, edges = canvas.pen(), as_shape(shape).edges()
    for index in range(n):
        outline = edges[index % len(edges)]
        strand = np.roll(outline, -canvas.rng.integers(len(outline)), 0)[: canvas.rng.integers(12, 30)]
        strand = strand + (outline.mean(0) - strand) * canvas.uniform(-0.02, 0.8)
        pen.poly(strand, canvas.pick(c) * canvas.uniform(0.7, 1.4), 0.55, canvas.uniform(0.1, 0.3))
    kept = np.zeros_like(canvas.solid)
    kept[mask.window] = np.clip(blur(mask.alpha, canvas.unit * 0.35) * 3, 0, 1)
    pen.pixels[:] = pen.pixels * kept[..., None]
    canvas.lay(pen)


@step
def strands(canvas: Canvas, first: Points, last: Points, c: str, n: int = 80, w: float = 0.3, a: float = 0.8) -> None:
    """Many fine lines between two guide curves: flowing hair, a waterfall, straw, harp strings."""
    one, other = (evenly(spline(guide, closed=False), 30)[0] for guide in (first, last))
    pen = canvas.pen()
    for _ in range(n):
        share = np.linspace(0, canvas.uniform(-0.08, 0.08), 30)[:, None] + canvas.uniform()
        strand = (one + (other - one) * share)[: canvas.rng.integers(22, 31)]
        pen.poly(strand, canvas.pick(c), a, w * canvas.uniform(0.5, 1.3))
    canvas.lay(pen)


@step
def rope(canvas: Canvas, p: Points, c: str, w: float = 1.2, drop: float = 0.4) -> None:
    twists = canvas.pen()
    for run in paths(p):
        path = spline(run, closed=False)
        for (x, y), heading in zip(*evenly(path, int(length(path) / w / 0.62) + 2), strict=True):
            with twists.at(x, y, w, np.degrees(heading)):
                twists.poly("-.35 .42 0 .1 .35 -.42", ramp(c, 1.0) * 0.45, 0.75, 0.14)
    canvas.run(line(p, c, w, drop=drop))
    canvas.lay(twists)


@step
def chain(canvas: Canvas, p: Points, c: str, link: float = 2, drop: float = 0.4) -> None:
    pen = canvas.pen()
    for run in paths(p):
        path = spline(run, closed=False)
        spots, headings = evenly(path, int(length(path) / link / 0.75) + 2)
        for index, ((x, y), heading) in enumerate(zip(spots, headings, strict=True)):
            with pen.at(x, y, link, np.degrees(heading)):
                pen.oval(0, 0, 0.5, 0.03 if index % 2 else 0.3, w=0.2)
    surface = Surface(metal=0.6, drop=drop)
    model(canvas, pen.mask(surface.margin(canvas)), c, surface)


@step
def ladder(canvas: Canvas, p: Points, w: float, c: str) -> None:
    path = spline(p, closed=False)
    spots, headings = evenly(path, int(length(path) / w / 0.7) + 2)
    half = np.column_stack([np.sin(headings), -np.cos(headings)]) * w / 2
    pen: Pen = canvas.pen().poly(spots - half, w=w * 0.12).poly(spots + half, w=w * 0.12)
    for spot, side in zip(spots[1:-1], half[1:-1], strict=True):
        pen.poly([spot - side, spot + side], w=w * 0.1)
    model(canvas, pen.mask(canvas.unit), c, Surface(vol=0.5 * (w > 5), rim=0.2))
