from workshop.deck.objects._props import GOLD, SILVER, chart, coin, envelope
from workshop.painter.kit import *

DAGGER = [
    thing(
        twin("0 -46 5.4 -46! 5.6 -28 3.6 -10 0 2"),
        SILVER,
        bevel=0.5,
        metal=0.4,
        on=[
            flat(box(0, -48, 8, 52), "8890a8 586078"),
            line("0 -44 0 -16", "404860", (1.2, 0.2), vol=0),
            stain(oval(0, 0, 6, 7), "900c18", 0.9),
        ],
    ),
    thing(limb("0 -49 0 -66", (5, 6.4, 4.6)), "701820", gloss=0.4, pattern=("net", "f0c050", 3)),
    thing(
        [
            limb("-15 -43 -11 -47.6 0 -47.6 11 -47.6 15 -43", (2, 3, 5, 3, 2)),
            oval(-15, -42.4, 2.4),
            oval(15, -42.4, 2.4),
            oval(0, -47, 5, 4.6),
            oval(0, -70, 5),
        ],
        GOLD,
        metal=0.8,
        drop=0.5,
    ),
    dot(0, -47, 2.9, "e01030"),
    dot(0, -70, 3, "18a868"),
    dot(-15, -42.4, 1.2, "e01030"),
    dot(15, -42.4, 1.2, "e01030"),
]

CARD = Recipe(
    description="A jewelled dagger pins a sealed letter to a sea chart on a blood-red table, among gold coins.",
    sun=(10, 0),
    light="ffe4b8",
    shade="481420",
    air="a05040",
    steps=[
        fill("601420 80202c", ("wood", "300810", 5, 0.5)),
        plane("2 40 78 30 102 84 10 104", 90, 70, chart(90, 70), clip=False),
        group(envelope(), 40, 77, 2.3, -10, 0.75),
        shade(poly("33 75 82 56 86 62") + limb("80 50 90 68;84 59 100 53", 4), 0.6, 0.9),
        group(DAGGER, 33, 75, 0.95, 26),
        line("30 75.4 36 76.4", "401818", 0.6),
        [
            group(coin(), x, y, 1.35, 0, 0.7)
            for x, y in ((76, 82), (84, 76), (84, 74), (84, 72), (70, 90), (14, 30), (23, 22), (86, 22))
        ],
        gloom(46, 52, 68, 0.7),
        lighting("c0b0b0", (46, 54, 46, "686040")),
    ],
)
