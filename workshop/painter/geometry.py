"""Points, curves and the matrices that move them."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import Any, TypeAlias

import numpy as np

from workshop.painter.colour import Array

Points: TypeAlias = str | Sequence[Any] | Array
Box: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom


def points(given: Points) -> Array:
    """Read "x y x y ..." or any sequence of numbers or pairs. A "!" after a point makes it a corner."""
    if not isinstance(given, str):
        return np.array(given, float).reshape(-1, 2)
    numbers: list[float] = []
    for word in given.replace(",", " ").replace("!", " ! ").split():
        numbers += numbers[-2:] if word == "!" else [float(word)]
    if len(numbers) % 2:
        raise ValueError(f"a point lacks its y in {given!r}")
    return np.array(numbers).reshape(-1, 2)


def paths(given: Points) -> list[Array]:
    """Several runs of points, parted by semicolons."""
    return [points(run) for run in given.split(";") if run.strip()] if isinstance(given, str) else [points(given)]


def spline(given: Points, closed: bool = True) -> Array:
    """A Catmull-Rom curve through the points. A point given twice is a corner."""
    p = points(given)
    p = np.vstack([p[-1], p, p[:2]] if closed else [p[0], p, p[-1]])
    t = np.linspace(0, 1, 12)[:, None]
    spans = [
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(p, p[1:], p[2:], p[3:], strict=False)
        if (b != c).any()
    ]
    return np.vstack(spans) if spans else p[:2]


def length(path: Array) -> float:
    return float(np.hypot(*np.diff(path, axis=0).T).sum())


def evenly(path: Array, count: int) -> tuple[Array, Array]:
    """Evenly spaced points along a path, and the path's heading at each, in radians."""
    run = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(path, axis=0).T))])

    def at(distance: Array) -> Array:
        return np.column_stack([np.interp(distance, run, axis) for axis in path.T])

    wanted = np.linspace(0, run[-1], count)
    ahead = at(wanted + run[-1] / 200) - at(wanted - run[-1] / 200)
    return at(wanted), np.arctan2(ahead[:, 1], ahead[:, 0])


def arc(x: float, y: float, rx: float, ry: float | None = None, start: float = 0, end: float = 360) -> Array:
    """Points on an ellipse. Degrees run clockwise from three o'clock."""
    angles = np.radians(np.linspace(start, end, 64))
    return np.column_stack([x + rx * np.cos(angles), y + (rx if ry is None else ry) * np.sin(angles)])


def spiral(x: float, y: float, r: float, turns: float = 2, start: float = 0) -> Array:
    """Points winding inwards, clockwise unless `turns` is negative."""
    t = np.linspace(0, 1, int(abs(turns) * 16) + 4)
    angles = radians(start) + t * turns * 2 * np.pi
    return np.column_stack([x + r * (1 - 0.94 * t) * np.cos(angles), y + r * (1 - 0.94 * t) * np.sin(angles)])


def placement(x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, squash: float = 1) -> Array:
    """Scale about the origin (a negative scale mirrors), turn clockwise in degrees, then move to x, y."""
    c, s = cos(radians(turn)), sin(radians(turn))
    tall = abs(scale) * squash
    return np.array([[c * scale, -s * tall, x], [s * scale, c * tall, y], [0, 0, 1]])


def transform(matrix: Array, p: Array) -> Array:
    moved: Array = np.column_stack([p, np.ones(len(p))]) @ matrix.T
    return moved[:, :2] / moved[:, 2:]
