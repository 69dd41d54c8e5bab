import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.words import is_banned, suggest
from parlour.words.associations import between, connection, fact, known_share, relatedness, spoken
from parlour.words.associations.tables import load_tables
from parlour.words.language import get_language, language_codes
from workshop.words.bot.scoring import agreement
from workshop.words.bot.texts import Texts

ENGLISH = load_tables(get_language("en"))
TRANSLATED = [code for code in language_codes() if spoken(code) != "en"]


@pytest.mark.parametrize(
    ("name", "floor"), [("dealt", 0.31), ("random", 0.36), ("everyday", 0.32), ("related", 0.59), ("defining", 0.68)]
)
def test_it_agrees_with_held_out_model_labelled_partners(name, floor):
    assert agreement(Texts("en").pairs(f"held-out/{name}"), "en").first >= floor


@pytest.mark.parametrize("language", TRANSLATED)
def test_another_languages_bot_agrees_with_a_model_labelled_partner(language):
    texts = Texts(language)
    assert agreement(texts.pairs("tuning") + texts.pairs("fresh"), language).first >= 0.2


@pytest.mark.parametrize("language", TRANSLATED)
def test_another_languages_bot_follows_the_one_cue_that_it_knows(language):
    for card in get_language(language).sets[0].words:
        assert suggest(card, "xqzzt", language=language) == suggest("xqzzt", card, language=language) != []


def test_no_held_out_pair_was_trained_on():
    trained = set(map(tuple, ENGLISH.arrays["examples"][:2].T.tolist()))
    held_out = {tuple(sorted(map(ENGLISH.vocabulary.find, pair[:2]))) for pair in Texts("en").pairs("held-out")}
    assert trained.isdisjoint(held_out)


@pytest.mark.parametrize(
    ("a", "b", "word", "text"),
    [
        ("red", "planet", "Mars", "the red planet"),
        ("ICE", "ship", "Titanic", "the ship that hit ice and sank in a movie"),
        ("shark", "movies", "Jaws", "the movie about a shark at the beach"),
    ],
)
def test_it_finds_the_specific_word_and_names_the_link(a, b, word, text):
    assert suggest(a, b)[0] == word
    assert fact((a, b), word) == text


def test_a_word_is_a_name_only_where_the_name_is_meant():
    assert "Frozen" in suggest("snow", "movie")
    assert "frozen" in suggest("ice", "peas")


@pytest.mark.parametrize("language", ["en", *TRANSLATED])
def test_the_data_is_whole_numbers_and_the_order_of_the_cues_is_nothing(language):
    tables = load_tables(get_language(language))
    assert all(np.issubdtype(array.dtype, np.integer) for array in tables.arrays.values())
    words = tables.vocabulary.words
    for a, b in zip(words[:20], words[200:220], strict=True):
        assert between(a, b, language=language) == between(b, a, language=language)


@pytest.mark.parametrize(
    ("a", "b", "word"),
    [
        ("cow", "bottle", "milk"),
        ("bee", "sugar", "honey"),
        ("snow", "sidewalk", "shovel"),
        ("volcano", "oven", "hot"),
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
        ("Harry Potter", ["Harry Potter"]),
        ("7", ["seven"]),
        ("🐶", ["dog"]),
        ("xqzzt", []),
        ("猫", []),
    ],
)
def test_whatever_a_partner_says_is_understood_or_let_be(text, words):
    assert [ENGLISH.vocabulary.words[place] for place in ENGLISH.vocabulary.understand(text)] == words


@pytest.mark.parametrize(
    ("cue", "other", "forms"),
    [
        ("feet", "shoe", {"foot"}),
        ("tooth", "dentist", {"teeth"}),
        ("swimming", "pool", {"swim", "swimmer"}),
        ("ran", "race", {"run", "running"}),
        ("sun", "weather", {"sunny"}),
        ("ice", "dessert", {"ice cream"}),
        ("television", "movie", {"TV"}),
    ],
)
def test_no_form_of_a_cue_is_suggested(cue, other, forms):
    assert forms.isdisjoint(suggest(cue, other))


@pytest.mark.parametrize("language", ["en", *TRANSLATED])
def test_nothing_offensive_can_be_said(language):
    vocabulary = load_tables(get_language(language)).vocabulary
    sayable = {part for word in vocabulary.words[: vocabulary.sayable] for part in word.lower().split()}
    unsayable = Texts(language).listed("unsayable")
    assert len(unsayable) > 50
    assert sayable.isdisjoint(map(str.lower, unsayable))


@pytest.mark.parametrize("language", TRANSLATED)
def test_another_languages_bot_knows_its_cards_and_is_built_on_this_english(language):
    cards = [card for word_set in get_language(language).sets for card in word_set.words]
    tables = load_tables(get_language(language))
    assert [card for card in cards if tables.vocabulary.find(card) not in range(tables.vocabulary.sayable)] == []
    english, native, *_ = Texts(language).entries("words")[0]
    assert tables.vocabulary.find(native) in tables.links("translations").of(ENGLISH.vocabulary.find(english))
    assert len(tables.links("translations").starts) == ENGLISH.vocabulary.sayable + 1


@pytest.mark.parametrize(
    ("a", "b", "word"),
    [("KUH", "Kaffee", "Milch"), ("Maeuse", "Löcher", "Käse"), ("Bier", "München", "Oktoberfest")],
)
def test_the_german_bot_answers_in_german(a, b, word):
    assert suggest(a, b, language="de")[0] == word


@pytest.mark.parametrize("language", TRANSLATED)
def test_another_languages_bot_says_a_word_of_its_own_for_its_clues_and_tells_why(language):
    facts = [each for each in Texts(language).clues() if each.fact]
    assert len(facts) >= 100
    assert len(load_tables(get_language(language)).facts) == len(facts), (
        "Rebuild it, and give no unsayable word a fact."
    )
    told = 0
    for each in facts[:40]:
        *_, a, b = ["", *sorted(each.fact.replace(",", "").split(), key=len)]
        told += fact((a, b), suggest(a, b, language=language)[0], language=language) == each.fact
    assert told >= 12


def test_a_language_without_a_bot_gets_english():
    assert suggest("cow", "bottle", language="another")[0] == "milk"


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.text(max_size=60), st.sampled_from(["water", "money", "", "🎻", "snow dog"]), st.sampled_from(["en", "de"]))
def test_m10_any_cue_gets_a_legal_word_and_a_reason(a, b, language):
    words = suggest(a, b, language=language)
    assert words
    assert not any(is_banned(word, [a, b], language=language) for word in words)
    assert 0 <= connection(a, words[0], language=language).percent <= 100


def test_m10_earlier_words_are_left_out():
    first = suggest("cow", "bottle")[0]
    assert first not in [idea.word for idea in between("cow", "bottle", (f"{first}s",))]


def test_leaning_moves_the_word_toward_one_cue():
    toward_a, toward_b = (between("piano", "ocean", (), lean)[0].word for lean in (-128, 128))
    assert connection("piano", toward_a).percent > connection("piano", toward_b).percent
    assert connection("ocean", toward_b).percent > connection("ocean", toward_a).percent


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
def test_a_connection_names_its_kind(cue, word, link):
    assert connection(cue, word).link == link


def test_a_connection_names_its_phrase_and_its_direction():
    assert connection("snow", "ball").phrase == connection("ball", "snow").phrase == "snowball"
    assert connection("Schnee", "Ball", language="de").phrase == "Schneeball"
    assert (connection("toe", "foot").reverse, connection("foot", "toe").reverse) == (False, True)


def test_relatedness_is_mutual_and_tells_near_from_far():
    assert relatedness("anchor", "sailors") == relatedness("sailor", "anchor") > 0.5
    assert relatedness("anchor", "piano") < 0.2
    assert relatedness("anchor", "xqzzt") == 0


def test_known_share_counts_no_guesses():
    assert known_share(["cats", "washing machine", "zvabq", "Eichhörnchen"]) == 0.5


def test_the_english_data_is_at_most_11_mb():
    assert sum(len(file.read_bytes()) for file in (get_language("en").folder / "bot").iterdir()) <= 11_000_000


def test_the_judge_needs_no_numpy():
    code = "import sys, parlour.words as w; assert w.same('cat', 'cats'); assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
