"""Outlines. They are data, and can be joined (+), cut (-) and placed (.at)."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

import numpy as np
import skia

from workshop.painter.colour import Array
from workshop.painter.geometry import Points, arc, evenly, paths, placement, points, spline, transform
from workshop.painter.motifs import draw_motif
from workshop.painter.pen import Pen

Widths: TypeAlias = float | Sequence[float]


@dataclass(frozen=True)
class Shape:
    outlines: tuple[Array, ...] = ()
    parts: tuple["Shape", ...] = ()
    holes: tuple["Shape", ...] = ()
    motif: str = ""
    matrix: Array = field(default_factory=lambda: np.eye(3))

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(parts=(self, other))

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(parts=(self,), holes=(other,))

    def at(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, squash: float = 1) -> "Shape":
        return replace(self, matrix=placement(x, y, scale, turn, squash) @ self.matrix)

    def edges(self) -> list[Array]:
        own = [*self.outlines, *(edge for part in self.parts + self.holes for edge in part.edges())]
        return [transform(self.matrix, edge) for edge in own]

    def draw(self, pen: Pen) -> None:
        with pen.moved(self.matrix):
            if self.holes:
                pen.skia.saveLayer()
            if self.motif:
                draw_motif(pen, self.motif)
            for outline in self.outlines:
                pen.poly(outline)
            for part in self.parts:
                part.draw(pen)
            if self.holes:
                pen.skia.saveLayer(None, skia.Paint(BlendMode=skia.BlendMode.kDstOut))
                for hole in self.holes:
                    hole.draw(pen)
                pen.skia.restore()
                pen.skia.restore()


Outline: TypeAlias = Shape | str | Sequence[Shape]


def as_shape(given: Outline) -> Shape:
    """A bare string of points is a blob, and a list of shapes is their union."""
    if isinstance(given, Shape):
        return given
    return blob(given) if isinstance(given, str) else Shape(parts=tuple(as_shape(part) for part in given))


def blob(p: Points) -> Shape:
    """A smooth closed curve through the points."""
    return Shape(tuple(spline(run) for run in paths(p)))


def poly(p: Points) -> Shape:
    return Shape(tuple(paths(p)))


def twin(p: Points, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Shape:
    """A symmetrical blob. Give its right half from top to bottom, starting and ending at x = 0."""
    half = points(p)
    return blob(np.vstack([half, half[-2:0:-1] * (-1, 1)])).at(x, y, scale, turn)


def oval(x: float, y: float, rx: float, ry: float | None = None, turn: float = 0) -> Shape:
    return Shape((arc(0, 0, rx, ry),)).at(x, y, 1, turn)


def ring(x: float, y: float, rx: float, ry: float | None = None, w: float = 1) -> Shape:
    ry = rx if ry is None else ry
    return oval(x, y, rx + w / 2, ry + w / 2) - oval(x, y, rx - w / 2, ry - w / 2)


def box(x: float, y: float, w: float, h: float, r: float = 0) -> Shape:
    """From its top left corner; `r` rounds the corners."""
    if not r:
        return poly([x, y, x + w, y, x + w, y + h, x, y + h])
    centres = [(x + w - r, y + h - r), (x + r, y + h - r), (x + r, y + r), (x + w - r, y + r)]
    return poly(np.vstack([arc(cx, cy, r, r, 90 * i, 90 * i + 90)[::7] for i, (cx, cy) in enumerate(centres)]))


def arch(x: float, foot: float, w: float, h: float, pointed: bool = False) -> Shape:
    """From the middle of its foot."""
    if pointed:
        spring = foot - h + w * 0.866
        top = np.vstack([arc(x + w / 2, spring, w, w, 180, 240), arc(x - w / 2, spring, w, w, 300, 360)])
    else:
        top = arc(x, foot - h + w / 2, w / 2, w / 2, 180, 360)
    return poly(np.vstack([[x - w / 2, foot], top, [x + w / 2, foot]]))


def star(x: float, y: float, r: float, n: int = 5, inner: float = 0.45, turn: float = 0) -> Shape:
    angles = np.arange(2 * n) * np.pi / n
    reach = np.tile([r, r * inner], n)
    return poly(np.column_stack([reach * np.sin(angles), -reach * np.cos(angles)])).at(x, y, 1, turn)


def cog(x: float, y: float, r: float, teeth: int = 12, depth: float = 0.18) -> Shape:
    angles = np.arange(4 * teeth) * np.pi / teeth / 2
    reach = np.tile([r, r, r * (1 - depth), r * (1 - depth)], teeth)
    return poly(np.column_stack([x + reach * np.sin(angles), y - reach * np.cos(angles)]))


def leaf(x: float, y: float, size: float, turn: float = -90, fat: float = 0.25) -> Shape:
    """A leaf, petal or feather from its stalk, pointing along `turn`."""
    return blob([0, 0, 0, 0, 0.4, -fat, 1, 0, 1, 0, 0.4, fat]).at(x, y, size, turn)


def limb(p: Points, w: Widths, smooth: bool = True) -> Shape:
    """A stroke with round ends, whose width runs through the given widths: an arm, a tail, a horn."""
    widths = np.atleast_1d(np.array(w, float))
    outlines = []
    for run in paths(p):
        spine, heading = evenly(spline(run, closed=False) if smooth else run, min(200, 16 * len(run)))
        half = np.interp(np.linspace(0, 1, len(spine)), np.linspace(0, 1, len(widths)), widths) / 2
        side = np.column_stack([np.sin(heading), -np.cos(heading)]) * half[:, None]
        first, last = np.degrees(heading[[0, -1]])
        tip = arc(spine[-1, 0], spine[-1, 1], half[-1], None, last - 90, last + 90)[::7]
        root = arc(spine[0, 0], spine[0, 1], half[0], None, first + 90, first + 270)[::7]
        outlines.append(np.vstack([spine + side, tip, (spine - side)[::-1], root]))
    return Shape(tuple(outlines))


def icon(name: str, x: float, y: float, size: float, turn: float = 0) -> Shape:
    """A third-party silhouette by its centre, for small props only. A negative size mirrors it."""
    return Shape(motif=name, matrix=placement(x, y, size, turn))
