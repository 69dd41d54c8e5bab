from workshop.deck.visions._keepsakes import clock_face, quill
from workshop.deck.visions._wildlife import snake_head
from workshop.painter.kit import *


def egg(x: float, y: float, size: float, turn: float, extra: Steps = ()) -> Step:
    panes = [
        group(
            [
                flat(arch(0, 0, 3, 4.8), "fff0a0 ffa838"),
                edge(arch(0, 0, 3, 4.8), "182830", 0.55),
                line("0 0 0 -4.6", "182830", 0.3),
            ],
            across,
            down,
        )
        for across, down in ((0, -11), (-6, -3), (0, -2), (6, -3), (-8, 6), (8, 6))
    ]
    shell = twin("0 -21 8 -16 13.6 -2 12 11 0 18")
    return group(
        [
            thing(shell, "b0e8d8 489098", pattern=("dots", "487070", 2.4, 0.35), gloss=0.3, drop=1),
            extra or panes,
            thing(arch(0, 14, 5.6, 9), "a84830", bevel=0.4, drop=0.5),
        ],
        x,
        y,
        size,
        turn,
    )


def twigs(r: float, start: int, end: int) -> Steps:
    return [
        strands(
            arc(50, 78, r, r * 0.9, at, at + 70),
            arc(50 + at % 7 - 3, 82, r + 11, r * 0.9 + 11, at + 12, at + 84),
            "e0b878 986838 402818",
            34,
            0.6,
            1,
        )
        for at in range(start, end, 24)
    ]


CARD = Recipe(
    description="Seen from above at dusk, blue eggs with lit windows, ladders and a clock make a town in a nest, round which a huge red snake is closing its coil.",
    sun=(44, 70),
    light="ffe0a8",
    shade="283048",
    air="486870",
    steps=[
        fill("203848 101c28"),
        foliage(box(-10, -10, 120, 170), "386058 102428", 7, 500),
        line("-10 150 30 110 110 20; 30 110 -10 60", "584030 281c18", (20, 12), pattern=("wood", "100808", 5), drop=1),
        thing(oval(50, 80, 45, 42), "583820 382010", drop=1),
        flat(oval(50, 78, 32, 29), "180c08"),
        twigs(29, 0, 360),
        glow(50, 80, 30, "ff9830", 0.7),
        egg(36, 60, 0.8, -14),
        egg(56, 54, 1.1, 5, group(clock_face(), 0, -5, 0.85)),
        egg(72, 76, 0.85, 18),
        egg(29, 84, 0.9, -16),
        egg(52, 88, 1, 3),
        ladder("72 108 61 80", 5, "482410"),
        ladder("40 76 47 56", 3.6, "482410"),
        twigs(33, 20, 110),
        figure(41, 110, 11, "f04838", "reach"),
        copies(quill(), "74 112 1.3 20; 30 118 1.2 -50"),
        line(
            "60 152 88 138 100 104 98 58 80 26 48 17 16 30 1 70 4 110 20 130 38 133",
            "e85030 b82820",
            (3, 9, 12, 13, 12, 9.6),
            pattern=("diamonds", "281010", 6, 0.8),
            gloss=0.35,
            drop=1,
        ),
        group(snake_head("f06038 b02820"), 37, 133, 2.1, -24),
        gloom(50, 82, 95, 0.45),
    ],
)
