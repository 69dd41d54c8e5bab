from workshop.deck.visions._bestiary import goldfish
from workshop.deck.visions._keepsakes import bell, clock_face, umbrella
from workshop.painter.kit import *


def jelly(c: str, stripe: str) -> Steps:
    trails = [
        line(
            [x, -12, x * 1.1 + x % 3, -4, x * 0.8 - x % 5 * 0.6, 5, x * 0.9 + x % 4, 13, x * 0.6 - 3, 21 + x % 5 * 2],
            lighter(stripe, 0.3),
            (0.4, 0.05),
            a=0.6,
        )
        for x in range(-10, 11, 2)
    ]
    return [
        glow(0, -12, 22, stripe, 0.45),
        trails,
        thing(oval(0, -12.4, 11.6, 3.4), darker(c, 0.35), vol=0),
        line("0 -15 -11 -11.6;0 -15 -6 -9.6;0 -15 0 -9;0 -15 6 -9.6;0 -15 11 -11.6", stripe, 0.2),
        umbrella(c, stripe),
    ]


TOWER = [
    thing(poly("-15 0 -11 -70 11 -70 15 0"), "508898 183c54", bevel=1, pattern=("stone", "102c40", 4, 0.6)),
    thing(
        poly("-14 -69 -5 -80 0 -96 5 -80 14 -69"),
        "b86060 583850",
        bevel=0.5,
        pattern=("scales", "302038", 2.4),
        drop=0.6,
    ),
    inside(arch(0, -49, 15, 18), [fill("081c30"), group(bell(), 0, -66, 0.74, 10)], ("78b0b0", 1)),
    line("-13.4 -47 13.4 -47;-14.6 -20 14.6 -20", "78b0b0", 1.6, drop=0.6),
    glow(0, -34, 20, "fff0a0", 0.5),
    group(clock_face(), 0, -34, 1),
    flat(arch(0, -3, 6, 12), "ffd870"),
    vines(-14, 14, -20, 14, "58b080 286858", 7, 1.4),
]

CARD = Recipe(
    description="Striped umbrellas drift like jellyfish over a drowned town, where fish stream past a leaning clock tower and its bell.",
    sun=(70, -14),
    light="e8fff0",
    shade="184868",
    air="3098a8",
    steps=[
        sky("78d8c8 188898 0c4868 041830", 150),
        ripples(70, -2, 70, n=9),
        rays(0.4, 160),
        town("20 134 60 128 108 118", 8, "287890", "185878", 30, 0.3, 24, 0.2),
        mist(134, 12, 0.5, "187890"),
        copies(jelly("f8a0a0", "fff0d8"), "88 84 .5 10; 14 24 .6 -14; 52 100 .38 -6; 92 18 .45 16", fog=0.3),
        group(TOWER, 15, 152, 1.02, 7),
        town("44 156 76 152 108 146", 13, "184c68 205870", "0c2840 403850", 9, 0, 18, 0.4),
        group(jelly("f8b830 e88020", "fff4c0"), 76, 102, 1.15, -12),
        group(jelly("f05870 c83060", "ffe8d8"), 54, 56, 2.25, 15),
        flock("106 66 82 70 56 96 50 118 78 134", 60, 4.6, "e0fff8 a0e0e0", "fish", 7),
        copies(goldfish(), "48 134 -.62 10; 14 52 .5 -12"),
        fronds(96, 154, 40, "186860 082c38", -96, 4, 36),
        flock("30 70 26 40 32 2", 22, 3, "e0fff8", "bubble", 7),
        sparks(140, None, "c8fff0", 0.2),
    ],
)
