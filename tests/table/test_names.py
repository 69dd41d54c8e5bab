import pytest

from parlour.table import refusals
from parlour.table.names import distinct, read_name


@pytest.mark.parametrize(
    "name", ["שועל", "ثعلب 7", "猫", "👨‍👩‍👧‍👦" * 8, "<b>x</b>&amp;\"'", "می‌خواهم", "क्षत्रिय", "Zoë"]
)
def test_a_name_stays_as_typed(name):
    assert read_name(f"  {name}\n") == name


def test_what_would_turn_the_text_around_is_taken_out():
    assert read_name("Ann\u202e\x00a") == "Anna"


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "\u3164", "\u2800", "\u200d"])
def test_an_invisible_name_is_no_name(name):
    assert read_name(name) == refusals.NO_NAME


def test_a_long_name_is_refused():
    assert read_name("x" * 33) == read_name("🇫🇷" * 33) == refusals.LONG_NAME
    assert all(read_name(one * 32) == one * 32 for one in ("x", "🇫🇷", "👩🏽‍🚀", "q̃"))


def test_a_pile_of_accents_is_cut_down():
    assert read_name("q" + "\u0301\u0316" * 100) == "q\u0316\u0316\u0301\u0301"


@pytest.mark.parametrize("twin", ["Ann", "ANN", "A nn", "Аnn", "Ａnn", "An\u200dn"])
def test_two_seats_never_look_alike(twin):
    assert distinct(twin, ["Ann", "Ann 2"]) == f"{twin} 3"


def test_different_names_are_left_alone():
    assert distinct("Anna", ["Ann"]) == "Anna"
