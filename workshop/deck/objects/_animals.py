"""Animals that objects and locations share. Each faces right, with its feet (or, in flight, its middle) at the origin."""

from math import atan2, degrees

from workshop.painter.kit import *


def moth(c: str = "f4e4c0 c8a070", spot: str = "c85830") -> Steps:
    markings = [
        line("1 -1 7 -4.5 13 -6;1 0 7 -2 12 -3;1 .6 6 .4 10 1", darker(c, 0.3), 0.15),
        line("12 -7 10.6 -3 8.4 2", darker(c, 0.5), 0.7),
        flat(oval(6.8, -2.4, 1.8), darker(c, 0.7)),
        flat(oval(6.8, -2.4, 1), spot),
    ]
    wings = [
        thing("1 1 8 2 9 7 5 10 1.5 6", darker(c, 0.12), vol=0.3, on=flat(oval(5.5, 6, 1.4), spot)),
        thing(".5 -2! 6 -6 13 -7! 12 -2 9 2.5! 1 1.5", c, vol=0.3, drop=0.4, on=markings),
        flat(leaf(0.3, -3.5, 4.5, -55, 0.12), darker(c, 0.3)),
    ]
    return [
        mirrored(wings),
        thing(limb("0 -2.6 0 6", (2.4, 2.6, 1)), darker(c, 0.2), pattern=("bands", "584030", 1.3, 0.4)),
    ]


def bee() -> Steps:
    return [
        line("1 1 0 4;2 1 2.4 4;3 1 4.4 3.4", "201418", 0.3, smooth=False),
        thing(leaf(1.5, -1, 6.5, -100, 0.22), "e8f0f8", vol=0.2, a=0.7),
        thing("-6.4 1.6! -4 -1.6 0 -1.8 1 .6 -2 2.8", "f8c428", pattern=("stripes", "201418", 2.2, 1)),
        thing(oval(1.8, -0.2, 2), "c88820 503018"),
        dot(4.2, 0.3, 1.3, "201418"),
        line("4.6 -.6 5.4 -2.2 6.6 -2.2", "201418", 0.22),
        thing(leaf(1.5, -1, 7, -140, 0.22), "f4f8ff", vol=0.2, a=0.75),
    ]


def crow() -> Steps:
    return [
        line("-1 -6 -1.5 -3 -.5 0 1.5 0;2 -6 1.6 -3 2.6 0 4.6 0", "18141c", 0.5, smooth=False),
        thing("7 -19.4! 10 -18.8 12.4 -17! 7 -16.6!", "484450"),
        thing("-16 -3! -6 -10 -1 -15 2 -20 6 -20.5 8 -18 7 -14 6 -9 1 -5 -6 -4.5 -14 -1!", "242438 101018", rim=0.6),
        thing(
            "3 -14 3 -9 -3 -6 -12 -5! -4 -12", "343c5c 14141e", rim=0.3, on=line("0 -11 -10 -5.6;1 -9 -6 -6", "0c0c14")
        ),
        dot(5.6, -18.4, 0.55, "f0e0a0"),
    ]


def owl(c: str = "b88850 6c4428") -> Steps:
    half = [
        thing("5 -16 8.4 -11 7 -3 4 1! 4.4 -8", darker(c, 0.25), drop=0.4, pattern=("scales", "f0d8a8", 1.8, 0.3)),
        thing(leaf(3.6, -22, 5.4, -50), darker(c, 0.25)),
        flat(oval(3, -18.6, 3.4, 3.6), "f4e4c4"),
        flat(oval(2.9, -18.8, 1.9), "f8b020"),
        dot(2.9, -18.8, 1.15, "140c10"),
        line("0 -18.6 2.4 -20.8 6 -21.6", darker(c, 0.5), (0.4, 1, 0.3)),
        line("1.4 -1 1.2 .8;2.4 -1 2.6 .8", "d8a038", 0.7),
    ]
    breast = [stain(oval(0, -8, 4.4, 7), "f4e4c4", 0.8), rain(40, (-4, -14, 4, -3), "50301c", 1.6, 90, 1)]
    body = twin("0 -24 5.6 -23 7.2 -18 7 -13 7 -7 4 -1.4 0 -.6")
    return [thing(body, c, on=breast), mirrored(half), thing(leaf(0, -18, 3.2, 90), "483020")]


def cat(c: str = "302c3c 18141e", eyes: str = "d8e848") -> Steps:
    face = [
        flat(poly("2.2 -24 3.8 -26.6 4.2 -22.6"), "b87880"),
        flat(leaf(0.9, -20.4, 2.9, -18, 0.3), eyes),
        flat(oval(2.2, -20.9, 0.3, 0.8), "100c10"),
        line("1.5 -18.4 7.4 -19;1.5 -18 7 -17", "e8e0d8", 0.1),
    ]
    return [
        line("-6 -1.5 -13 -2.5 -15 -8 -12.5 -13", c, (2.6, 2.4, 1.6)),
        thing(
            "-3 -18 3.6 -17 5 -11 4 -3 5.4 0! -7 0! -9.4 -5 -7 -12", c, rim=0.6, pattern=("fur", darker(c), 1.2, 0.4)
        ),
        line("1 -9 1 -.4;-2 -8 -1.4 -4 -3 -1", darker(c, 0.5), 0.3),
        thing(twin("0 -24.4 1.6 -24.4! 4.4 -28! 5 -23 5.4 -19.6 3 -16.6 0 -16"), c, rim=0.6, drop=0.3),
        mirrored(face),
        flat(poly("-.6 -19 .6 -19 0 -18.2"), "d88890"),
    ]


def rabbit(c: str = "fff8ec d8ccc8") -> Steps:
    return [
        thing(oval(-9, -3, 2.2), "fffaf0"),
        thing(leaf(4.6, -13, 10, -92, 0.16), darker(c, 0.15)),
        thing(
            "4 -11 6 -5 5.6 -1.6 7.6 0! -6 0! -8.6 -4 -6 -9.6 0 -10.6",
            c,
            on=line("-3 -7 1 -5 .6 -1.4 3 -.6", darker(c, 0.25)),
        ),
        thing(leaf(4.4, -12.6, 10.6, -118, 0.18), c, on=flat(leaf(3.8, -14, 8, -118, 0.09), "e8a0a0")),
        thing("3 -13 6 -14.4 9 -12.4 10.4 -9.8 7.6 -8.4 3.6 -9.4", c, drop=0.3),
        dot(7, -12, 0.65, "381820"),
        dot(10.1, -10.1, 0.4, "d87880"),
    ]


def fish(c: str = "ff9030 e84820") -> Steps:
    return [
        thing("-5 0! -11 -4.4! -9.4 0 -11 4.4!;3 -2.6! -2 -5.8! -3.4 -1.6!", lighter(c, 0.2), vol=0.3, a=0.9),
        thing("9 .2! 5 -3 -1 -3.2 -7 0! -1 3.2 5 3", c, gloss=0.4, pattern=("scales", "fff0d0", 1.3, 0.35)),
        thing(leaf(3, 1, 4, 140), lighter(c, 0.3), vol=0.2),
        flat(oval(6, -0.6, 0.85), "fff8e8"),
        flat(oval(6.1, -0.6, 0.5), "181018"),
    ]


def snake(p: str, w: float, c: str = "b8d048 487828", ink: str = "1c3018") -> Steps:
    """From its tail to its head."""
    (x0, y0), (x, y) = points(p)[-2:].tolist()
    return [
        line(p, c, (w * 0.15, w * 0.8, w, w, w, w * 0.7), pattern=("diamonds", ink, w * 0.7, 0.6), gloss=0.4, drop=0.5),
        group(snake_head(c), x, y, w / 5, degrees(atan2(y - y0, x - x0))),
    ]


def snake_head(c: str) -> Steps:
    eye = [flat(oval(0, 0, 1, 0.75), "f8d830"), flat(oval(0, 0, 0.22, 0.7), "100808")]
    return [
        line("7 0 10.6 .3 12.6 -.8;10.6 .3 12.6 1.4", "e02838", 0.35),
        thing(
            "-2 -1.6 1 -3.2 5 -2.3 7.8 -.8 7.8 .8 5 2.3 1 3.2 -2 1.6",
            c,
            gloss=0.5,
            drop=0.4,
            pattern=("scales", darker(c), 1, 0.4),
        ),
        copies(eye, "4 -1.6 1 15;4 1.6 1 -15"),
    ]


def horse(c: str = "e8e4e0 a8a4b0", mane: str = "484050 787080", legs: str = "") -> Steps:
    """60 high. `legs` is the far hind, far fore, near hind and near fore leg."""
    legs = (
        legs
        or "-14 -30 -13 -19 -16 -14 -14 -1;11 -29 16 -18 12 -12 10 -7;-18 -31 -19 -20 -23 -14 -22 -1;8 -30 8 -17 7.6 -9 8 -1"
    )
    runs = legs.split(";")
    hooves = [box(x - 1.4, y - 1.4, 3.6, 2.4, 0.6) for x, y in (points(run)[-1].tolist() for run in runs)]
    body = blob(
        "-24 -33 -20 -40 -10 -39.4 -1 -39.4 5 -44 11 -52 19 -56 23 -52 20 -44 17.6 -37 16 -29 8 -23 -4 -22.4 -14 -24 -22 -26"
    )
    head = blob("18 -54 22.6 -56.4 26.6 -52 30 -46 33.4 -41.4 32.4 -38.4 28.6 -38.6 25.6 -42.4 20 -44.6 17.6 -49")
    near = [limb(runs[2], (12, 5.4, 3, 2.2, 2.6)), limb(runs[3], (8, 4, 3, 2.1, 2.6))]
    muscles = [
        shade(limb("-11 -37 -10 -31 -13 -24;5 -39 2.6 -32 4 -24;17 -47 13 -39", (0.4, 2, 0.4)), 0.4, 0.7),
        stain(box(-40, -12, 80, 14), darker(c, 0.5), 0.6, 3),
    ]
    return [
        strands("-22 -38 -29 -35 -32 -24 -31 -12", "-22 -36 -26 -32 -26 -22 -26 -12", mane, 70, 0.5),
        line(";".join(runs[:2]), darker(c, 0.3), (8, 4.4, 2.8, 2, 2.5)),
        thing([body, *near], c, pattern=("dots", lighter(c, 0.4), 2.2, 0.5), on=muscles),
        thing(hooves, "383038"),
        thing([leaf(20, -54.6, 6, -105, 0.22), leaf(22, -55, 5.4, -80, 0.22)], darker(c, 0.15)),
        thing(head, c, vol=0.6, drop=0.4, on=tint(32, -39.6, 4, darker(c, 0.6), 0.8)),
        strands("19 -57 15 -55 13 -48", "9 -51 6 -47 6 -41", mane, 60, 0.5),
        strands("12 -54 8 -50 8 -44", "1 -41.4 -1 -39 -1 -35", mane, 60, 0.5),
        strands("21 -57 25 -56 26 -52", "20 -56 22 -54 23 -52", mane, 14, 0.4),
        dot(25, -50, 0.85, "181018"),
        flat(oval(31.6, -41.2, 0.5, 0.8), "282030"),
        line("20.4 -53 22.6 -44;21.8 -47.6 28 -43.4;30 -45.6 26.6 -41.4", "782828", 0.55),
    ]


def antlers(c: str = "f4e8c8 a88458") -> Steps:
    """From the brow, 70 wide and 40 high."""
    beam = limb("3 0 11 -6 21 -12 28 -23 28 -39", (4.4, 3.4, 2.8, 0.5))
    tines = limb(
        "7 -3 6 -10 9 -17;14 -8 13 -17 16 -25;22 -13 20 -23 21 -33;26 -19 33 -23 37 -32;19 -11 28 -9 35 -14",
        (2.8, 2, 0.4),
    )
    return mirrored(thing(beam + tines, c, drop=0.7, pattern=("wood", "6c5034", 1.2, 0.25)))


def stag_head(c: str = "b07440 6c4024") -> Steps:
    """From the middle of its face."""
    eye = [flat(leaf(2, -2, 4, -28, 0.34), "fff0c0"), dot(3.7, -2.9, 1, "180c0c")]
    return [
        thing(oval(0, 6, 8.4, 11), darker(c, 0.25), drop=0.7, pattern=("fur", "e8c898", 1.4, 0.3)),
        group(antlers(), 0, -8, 0.62),
        mirrored(thing(leaf(4, -6, 10, -20), c, on=flat(leaf(6, -6.6, 7, -20, 0.14), "e8c8a8"))),
        thing(twin("0 -9.4 5 -8 6.4 -3 4 4 3 10 0 11.4"), c, drop=0.6, on=stain(oval(0, 10, 4), "f0e0c8", 0.8)),
        mirrored(eye),
        thing(oval(0, 8.4, 2.1, 1.5), "201418", gloss=0.6),
    ]
