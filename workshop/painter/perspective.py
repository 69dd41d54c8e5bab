"""Rooms and boxes in one-point perspective."""

from dataclasses import dataclass
from math import cos, radians, sin
from typing import Unpack

from workshop.painter.colour import darker, lighter
from workshop.painter.patterns import Pattern
from workshop.painter.recipe import Step, Steps
from workshop.painter.shapes import box, poly
from workshop.painter.steps.air import shade
from workshop.painter.steps.buildings import fill
from workshop.painter.steps.forms import edge
from workshop.painter.steps.groups import Effects, group, plane


@dataclass(frozen=True)
class View:
    """A space behind the card. At depth z = 0 its x and y are the card's; at z = `lens` things are half the size."""

    x: float  # The vanishing point.
    y: float
    ground: float  # The y of the floor at z = 0.
    lens: float = 100

    def scale(self, z: float) -> float:
        return self.lens / (self.lens + z)

    def at(self, x: float, z: float, up: float = 0) -> tuple[float, float]:
        """Where on the card a point `up` above the floor appears."""
        return self.x + (x - self.x) * self.scale(z), self.y + (self.ground - up - self.y) * self.scale(z)

    def put(
        self, steps: Steps, x: float, z: float, up: float = 0, scale: float = 1, **effects: Unpack[Effects]
    ) -> Step:
        """Stand a drawing, whose foot is its origin, in the space."""
        return group(steps, *self.at(x, z, up), scale * self.scale(z), **effects)

    def level(self, x: float, z: float, w: float, d: float, steps: Steps, up: float = 0, clip: bool = True) -> Step:
        """A w by d picture lying flat, with its top edge the far one: a floor, a rug, a ceiling."""
        corners = [self.at(x, z + d, up), self.at(x + w, z + d, up), self.at(x + w, z, up), self.at(x, z, up)]
        return plane(corners, w, d, steps, clip)

    def wall(
        self, x0: float, z0: float, x1: float, z1: float, h: float, steps: Steps, up: float = 0, clip: bool = True
    ) -> Step:
        """An upright picture, h high, from its left end at x0, z0 to its right end at x1, z1."""
        corners = [self.at(x0, z0, up + h), self.at(x1, z1, up + h), self.at(x1, z1, up), self.at(x0, z0, up)]
        return plane(corners, ((x1 - x0) ** 2 + (z1 - z0) ** 2) ** 0.5, h, steps, clip)

    def room(
        self,
        x0: float,
        x1: float,
        h: float,
        d: float,
        walls: Steps,
        floor: Steps,
        ceiling: Steps = (),
        back: Steps = (),
        left: Steps = (),
        right: Steps = (),
    ) -> list[Step]:
        """`walls` goes on all three walls, and then each gets its own steps. Corners are shaded."""
        w = x1 - x0

        def corners(width: float, height: float, a: float = 0.6) -> Step:
            return shade(box(-9, -9, width + 18, height + 18) - box(2, 2, width - 4, height - 4), a, 4)

        return [
            self.level(x0, 0, w, d, [ceiling or walls, shade(box(-9, -9, w + 18, d + 18), 0.45), corners(w, d)], h),
            self.level(x0, 0, w, d, [floor, corners(w, d + 20)]),
            self.wall(x0, 0, x0, d, h, [walls, left, corners(d, h), shade(box(-9, -9, d + 18, h + 18), 0.2)]),
            self.wall(x1, d, x1, 0, h, [walls, right, corners(d, h), shade(box(-9, -9, d + 18, h + 18), 0.3)]),
            self.wall(x0, d, x1, d, h, [walls, corners(w, h), back]),
        ]

    def block(
        self,
        x: float,
        z: float,
        w: float,
        h: float,
        d: float,
        c: str,
        up: float = 0,
        turn: float = 0,
        pattern: Pattern | None = None,
        front: Steps = (),
        top: Steps = (),
        side: Steps = (),
    ) -> list[Step]:
        """A box from its near left corner, about which it turns. On the floor, it has a shadow."""
        c_turn, s_turn = cos(radians(turn)), sin(radians(turn))
        feet = [(x + a * c_turn - b * s_turn, z + a * s_turn + b * c_turn) for a, b in ((0, 0), (w, 0), (w, d), (0, d))]
        steps = [] if up else [shade(poly([self.at(*foot) for foot in feet]).at(0, 0.6), 1, 1.4 * self.scale(z))]

        def face(colour: str, width: float, height: float, marks: Steps) -> Steps:
            return [fill(colour, pattern), marks, edge(box(0, 0, width, height), lighter(colour, 0.25), 0.5, a=0.5)]

        sides = [(c, w, front), (darker(c, 0.4), d, side), (darker(c, 0.2), w, ()), (darker(c, 0.3), d, side)]
        for index, (colour, width, marks) in enumerate(sides):
            start, end = feet[index], feet[(index + 1) % 4]
            if self.at(*end)[0] - self.at(*start)[0] > 0.05:
                steps.append(self.wall(*start, *end, h, face(colour, width, h, marks), up))
        if self.ground - up - h > self.y:
            steps.append(
                plane([self.at(*foot, up + h) for foot in feet[::-1]], w, d, face(lighter(c, 0.15), w, d, top))
            )
        elif self.ground - up < self.y:
            steps.append(plane([self.at(*foot, up) for foot in feet], w, d, face(darker(c, 0.5), w, d, ())))
        return steps
