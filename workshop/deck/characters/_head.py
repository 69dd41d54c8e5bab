"""A head, with all that is worn on it."""

from collections.abc import Sequence

import numpy as np

from workshop.deck.characters._clay import Point, rotation
from workshop.deck.characters._face import Face, sculpt
from workshop.deck.characters._features import Makeup
from workshop.deck.characters._light import Lighting, Piece, normals, stage_at
from workshop.painter.canvas import Canvas
from workshop.painter.recipe import step


@step
def head(canvas: Canvas, face: Face, x: float, y: float, size: float, pose: Point, worn: Sequence[Piece] = ()) -> None:
    """x, y is the middle of the skull, level with the eyes. `pose` is yaw, nod and tilt."""
    stage, skull = stage_at(canvas, x, y, size, rotation(*pose)), sculpt(face)
    stage.frame([*skull, *(solid for piece in worn for solid in piece.solids)], canvas.image.shape)
    depth, cover = stage.relief(skull, 0.3)
    reliefs = [stage.relief(piece.solids, 0.7 if piece.comb else 0.3) for piece in worn]
    lighting = Lighting(canvas, stage, np.max([depth, *(relief[0] for relief in reliefs)], 0))
    lighting.drop_shadow(0.55)

    makeup = Makeup(face, stage.model_space(depth), stage.scale, canvas.rng)
    normal = normals(depth, stage.scale)
    skin = lighting.shade(makeup.complexion(), normal, 0.24, flesh=1)
    lighting.lay(makeup.details(skin, lighting.shade(np.ones_like(skin), normal, 0)), cover)

    for piece, (near, piece_cover) in zip(worn, reliefs, strict=True):
        lighting.wear(piece, near, piece_cover * np.clip((near - depth) * 6 + 0.5, 0, 1))
        depth = np.maximum(depth, near)
