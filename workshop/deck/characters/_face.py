"""What makes one face differ from another, and the skull and flesh that follow from it.

The eyes lie on y = 0, the crown near -11 and the chin near 10.5; the face looks along z.
"""

from dataclasses import dataclass

from workshop.deck.characters._clay import Ball, Rod, Solid, rods

SIDES = (-1, 1)


@dataclass(frozen=True)
class Face:
    """Sizes are shares of an ordinary face; the other measures are 0 when they are ordinary."""

    skin: str
    width: float = 1
    length: float = 1  # From the eyes to the chin.
    jaw: float = 1
    chin: float = 0  # Jutting, or receding when negative.
    plump: float = 0  # Hollow cheeks when negative.
    jowls: float = 0
    ears: float = 1
    age: float = 0
    nose: float = 1  # How far it stands out.
    nose_length: float = 1
    nose_width: float = 1
    hook: float = 0  # Snub when negative.
    eyes: float = 1
    iris: str = "5a3820"
    lids: tuple[float, float] = (1, 1)  # How far each is open. Below 0, it is shut.
    slant: float = 0
    gaze: tuple[float, float] = (0, 0)
    lashes: float = 0
    eye_shadow: str | None = None
    brows: str = "3a2418"
    brow_weight: float = 1
    brow_lift: tuple[float, float] = (0, 0)
    frown: float = 0  # Worried when negative.
    mouth: float = 1
    lips: float = 1
    lipstick: str | None = None
    smile: float = 0
    smirk: float = 0
    gape: float = 0
    blush: float = 0.4
    red_nose: float = 0.25
    freckles: int = 0
    stubble: float = 0

    @property
    def eye_x(self) -> float:
        return 3.15 * self.width**0.6

    @property
    def nose_y(self) -> float:
        return 4.1 * self.nose_length * self.length**0.5

    @property
    def chin_y(self) -> float:
        return 10.4 * self.length + self.gape * 0.5

    @property
    def mouth_y(self) -> float:
        return self.nose_y * 0.63 + 10.4 * self.length * 0.37

    def lip_line(self, along: float) -> tuple[float, float]:
        """The parting of the lips, from -1 at one corner to 1 at the other."""
        lift = self.smile * (along**2 - 0.3) + self.smirk * along * (1 + along) / 2
        return along * 2.2 * self.mouth, self.mouth_y - 0.8 * lift


def sculpt(face: Face) -> list[Solid]:
    return [*_skull(face), *_flesh(face), *_eyes(face), *_nose(face), *_mouth(face), *_ears(face)]


def _skull(face: Face) -> list[Solid]:
    wide, low = face.width, face.chin_y
    jaw = wide * face.jaw
    solids: list[Solid] = [
        Ball((0, -3.2, -0.4), (7.1 * wide**0.6, 7.8, 8.3)),
        Ball((0, low * 0.26, 1.7), (5.9 * wide * face.jaw**0.4, low * 0.66, 5.6), 1.5),
    ]
    point = (0, low - 1.9, 5.2 + face.chin * 0.6)
    angle = 1.1 + 0.7 * min(1, face.age * 2)  # A young jaw has no corner.
    solids += [Rod((s * 3.4 * jaw, low * 0.46, 1.2), point, angle, 1.2, 2) for s in SIDES]
    solids.append(Ball((0, low - 1.7, 5.3 + face.chin), (1.8 * face.jaw**2, 1.4, 1.6), 1.2))
    return solids


def _flesh(face: Face) -> list[Solid]:
    wide, low, plump = face.width, face.chin_y, face.plump
    solids: list[Solid] = []
    for s in SIDES:
        if plump < 0:
            hollow = (s * (7.0 + plump * 0.6) * wide, low * 0.54, 6.6 + plump * 0.5)
            solids.append(Ball(hollow, (2.6, 2.6, 3), 1.5, cut=True))
        solids.append(Ball((s * 3.8 * wide, 2.2, 3.6 + 0.4 * face.age), (2.0, 1.5, 2.1), 1.4))
        if plump >= 0:
            apple = (s * 2.8 * wide, 3.7 - face.smile * 0.4, 3.8)
            solids.append(Ball(apple, 2.35 + plump * 1.1, 1.2))
        if face.jowls:
            sag = (1.2 + face.jowls, 1.7 + face.jowls, 1.5 + face.jowls)
            solids.append(Ball((s * 3.7 * wide, low * 0.7, 3.5), sag, 0.8))
        ridge = (s * 4.3 * wide**0.6, -2.1, 5.1)
        solids.append(Rod((s * 1.2, -1.9, 6.6), ridge, 0.7 + 0.2 * face.age, 0.8, 1.2))
    if plump > 0.6:
        solids.append(Ball((0, low - 3.6, 1), (4.9 * wide, 4.2, 4.6), 1.2))
    return solids


def _eyes(face: Face) -> list[Solid]:
    solids: list[Solid] = []
    for s in SIDES:
        x, size = s * face.eye_x, face.eyes
        solids.append(Ball((x, -0.2, 7.9 - 0.25 * face.age), (2.1, 1.3 * size, 1.6), 1.2, cut=True))
        solids.append(Ball((x * 0.97, 0, 4.9), (2.0 * size, 1.7 * size, 1.8), 0.4))
    return solids


def _nose(face: Face) -> list[Solid]:
    foot, wide = face.nose_y, face.nose_width
    tip = (0, foot - 1 + 0.3 * face.hook, 7.3 + 1.4 * face.nose)
    bridge = (0, foot * 0.3, 6.9 + 0.75 * face.nose + 0.5 * face.hook)
    return [
        Rod((0, -1, 6.7), bridge, 0.55, 0.62 * wide**0.5, 0.7),
        Rod(bridge, tip, 0.6 * wide**0.5, 0.7 * wide, 0.3),
        Rod((0, foot * 0.3, 6.6), (0, foot - 1.3, 6.9 + 0.7 * face.nose), 0.85, wide, 0.6),
        Rod((0, foot - 1.2, 7), tip, 0.9 * wide, 0.8 * wide, 0.4),
        *(Ball((s * 0.98 * wide, foot - 0.7, 7.4), (0.62, 0.56, 0.85), 0.55 - 0.25 * face.age) for s in SIDES),
    ]


def _mouth(face: Face) -> list[Solid]:
    solids: list[Solid] = [Ball((0, face.mouth_y - 0.2, 5.2), (2.9, 2.3 + face.gape / 2, 2.3), 1)]
    steps = (-0.9, -0.4, 0, 0.4, 0.9)
    for drop, full in ((-0.3, 0.36), (0.42 + face.gape, 0.44)):
        points = []
        for along in steps:
            x, y = face.lip_line(along)
            points.append((x, y + drop * (1 - along**2), 7.3 - 0.26 * x * x - drop * 0.15))
        solids += rods(points, [0.1 + full * face.lips * (1 - t * t) for t in steps], 0.15)
    return solids


def _ears(face: Face) -> list[Solid]:
    solids: list[Solid] = []
    for s in SIDES:
        x, size = s * (6.4 * face.width**0.8 + 0.7 * face.ears**2), face.ears
        solids.append(Ball((x, 1.3, -0.4), (size**2, 2.2 * size, 1.3), 0.4, tilt=s * 14))
        bowl = (0.6 * size**2, 1.3 * size, 0.9)
        solids.append(Ball((x + s * 0.6, 1.1, 0.4), bowl, 0.35, cut=True, tilt=s * 14))
    return solids
