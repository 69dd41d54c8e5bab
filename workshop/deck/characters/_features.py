"""What is painted on a sculpted face: complexion, lines, lips, brows and eyes."""

import numpy as np

from workshop.deck.characters._face import SIDES, Face
from workshop.painter.colour import Array, mix, rgb
from workshop.painter.fields import blur, ease, pixel_grid, sample
from workshop.painter.geometry import Points, placement, points, spline
from workshop.painter.pen import Pen
from workshop.painter.shapes import limb

_PIXELS, _SPAN = 20, 32  # The face is drawn from the front, on a sheet of this fineness and size.
_INK = "24100e"


def _sheet() -> Pen:
    middle = _PIXELS * _SPAN / 2
    return Pen((_PIXELS * _SPAN,) * 2, placement(middle, middle, _PIXELS))


def _stroke(pen: Pen, p: Points, widths: tuple[float, ...], colour: str | Array, a: float = 1) -> None:
    pen.poly(limb(p, widths).outlines[0], colour, a)


class Makeup:
    """Wraps drawings of the face round the head. `place` is each pixel's point on the head."""

    def __init__(self, face: Face, place: Array, scale: float, rng: np.random.Generator) -> None:
        self.face, self.place, self.scale, self.rng = face, place, scale, rng
        self.crease = rgb(face.skin) * rgb("8c4c44")

    def _wrap(self, pen: Pen, soft: float = 0.025) -> Array:
        x, y = ((self.place[..., axis] + _SPAN / 2) * _PIXELS for axis in (0, 1))
        drawing = blur(pen.pixels.astype(np.float32) / 255, soft * _PIXELS + 0.3 * _PIXELS / self.scale)
        return sample(drawing, x, y) * ease(2.2, 3.6, self.place[..., 2])[..., None]

    def _over(self, colour: Array, pen: Pen, soft: float = 0.0) -> Array:
        marks = self._wrap(pen, soft)
        return colour * (1 - marks[..., 3:]) + marks[..., :3]

    def _near(self, x: float, y: float, z: float, radius: float) -> Array:
        across, down, deep = self.place.transpose(2, 0, 1)
        return np.exp(-((np.abs(across) - x) ** 2 + (down - y) ** 2 + (deep - z) ** 2) / radius**2)

    def complexion(self) -> Array:
        face = self.face
        skin, rosy = rgb(face.skin), rgb(face.skin) * rgb("ff8c8c")
        flush = self._near(4 * face.width, 3.4, 6, 2.3) * face.blush + self._near(7.5, 1, 0, 2.5) * 0.5
        colour = mix(skin, rosy, np.clip(flush + self._near(0, face.nose_y - 1, 9.3, 1.8) * face.red_nose, 0, 1))
        colour = mix(colour, skin * rgb("a08ca0"), self._near(face.eye_x - 0.4, 0.3, 6.3, 2) * (0.3 + face.age * 0.45))
        if face.eye_shadow:
            colour = mix(colour, face.eye_shadow, self._near(face.eye_x + 0.3, -0.9, 6.3, 1.5) * 0.9)
        shaved = ease(0, 1.5, self.place[..., 1] - face.nose_y - 1.5 * self._near(3.5, 4, 6, 2))
        colour = mix(colour, skin * rgb("808c9c"), shaved * face.stubble)
        lines = _sheet()
        self._wrinkles(lines)
        colour = self._over(self._over(colour, lines, 0.16), lines, 0.01)
        return self._over(colour, self._lips(), 0.04)

    def _wrinkles(self, pen: Pen) -> None:
        face, age = self.face, self.face.age
        fine, eye, foot = (0.03, 0.17, 0.03), face.eye_x, face.nose_y
        for row in range(3):
            y, reach = -4.3 - row * 1.05, 4.4 - row * 0.6
            brow = [-reach, y + 0.3, -2, y - 0.3, 0, y + face.frown * 0.3, 2, y - 0.35, reach, y + 0.2]
            _stroke(pen, brow, fine, self.crease, max(0, age - 0.25) * 0.6)
        for side in SIDES:
            with pen.at(0, 0, side):
                corner, low = face.lip_line(side)
                corner = abs(corner)
                fold = [1.6 * face.nose_width, foot - 0.9, corner + 0.55, foot + 0.7, corner + 0.8, low + 0.6]
                _stroke(pen, fold, (0.1, 0.22, 0.03), self.crease, age * 0.55 + max(face.smile - 0.7, 0) * 0.4)
                for drop in (1.25, 1.9):
                    bag = [eye - 1.4, drop - 0.6, eye, drop, eye + 1.6, drop - 0.55]
                    _stroke(pen, bag, fine, self.crease, age * 0.7 / drop)
                for fan in (-0.5, 0.2, 0.9):
                    _stroke(pen, [eye + 1.8, fan / 3, eye + 2.7, fan * 1.3], (0.15, 0.03), self.crease, age * 0.5)
                _stroke(pen, ".6 -1.2 .5 -2.2 .8 -3.3", fine, self.crease, abs(face.frown) * 0.25 + age * 0.2)
                jowl = [corner, low + 0.2, corner + 0.4, low + 1.4, corner + 0.2, low + 3]
                _stroke(pen, jowl, fine, self.crease, max(0, age - 0.5))
                pen.oval(0.8 * face.nose_width, foot - 0.18, 0.42, 0.2, self.crease * 0.5, 0.8)
        for x, y in self.rng.normal((0, 2.3), (3, 0.9), (face.freckles, 2)).tolist():
            pen.oval(x, y, self.rng.uniform(0.05, 0.12), 0, "a85828", 0.5)

    def _parting(self, rise: Array | float = 0) -> Array:
        line = np.array([self.face.lip_line(along) for along in np.linspace(-1, 1, 21)])
        line[:, 1] += rise
        return line

    def _lips(self) -> Pen:
        face, along = self.face, np.linspace(-1, 1, 21)
        colour = rgb(face.lipstick) if face.lipstick else rgb(face.skin) * rgb("e8989a")
        full, gap = (1 - along**2), np.sqrt(1 - along**2) * face.gape
        bow = full * 0.8 - 0.22 * np.exp(-((along / 0.14) ** 2))
        pen = _sheet().poly(np.vstack([self._parting(), self._parting(gap + full * 0.9 * face.lips)[::-1]]), colour)
        return pen.poly(np.vstack([self._parting(), self._parting(-bow * face.lips)[::-1]]), colour * 0.85)

    def details(self, colour: Array, light: Array) -> Array:
        """The crisp marks that go over the shading. `light` is how a white skin would be lit."""
        colour = self._over(colour, self._mouth())
        lashes = _sheet()
        for side, opening in zip(SIDES, self.face.lids, strict=True):
            if opening < 0:
                self._shut_eye(lashes, side)
            else:
                colour = self._eye(colour, light, side, opening, lashes)
            self._brow(lashes, side)
        return self._over(colour, lashes)

    def _mouth(self) -> Pen:
        face, pen = self.face, _sheet()
        if face.gape:
            gap = np.sqrt(1 - np.linspace(-1, 1, 21) ** 2) * face.gape
            pen.poly(np.vstack([self._parting(), self._parting(gap)[::-1]]), "380c14")
            pen.oval(0, face.mouth_y + face.gape * 0.85, face.gape * 0.45, face.gape * 0.15, "a83840")
            teeth = np.vstack([self._parting()[3:-3], self._parting(np.minimum(gap * 0.8, 0.62))[-4:2:-1]])
            pen.poly(teeth, "e8dcc8")
        _stroke(pen, self._parting()[::2], (0.2, 0.12, 0.2, 0.12, 0.2), self.crease * 0.45, 0.9)
        return pen

    def _shut_eye(self, pen: Pen, side: int) -> None:
        """Lowered in rest, or creased upwards by laughter."""
        sag = -0.55 if self.face.gape else 0.75
        with pen.at(side * self.face.eye_x, 0, side):
            _stroke(pen, [-1.5, 0.15, -0.6, sag, 0.6, sag, 1.8, 0.1], (0.14, 0.38, 0.42, 0.2), _INK, 0.9)

    def _eye(self, colour: Array, light: Array, side: int, opening: float, lashes: Pen) -> Array:
        face = self.face
        top, slant = 0.2 - 1.08 * opening, face.slant * 0.3
        upper = points([-1.5, 0.3, -0.75, top * 0.85, 0.4, top - slant * 0.3, 1.55, 0.1 - slant])
        lower = points([1.55, 0.1 - slant, 0.6, 0.68 - max(face.smile, 0) * 0.18, -0.6, 0.62, -1.5, 0.3])
        outline = np.vstack([spline(upper, closed=False), spline(lower, closed=False)])
        white, spot = _sheet(), (side * face.eye_x, 0, side * face.eyes)
        with white.at(*spot), lashes.at(*spot):
            white.poly(outline)
            weight = 0.24 + 0.17 * face.lashes
            _stroke(lashes, upper, (0.1, weight, weight * 1.1, weight * 0.7), _INK)
            _stroke(lashes, lower, (0.14, 0.1, 0.06), self.crease * 0.7, 0.75)
            _stroke(lashes, "-1.5 -.35 -.7 -1.15 .5 -1.3 1.7 -.55", (0.03, 0.15, 0.03), self.crease * 0.8, 0.7)
            if face.lashes:
                _stroke(lashes, [1.2, -slant - 0.1, 1.6, -slant, 2.05, -0.35 - slant], (0.35, 0.04), _INK)
        seen = self._wrap(white, 0)[..., 3]
        if seen.max() < 0.5:
            return colour
        pupil = side * face.eye_x + face.gaze[0] * 0.7, face.gaze[1] * 0.4 - 0.1
        miss = np.hypot(self.place[..., 0] - pupil[0], self.place[..., 1] - pupil[1]) + (self.place[..., 2] < 3) * 9
        row, column = np.unravel_index(miss.argmin(), miss.shape)
        x, y = pixel_grid(seen)
        radius = 0.76 * face.eyes * self.scale
        x, y = (x - column) / radius, (y - row) / radius
        out = np.hypot(x, y)
        iris = mix(rgb(face.iris) * (1 + 0.45 * y)[..., None], _INK, ease(0.7, 1, out) * 0.8 + ease(0.52, 0.38, out))
        eye = mix(mix(light * 0.93, "e8e0d8", 0.4), iris, ease(1.08, 0.92, out))
        eye *= (0.55 + 0.45 * ease(top * face.eyes, top * face.eyes + 0.8, self.place[..., 1]))[..., None]
        eye = mix(eye, "ffffff", ease(0.28, 0.12, np.hypot(x + 0.32, y + min(0.32, opening - 0.55))))
        return mix(colour, eye, seen)

    def _brow(self, pen: Pen, side: int) -> None:
        face = self.face
        lift, weight = face.brow_lift[side > 0], face.brow_weight
        arch = points([-2, -2 + face.frown * 0.65, -0.6, -2.45 + face.frown * 0.3, 1, -2.6, 2.3, -1.9])
        arch[:, 1] -= np.array([0.3, 0.8, 0.9, 0.4]) * lift
        with pen.at(side * face.eye_x, 0, side):
            _stroke(pen, arch, (0.45 * weight, 0.55 * weight, 0.4 * weight, 0.1), rgb(face.brows) * 0.8, 0.85)
            for x, y in spline(arch, closed=False)[:-4].tolist():
                size, angle = weight * self.rng.uniform(0.4, 0.85), -0.5 + x * 0.3 + self.rng.normal(0, 0.2)
                tone = rgb(face.brows) * self.rng.uniform(0.75, 1.1)
                pen.leaf(x - 0.1, y + self.rng.normal(0.08, 0.12) * weight, size, angle, tone, 0.14)
