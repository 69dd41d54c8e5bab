"""What the cards of every language must hold to."""

from itertools import combinations, pairwise
from statistics import median

import pytest

from parlour.words.associations import bond, known_share, spoken
from parlour.words.language import ENGLISH, get_language, offered_languages

pytestmark = pytest.mark.parametrize("language", offered_languages(), ids=lambda language: language.code)


def cards(language):
    return [card for word_set in language.sets for card in word_set.words]


def test_m1_fifteen_themed_and_fifteen_mixed_sets_of_eighteen(language):
    assert [(len(each.words), each.mixed) for each in language.sets] == [(18, False)] * 15 + [(18, True)] * 15
    assert len({each.id for each in language.sets}) == len({each.name for each in language.sets}) == 30
    assert [each.id for each in language.sets] == [each.id for each in get_language(ENGLISH).sets]


def test_m1_no_two_cards_are_the_same_word(language):
    assert [pair for pair in combinations(cards(language), 2) if language.same(*pair)] == []


def test_bots_speak_the_language_and_know_every_card(language):
    assert spoken(language.code) == language.code
    assert known_share(cards(language), language=language.code) == 1


def test_most_cards_of_a_themed_set_have_a_word_that_fits_both(language):
    for word_set in language.sets[: 15 : 1 if language.code == ENGLISH else 5]:
        bonds = [bond(*pair, language=language.code) for pair in pairwise(word_set.words)]
        assert median(bonds) > 15, word_set.id
