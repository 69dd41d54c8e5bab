import subprocess
import sys
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.words import suggest
from parlour.words.associations import between, known_share, relatedness, tie
from parlour.words.cues import understand
from parlour.words.judge import is_banned
from parlour.words.tables import tables
from workshop.words.sources import word_file


@pytest.mark.parametrize(
    ("a", "b", "word"),
    [
        ("cow", "bottle", "milk"),
        ("bee", "sugar", "honey"),
        ("snow", "sidewalk", "shovel"),
        ("volcano", "pizza", "hot"),
        ("King", "CHESS", "queen"),
        ("washing machine", "socks", "laundry"),
        ("🐄", "🍼", "milk"),
    ],
)
def test_the_word_between_is_among_the_first_ideas(a, b, word):
    assert word in suggest(a, b)[:3]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("The Mice", ["mouse"]),
        ("colours", ["color"]),
        ("elephnat", ["elephant"]),
        ("ICE-CREAM", ["ice cream"]),
        ("a cup of tea", ["cup", "tea"]),
        ("snowdog", ["snow", "dog"]),
        ("Harry Potter", ["harry potter"]),
        ("7", ["seven"]),
        ("🐶", ["dog"]),
        ("xqzzt", []),
        ("猫", []),
    ],
)
def test_whatever_a_partner_says_is_understood_or_let_be(text, words):
    assert [tables().words[place] for place in understand(text)] == words


@pytest.mark.parametrize(
    ("cue", "other", "forms"),
    [
        ("feet", "shoe", {"foot"}),
        ("tooth", "dentist", {"teeth"}),
        ("swimming", "pool", {"swim", "swimmer"}),
        ("ran", "race", {"run", "running"}),
        ("sun", "weather", {"sunny"}),
        ("ice", "dessert", {"ice cream"}),
        ("television", "movie", {"tv"}),
    ],
)
def test_no_form_of_a_cue_is_suggested(cue, other, forms):
    assert forms.isdisjoint(suggest(cue, other))


def test_nothing_offensive_can_be_said():
    sayable = {part for word in tables().words[: tables().sayable] for part in word.split()}
    assert sayable.isdisjoint(word_file("unsayable"))


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.text(max_size=60), st.sampled_from(["water", "money", "", "🎻", "snow dog"]))
def test_m10_any_cue_gets_a_legal_word(a, b):
    words = suggest(a, b)
    assert words
    assert not any(is_banned(word, [a, b]) for word in words)


def test_m10_earlier_words_are_left_out():
    first = suggest("cow", "bottle")[0]
    assert first not in [idea.word for idea in between("cow", "bottle", (f"{first}s",))]


def test_leaning_moves_the_word_toward_one_cue():
    toward_a, toward_b = (between("piano", "ocean", (), lean)[0].word for lean in (-0.5, 0.5))
    assert tie("piano", toward_a).strength > tie("piano", toward_b).strength
    assert tie("ocean", toward_b).strength > tie("ocean", toward_a).strength


@pytest.mark.parametrize(
    ("cue", "word", "link"),
    [
        ("snow", "ball", "phrase"),
        ("sofa", "seat", "kind"),
        ("foot", "toe", "part"),
        ("desert", "hot", "association"),
        ("piano", "mud", "weak"),
        ("xqzzt", "mud", "unknown"),
    ],
)
def test_a_tie_names_its_kind(cue, word, link):
    assert tie(cue, word).link == link


def test_relatedness_is_mutual_and_tells_near_from_far():
    assert relatedness("anchor", "sailors") == relatedness("sailor", "anchor") > 0.5
    assert relatedness("anchor", "piano") < 0.2
    assert relatedness("anchor", "xqzzt") == 0


def test_known_share_counts_no_guesses():
    assert known_share(["cats", "washing machine", "zvabq", "Eichhörnchen"]) == 0.5


def test_the_data_is_at_most_15_mb():
    assert sum(len(file.read_bytes()) for file in (files("parlour.words") / "data").iterdir()) <= 15_000_000


def test_the_judge_needs_no_numpy():
    code = "import sys, parlour.words as w; assert w.same('cat', 'cats'); assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
