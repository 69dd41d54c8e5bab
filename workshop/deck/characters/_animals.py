"""Familiars. Each stands on 0, 0."""

from workshop.painter.kit import *

BEE = [
    thing([oval(-0.8, -2.4, 1.1, 2.2, -25), oval(0.6, -2.2, 0.9, 2, 15)], "ffffff", vol=0.2, a=0.75),
    thing(oval(0, 0, 2.8, 1.7), "f8c028", pattern=("stripes", "281810", 1.7, 1)),
    dot(2.8, -0.2, 1.1, "281810"),
]
CROW = [
    line("-1 -5 -1.5 0;2 -5 2 0", "181420", 0.6),
    thing("-15 -1! -7 -9 0 -14 2 -19 6 -20 8 -18.4 13 -16.6! 7.6 -15.4 6.6 -10 2 -5 -6 -4", "384058 14121c", gloss=0.3),
    thing("-12 -4! -4 -11 2 -12.5 2 -8 -4 -5.4", "303850 14121c", drop=0.5),
    dot(5.6, -17.6, 0.6, "f0e0b0"),
]


def owl(c: str, face: str = "f0dcb8") -> Steps:
    """30 high."""
    body = twin("0 -27 5 -27.5 8.5 -31! 9 -23 8.6 -18 10 -11 7 -2 0 1")
    return [
        thing(
            body,
            c,
            drop=0.6,
            on=[tint(0, -8, 7, face, 0.9), flat(oval(0, -8, 7, 9), face, pattern=("scales", c[-6:], 2), a=0.6)],
        ),
        fur(body, 1.8, 250, (0, -30)),
        mirrored(
            [
                thing("8 -18 11 -11 9.6 -2 6 4! 6 -8", darker(c, 0.2), pattern=("scales", face, 2.2, 0.4), drop=0.5),
                thing(oval(3.9, -21, 4.2, 4.4), face, vol=0.3, drop=0.4),
                flat(oval(3.7, -21, 2.4), "f8a818"),
                dot(3.6, -21, 1.4, "100c10"),
                line("0 -21 2.6 -24 8 -25.6", darker(c, 0.45), (0.6, 1.3, 0.3)),
                line("3 -1 2 2;3.6 -1 4 2", "d8a848", 0.9),
            ]
        ),
        thing("0 -21! 1.1 -19 0 -16! -1.1 -19", "483828", drop=0.4),
    ]


def cat(c: str, eyes: str = "d8e048") -> Steps:
    """Sitting, 30 high."""
    body = blob("-5 -20 4 -20 6 -12 9 -5 8 0! -6 0! -7 -10")
    skull = twin("0 -27 3 -26.6 6.4 -31! 6.8 -24 7 -20.5 4 -17.4 0 -16.4")
    return [
        line("7 -1 13 -3 14 -10 11 -15 13 -19", c, (2.8, 2)),
        thing(body, c, drop=0.5, on=line("-1.6 -9 -1.4 0;3 -8 2.6 0", darker(c, 0.5), 0.4)),
        fur(body, 1.8, 160, (0, -30)),
        thing(skull, c, drop=0.6),
        mirrored(
            [
                flat(leaf(1.2, -21.8, 4.2, -18, 0.27), eyes),
                flat(oval(3.1, -22.5, 0.4, 1.1), "080808"),
                flat("4.2 -26! 5.9 -29! 6 -25!", "b87078"),
                line("2 -19.4 9 -20.4;2 -19 9 -18.2;0 -19.6 .8 -18.4 1.8 -18.6", "d8d0c8", 0.14),
            ]
        ),
        flat(poly("-.9 -20.4 .9 -20.4 0 -19.3"), "d88890"),
    ]


def rabbit(c: str, eye: str = "201014") -> Steps:
    """Sitting up and facing left, 28 high."""
    body = blob("-4 -12 3 -12 8 -6 8 0! -5 0! -5.6 -6")
    return [
        thing(oval(8.5, -2, 2.4), "fff8f0"),
        thing(body, c, drop=0.5),
        fur(body, 1.6, 140, (-3, -16)),
        [
            thing(leaf(x, -16, 13, turn, 0.17), c, on=flat(leaf(x, -18, 10, turn, 0.09), "e89898"))
            for x, turn in ((-3.4, -98), (-1, -68))
        ],
        thing("-8.6 -13 -5.6 -17.6 -1 -18.4 2 -14.6 0 -10.6 -6 -10.4", c, drop=0.5),
        dot(-4, -14.8, 0.9, eye),
        dot(-8.3, -13, 0.6, "d87880"),
        thing([oval(-5, -1, 2.6, 1.3), oval(-5.4, -6.5, 2, 1.2, 30)], lighter(c, 0.2), drop=0.4),
    ]


def moth(c: str, spot: str = "503828") -> Steps:
    """From above, 16 across."""
    marks = [edge(oval(0, 0, 7.4, 9), spot, 0.5), flat(oval(5, -2.4, 1.2), spot), flat(oval(5, -2.4, 0.5), "fff8e0")]
    wings = [
        thing("0 0 5 1 5.4 4.6 2.4 6.4", darker(c, 0.12), vol=0.3, drop=0.3),
        thing("0 -1 4 -4.6 9 -5! 7 .6 3 1.4", c, vol=0.3, on=marks, drop=0.3),
    ]
    return [mirrored([wings, line("0 -2.6 1 -5 2.4 -6", c, 0.3)]), line("0 -2.4 0 4", blend(c, spot), (1.8, 1))]


def snake(p: str, c: str, w: float = 3.4, heading: float = 0) -> Steps:
    """Its head is at the last point."""
    x, y = points(p)[-1].tolist()
    face = [
        line("3 .3 6 .4 7.4 -.4;6 .4 7.4 1.2", "d82838", 0.3),
        thing("-2 -1.4 1 -2 4.4 0 1 1.9 -2 1.4", c, gloss=0.4),
        dot(1.6, -0.7, 0.55, "181008"),
    ]
    return [
        line(
            p, c, (0.6, w, w, w, w * 0.7), pattern=("diamonds", darker(c[-6:], 0.6), w * 0.8, 0.6), gloss=0.4, drop=0.6
        ),
        group(face, x, y, w / 3, heading),
    ]


def horse_head(c: str, mane: str, blaze: bool = True) -> Steps:
    """Looking left, with its eye at 0, 0 and its neck running down to the right."""
    skull = blob("4 -12 -3 -9 -8 1 -15 17 -19 25 -17 31 -10 33 -6 29 -1 21 9 16 14 6 12 -7")
    marks = [
        tint(-14, 29, 8, darker(c, 0.6)[:6], 0.9),
        stain(limb("-5 -6 -11 8 -18 24", (4.5, 2, 3.4)), "fff4e4", 0.95 * blaze, 0.3),
    ]
    return [
        thing("6 -11 22 -8 38 8 50 40 50 80! 8 80! 12 45 6 16", c, gloss=0.2, drop=0.5),
        strands("6 -12 22 -10 38 6 48 34", "8 -8 18 0 26 16 30 36", mane, 150, 0.6),
        thing(leaf(2, -9, 12, -100), darker(c, 0.2)),
        thing(skull, c, gloss=0.25, drop=0.7, on=[marks, shade(limb("1 5 -1 13 5 18", (1, 2, 1)), 0.5)]),
        thing(leaf(8, -7, 14, -78), c, drop=0.4, on=flat(leaf(8.3, -9, 10, -78, 0.12), darker(c, 0.6))),
        strands("4 -12 -3 -10 -8 -2", "7 -10 2 -7 -2 -3", mane, 50, 0.5),
        flat([oval(-14.5, 25, 1.3, 2.2, 25), leaf(-3, 2, 6.6, -22, 0.3)], "180c0c"),
        dot(0, 0.7, 1.5, "382014"),
        line("-15 31.4 -11 30 -8 26.6", "180c0c", 0.45),
        line("-14.6 16 -8 19 -3.4 24;-7 20 3 8 11 -6;-4 -7 4 -5 10 -4", "38201c", 1.3, drop=0.5),
        edge(oval(-7, 20.5, 1.9), "f0c860", 0.7),
    ]
