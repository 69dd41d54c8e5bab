from workshop.deck.visions._bestiary import snake
from workshop.deck.visions._keepsakes import umbrella
from workshop.deck.visions._wildlife import bee, crow, eye, flying_crow
from workshop.painter.kit import *


def sunflower(x: float, y: float, size: float) -> Steps:
    """Its gaze follows the umbrella."""
    petals = [
        [leaf(0, 0, reach, turn + start, 0.15) for turn in range(0, 360, 24)] for reach, start in ((21, 12), (19, 0))
    ]
    head = [
        flat(petals[0], "e89008 c06004", drop=0.6),
        thing(petals[1], "fff048 ffb810", vol=0.3, drop=0.4),
        thing(oval(0, 0, 10.4), "683010 281004", pattern=("dots", "d89030", 1.4, 0.7)),
        group(eye("58a848 185030", 3 if x < 54 else -3), 0, 0, 0.9, 0, 1.2),
    ]
    stalk = [
        line("0 0 -2 22 1 54", "588020 183010", 2.6),
        thing([leaf(-1, 30, 19, -160, 0.35), leaf(0, 36, 19, -20, 0.35)], "689828 204818", vol=0.4),
    ]
    return group([stalk, group(head, 0, 0, 1, (54 - x) * 0.3 * (1 if y < 90 else -1))], x, y, size)


SPECK = [
    flat(star(0, 0, 10, 12, 0.6), "ffd820"),
    flat(oval(0, 0, 5), "482008"),
    flat(oval(0, 0, 3.8, 2.2), "fff8e0"),
    flat(oval(0, 0, 1.6), "101008"),
]
CROWD = (
    (30, 53, 0.34),
    (74, 52, 0.34),
    (43, 54, 0.3),
    (90, 56, 0.42),
    (4, 58, 0.42),
    (20, 62, 0.45),
    (78, 66, 0.5),
    (33, 71, 0.5),
    (95, 75, 0.6),
    (10, 79, 0.7),
    (84, 92, 0.75),
    (24, 98, 0.78),
    (0, 108, 0.7),
    (98, 112, 0.7),
    (80, 131, 1.25),
    (17, 133, 1.35),
)

CARD = Recipe(
    description="A crowded field of sunflowers, each with a staring eye, watches one small figure hiding under a blue umbrella, as a snake creeps up the path and bees and crows cross a hot sky.",
    sun=(66, 20),
    light="fff4b0",
    shade="583010",
    air="ffd060",
    steps=[
        sky("d85010 ffa020 fff0a0", 44),
        moon(66, 22, 10, "fffce0", 0),
        line(spiral(66, 22, 30, 4), "fff0a0", 0.5, a=0.4),
        hills(39, 2, "c08820 485010 142008", depth=50),
        flat("58 40! 60 40! 60 62 68 90 66 120 64 152! 34 152! 42 116 47 88 54 60", "fff0b0 e8b060 884818"),
        scatter(SPECK, 70, (-2, 39, 102, 50), (0.1, 0.32)),
        [sunflower(*place) for place in CROWD[:10]],
        shadow(52, 113, 11, 3),
        figure(55, 112, 28, "182038", "stoop", skirt=0.6),
        group(umbrella("3878e0 102878"), 59, 104, 1.45, -12),
        [sunflower(*place) for place in CROWD[10:]],
        group(flying_crow(), 22, 22, 1.35, 8),
        group(flying_crow(-0.7), 88, 14, -0.8),
        group(flying_crow(), 44, 9, 0.5),
        group(crow(), 88, 52, -0.8),
        snake("60 152 46 147 44 141 54 137 55 130 44 127 43 121 49 118", 4.4, "58c058 207838", "103018"),
        group(bee(), 56, 62, 1.2, -25, drop=0.7),
        group(bee(), 44, 32, -1.15, 10),
        gloom(54, 76, 110, 0.3),
    ],
)
