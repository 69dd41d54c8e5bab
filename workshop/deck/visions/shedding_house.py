from workshop.deck.visions._furnishing import panel_door
from workshop.deck.visions._keepsakes import GOLD
from workshop.deck.visions._wildlife import snake_head
from workshop.painter.kit import *

PAPER = ("stripes", "186048", 6, 0.95)
SKIN = "46 80 66 86 82 102 68 116 36 118 20 128 30 140 56 140 68 133"
PANES = [
    [
        thing(box(x, y, 7, 11), "203028 586848", bevel=0.3),
        edge(box(x, y, 7, 11), "fff8e0", 0.8),
        line([x + 3.5, y, x + 3.5, y + 11], "fff8e0", 0.4),
    ]
    for x in (4, 18.5, 33)
    for y in (5, 22)
]
FRONT = [
    fill("f8b8a0 d07870", ("scales", "a04848", 3, 0.5)),
    PANES,
    group(panel_door("c82020 701018"), 22, 58, 0.52),
    thing(box(4, 40, 7, 11) + box(33, 40, 7, 11), "f8e070"),
]
SIDE = [fill("d8d098 989860", PAPER), flat([box(x, y, 6, 10) for x in (5, 19) for y in (6, 24)], "182018")]
HOOPS = along(flat(box(-1.3, -11, 2.6, 22), "186048"), SKIN, 30, follow=True)
GLASS = [
    sky("d8f0f0 88b0b0", -6, -38),
    group(snake_head("f8b8a0 d07870"), 10, -16, -1.1, 30),
    shine(poly("-10 -20 6 -40 10 -36 -10 -12"), 0.5, 0.3),
]

CARD = Recipe(
    description="A raw pink manor standing on roots peels off its green striped wallpaper, which coils away as a huge snake and meets its pink reflection in a mirror.",
    sun=(30, 0),
    light="fffac8",
    shade="484828",
    air="d8d890",
    steps=[
        sky("788848 d0d078 f8f0b0", 76),
        clouds("60 22 84 14 108 24", 8, "f8f8c8 989858", a=0.7),
        hills(70, 5, "889058", 0.4, firs=24),
        hills(80, 2, "b0a050 706028 302810", depth=70),
        tree(92, 82, 14, "484020", levels=6, fog=0.2),
        meadow(90, 152, "a89848 484018", 600, 3),
        shadow(44, 96, 44, 8),
        [
            thing(limb(p, (6, 3.6, 2, 0.4)), "785030 302010", drop=0.7)
            for p in (
                "14 86 8 96 2 98 -4 106",
                "22 88 19 99 10 105 6 116",
                "32 90 34 100 26 106 24 114",
                "44 92 46 101 54 106 52 112",
                "54 92 60 100 68 102",
                "74 82 86 86 92 94 102 96",
            )
        ],
        thing(box(62, 12, 6, 20) + box(15, 15, 5, 18), "985840", pattern=("brick", "402018", 2, 0.6), bevel=0.4),
        plane("9 37 54 33 54 95 10 89", 44, 58, FRONT),
        plane("54 33 80 42 79 84 54 95", 30, 58, SIDE),
        thing(
            poly("5 38 15 21 52 15 55 35"), "485058 242830", bevel=0.5, pattern=("scales", "101418", 3, 0.6), drop=0.9
        ),
        thing(poly("52 15 73 25 84 44 55 35"), "283038", bevel=0.5, pattern=("scales", "101418", 3, 0.6)),
        thing(poly("24 35 31 15 39 34"), "f0b098", bevel=0.6, drop=0.7),
        dot(31, 28, 2.4, "283020"),
        thing(
            "54 35! 40 36! 44 46 41 58 45 70 42 82 56 94! 66 80 58 58", "fff8c8 e0d890", vol=0.5, pattern=PAPER, drop=1
        ),
        thing("40 36! 32 42 31 53 37 57! 37 48 45 47!", "fffce8 c8c090", drop=0.9),
        thing("9 38! 20 37! 13 48 6 60 1 56! 7 49", "fff8c8", pattern=PAPER, drop=0.8),
        shade(limb(SKIN, 15).at(2, 4), 0.8, 1.4),
        thing(
            limb(SKIN, (9, 17, 15, 13, 10, 8)),
            "fff8c8 e8e098",
            on=HOOPS,
            gloss=0.3,
            pattern=("scales", "606030", 2, 0.3),
        ),
        shadow(88, 143, 11),
        group(
            [
                line("-7 0 0 -7 7 0", GOLD, 1.6),
                inside(oval(0, -22, 10, 16), GLASS, (GOLD, 2)),
                flat(star(0, -40, 3.4, 6), GOLD),
            ],
            87,
            143,
            1.05,
            4,
        ),
        group(snake_head("a8c868 287050"), 64, 136, 1.5, -42),
        gloom(50, 82, 120, 0.3),
    ],
)
