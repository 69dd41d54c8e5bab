"""Silhouettes for small props, from game-icons.net (Lorc, Delapouite and contributors), CC BY 3.0."""

import json
import shutil
import subprocess
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import skia

from workshop.painter.colour import Array
from workshop.painter.fields import blur
from workshop.painter.pen import Pen

CACHE = Path(__file__).parents[1] / ".cache"
PACKAGE, VERSION = "@iconify-json/game-icons", "1.2.4"
_SIDE = 512


@cache
def _drawings() -> dict[str, dict[str, str]]:
    file = CACHE / "node_modules" / PACKAGE / "icons.json"
    if not file.exists():
        npm = shutil.which("npm")
        if npm is None:
            raise FileNotFoundError(f"npm is needed once, to fetch {PACKAGE}")
        CACHE.mkdir(exist_ok=True)
        options = ["--prefix", str(CACHE), "--no-save", "--no-audit", "--ignore-scripts", "--silent"]
        subprocess.run([npm, "install", *options, f"{PACKAGE}@{VERSION}"], check=True)
    return dict(json.loads(file.read_text(encoding="utf-8"))["icons"])


def draw_motif(pen: Pen, name: str) -> None:
    """Draw a motif one unit wide, centred on the origin."""
    if name not in _drawings():
        raise ValueError(f"there is no icon named {name!r}")
    body = _drawings()[name]["body"].replace("currentColor", "#fff")
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{_SIDE}" height="{_SIDE}">{body}</svg>'
    with pen.at(-0.5, -0.5, 1 / _SIDE):
        skia.SVGDOM.MakeFromStream(skia.MemoryStream(svg.encode(), True)).render(pen.skia)


def mend(stencil: Array, size: float) -> Array:
    """Close the gaps of a motif that is `size` pixels wide, so that it becomes one body."""
    gap = size * 0.026
    outside = cv2.distanceTransform((stencil < 0.5).astype(np.uint8), cv2.DIST_L2, 5)
    inside = cv2.distanceTransform((outside < gap).astype(np.uint8), cv2.DIST_L2, 5)
    return np.maximum(stencil, blur(np.clip(inside - gap, 0, 1), 0.8))
