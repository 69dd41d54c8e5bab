"""The picture being painted, with its light, its paper and the placement of the current group."""

import copy
from collections.abc import Iterator
from contextlib import contextmanager
from math import hypot

import cv2
import numpy as np

from workshop.painter.colour import Array, Colour, mix, ramp, rgb
from workshop.painter.geometry import Box, points, transform
from workshop.painter.pen import Mask, Pen, Window
from workshop.painter.recipe import Recipe, Steps, flatten

EVERYWHERE: Window = (slice(0, None), slice(0, None))


class Canvas:
    def __init__(self, recipe: Recipe, size: tuple[int, int], resolution: float, seed: int) -> None:
        self.width, self.height = size
        self.resolution = resolution  # Pixels a card unit.
        self.unit = resolution  # Pixels a unit of the current group.
        self.matrix: Array = np.diag([resolution, resolution, 1.0])  # From the current group's units to pixels.
        self.plane: Box | None = None  # The edges of the wall or floor that is being painted, if any.
        self.sun = np.array(recipe.sun, float) * resolution
        self.light, self.shade, self.air = rgb(recipe.light), rgb(recipe.shade), rgb(recipe.air)
        self.seed = seed
        self.rng = np.random.default_rng(seed)
        shape = round(self.height * resolution), round(self.width * resolution)
        self.image: Array = np.ones((*shape, 3), np.float32)
        self.solid: Array = np.zeros(shape, np.float32)  # Modelled forms, which take less brushwork.
        self.cover: Array = np.zeros(shape, np.float32)  # What the current group has painted.
        self.wash, self.hue, self.grain = self.noise(14, 14, 6), self.noise(22, 22, 5), self.noise(0.35, 0.3, 2)

    def run(self, steps: Steps) -> None:
        outer_seed, outer_rng = self.seed, self.rng
        for step in flatten(steps):
            self.seed = (outer_seed * 1_000_003 + step.seed) % 2**61
            self.rng = np.random.default_rng(self.seed)
            step.paint(self, *step.args, **step.options)
        self.seed, self.rng = outer_seed, outer_rng

    @contextmanager
    def moved(self, matrix: Array, middle: tuple[float, float] = (0, 0)) -> Iterator[None]:
        """Paint in other coordinates. Under perspective, a unit's size is taken at `middle`."""
        outer = self.matrix, self.unit
        self.matrix = self.matrix @ matrix
        origin, across, down = transform(self.matrix, points("0 0 1 0 0 1") + middle)
        self.unit = max((hypot(*(across - origin)) * hypot(*(down - origin))) ** 0.5, 0.01)
        yield
        self.matrix, self.unit = outer

    def excerpt(self, window: Window) -> "Canvas":
        """A copy of one window, to paint on without touching the rest."""
        part = copy.copy(self)
        left, top = window[1].start, window[0].start
        part.matrix = np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ self.matrix
        part.sun = self.sun - (left, top)
        part.image, part.solid = self.image[window].copy(), self.solid[window].copy()
        part.cover = np.zeros_like(part.solid)
        part.wash, part.hue, part.grain = self.wash[window], self.hue[window], self.grain[window]
        return part

    def pen(self) -> Pen:
        return Pen(self.image.shape, self.matrix)

    def coordinates(self, window: Window = EVERYWHERE) -> tuple[Array, Array]:
        """The x and y of each pixel, in the current group's units."""
        rows = np.arange(self.image.shape[0], dtype=np.float32)[window[0], None]
        columns = np.arange(self.image.shape[1], dtype=np.float32)[None, window[1]]
        x, y, depth = (a * columns + (b * rows + c) for a, b, c in np.linalg.inv(self.matrix).tolist())
        depth = np.maximum(depth, 1e-4)  # A plane has no points beyond its horizon.
        return x / depth, y / depth

    def to_pixels(self, x: Array, y: Array) -> tuple[Array, Array]:
        across, down, depth = (a * x + b * y + c for a, b, c in self.matrix.tolist())
        depth = np.maximum(depth, 1e-4)
        return across / depth, down / depth

    def bounds(self) -> Box:
        """What can be seen, in the current group's units."""
        if self.plane:
            return self.plane
        rows, columns = self.solid.shape
        corners = transform(np.linalg.inv(self.matrix), points([0, 0, columns, 0, columns, rows, 0, rows]))
        (left, top), (right, bottom) = corners.min(0), corners.max(0)
        return left, top, right, bottom

    def local_sun(self) -> Array:
        return transform(np.linalg.inv(self.matrix), self.sun[None]).ravel()

    def towards_sun(self, window: Window) -> tuple[float, float]:
        dx = self.sun[0] - (window[1].start + window[1].stop) / 2
        dy = self.sun[1] - (window[0].start + window[0].stop) / 2
        far = hypot(dx, dy) or 1
        return float(dx / far), float(dy / far)

    def uniform(self, low: float = 0, high: float = 1) -> float:
        return float(low + (high - low) * self.rng.random())

    def pick(self, gradient: str, fog: float = 0) -> Array:
        return mix(ramp(gradient, self.uniform()), self.air, fog)

    def noise(self, across: float, down: float, octaves: int = 4) -> Array:
        """Cloudy noise with a deviation of 1, whose largest features have the given size."""
        rows, columns = self.solid.shape
        total = np.zeros((rows, columns), np.float32)
        rng = np.random.default_rng(self.rng.integers(2**32))
        for octave in range(octaves):
            fineness = 2**octave / self.unit
            cells = min(rows, int(rows * fineness / down)) + 2, min(columns, int(columns * fineness / across)) + 2
            grid = rng.standard_normal(cells, np.float32) * 0.58**octave
            total += cv2.resize(grid, (columns, rows), interpolation=cv2.INTER_CUBIC)
        total /= total.std()
        return total

    def wave(self, x: Array, length: float, octaves: int = 5) -> Array:
        """A wandering line's height at each x."""
        samples = 4096
        total = np.zeros(samples, np.float32)
        for octave in range(octaves):
            grid = self.rng.standard_normal((1, int(400 / length * 2**octave) + 2), np.float32)
            total += cv2.resize(grid, (samples, 1), interpolation=cv2.INTER_CUBIC)[0] * 0.45**octave
        return np.asarray(np.interp(x, np.linspace(-150, 250, samples), total), np.float32)

    def cover_with(self, colour: Colour, alpha: Array, window: Window = EVERYWHERE) -> None:
        self.image[window] = mix(self.image[window], colour, alpha)
        self.cover[window] += (1 - self.cover[window]) * alpha

    def lay(self, pen: Pen, a: float = 1) -> None:
        """Put a pen's coloured marks on the picture."""
        if mask := pen.mask():
            at = mask.window
            marks = pen.pixels[at].astype(np.float32) * (a / 255)
            tooth = (1 + 0.035 * self.wash[at] + 0.03 * self.grain[at])[..., None]
            self.image[at] = self.image[at] * (1 - marks[..., 3:]) + marks[..., :3] * tooth
            self.cover[at] += (1 - self.cover[at]) * marks[..., 3]

    def lighten(self, amount: Array, colour: Colour | None = None, window: Window = EVERYWHERE) -> None:
        light = self.light if colour is None else rgb(colour)
        self.image[window] += (1 - self.image[window]) * np.clip(amount, 0, 1)[..., None] * light

    def darken(self, amount: Array, window: Window = EVERYWHERE) -> None:
        self.image[window] *= 1 - np.clip(amount, 0, 1)[..., None] * (1 - self.shade)

    def whole(self, alpha: Array) -> Mask:
        rows, columns = self.solid.shape
        return Mask((slice(0, rows), slice(0, columns)), alpha.astype(np.float32))
