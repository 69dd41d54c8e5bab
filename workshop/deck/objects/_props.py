"""Things that objects and locations share. Each has its foot, or else its middle, at the origin."""

from workshop.painter.kit import *

GOLD, BRASS, SILVER, IRON = "f8d868 d09830", "e0b458 a87030", "f0f0f4 a8b0c4", "6c7078 383844"
IVORY, PAPER = "fff4dc d8c4a0", "f8ecc8 e0c898"
HEART = twin("0 -.45! .5 -.95 1 -.45 .6 .35 0 1")
SPADE = HEART.at(0, -0.1, 1, 180) + poly("0 .2 .4 1.2 -.4 1.2")


def candle(h: float = 14, c: str = IVORY) -> Steps:
    drips = limb([-1.5, -h + 0.4, -1.7, -h * 0.55], (0.7, 1.1)) + limb([1.1, -h + 0.4, 1.3, -h * 0.74], (0.8, 1))
    return [
        thing(box(-1.8, -h, 3.6, h, 0.5), c, vol=0.6),
        thing(drips + oval(0, -h + 0.2, 2, 0.7), lighter(c, 0.6), vol=0.5, drop=0.2),
        flame(0, -h - 0.5, 6),
        line([0, -h, 0.1, -h - 1.3], "301818"),
    ]


def chamberstick() -> Steps:
    dish = oval(0, -1, 6, 1.5) + box(-2.3, -4.4, 4.6, 3, 0.6) + ring(6, -3, 1.8, w=0.7)
    return [shadow(0, 0, 7), group(candle(10), 0, -3), thing(dish, BRASS, metal=0.7)]


def apple(c: str = "f05030 a81828") -> Steps:
    return [
        thing(twin("0 -8.6! 2.8 -9.8 5.2 -6.6 4.4 -2 2 0 0 -.4"), c, gloss=0.6, on=tint(-1, -9, 3, "f8d050", 0.6)),
        line("0 -8.4 .2 -10.4 1 -11.6", "482818", 0.5),
        thing(leaf(0.4, -10.2, 4.4, -20), "88b040 386828"),
    ]


def coin(c: str = GOLD) -> Steps:
    stamp = [flat(ring(0, 0, 3.1, w=0.3) + star(0, 0, 2.1), darker(c, 0.35))]
    return [
        thing(oval(0, 0.8, 4), darker(c, 0.45), vol=0, drop=0.6),
        thing(oval(0, 0, 4), c, bevel=0.5, gloss=0.6, on=stamp),
    ]


def playing_card(red: bool = True, pips: str = "0 0 3") -> Steps:
    suit, ink = (HEART, "c82030") if red else (SPADE, "1c1828")
    marks = [suit.at(*map(float, place.split())) for place in f"{pips};-4.4 -6.8 .9;4.4 6.8 .9 180".split(";")]
    return thing(box(-6, -8.6, 12, 17.2, 1), "fffaec e8dcc4", vol=0.15, drop=0.6, on=flat(marks, ink))


def toadstool(c: str = "f05030 a81c24") -> Steps:
    return [
        line("0 -1 .8 -6 0 -11", IVORY, (3.6, 2.2, 2)),
        flat(oval(0, -10, 7.2, 1.6), "b89878"),
        thing(twin("0 -16.4 4.6 -15 7.8 -10.2! 0 -10.4"), c, gloss=0.3, pattern=("dots", "fff4e0", 2.6, 1)),
    ]


def scallop(c: str = "fff0e0 f0a090") -> Steps:
    ribs = [
        group(thing(limb("0 -1 0 -10", (0.8, 3)), c, vol=0.6), turn=turn) for turn in (-57, 57, -38, 38, -19, 19, 0)
    ]
    return [thing(box(-3.4, -2.6, 6.8, 3, 0.6), darker(c, 0.1), drop=0.5), ribs]


def skull(c: str = IVORY) -> Steps:
    hollows = [
        mirrored(flat("1 -8.6 3.6 -9.6 5.2 -7.8 4 -5.8 1.6 -6.2", "241820")),
        flat(poly("0 -6 1.1 -3.6 -1.1 -3.6"), "241820"),
        line("-2 -2 -2 0;-.7 -2 -.7 0;.7 -2 .7 0;2 -2 2 0;1 -16 2 -13.6 1 -12.4 2 -11", "584438", 0.22, smooth=False),
    ]
    return thing(twin("0 -16 5 -14.4 6.8 -10 6 -6 6 -4.4 3.6 -3.2 3 0! 0 0"), c, on=hollows, drop=0.4)


def bone() -> Steps:
    return thing(
        [limb("-8 0 8 0", (2.4, 1.6, 2.4)), *[oval(x, y, 1.6) for x in (-8.6, 8.6) for y in (-1.1, 1.1)]],
        IVORY,
        drop=0.6,
    )


def feather(c: str = "fffaf0 c8c0d0") -> Steps:
    """40 long, upright from its nib."""
    barbs = ";".join(
        f"{y * y / 330} {-y} {y * y / 330 + side * 6} {-y - 6}" for y in range(8, 38, 2) for side in (-1, 1)
    )
    vane = blob(".2 -8! -3 -14 -3.4 -21! -1 -20! -3 -24 -.6 -33 5 -41! 7 -32 6.4 -25! 3.6 -23! 6 -22 4 -14")
    return [
        thing(vane, c, vol=0.4, drop=0.4, on=line(barbs, darker(c, 0.3), 0.14)),
        line("0 0 .3 -10 1.6 -23 4.6 -38", IVORY, (0.3, 0.8, 0.5, 0.1)),
    ]


def bottle(c: str = "48a060 184830") -> Steps:
    body = twin("0 -20 1.2 -20! 1.2 -15 3.2 -12 3.3 -9 3.3 0! 0 0")
    return [thing(body, c, gloss=0.9, on=[flat(box(-4, -8.6, 8, 5), PAPER), flat(box(-2, -21, 4, 3.4), "b02830")])]


def teacup(ink: str = "3058a8") -> Steps:
    return [
        shadow(1, 0, 10),
        thing(oval(0, -1, 9, 2.1), "fffaf0 c8c8d8", vol=0.4),
        thing(ring(6.4, -6, 2.2, w=0.9), "fff4e4"),
        thing(
            twin("0 -9 6 -9! 5.2 -4.4 2.6 -1.6 2.6 -1! 0 -.8"), "fffaf0", gloss=0.4, drop=0.4, pattern=("sprig", ink, 3)
        ),
        flat(oval(0, -9, 6, 1.5), "783818 b06828"),
        edge(oval(0, -9, 6, 1.5), GOLD, 0.45),
    ]


def drum(rx: float, h: float) -> Shape:
    """An upright cylinder, seen a little from above."""
    return oval(0, 0, rx, rx * 0.24) + box(-rx, -h, 2 * rx, h) + oval(0, -h, rx, rx * 0.24)


def tier(rx: float, h: float, c: str, icing: str) -> Steps:
    rim = arc(0, -h, rx * 0.93, rx * 0.22, 5, 175)[::6].tolist()
    drips = [limb([x, y, x, y + h * (0.15 + i * 7 % 5 * 0.08)], (rx * 0.2, rx * 0.1)) for i, (x, y) in enumerate(rim)]
    return [
        thing(drum(rx, h), c, vol=0.6, drop=0.5),
        thing([oval(0, -h, rx * 1.02, rx * 0.25), *drips], icing, bevel=rx / 22, gloss=0.6, drop=0.35),
    ]


def cake(c: str = "fff0d8 e8c8a0", icing: str = "f890a8 e05878") -> Steps:
    return [
        thing(oval(0, 0, 13, 3.2), SILVER, vol=0.3, drop=0.6),
        group(tier(10, 7, c, icing), 0, -1),
        group(tier(6.6, 6, c, icing), 0, -8.4),
        [dot(x, y, 1.2, "c81830") for x, y in ((-3.4, -15.2), (3.4, -15.2), (0, -14.8))],
    ]


def key(c: str = GOLD) -> Steps:
    """Lying, 24 long."""
    bow = ring(-9.6, 0, 2.2, w=1.2) + ring(-6.6, -2.4, 1.9, w=1.1) + ring(-6.6, 2.4, 1.9, w=1.1)
    return thing(
        [
            bow,
            box(-5.6, -0.8, 17.6, 1.6, 0.7),
            box(-3.4, -1.5, 1.2, 3),
            poly("6 0 11 0 11 5 9.4 5 9.4 3 7.8 3 7.8 5 6 5"),
        ],
        c,
        metal=0.6,
        drop=0.7,
    )


def gear(x: float, y: float, r: float, c: str = BRASS, teeth: int = 16) -> Steps:
    spokes = [box(-r * 0.07, -r * 0.7, r * 0.14, r * 1.4).at(x, y, 1, x + turn) for turn in (0, 60, 120)]
    body = [cog(x, y, r, teeth, 2.4 / teeth) - oval(x, y, r * 0.64), *spokes, oval(x, y, r * 0.22)]
    return [thing(body, c, bevel=r / 26, metal=0.5, drop=0.8), dot(x, y, r * 0.1, darker(c, 0.4))]


def wheel(c: str = "a86c38 684020", tyre: str = IRON) -> Steps:
    spokes = [box(-0.35, -9, 0.7, 18).at(turn=turn) for turn in range(10, 190, 30)]
    return [
        thing([ring(0, 0, 9, w=1.6), *spokes], c, drop=0.6),
        edge(oval(0, 0, 10), tyre, 0.6),
        dot(0, 0, 1.9, c),
        dot(0, 0, 0.8, tyre),
    ]


def dial(c: str = IVORY, ink: str = "281c20") -> Steps:
    """A clock's face, 10 in radius."""
    strokes = {"I": [(0, 0)], "V": [(-0.3, 0), (0.3, 0)], "X": [(-0.3, 0.3), (0.3, -0.3)]}

    def numeral(letters: str) -> str:
        middles = [(index - (len(letters) - 1) / 2) * 0.62 for index in range(len(letters))]
        pairs = zip(middles, letters, strict=True)
        return ";".join(f"{x + top} -8.4 {x + foot} -6.5" for x, letter in pairs for top, foot in strokes[letter])

    hours = ("XII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI")
    return [
        thing(oval(0, 0, 10), c, vol=0.2),
        edge([oval(0, 0, 9.1), oval(0, 0, 5.8)], ink, 0.16),
        [group(line(numeral(letters), ink, 0.24, smooth=False), turn=hour * 30) for hour, letters in enumerate(hours)],
        flat([leaf(0, 0, 8, -118, 0.05), leaf(0, 0, 5.6, -12, 0.1), oval(0, 0, 0.7)], ink),
    ]


def chart(w: float, h: float) -> Steps:
    """A sea chart, from its top left corner."""
    land = blob(
        "-5 -5 38 -5 33 10 22 13 27 24 17 30 20 44 8 50 -5 46;62 60 74 52 82 58 92 48 106 54 106 106 52 106 58 88 68 82 66 72;62 14 72 10 78 18 70 26 64 23;16 72 26 68 30 78 20 86"
    )
    rose = [
        flat(star(0, 0, 7, 4, 0.22, 45), "785030"),
        flat(star(0, 0, 11, 4, 0.18), "a82828"),
        edge(oval(0, 0, 7.4), "584028", 0.3),
    ]
    drawn = [
        edge(land.at(0, 0, w / 100, 0, h / w), "5c9898", w / 24, vol=0, rim=0, a=0.45),
        flat(land.at(0, 0, w / 100, 0, h / w), "d8b068 b8a858", pattern=("waves", "785030", w / 18, 0.45)),
        edge(land.at(0, 0, w / 100, 0, h / w), "584028", w / 200),
        group(rose, w * 0.84, h * 0.33, min(w, h) / 90),
        along(
            flat(oval(0, 0, w / 130), "b02020"),
            [w * 0.28, h * 0.3, w * 0.46, h * 0.42, w * 0.4, h * 0.66, w * 0.6, h * 0.78],
            14,
        ),
    ]
    return thing(box(0, 0, w, h), "e8e0b8 c8d0b0", vol=0.2, drop=0.7, pattern=("tiles", "887848", w / 7, 0.3), on=drawn)


def envelope() -> Steps:
    return [
        thing(box(-9, -6, 18, 12), PAPER, vol=0.2, drop=0.6),
        line("-9 -6 0 1.4 9 -6;-9 6 -2.6 -.6;9 6 2.6 -.6", "987850", 0.3, smooth=False),
        dot(0, 1, 1.9, "b81c28"),
    ]


def anchor(c: str = IRON, rust: float = 0.5) -> Steps:
    """From its crown, 40 high."""
    arms = limb("-14 -12 -10 -4.6 0 -1.4 10 -4.6 14 -12", (1.6, 3.4, 1.6)) + poly(
        "-16 -17 -9.6 -11.4 -16.6 -8.4;16 -17 9.6 -11.4 16.6 -8.4;-3 -1 3 -1 0 2.6"
    )
    pattern = ("rust", "c06028", 3, rust)
    return [
        thing(ring(0, -37, 3.1, w=1.3), c, pattern=pattern),
        thing(arms + limb("0 -33 0 -2", (2.4, 3.3)), c, pattern=pattern, drop=0.5, gloss=0.2),
        thing(
            [limb("-9 -29 9 -29", (1.5, 2.5, 1.5)), oval(-9.6, -29, 1.5), oval(9.6, -29, 1.5)],
            c,
            pattern=pattern,
            drop=0.6,
        ),
    ]


def lamp(c: str = "403838 201c24") -> Steps:
    """A lit lantern, hanging from the origin."""
    panes = poly("-4.4 7 4.4 7 3.2 17 -3.2 17")
    return [
        flat(panes, "ffc858 fff0b0 ffb040"),
        flame(0, 15.6, 6),
        thing([ring(0, 1.4, 1.4, w=0.6), poly("-1 2.6 1 2.6 5.6 7.2 -5.6 7.2"), box(-3.9, 16.8, 7.8, 1.5)], c),
        line("-4.4 7 -3.2 17;4.4 7 3.2 17;-1.8 7 -1.3 17;1.8 7 1.3 17", c, 0.5),
        glow(0, 12, 16, "ffb050", 0.5),
    ]


def mask(c: str = GOLD) -> Steps:
    holes = [leaf(side * 1.6, 0.2, 5.4, 270 + side * 78, 0.24) for side in (-1, 1)]
    face = twin("0 -2.4 5 -4 10.6 -5! 9 1 5 3.8 0 2") - holes[0] - holes[1]
    return [line("-9 -1 -13 3 -11 7 -15 10;9 -1 13 2 12 6 16 8", "b02038", 0.6), thing(face, c, gloss=0.5, drop=0.7)]


def balloon(c: str = "f04848 b81830", string: float = 24) -> Steps:
    """From its knot."""
    return [
        line([0, 0, 1, string * 0.3, -1, string * 0.65, 0.6, string], "f0e8d8", 0.2),
        thing(twin("0 -15 4.6 -13 6 -8 3.6 -2.6 .5 -.4! 1 .8! 0 .8"), c, gloss=0.9),
    ]


def top_hat(c: str = "383444 18141e", band: str = "b02030") -> Steps:
    crown = twin("0 -14.6 6.6 -13.6! 5.6 -7 5.8 -1.6! 0 -.4")
    return [
        thing("-10.6 -3 -6 -3 6 -3 10.6 -3 8 .4 0 1.6 -8 .4", c, drop=0.6),
        thing(crown, c, gloss=0.3, on=line("-7 -4 0 -2.4 7 -4", band, 2.6, vol=0)),
        flat(oval(0, -13.7, 6.5, 1.2), lighter(c, 0.15)),
    ]


def crown() -> Steps:
    tips = ((-10, -12), (-5.2, -12.4), (0, -14), (5.2, -12.4), (10, -12))
    body = poly("-8 0 -10 -12 -6.4 -6 -5.2 -12.4 -2.4 -6 0 -14 2.4 -6 5.2 -12.4 6.4 -6 10 -12 8 0")
    return [
        thing(body, GOLD, metal=0.5, drop=0.5),
        line("-8 -.8 0 .2 8 -.8", GOLD, 2.6, metal=0.6, drop=0.4),
        [dot(x, y, 1, "fff4e4") for x, y in tips],
        [dot(x, -2.8, 1.05, c) for x, c in ((-5, "2878a8"), (0, "c81830"), (5, "2878a8"))],
    ]


def notes(c: str = "201820") -> Steps:
    return flat(
        [
            oval(-2.6, 0, 1.5, 1.1, -20),
            oval(2.6, -1, 1.5, 1.1, -20),
            poly("-1.6 0 -1.6 -7 4 -8 4 -1 3.5 -1 3.5 -6.4 -1.1 -5.6 -1.1 0"),
        ],
        c,
    )


def score() -> Steps:
    staves = ";".join(f"-8 {top + i * 0.7} 8 {top + i * 0.7}" for top in (-8, -1.6, 5) for i in range(5))
    tune = [group(notes(), x, y + x * 7 % 3 * 0.5, 0.45) for y in (-6, 0.4, 7) for x in (-5, 0, 5)]
    return thing(box(-9.6, -12, 19.2, 24), PAPER, vol=0.2, drop=0.6, on=[line(staves, "685040", 0.12), tune])


def eye(iris: str = "58a890 285848") -> Steps:
    white = blob("-10 1! -4 -4.4 3 -4.8 10 0! 4 4 -3 4.4")
    ball = [
        flat(oval(0, -0.4, 4.4), "182020"),
        flat(oval(0, -0.4, 3.9), iris),
        around(line("0 2 0 3.6", lighter(iris, 0.5), 0.15), 0, -0.4, 16),
        flat(oval(0, -0.4, 1.8), "0c080c"),
        shade(box(-10, -7, 20, 4), 0.7),
    ]
    return [
        thing(white, "fff8f0", vol=0.5, rim=0, on=ball),
        flat(oval(-1.4, -1.6, 0.8), "ffffff"),
        line("-10 1 -4 -4.4 3 -4.8 10 0 12 -.6", "201018", (0.3, 1.1, 1.1, 0.2), vol=0),
        line("-3 -4.6 -3.4 -7;0 -5 .4 -7.6;3 -4.8 4.2 -7.2;6 -3.4 7.8 -5.4;8.4 -1.6 10.6 -3.2", "201018", (0.5, 0.1)),
        line("-9 -2.4 -3 -7.4 4 -7.8 10 -3.6;-8 3.6 -2 6 5 5.2", "784850", 0.25, a=0.6),
    ]


def glove(c: str = "fffaf0 d8d0d0") -> Steps:
    """Lying flat, with its fingers up and its wrist at the origin."""
    fingers = limb(
        "-3 -9 -4.6 -14 -5.2 -18;-.8 -10 -1.4 -16 -1.4 -20.6;1.4 -10 2 -15 2.4 -19.4;3.2 -9 4.8 -13 5.8 -16;-3 -4 -6.6 -7 -8.6 -10.4",
        (2.6, 2.2, 1.8),
    )
    palm = twin("0 -11 4.4 -10 4.2 -4 3.2 0 4.6 5! 0 5.4")
    return thing(
        fingers + palm, c, drop=0.7, on=line("-2 -9 -1.4 -4;0 -9.4 0 -4;2 -9 1.4 -4;-4 .6 4 .6", darker(c), 0.2)
    )


def book(c: str, w: float = 16) -> Steps:
    """Lying, with its spine towards us."""
    bands = flat(
        [box(x - 0.3, -4, 0.6, 4) for x in (-w * 0.38, -w * 0.28, w * 0.28, w * 0.38)] + [box(-2, -2.6, 4, 1.4)], GOLD
    )
    return thing(box(-w / 2, -3.8, w, 3.8, 0.7), c, vol=0.6, drop=0.5, on=bands)


def bell(c: str = BRASS) -> Steps:
    """Hanging from the origin, 20 high."""
    body = twin("0 0 3.4 .8 5.4 4 6.2 11 8 15.6 10.4 18.4! 0 19.6")
    return [
        dot(1.4, 20.4, 1.9, darker(c, 0.4)),
        thing(
            body,
            c,
            metal=0.7,
            drop=0.4,
            on=line("-6 5 0 6 6 5;-9 14.4 0 16 9 14.4;-10 16 0 17.6 10 16", darker(c, 0.5), 0.25),
        ),
    ]


def scissors(c: str = SILVER, handles: str = GOLD) -> Steps:
    """Open, from the pivot, pointing right."""
    half = [
        thing("-3 -1.2! 6 -1.6 16 .2! -3 1.2!", c, metal=0.5, drop=0.6),
        thing(ring(-10, 0.6, 3, 2.2, 1.1) + limb("-7 0 -2 0", 1.4), handles, metal=0.5, drop=0.6),
    ]
    return [group(half, turn=18, squash=-1), group(half, turn=-18), dot(0, 0, 0.7, handles)]


def spool(c: str) -> Steps:
    return [
        thing(oval(0, -0.8, 4.4, 1.4), "d8a868"),
        thing(box(-3.2, -9, 6.4, 8.2, 1), c, pattern=("bands", darker(c), 0.7, 0.5)),
        thing(oval(0, -9.2, 4.4, 1.4), "e8c088", vol=0.3),
        flat(oval(0, -9.3, 0.9, 0.35), "402818"),
    ]


def umbrella(c: str = "e83838 981828", ink: str = "") -> Steps:
    """Open, from the foot of its handle, 40 high."""
    edges = (-22, -15, -5.4, 5.4, 15, 22)
    panels = []
    for index in (0, 4, 1, 3, 2):
        a, b = edges[index : index + 2]
        ya, yb = -19 - a * a / 130, -19 - b * b / 130
        panel = f"0 -37! {b * 0.68} {-33 - abs(b) / 40} {b} {yb}! {(a + b) / 2} {(ya + yb) / 2 - 1.6} {a} {ya}! {a * 0.68} {-33 - abs(a) / 40}"
        panels.append(thing(panel, ink if ink and index % 2 else c, vol=0.55, gloss=0.25))
    return [
        line("0 -40 0 -3", "484048", 0.7),
        line("0 -7 0 -2 -2 .4 -4.4 -1 -4.6 -3", "a86830", 1.5, gloss=0.5),
        panels,
    ]


def cage(c: str = GOLD) -> Steps:
    """30 high."""
    bars = ";".join(f"0 -26 {x * 0.7} -23.4 {x} -16 {x} -1" for x in (-9, -6.8, -3.6, 0, 3.6, 6.8, 9))
    return [
        line(bars + ";-9 -16 0 -15 9 -16", c, 0.5),
        thing([box(-10, -2.4, 20, 2.4, 0.8), ring(0, -28, 1.8, w=0.6)], c, metal=0.5),
    ]


def bust(c: str = "f4f0e4 c8c4c0") -> Steps:
    """A marble head in profile, 66 high."""
    head = "-2 -65 8 -63 13 -57 14.2 -51.4 13.8 -49.4! 18 -42.4! 14.6 -41! 15.4 -38.6! 13.6 -37.6! 14.8 -36.2! 13.2 -34.6 13.4 -31.4 10 -30 4 -31.6! 3.6 -26 6 -21 -11 -21 -9 -29 -10 -37 -15 -46 -14 -58"
    hollow = darker(c, 0.45)
    modelling = [
        shade("-4 -41 3 -32 8 -30 3 -27 -3 -31", 0.5, 0.9),
        shade(oval(10.6, -48.4, 3.4, 2), 0.5, 0.7),
        shade(oval(6, -38.4, 3.4, 2, 40), 0.2),
        shine(oval(7, -43, 3, 2), 0.5),
    ]
    curl = [thing(oval(0, 0, 3), c, drop=0.4), line(spiral(0, 0, 2.2, 1.4), hollow, 0.25)]
    toga = line(
        "-20 -22 -8 -14 6 -12 18 -18;-20 -17 -8 -10 6 -8.6 17 -14;-14 -25 -5 -18.6 6 -16.6 14 -22",
        hollow,
        (0.1, 0.9, 0.1),
        vol=0,
        a=0.7,
    )
    return [
        thing(twin("0 -10 7 -10 5 -5.6 10 -3! 10.6 0! 0 .4"), c),
        thing(head, c, vol=0.6, pattern=("marble", "8890a0", 14, 0.3), on=modelling),
        thing("-9 -27! -2 -22.4 5 -24! 16 -22 21 -15! 12 -8 -12 -8 -23 -15! -19 -23", c, drop=0.5, on=toga),
        thing("8.4 -47.6! 11 -48.9 12.9 -47.8! 11.8 -46.5", lighter(c), vol=0.4),
        line(
            "7.8 -47.6 11 -49 13.2 -47.9;7 -50.6 11 -51.8 14 -51;13.6 -37.6 11 -37;15 -42 13.4 -42 13.2 -43.4",
            hollow,
            0.35,
        ),
        copies(
            curl,
            "-10 -38 .9;-13 -43;-14.6 -49 1 40;-14 -55 1 90;-10 -60;-8 -44 1 200;-9 -50 1 120;-8 -55;-4 -62;-3.6 -52 1 60;-2 -57 1 170;3 -62;9 -60 .9;3 -55.6 1 30;1 -50.6 .8",
        ),
        thing(oval(-2.6, -44.6, 2, 3.4, -10), c, drop=0.5, on=line("-1.6 -46.4 -3.4 -46 -2.6 -42.8", hollow, 0.4)),
    ]
