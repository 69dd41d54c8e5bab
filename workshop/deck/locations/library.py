from workshop.deck.locations._furniture import armchair, balustrade, rug, table, window
from workshop.deck.objects._animals import owl
from workshop.deck.objects._props import BRASS, book, candle, chamberstick, chart
from workshop.painter.kit import *

V = View(90, 22, 125, 90)
BOOKS = "b03828 c89040 386858 784028 305080 a86030"


def cases(*xs: float) -> Steps:
    return [shelves(x, x + 36, 4, 148, BOOKS, 14.4, "6c4024") for x in xs]


GALLERY = [thing(box(0, 72, 220, 6), "885028", bevel=1, drop=1), balustrade("0 72 220 72", 40, (15, 15), "c08848")]
NIGHT = [sky("203870 88a8d0", 120), sparks(40), moon(116, 40, 7), hills(104, 3, "203058", firs=16)]
GLOBE = [
    line("0 0 0 -10;-5 0 0 -3 5 0", "583018", 1.4),
    thing(oval(0, -17, 8), "68a098", pattern=("rust", "e0c070", 5, 1)),
    line(arc(0, -17, 9.4, 9.4, -60, 120), BRASS, 0.8),
]

CARD = Recipe(
    description="A two-storey library seen from its gallery, where an owl sits by a candle; below are a tall ladder and a map spread on a table.",
    sun=(86, 10),
    light="ffe0a8",
    shade="382028",
    air="a07850",
    steps=[
        V.room(
            -30,
            180,
            150,
            110,
            fill("583420"),
            fill("a06838", ("planks", "381c10", 9)),
            back=[
                cases(0, 36, 138, 174),
                window(105, 124, 50, 112, NIGHT, "b88850", 4),
                inside([box(0, 0, 73, 150), box(137, 0, 80, 150)], GALLERY),
            ],
            left=[cases(0, 37, 74), GALLERY],
            right=[cases(0, 37, 74), GALLERY],
        ),
        V.level(30, 30, 115, 64, rug(115, 64, "902828")),
        V.put(armchair("387058"), 50, 92, scale=1.2),
        V.put(GLOBE, 124, 96, scale=1.3),
        group(ladder("124 83 138 16", 7, "e8b870"), drop=0.8),
        table(V, 62, 40, 66, 22, 34, "885028", group(chart(52, 28), 7, 3)),
        V.put([book("305080"), group(book("b03828", 14), 1, -3.8), group(candle(8), 0, -7.6, 0.8)], 124, 68, 22),
        beam("88 14 102 40 112 88 66 88 76 40", 0.22, "b8d0ff", 2),
        balustrade("-4 98 30 106 66 118", 8, (28, 34), "683c20", "98602c"),
        group(
            [
                book("386858", 22),
                group(book("b03828", 19), 1, -3.8),
                group(book("c89040", 20), -1, -7.6),
                group(owl(), 0, -12, 1.15),
            ],
            20,
            73,
            1.1,
        ),
        group(chamberstick(), 45, 77.6, 1.3),
        lighting("887880", (44, 56, 44, "c08840"), (106, 64, 44, "b08038")),
    ],
)
