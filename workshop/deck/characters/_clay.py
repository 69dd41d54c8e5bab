"""Modelling in clay: solids melt together, are turned in space and are seen as a relief.

A model has its own units: x to the right, y downwards, z towards the viewer.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import cos, radians, sin

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float32]
Point = tuple[float, float, float]

NOWHERE = -99.0  # The depth of a pixel that shows no clay.


def rotation(yaw: float = 0, nod: float = 0, tilt: float = 0) -> Field:
    """Degrees: a face turns to the viewer's right, looks down, and leans clockwise."""
    a, b, c = radians(yaw), radians(nod), radians(tilt)
    turn = np.array([[cos(a), 0, sin(a)], [0, 1, 0], [-sin(a), 0, cos(a)]])
    bow = np.array([[1, 0, 0], [0, cos(b), sin(b)], [0, -sin(b), cos(b)]])
    lean = np.array([[cos(c), -sin(c), 0], [sin(c), cos(c), 0], [0, 0, 1]])
    return (lean @ turn @ bow).astype(np.float32)


@dataclass(frozen=True)
class Ball:
    """An ellipsoid. `melt` is how far it flows into what is there; `cut` carves it out instead."""

    at: Point
    radii: Point | float
    melt: float = 0.8
    cut: bool = False
    tilt: float = 0
    nod: float = 0

    def reach(self, view: Field) -> tuple[Field, Field]:
        axes = view @ rotation(0, self.nod, self.tilt) * np.float32(self.radii)
        return view @ np.float32(self.at), np.linalg.norm(axes, axis=1)

    def distance(self, x: Field, y: Field, z: Field, view: Field) -> Field:
        radii = np.float32(self.radii) * np.ones(3, np.float32)
        axes = (view @ rotation(0, self.nod, self.tilt) / radii).T
        squares = [np.square(a * x + b * y + c * z) for a, b, c in axes]
        level = np.sqrt(squares[0] + squares[1] + squares[2])
        slope = np.sqrt(sum(square / r**2 for square, r in zip(squares, radii, strict=True)))
        return level * (level - 1) / (slope + 1e-6)


@dataclass(frozen=True)
class Rod:
    """A tapering rod with round ends."""

    start: Point
    end: Point
    radius: float
    end_radius: float
    melt: float = 0.6
    cut: bool = False

    def reach(self, view: Field) -> tuple[Field, Field]:
        start, end = view @ np.float32(self.start), view @ np.float32(self.end)
        return (start + end) / 2, np.abs(end - start) / 2 + max(self.radius, self.end_radius)

    def distance(self, x: Field, y: Field, z: Field, view: Field) -> Field:
        half = view @ (np.float32(self.end) - np.float32(self.start)) / 2
        axis = half / (half @ half + 1e-6)
        along = np.clip(x * axis[0] + y * axis[1] + z * axis[2], -1, 1)
        away = (x - along * half[0]) ** 2 + (y - along * half[1]) ** 2 + (z - along * half[2]) ** 2
        return np.sqrt(away) - self.radius - (along + 1) * ((self.end_radius - self.radius) / 2)


@dataclass(frozen=True)
class Drum:
    """An upright drum or, when thin, a brim. `flare` widens its top; `curl` lifts its sides."""

    at: Point
    radius: float
    height: float
    flare: float = 0
    curl: float = 0
    tilt: float = 0
    nod: float = 0
    melt: float = 0.3
    cut: bool = False

    def reach(self, view: Field) -> tuple[Field, Field]:
        up = np.abs((view @ rotation(0, self.nod, self.tilt))[:, 1])
        across = (self.radius + abs(self.flare)) * np.sqrt(np.clip(1 - up**2, 0, 1))
        return view @ np.float32(self.at), across + up * (self.height / 2 + abs(self.curl))

    def distance(self, x: Field, y: Field, z: Field, view: Field) -> Field:
        u, v, w = (a * x + b * y + c * z for a, b, c in (view @ rotation(0, self.nod, self.tilt)).T)
        v += u * u * (self.curl / self.radius**2)
        bevel = min(0.9, self.height / 2)
        side = np.sqrt(u * u + w * w) - self.radius + v * (2 * self.flare / self.height) + bevel
        cap = np.abs(v) - self.height / 2 + bevel
        outside = np.sqrt(np.maximum(side, 0) ** 2 + np.maximum(cap, 0) ** 2)
        return outside + np.minimum(np.maximum(side, cap), 0) - bevel


Solid = Ball | Rod | Drum


def rods(points: Sequence[Point], radii: Sequence[float], melt: float = 0.1) -> list[Solid]:
    """Rods end to end."""
    return [Rod(points[i], points[i + 1], radii[i], radii[i + 1], melt) for i in range(len(points) - 1)]


@dataclass
class Stage:
    """The window of the card in which a model stands, with its place, size and turn."""

    centre: tuple[float, float]  # In pixels.
    scale: float  # Pixels to a unit of the model.
    view: Field
    window: tuple[slice, slice] = field(init=False)
    xs: Field = field(init=False)
    ys: Field = field(init=False)

    def frame(self, solids: Sequence[Solid], shape: tuple[int, ...]) -> None:
        """Fit the window round the solids, within a card of this many pixels."""
        low, high = self._bounds(solids, 3)
        left, top = np.maximum(low[:2] * self.scale + self.centre, 0).astype(int)
        right, bottom = np.minimum(high[:2] * self.scale + self.centre, shape[1::-1]).astype(int)
        self.window = np.s_[top:bottom, left:right]
        self.xs = ((np.arange(left, right) - self.centre[0]) / self.scale).astype(np.float32)
        self.ys = ((np.arange(top, bottom) - self.centre[1]) / self.scale).astype(np.float32)

    def _bounds(self, solids: Sequence[Solid], margin: float) -> tuple[Field, Field]:
        reaches = [solid.reach(self.view) for solid in solids if not solid.cut]
        low = np.min([middle - half for middle, half in reaches], 0)
        high = np.max([middle + half for middle, half in reaches], 0)
        return low - margin, high + margin

    def relief(self, solids: Sequence[Solid], step: float = 0.4) -> tuple[Field, Field]:
        """The depth of the nearest surface at each pixel, and how much of the pixel it covers."""
        low, high = self._bounds(solids, 1)
        zs = np.arange(low[2], high[2] + step, step, dtype=np.float32)
        clay = np.full((len(zs), len(self.ys), len(self.xs)), 4, np.float32)
        margin = max(solid.melt for solid in solids) * 0.7 + 2 * step
        for solid in solids:
            self._add(clay, zs, solid, max(margin, solid.melt + step))
        clay, zs = clay[::-1], zs[::-1]
        nearest = clay.min(0)
        first = np.maximum((clay < np.maximum(nearest + 1e-4, 0)).argmax(0), 1)[None]
        inner, outer = (np.take_along_axis(clay, i, 0)[0] for i in (first, first - 1))
        depth = zs[first[0]] + step * np.clip(inner / np.minimum(inner - outer, -1e-6), 0, 1)
        cover = np.clip(0.9 - nearest * self.scale, 0, 1)
        return np.where(cover > 0, depth, NOWHERE).astype(np.float32), cover

    def _add(self, clay: Field, zs: Field, solid: Solid, margin: float) -> None:
        middle, half = solid.reach(self.view)
        across, down, deep = (
            slice(*np.searchsorted(axis, [m - h - margin, m + h + margin]))
            for axis, m, h in zip((self.xs, self.ys, zs), middle, half, strict=True)
        )
        x, y = self.xs[across] - middle[0], self.ys[down, None] - middle[1]
        for layer in range(deep.start, deep.stop, 4):  # A few layers at a time stay in the cache.
            layers = slice(layer, min(layer + 4, deep.stop))
            old = clay[layers, down, across]
            new = solid.distance(x, y, zs[layers, None, None] - middle[2], self.view)
            if solid.cut:
                old *= -1
            fillet = np.maximum(solid.melt - np.abs(old - new), 0) ** 2 / (4 * solid.melt)
            old[:] = (np.minimum(old, new) - fillet) * (-1 if solid.cut else 1)

    def model_space(self, depth: Field) -> Field:
        """Where on the model each pixel lies."""
        return np.dstack(np.broadcast_arrays(self.xs, self.ys[:, None], depth)) @ self.view
