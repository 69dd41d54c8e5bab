"""Light on clay: shading, cast shadows, and strands of hair."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from workshop.deck.characters._clay import NOWHERE, Field, Point, Solid, Stage
from workshop.painter.canvas import Canvas
from workshop.painter.colour import Array, mix, rgb
from workshop.painter.fields import blur, ease, pixel_grid, sample, shift
from workshop.painter.geometry import points, transform


@dataclass(frozen=True)
class Piece:
    """Hair, a hat or anything else that is worn on the head, in the head's own units."""

    solids: Sequence[Solid]
    colour: str
    comb: Point | None = None  # Given for hair and fur, whose strands run away from this point.
    strand: float = 5
    wave: float = 0.1
    gloss: float = 0.1
    stripes: tuple[str, Point] | None = None  # A colour, and the stripes to a unit along each axis.


def stage_at(canvas: Canvas, x: float, y: float, size: float, turn: Field) -> Stage:
    """A stage that is moved, turned and mirrored with the current group."""
    group = np.eye(3, dtype=np.float32)
    group[:2, :2] = canvas.matrix[:2, :2] / canvas.unit
    centre = transform(canvas.matrix, points([x, y]))[0]
    return Stage((float(centre[0]), float(centre[1])), size * canvas.unit, group @ turn)


def normals(depth: Field, scale: float) -> Array:
    there = (depth > NOWHERE).astype(np.float32)
    soft = max(0.7, scale * 0.085)
    down, across = np.gradient(blur(depth * there, soft) / (blur(there, soft) + 1e-5) * scale)
    slopes = np.dstack([-across, -down, np.ones_like(depth)])
    return slopes / np.linalg.norm(slopes, axis=2, keepdims=True)


class Lighting:
    """The card's sun, and a cooler light from behind, on everything that stands on one stage."""

    def __init__(self, canvas: Canvas, stage: Stage, depth: Field, shadows: float = 1) -> None:
        self.canvas, self.stage = canvas, stage
        self.sun = canvas.towards_sun(stage.window)
        self.ray = np.array([self.sun[0] * 0.68, self.sun[1] * 0.68, 0.73], np.float32)
        self.cover = (depth > NOWHERE).astype(np.float32)
        self.shadow = self._cast(depth) * shadows
        around = blur(depth * self.cover, stage.scale * 0.7) / (blur(self.cover, stage.scale * 0.7) + 1e-5)
        self.hollow = blur(np.clip(around - depth, 0, 1.2) * self.cover, 0.8)

    def _cast(self, depth: Field) -> Array:
        shadow = np.zeros_like(depth)
        for far in np.geomspace(0.35, 9, 16).tolist():
            reach = far * self.stage.scale
            above = shift(depth, -self.sun[0] * reach, -self.sun[1] * reach) - depth - far * 1.07
            shadow = np.maximum(shadow, ease(0, 0.3 + far * 0.25, above))
        return blur(shadow * self.cover, self.stage.scale * 0.2)

    def drop_shadow(self, strength: float) -> None:
        reach = self.stage.scale * 1.3
        behind = shift(blur(self.cover, reach * 0.5), -self.sun[0] * reach, reach * (0.5 - self.sun[1]))
        self.canvas.darken(behind * strength, self.stage.window)

    def shade(self, pigment: Array, normal: Array, gloss: float, flesh: float = 0) -> Array:
        """`flesh` reddens the edge of the shadow, as blood under the skin does."""
        canvas, at = self.canvas, self.stage.window
        facing = normal @ self.ray + 0.022 * canvas.grain[at] + 0.02 * canvas.wash[at]
        lit = (ease(-0.05, 0.95, facing) * 0.65 + ease(0.3, 0.55, facing) * 0.35) * (1 - 0.7 * self.shadow)
        dark = pigment * mix(canvas.shade * 0.85 + 0.12, "b07068", 0.45 * flesh)
        colour = mix(dark, pigment * (0.72 + 0.32 * canvas.light), lit)
        colour *= mix("ffffff", "ffdad4", (4 * lit * (1 - lit)) * 0.55 * flesh)
        colour *= mix("ffffff", mix(canvas.shade, "883030", flesh * 0.7), np.clip(self.hollow * 0.7, 0, 0.7))
        halfway = (self.ray + np.array([0, 0, 1], np.float32)) / 1.86
        sheen = ease(0.9, 1.02, normal @ halfway + 0.008 * canvas.grain[at]) ** 2 * lit
        colour += (1 - colour) * canvas.light * (sheen * gloss + ease(0.8, 1, lit) * 0.06)[..., None]
        away = -normal[..., 0] * np.sign(self.sun[0])
        back = ease(0.62, 1, away + 0.03 * canvas.grain[at]) * (1 - np.clip(self.hollow * 3, 0, 1))
        colour += (1 - colour) * canvas.air * back[..., None] * 0.42 * np.sqrt(pigment)
        return colour * (1 - 0.22 * ease(0.3, 0.08, normal[..., 2]))[..., None]

    def lay(self, colour: Array, alpha: Array) -> None:
        at = self.stage.window
        self.canvas.cover_with(colour.astype(np.float32), alpha, at)
        self.canvas.solid[at] = np.maximum(self.canvas.solid[at], alpha * 0.6)

    def wear(self, piece: Piece, depth: Field, alpha: Array) -> None:
        normal, place = normals(depth, self.stage.scale), self.stage.model_space(depth)
        pigment = rgb(piece.colour) * (1 + 0.04 * self.canvas.wash[self.stage.window])[..., None]
        if piece.stripes:
            ink, pitch = piece.stripes
            pigment = mix(pigment, ink, ease(-0.2, 0.2, np.sin(place @ np.float32(pitch) * 2 * np.pi)))
        colour = self.shade(pigment, normal, piece.gloss)
        self.lay(colour, alpha)
        if piece.comb and alpha.max() > 0.9:
            flow = (place - np.float32(piece.comb)) @ self.stage.view.T
            flow -= normal * (flow * normal).sum(-1, keepdims=True) * 0.9
            self._comb(piece, colour, alpha, flow[..., :2])

    def _comb(self, piece: Piece, colour: Array, alpha: Array, flow: Array) -> None:
        """Repaint hair in tapering locks that follow the flow, broad ones first."""
        rng, scale = self.canvas.rng, self.stage.scale
        flow = flow / (np.linalg.norm(flow, axis=2, keepdims=True) + 1e-5)
        flow = blur((flow * alpha[..., None]).astype(np.float32), scale * 0.4)
        spots, core = np.argwhere(alpha > 0.9), ease(0.5, 0.9, blur(alpha, scale * 0.35))
        count = int(len(spots) / scale**2 * 36 / piece.strand) + 1
        rows, columns = spots[rng.integers(len(spots), size=count)].T
        path = [np.column_stack([columns, rows]).astype(np.float32)]
        x, y = pixel_grid(alpha)
        bend = np.sin((x * 0.4 + y) / scale * 1.3 + self.canvas.wash[self.stage.window] * 2) * piece.wave
        sides, stray = [], rng.normal(0, 0.06 + piece.wave * 0.3, count)
        for _ in range(7):
            here = path[-1].T[:, :, None]
            ahead = sample(flow, *here)[:, 0]
            angle = np.arctan2(ahead[:, 1], ahead[:, 0]) + sample(bend, *here)[:, 0] + stray
            heading = np.column_stack([np.cos(angle), np.sin(angle)])
            within = 0.03 + sample(core, *here)
            path.append(path[-1] + heading * within * piece.strand * scale / 7)
            sides.append(heading[:, ::-1] * (1, -1))
        fine = np.linspace(0, 1, count)
        spine = np.stack(path[:7], 1) + np.array([self.stage.window[1].start, self.stage.window[0].start])
        taper = np.sin(np.linspace(0.15, np.pi, 7))[:, None] * (0.3 - 0.25 * fine**0.4)[:, None, None]
        half = np.stack(sides, 1) * taper * scale
        tones = colour[rows, columns] * rng.uniform(0.68, 1.22, (count, 1))
        tones += self.canvas.light * (rng.random(count) ** 6 * fine * 0.3)[:, None] * tones**0.5
        pen = self.canvas.pen()
        pen.skia.resetMatrix()
        for lock, tone in zip(np.hstack([spine + half, (spine - half)[:, ::-1]]), tones, strict=True):
            pen.poly(lock, tone, 0.85)
        self.canvas.lay(pen)
