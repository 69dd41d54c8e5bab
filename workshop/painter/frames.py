"""The painted borders that tell characters and objects from the other cards."""

from workshop.painter.geometry import spiral
from workshop.painter.recipe import Kind, Steps
from workshop.painter.shapes import arch, box, leaf, oval, poly, star
from workshop.painter.steps.forms import dot, edge, flat, line, thing
from workshop.painter.steps.groups import around, mirrored

GILT = "f0d080 c8963c a87428"
PEWTER = "e8e4dc a8acb4"


def frame(kind: Kind) -> Steps:
    return {Kind.CHARACTER: _gilt_arch, Kind.OBJECT: _pewter_case}.get(kind, list)()


def _gilt_arch() -> Steps:
    opening = arch(50, 146, 92, 142)
    scrolls = [
        line(spiral(11, 11, 5.5, 1.8, 60), GILT, (1.3, 0.6), metal=0.5),
        line("14 15.5 19 9 29 4.6;14 15.5 8 20 4.6 29", GILT, (1.2, 0.3), metal=0.5),
        thing([leaf(17, 8, 6, -30), leaf(8, 17, 6, 120)], GILT, metal=0.5),
    ]
    return [
        flat(box(-2, -2, 104, 154) - opening, "34141e 200c16", drop=0.8),
        mirrored(scrolls, 50),
        edge(opening, GILT, 2.4, metal=0.8, drop=0.6),
        edge(box(0.8, 0.8, 98.4, 148.4), GILT, 0.7),
        thing([oval(50, 4, 4, 2.8), oval(50, 146, 4, 2.6)], GILT, metal=0.8, drop=0.5),
        [dot(50, y, 1.4, "b02838") for y in (4, 146)],
    ]


def _pewter_case() -> Steps:
    opening = poly("13 4 87 4 96 13 96 87 87 96 13 96 4 87 4 13")
    return [
        flat(box(-2, -2, 104, 104) - opening, "14242c 0c161e", drop=0.8),
        edge(opening, PEWTER, 1.3, metal=0.7, drop=0.5),
        edge(box(1.3, 1.3, 97.4, 97.4), PEWTER, 0.3),
        around(thing(star(-45, -45, 2.8, 4, 0.35), PEWTER), 50, 50, 4),
    ]
