"""Ornaments and materials. Each draws one cell, a unit square, of a repeating pattern."""

from collections.abc import Callable
from math import cos, pi, sin
from typing import TypeAlias

import numpy as np

from workshop.painter.canvas import Canvas
from workshop.painter.colour import Array
from workshop.painter.fields import ease
from workshop.painter.geometry import Box, arc, spline
from workshop.painter.pen import Pen
from workshop.painter.shapes import star

Pattern: TypeAlias = tuple[str, str, float] | tuple[str, str, float, float]  # kind, ink, size, strength
_MOST_CELLS = 12_000


def pattern_ink(canvas: Canvas, kind: str, size: float, bounds: Box) -> Array:
    """How much ink the pattern puts on each pixel."""
    if kind in _FIELDS:
        x, y = canvas.coordinates()
        return _FIELDS[kind](canvas, x / size, y / size, size).astype(np.float32)
    if kind not in _CELLS:
        raise ValueError(f"there is no pattern {kind!r}; choose from {', '.join(sorted(_CELLS | _FIELDS))}")
    left, top, right, bottom = (int(edge // size) for edge in bounds)
    if (right - left) * (bottom - top) > _MOST_CELLS:
        raise ValueError(f"the pattern {kind!r} is too fine at size {size} for so large a shape")
    pen = canvas.pen()
    for row in range(top - 1, bottom + 2):
        for column in range(left - 1, right + 2):
            with pen.at((column + row % 2 / 2) * size, row * size, size):
                _CELLS[kind](pen, canvas)
    return pen.coverage()


def _sprig(pen: Pen, canvas: Canvas) -> None:
    turn = canvas.uniform(0, 7)
    for petal in range(6):
        pen.oval(cos(turn + petal * 1.05) * 0.13, sin(turn + petal * 1.05) * 0.13, 0.06)
    for angle in (turn, turn + 2.6):
        pen.leaf(cos(angle) * 0.24, sin(angle) * 0.24, 0.3, angle + 0.5)


def _trellis(pen: Pen, canvas: Canvas) -> None:
    pen.leaf(0, 0.12, 0.42, -pi / 2, fat=0.45).leaf(0, 0.16, 0.22, pi / 2)
    for side in (-1, 1):
        pen.poly([(side * (1 + cos(t * pi)) / 4, t) for t in np.linspace(0, 1, 10)], w=0.025)
        pen.oval(side * 0.17, 0.1, 0.07, w=0.025)


def _dots(pen: Pen, canvas: Canvas) -> None:
    pen.oval(canvas.uniform(-0.4, 0.4), canvas.uniform(-0.4, 0.4), canvas.uniform(0.05, 0.2))


def _fur(pen: Pen, canvas: Canvas) -> None:
    for _ in range(2):
        angle = 1.9 + canvas.uniform(-0.25, 0.25)
        pen.leaf(canvas.uniform(), canvas.uniform(), 2, angle, fat=0.09, a=canvas.uniform(0.2, 0.9))


def _scales(pen: Pen, canvas: Canvas) -> None:
    pen.poly(np.vstack([[0.5, 0], arc(0, 0.5, 0.5, 0.5, 0, 180)[::7], [-0.5, 0]]), w=0.09)
    pen.oval(0, 0.45, 0.42, 0.5, a=canvas.uniform(0, 0.4))


def _leaves(pen: Pen, canvas: Canvas) -> None:
    for _ in range(2):
        pen.leaf(canvas.uniform(), canvas.uniform(), 0.8, canvas.uniform(0, 7), a=canvas.uniform(0.4, 1))


def _lace(pen: Pen, canvas: Canvas) -> None:
    pen.oval(0, 0, 0.5, w=0.05).oval(0, 0, 0.1)
    for petal in range(8):
        pen.oval(cos(petal * pi / 4) * 0.3, sin(petal * pi / 4) * 0.3, 0.1, w=0.04)


def _waves(pen: Pen, canvas: Canvas) -> None:
    pen.poly(spline("0 0 .3 -.1 .5 -.4! .7 -.1 1 0", closed=False), w=0.09)


def _random_by_cell(column: Array, row: Array | float) -> Array:
    return (np.sin(np.floor(column) * 12.99 + np.floor(row) * 78.23) * 437.5) % 1


def _darkest(*inks: Array) -> Array:
    return np.asarray(np.max(inks, axis=0))


def _joint(position: Array, width: float) -> Array:
    return ease(width, width * 0.3, np.abs((position + 0.5) % 1 - 0.5))


def _brick(canvas: Canvas, x: Array, y: Array, size: float) -> Array:
    x = x / 2.2 + np.floor(y) / 2
    return _darkest(_joint(x, 0.05), _joint(y, 0.11), _random_by_cell(x, y) ** 2 * 0.55)


def _stone(canvas: Canvas, x: Array, y: Array, size: float) -> Array:
    rough = canvas.noise(size, size, 4)
    y = y + 0.035 * rough + 0.15 * np.sin(y * 2.1)
    x = x / 1.7 + _random_by_cell(y, 3) + 0.03 * rough
    x += 0.16 * np.sin(x * 2.7 + np.floor(y) * 5)
    face = _random_by_cell(x, y) * 0.35 + (y % 1) ** 3 * 0.3 + 0.05 * rough
    return _darkest(_joint(x, 0.04), _joint(y, 0.07), face)


def _planks(canvas: Canvas, x: Array, y: Array, size: float) -> Array:
    board = _random_by_cell(x, 1)
    along = y / 9 + board
    grain = np.sin(x * 37 + np.sin(y * 0.8 + board * 40) * 2.5) * np.sin(x * 17 + y * 0.3)
    return _darkest(_joint(x, 0.07), _joint(along, 0.007), _random_by_cell(x, along) * 0.4 + grain * 0.12)


def _cracks(canvas: Canvas, x: Array, y: Array, size: float) -> Array:
    """Lines where two scattered points are equally near, as in ice, glaze or dry mud."""
    x, y = (axis + 0.04 * canvas.noise(size, size, 3) for axis in (x, y))
    cells = [(np.floor(x) + dx, np.floor(y) + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
    far = np.sort([np.hypot(i + _random_by_cell(i, j) - x, j + _random_by_cell(j, i + 5) - y) for i, j in cells], 0)
    return ease(0.45, 0.1, (far[1] - far[0]) * size)


def _checks(x: Array, y: Array) -> Array:
    return ease(-0.05, 0.05, np.sin(x * pi) * np.sin(y * pi))


def _bands(position: Array) -> Array:
    return ease(-0.15, 0.15, np.sin(position * 2 * pi))


_CELLS: dict[str, Callable[[Pen, Canvas], object]] = {
    "sprig": _sprig,
    "trellis": _trellis,
    "dots": _dots,
    "fur": _fur,
    "scales": _scales,
    "leaves": _leaves,
    "lace": _lace,
    "waves": _waves,
    "polka": lambda pen, _: pen.oval(0, 0, 0.22),
    "stars": lambda pen, canvas: star(0, 0, 0.28, turn=canvas.uniform(0, 72)).draw(pen),
}
_FIELDS: dict[str, Callable[[Canvas, Array, Array, float], Array]] = {
    "brick": _brick,
    "stone": _stone,
    "planks": _planks,
    "boards": lambda canvas, x, y, size: _planks(canvas, y, x, size),
    "cracks": _cracks,
    "stripes": lambda _, x, y, size: _bands(x),
    "bands": lambda _, x, y, size: _bands(y),
    "plaid": lambda _, x, y, size: (_bands(x) + _bands(y)) / 2,
    "checks": lambda _, x, y, size: _checks(x, y),
    "diamonds": lambda _, x, y, size: _checks(x + y, x - y),
    "net": lambda _, x, y, size: np.maximum(_joint(x + y, 0.09), _joint(x - y, 0.09)),
    "tiles": lambda _, x, y, size: _darkest(_joint(x, 0.05), _joint(y, 0.05), _random_by_cell(x, y) / 4),
    "wood": lambda canvas, x, y, size: 0.4 + 0.3 * np.sin(y * 7 + canvas.noise(size * 9, size * 1.5, 3) * 5),
    "marble": lambda canvas, x, y, size: ease(0.3, 0, np.abs(canvas.noise(size * 1.6, size, 6))) * 0.8,
    "rust": lambda canvas, x, y, size: ease(0.1, 1, canvas.noise(size, size, 5) + 0.25 * canvas.grain),
    "folds": lambda canvas, x, y, size: 0.5 + 0.5 * np.sin(x * 2 * pi + canvas.noise(size * 2, size * 12, 2) * 1.5),
}
