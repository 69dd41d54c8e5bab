"""Arithmetic on whole images. Lengths here are in pixels."""

import cv2
import numpy as np

from workshop.painter.colour import Array

cv2.setNumThreads(1)


def ease(start: float, end: float, value: Array) -> Array:
    """0 at `start`, 1 at `end`, and smooth between."""
    t = np.clip((value - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


def blur(image: Array, radius: float) -> Array:
    if radius < 5:
        return cv2.GaussianBlur(image, (0, 0), max(radius, 0.3))
    height, width = image.shape[:2]
    shrink = radius / 2.5
    size = max(2, int(width / shrink)), max(2, int(height / shrink))
    small = cv2.GaussianBlur(cv2.resize(image, size, interpolation=cv2.INTER_AREA), (0, 0), 2.5)
    return cv2.resize(small, (width, height), interpolation=cv2.INTER_CUBIC)


def shift(image: Array, dx: float, dy: float) -> Array:
    move = np.array([[1, 0, dx], [0, 1, dy]], np.float32)
    return cv2.warpAffine(image, move, image.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)


def sample(image: Array, x: Array, y: Array, outside: int = cv2.BORDER_REFLECT) -> Array:
    """The image's value at each of the given places."""
    return cv2.remap(image, x.astype(np.float32), y.astype(np.float32), cv2.INTER_LINEAR, borderMode=outside)


def pixel_grid(image: Array) -> tuple[Array, Array]:
    """The x and the y of every pixel."""
    grid: Array = np.indices(image.shape[:2], np.float32)
    return grid[1], grid[0]


def inflate(mask: Array) -> Array:
    """Blow a silhouette up like a cushion (a Poisson solve, coarse to fine) and return its height."""
    height, width = mask.shape
    cross = np.array([[0, 0.25, 0], [0.25, 0, 0.25], [0, 0.25, 0]], np.float32)
    swell: Array = np.zeros((2, 2), np.float32)
    for cell in (16, 8, 4, 2, 1):
        if cell > 1 and min(height, width) < 8 * cell:
            continue
        size = width // cell, height // cell
        within = (cv2.resize(mask, size, interpolation=cv2.INTER_AREA) > 0.5).astype(np.float32)
        swell = cv2.resize(swell, size)
        for _ in range(12 * cell):
            swell = (cv2.filter2D(swell, -1, cross) + cell * cell / 4) * within
    return blur(np.sqrt(swell) * 1.6, 1.2)
