"""Things modelled in the round, which hide and shade one another by depth: bodies, clothes, animals.

Points are x, y and z, with z towards the viewer.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import cv2
import numpy as np

from workshop.deck.characters._clay import NOWHERE, Ball, Point, Solid, Stage, rotation
from workshop.deck.characters._light import Lighting, normals, stage_at
from workshop.painter.canvas import Canvas
from workshop.painter.colour import Array, mix, ramp
from workshop.painter.fields import blur, ease
from workshop.painter.modelling import apply_pattern
from workshop.painter.patterns import Pattern
from workshop.painter.recipe import Steps, step

_ROUND, _RINGS = 121, 72  # The mesh of a tube.


@dataclass(frozen=True)
class Tube:
    """A smooth skin over rings of "x y z radius [depth]; ...". A ring's radius starts out along `side`."""

    rings: str | Array
    side: Point = (0, 0, 1)
    pleats: float = 0  # Folds along it, which deepen towards its end.
    wrinkles: float = 0  # Folds across it.
    streaks: float = 0  # Light and dark strands along it.

    def spine(self) -> Array:
        rows = [row.split() for row in self.rings.split(";")] if isinstance(self.rings, str) else self.rings
        rings = np.array([[*row, row[-1]][:5] for row in rows], float)
        for _ in range(3):  # Cutting the corners again and again leaves a curve.
            cuts = np.stack([0.75 * rings[:-1] + 0.25 * rings[1:], 0.25 * rings[:-1] + 0.75 * rings[1:]], 1)
            rings = np.vstack([rings[:1], cuts.reshape(-1, 5), rings[-1:]])
        run = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(rings, axis=0), axis=1))])
        return np.column_stack([np.interp(np.linspace(0, run[-1], _RINGS), run, column) for column in rings.T])

    def mesh(self, rng: np.random.Generator) -> Array:
        """The x, y, z and tone of points round each ring."""
        spine, sides, side = self.spine(), [], np.array(self.side, float)
        ahead = [unit(heading) for heading in np.gradient(spine[:, :3], axis=0)]
        for heading in ahead:
            side = unit(side - heading * (side @ heading))
            sides.append(side)
        turn, along = np.linspace(0, 2 * np.pi, _ROUND)[:, None], np.linspace(0, 1, _RINGS)[:, None, None]
        out = (sides * spine[:, 3:4])[:, None] * np.cos(turn)
        out += (np.cross(ahead, sides) * spine[:, 4:5])[:, None] * np.sin(turn)

        def noise(rows: int, columns: int) -> Array:
            grid = rng.standard_normal((rows, columns))
            smooth = cv2.resize(np.hstack([grid] * 3), (3 * _ROUND - 3, _RINGS), interpolation=cv2.INTER_CUBIC)
            return smooth[:, _ROUND - 1 : 2 * _ROUND - 1, None]

        folds = np.sin(turn * 13 + noise(2, 7) * 1.7) * (0.15 + along) * self.pleats
        creases = np.sin(along * 44 + noise(5, 4) * 3) * np.clip(noise(6, 3), 0, 1) * self.wrinkles
        out *= 1 + folds + creases
        out[..., 1] += out[..., 2] * 0.16  # Seen from a little above, a hem curves.
        return np.dstack([spine[:, None, :3] + out, noise(3, 110) * self.streaks])


@dataclass(frozen=True)
class Form:
    """Tubes and clay of one stuff, which flow together. `on` are markings, in x and y."""

    parts: Sequence[Tube | Solid]
    colour: str
    pattern: Pattern | None = None
    on: Steps = ()
    skin: bool = False


@dataclass(frozen=True)
class Cutout:
    """Any drawing, standing at the depth z."""

    steps: Steps
    z: float


Parts: TypeAlias = Form | Cutout | Sequence["Parts"]


def unit(vector: Array) -> Array:
    return vector / (np.linalg.norm(vector) + 1e-9)


def _each(parts: Parts) -> Iterator[Form | Cutout]:
    if isinstance(parts, Form | Cutout):
        yield parts
    else:
        for part in parts:
            yield from _each(part)


@step
def model(canvas: Canvas, *parts: Parts) -> None:
    """Paint forms and cutouts together, the nearer in front."""
    forms = [part for part in _each(parts) if isinstance(part, Form)]
    depth = np.full(canvas.solid.shape, NOWHERE, np.float32)
    stage = stage_at(canvas, 0, 0, 1, rotation())
    stage.frame([solid for form in forms for part in form.parts for solid in _hull(part)], canvas.image.shape)
    depth[stage.window] = _paint_forms(canvas, stage, forms)
    for cutout in sorted((part for part in _each(parts) if isinstance(part, Cutout)), key=lambda part: part.z):
        before, outer, canvas.cover = canvas.image.copy(), canvas.cover, np.zeros_like(depth)
        canvas.run(cutout.steps)
        shown = ((canvas.cover > 0.02) | (depth > NOWHERE)) & (depth <= cutout.z)  # No shadow falls on the sky.
        canvas.image = mix(before, canvas.image, blur(shown.astype(np.float32), 0.5))
        depth = np.where(shown & (canvas.cover > 0.5), np.float32(cutout.z), depth)
        canvas.cover = np.maximum(outer, canvas.cover)


def _hull(part: Tube | Solid) -> list[Solid]:
    if isinstance(part, Tube):
        return [Ball(tuple(ring[:3]), max(ring[3:]) * 1.3) for ring in part.spine()[[*range(0, _RINGS, 6), -1]]]
    return [part]


def _paint_forms(canvas: Canvas, stage: Stage, forms: Sequence[Form]) -> Array:
    size = len(stage.ys), len(stage.xs)
    depth = np.full(size, NOWHERE, np.float32)
    cover, skin = np.zeros((2, *size), np.float32)
    pigment, normal = np.zeros((2, *size, 3), np.float32)
    for form in forms:
        near, tone = _surface(stage, form, canvas.rng)
        there = near > NOWHERE
        if not there.any():
            continue
        front = (near > depth).astype(np.float32)
        share = np.where(cover > 0, blur(front, 0.6) * there, front)
        pigment = mix(pigment, _pigment(canvas.excerpt(stage.window), form, there) * (1 + tone[..., None]), share)
        normal = mix(normal, _soft_normals(near, stage.scale), share)
        skin += (form.skin - skin) * share
        depth, cover = np.maximum(depth, near), np.maximum(cover, there)
    lighting = Lighting(canvas, stage, depth, shadows=0.6)
    lighting.hollow *= 0.6
    colour = mix(lighting.shade(pigment, normal, 0.03), lighting.shade(pigment, normal, 0.12, flesh=1), skin)
    lighting.lay(colour, ease(0.55, 1, blur(cover, 1.1)) * cover)
    return depth


def _soft_normals(depth: Array, scale: float) -> Array:
    there = (depth > NOWHERE).astype(np.float32)
    soft = blur(depth * there, 1.4) / (blur(there, 1.4) + 1e-5)
    return normals(np.where(there > 0, soft, NOWHERE).astype(np.float32), scale)


def _pigment(part: Canvas, form: Form, there: Array) -> Array:
    x, y = part.coordinates()
    left, top, right, bottom = x[there].min(), y[there].min(), x[there].max(), y[there].max()
    part.image = ramp(form.colour, (y - top) / (bottom - top + 0.01) + 0.03 * part.wash)
    if form.pattern:
        part.image = apply_pattern(part, part.image, form.pattern, (left - 2, top - 2, right + 2, bottom + 2))
    part.run(form.on)
    return part.image * (1 + 0.025 * part.wash + 0.012 * part.grain)[..., None]


def _surface(stage: Stage, form: Form, rng: np.random.Generator) -> tuple[Array, Array]:
    """The depth and the tone of a form at each pixel of the stage."""
    depth = np.full((len(stage.ys), len(stage.xs)), NOWHERE, np.float32)
    tone = np.zeros_like(depth)
    if clay := [part for part in form.parts if not isinstance(part, Tube)]:
        depth = stage.relief(clay, 0.9)[0]
    for tube in (part for part in form.parts if isinstance(part, Tube)):
        near, streaks = _nearest(stage, tube.mesh(rng))
        tone = np.where(near > depth, streaks, tone)
        fillet = np.maximum(1.6 - np.abs(near - depth), 0) ** 2 / 6.4 * (near > NOWHERE)
        depth = np.maximum(depth, near) + fillet
    return depth, tone


def _nearest(stage: Stage, mesh: Array) -> tuple[Array, Array]:
    """Spread a mesh finer than the pixels, and keep the nearest point in each."""
    mesh[..., :3] = mesh[..., :3] @ stage.view.T
    mesh[..., :2] = (mesh[..., :2] - (stage.xs[0], stage.ys[0])) * stage.scale
    gaps = [np.linalg.norm(np.diff(mesh[..., :2], axis=axis), axis=2).max() for axis in (1, 0)]
    fine = [min(2600, int(gap * count * 1.5) + 2) for gap, count in zip(gaps, (_ROUND, _RINGS), strict=True)]
    x, y, z, tone = cv2.resize(mesh.astype(np.float32), fine).reshape(-1, 4).T
    rows, columns = len(stage.ys), len(stage.xs)
    seen = (x >= 0) & (x < columns) & (y >= 0) & (y < rows)
    pixel, z, tone = y[seen].astype(int) * columns + x[seen].astype(int), z[seen], tone[seen]
    depth, tones = np.full(rows * columns, NOWHERE, np.float32), np.zeros(rows * columns, np.float32)
    np.maximum.at(depth, pixel, z)
    front = z == depth[pixel]
    tones[pixel[front]] = tone[front]
    return depth.reshape(rows, columns), tones.reshape(rows, columns)
