"""Small animals and what grows beside them, about 20 units high, facing right, with their feet at the origin."""

from workshop.painter.kit import *

INK = "383850 101018"


def crow() -> Steps:
    return [
        line("-.6 -4 -1 0 1 0; 1.6 -4 1.6 0 3.4 0", "181820", 0.45, smooth=False),
        thing("11 -13.4! 7 -15.4 4 -16.6 1.4 -14 -3 -10 -12 -2! -10 -1! -3 -4 2 -3.6 5.6 -7.6 6.6 -12.2!", INK),
        thing("3 -11.6 2 -7 -3 -4.8 -9 -3.4! -3 -9.6", "48507c 14141e", drop=0.4),
        dot(5.2, -14.4, 0.55, "f8e8b0"),
    ]


def flying_crow(lift: float = 1) -> Steps:
    """Centred; `lift` raises or lowers its wings."""
    wing = blob("2.6 0! 3.6 -5 1 -10 -3 -14! -2.2 -10.6! -5 -12.6! -3.8 -9! -6.6 -10! -4.6 -7! -6.6 -7! -4 -4 -2.6 0!")
    body = "10.6 .2! 7 -1.4 5 -1.9 2 -1.2 -4 -.8 -10 -1.8! -10.6 .6 -9.4 2.4! -4 1.2 2 2.2 6.6 1"
    return [
        thing([wing.at(1.6, 0, 0.85, 28, lift), wing.at(0, 0, 1, -12, lift), blob(body)], INK, vol=0.4, rim=0.25),
        dot(6, -0.5, 0.35, "f8e8b0"),
    ]


def owl(c: str = "c09868 6a4830", face: Steps | None = None) -> Steps:
    """Seen from the front. `face` replaces its own."""
    return [
        thing(twin("0 -16 6 -13 7 -7 4.6 -1.6 2 0 1.6 3! 0 3.4"), c),
        thing(oval(0, -6.6, 4.4, 6), "fff0d4 d8b888", vol=0.4, pattern=("scales", "7a5434", 1.6, 0.6)),
        mirrored(
            [
                thing("5 -13 7.6 -8 6.6 -2.6 4 1! 3.8 -6", c, pattern=("scales", "382414", 1.8, 0.6), drop=0.5),
                line("1.2 -1 1 .6; 2 -1 2.2 .6; 2.6 -1 3.2 .4", "e0a838", 0.55),
            ]
        ),
        thing(twin("0 -20.4 3.4 -20.4 6.4 -23! 6.4 -17 5 -12.6 0 -11"), c, drop=0.5),
        group(owl_face() if face is None else face, 0, -16),
    ]


def owl_face() -> Steps:
    return [
        thing(twin("0 -2.2! 2.6 -3.8 5.4 -2 5 2 0 4.6!"), "fffaec e8d0a8", vol=0.4, drop=0.5),
        mirrored(
            [flat(oval(2.5, -0.4, 1.9), "302018"), flat(oval(2.5, -0.4, 1.6), "ffc030"), dot(2.5, -0.4, 0.95, "100c10")]
        ),
        thing(twin("0 0 .8 1 0 3.2!"), "a87430"),
    ]


def rabbit(c: str = "fffaf0 d0c4c0") -> Steps:
    return [
        thing(leaf(3.6, -12, 10, -98, 0.18), darker(c, 0.15)),
        thing(oval(-7.6, -2.6, 2.2), "ffffff"),
        thing([blob("-7 -1 -7 -6.6 -2 -10 3 -10 5.4 -6 4.6 -1.4 6.4 -.6 5 .3 -3 .3")], c),
        thing("-6.4 -3 -4 -7 0 -5.6 .4 -1.8 3 -1 2.4 .3 -5 .3", c, drop=0.3, vol=0.5),
        thing("1.6 -11 3.4 -14 6.6 -13.6 9.2 -10.4 7.6 -8.4 3.6 -8.2", c, drop=0.3),
        thing(leaf(3.4, -12.4, 10.6, -122, 0.2), c, on=flat(leaf(2.6, -13.6, 8, -122, 0.11), "f0a0a8")),
        dot(6, -11.6, 0.65, "301820"),
        dot(9, -10.4, 0.45, "e88090"),
    ]


def cat(c: str = INK, eyes: str = "e0f060") -> Steps:
    """Sitting, with its face turned to us."""
    return [
        line("-4 -1 -9 -1.6 -10.6 -6 -8.4 -10", c, (2, 1.5)),
        thing("0 -14 -3 -10 -6 -4.6 -5 0! 5.4 0! 4 -1.8 4.6 -8 4.6 -13", c),
        thing(twin("0 -18.4 1.7 -18.3! 4 -21! 4.2 -16.6 4.2 -14 2.2 -12 0 -11.6", 2.4), c, drop=0.3),
        [[flat(oval(x, -15.4, 1, 0.75), eyes), flat(oval(x, -15.4, 0.26, 0.72), "101010")] for x in (0.7, 4.1)],
        flat(poly("1.8 -14.1 3 -14.1 2.4 -13.3"), "e89098"),
        line("4 -13.4 9 -14.2; 4 -13 8.6 -12.2; .8 -13.4 -4 -14.2; .8 -13 -3.6 -12.2; 1.6 -6 1.6 0", "d8d0c8", 0.1),
    ]


def bee() -> Steps:
    """Centred, and ten units long."""
    hoops = line("-3.6 -3 -4 0 -3.6 3; -1.4 -3 -1.9 0 -1.4 3", "201410", 1.1, vol=0)
    return [
        line("0 1 -.6 3.6; 1.6 1 1.6 3.6; 2.4 1 3.4 3; 4.4 -.6 5.4 -2.4 6.4 -2.4", "201410", 0.25),
        thing("-6 .8! -3.6 -1.9 0 -1.8 1 0 -.4 2.2 -3.6 2.4", "ffd838 e89810", on=hoops, vol=0.5),
        thing(oval(1.6, -0.1, 1.8), "a87020 382010"),
        dot(3.9, 0.2, 1.3, "201410"),
        flat([leaf(1.4, -1, 6.4, -140, 0.28), leaf(1.6, -1, 5.6, -102, 0.28)], "ffffff d8e8f8", a=0.8),
    ]


def moth(c: str = "fff4dc d8b888", spot: str = "704838") -> Steps:
    """Centred, from above, heading up."""
    marks = [
        line("9 -6 8 -2 6 1", spot, 0.5, a=0.6),
        flat(oval(5.4, -2.4, 1.4), spot),
        flat(oval(5.4, -2.4, 0.6), "ffd060"),
    ]
    half = [
        thing("0 0! 6 1 7 4.6 3.6 7.4 1 4", c, vol=0.3, on=flat(oval(4, 4, 0.9), spot)),
        thing("0 -1.6! 5 -5.4 10.6 -6.4! 9.8 -1.6 7 1.6 0 1!", c, vol=0.3, on=marks, drop=0.4),
        flat(leaf(0.2, -3, 4.4, -60, 0.14), spot),
    ]
    return [mirrored(half), thing(limb("0 -2.6 0 5", (1.8, 2, 0.8)), darker(c, 0.3))]


def snake_head(c: str) -> Steps:
    """Its neck joins at the origin, five units thick."""
    return [
        line("10 .8 14 1.4 16.4 .2; 14 1.4 16 3", "e02838", 0.45, smooth=False),
        thing(
            "-2 -2.4 2.6 -4 7 -3.2 11 -.8 10.6 1.4 4 3.6 -2 2.5",
            c,
            pattern=("scales", darker(c, 0.5)[:6], 1.4, 0.4),
            gloss=0.3,
        ),
        line("10.8 .7 6 1.2 3 .6", "201810", 0.3),
        dot(5.6, -1.5, 1.15, "ffd830"),
        flat(oval(5.7, -1.5, 0.3, 1), "100c08"),
    ]


def toadstool(c: str = "f04830 a81820") -> Steps:
    spots = flat(
        [
            oval(-5, -13, 1.4, 1),
            oval(0, -16, 1.7, 1.1),
            oval(4.6, -13.4, 1.5, 1.1),
            oval(-0.6, -12, 1),
            oval(8, -11, 0.9),
            oval(-8.4, -10.8, 0.8),
        ],
        "fff8e8",
    )
    return [
        flat(oval(0, -9.8, 9, 2), "a88868 e8d4b0"),
        thing("-1.6 -11! 1.8 -11! 2 -5 3 -.6 0 .5 -2.8 -.6 -1.6 -5", "c8b090 fff4dc e0ccb0"),
        thing(twin("0 -18 6.4 -16 10 -10.6 8 -9.8 0 -10.6"), c, gloss=0.3, on=spots),
    ]


def apple(c: str = "f05030 a01020") -> Steps:
    return [
        thing(twin("0 -15! 4.6 -17 9 -13 9 -6 4.6 -.2 0 -.6"), c, gloss=0.6, drop=0.4),
        line("0 -14.4 .4 -18 1.8 -20.4", "482810", 0.9),
        thing(leaf(0.8, -18, 8, -20, 0.3), "88b840 387028"),
    ]


def conch(c: str = "fff0dc e8a888") -> Steps:
    ribs = line("-7 -9 -8 -2; -4.4 -11 -5.6 0; -1.4 -12 -2.4 1", "a86048", 0.4)
    return [
        thing(
            "-12 -6! -7 -7.6 -6 -9.6! -4 -9 -2 -12.4! 0 -10.6 5 -9.6 9 -5 13 -1.4! 5 0 -2 -.4 -7 -3.6",
            c,
            on=ribs,
            pattern=("bands", "c87850", 2, 0.25),
            drop=0.5,
        ),
        thing("0 -6.4 4 -7.6 8 -4.6 12 -1.6! 5 -.8 1 -2.4", "a03848 ffb0a8", vol=0.2, gloss=0.4),
    ]


def scallop(c: str = "fff0e0 f0a080") -> Steps:
    ribs = [limb("0 0 0 -18", 0.4).at(0, 0, 1, turn) for turn in range(-48, 49, 12)]
    return thing(
        twin("0 -17 6 -15.6 9.6 -10.4 8 -6.6 2.6 -2.4! 4.4 0! 0 0"), c, on=flat(ribs, "b86048", a=0.6), drop=0.5
    )


def antlers(c: str = "fff0d4 b89468") -> Steps:
    """A pair, forty units across, that grows from the origin."""
    tines = (
        "5 -5 4 -9 5 -13; 10 -8.6 9 -14 10.4 -19; 15 -13.6 14 -19 14.6 -23; 12 -10 17 -10 21 -13; 17 -17 21 -19 23 -23"
    )
    return mirrored(
        thing(
            limb("1.6 0 6 -5.6 13 -11 17.6 -18 18.6 -27", (2.4, 1.9, 0.4)) + limb(tines, (1.6, 1.1, 0.3)), c, drop=0.4
        )
    )


def eye(iris: str = "58a0b0 205868", look: float = 0) -> Steps:
    """Centred, and twenty units wide; `look` moves its gaze sideways."""
    lids = blob("-10 1! -5 -4 1 -5 6 -3.2 10 1! 5 4 -3 4.4")
    ball = [
        flat(oval(look, -0.4, 4.4), iris),
        flat(star(look, -0.4, 4.1, 22, 0.5), lighter(iris, 0.35), a=0.6),
        edge(oval(look, -0.4, 4.4), "181420", 0.4),
        flat(oval(look, -0.4, 2), "0c0810"),
        shade("-11 1 -5 -6 6 -6 11 1 5 -2 -4 -2.6", 0.7, 0.7),
        flat(oval(look - 1.5, -1.6, 0.8), "ffffff"),
    ]
    return [
        thing(lids, "fffcf0", vol=0.5, rim=0, on=ball),
        line("-10.4 1.2 -5 -4 1 -5 6 -3.2 10.4 1.2", "201418", (0.3, 1.1, 0.4), vol=0),
        line("-10 1 -3 4.4 5 4 10 1", "503030", 0.3),
    ]
