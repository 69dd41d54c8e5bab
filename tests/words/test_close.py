"""Whether two English words are one idea."""

from pathlib import Path

import pytest

from parlour.words import close, same
from parlour.words.folders import read_lines

MEASURED = {
    kind: [pair.split("/") for pair in pairs.split(", ")]
    for kind, _, pairs in (line.partition(": ") for line in read_lines(Path(__file__).with_name("close-pairs.txt")))
}


@pytest.mark.parametrize(
    "pair",
    [
        "celebrate/celebration",
        " USA/America",
        " bake/baking",
        " TV/television",
        " big/large",
        " the U.S./United States",
        " ran/running",
        "\n    couches/a sofa",
        " shouting/yelling",
        " big dog/large dogs",
        " sunny/sun",
        " happiness/happy",
        " Café/coffee shop",
    ],
)
def test_m12_one_idea_said_in_two_ways_is_close_but_not_the_same(pair):
    a, b = pair.strip().split("/")
    assert close(a, b) and close(b, a) and not same(a, b)


@pytest.mark.parametrize(
    "pair",
    [
        "salt/pepper",
        " rose/flower",
        " clever/shiny",
        " shopper/store",
        " big dog/large cat",
        " glass/spectacles",
        " hop/hoping",
        " má/mà",
        "\n    castle/palace",
        " /",
    ],
)
def test_m12_words_that_only_go_together_are_not_close(pair):
    a, b = pair.strip().split("/")
    assert not close(a, b) and not close(b, a)


@pytest.mark.parametrize("kind", MEASURED)
def test_close_is_broad_and_precise(kind):
    share = sum(close(a, b) for a, b in MEASURED[kind]) / len(MEASURED[kind])
    assert share >= 0.9 if kind in ("form", "short", "synonym") else share <= 0.02
