"""From a recipe to a finished picture: the steps, the frame, and the marks of brush and paper."""

import zlib
from math import cos, pi, sin

import numpy as np
from PIL import Image

from workshop.painter.canvas import Canvas
from workshop.painter.fields import blur, ease, pixel_grid, sample
from workshop.painter.frames import frame
from workshop.painter.recipe import Kind, Recipe

_PAPER = np.array([252, 248, 240], np.float32)


def paint(recipe: Recipe, kind: Kind, slug: str, resolution: float) -> Image.Image:
    """The same arguments give the same picture."""
    canvas = Canvas(recipe, kind.size, resolution, zlib.crc32(slug.encode()))
    canvas.run(recipe.steps)
    _brush(canvas)
    _deepen(canvas)
    x, y = pixel_grid(canvas.image)
    wobble_x, wobble_y = (canvas.noise(2.5, 2.5, 4) * resolution * 0.06 for _ in "xy")
    canvas.image = sample(canvas.image, x + wobble_x, y + wobble_y)
    canvas.run(frame(kind))
    image = np.clip(canvas.image, 0, 1)
    image **= (1 + 0.035 * canvas.wash + 0.02 * canvas.grain)[..., None]
    return Image.fromarray((image * _PAPER).astype(np.uint8))


def _brush(canvas: Canvas, strokes: int = 6000) -> None:
    """Go over the calm areas with strokes that follow the forms. Detail stays sharp."""
    unit = canvas.resolution
    soft = blur(canvas.image, unit * 0.4)
    down, across = np.gradient(blur(soft.mean(-1), unit))
    slant = np.arctan2(blur(2 * across * down, unit * 2.5), blur(across * across - down * down, unit * 2.5))
    flow = slant / 2 + pi / 2 + 0.2 * canvas.hue
    calm = ease(0.035, 0.008, blur(np.abs(soft - blur(soft, unit * 1.1)).max(-1), unit * 0.75))
    pen = canvas.pen()
    spots = canvas.rng.random((strokes, 2)) * (canvas.width, canvas.height)
    tones = 0.5 + canvas.rng.uniform(-0.16, 0.16, (strokes, 1)) + canvas.rng.uniform(-0.07, 0.07, (strokes, 3))
    for (x, y), tone in zip(spots.tolist(), tones, strict=True):
        size, turn = canvas.uniform(3, 8), float(flow[int(y * unit), int(x * unit)]) + canvas.uniform(-0.2, 0.2)
        pen.leaf(x - cos(turn) * size / 2, y - sin(turn) * size / 2, size, turn, tone, canvas.uniform(0.1, 0.3), 0.75)
    marks = pen.pixels.astype(np.float32) / 255
    strength = (calm * (1 - 0.75 * canvas.solid))[..., None] * canvas.image * (1.1 - canvas.image) * 1.1
    canvas.image += (marks[..., :3] - 0.5 * marks[..., 3:]) * strength


def _deepen(canvas: Canvas) -> None:
    """Local contrast, a bloom round the lights, and dark corners."""
    image = np.clip(canvas.image, 0, 1)
    image += (image - blur(image, canvas.resolution * 6)) * 0.16
    image += (1 - image) * blur(np.clip(image - 0.7, 0, 1), canvas.resolution * 2.7) * 0.9
    canvas.image = image
    x, y = canvas.coordinates()
    from_middle = np.hypot(2 * x / canvas.width - 1, 2 * y / canvas.height - 1)
    canvas.darken(ease(0.7, 1.6, from_middle + 0.05 * canvas.wash) * 0.45)
