from itertools import combinations, pairwise
from statistics import median

from parlour.words import same
from parlour.words.associations import bond, known_share
from parlour.words.language import get_language

SETS = get_language("en").sets
CARDS = [card for word_set in SETS for card in word_set.words]


def test_m1_fifteen_themed_and_fifteen_mixed_sets_of_eighteen():
    assert [(len(each.words), each.mixed) for each in SETS] == [(18, False)] * 15 + [(18, True)] * 15
    assert len({word_set.id for word_set in SETS}) == len({word_set.name for word_set in SETS}) == 30


def test_m1_no_two_cards_are_the_same_word():
    assert [pair for pair in combinations(CARDS, 2) if same(*pair)] == []


def test_bots_know_every_card():
    assert known_share(CARDS) == 1


def test_most_cards_of_a_themed_set_have_a_word_that_fits_both():
    for word_set in SETS[:15]:
        bonds = [bond(*pair) for pair in pairwise(word_set.words)]
        assert median(bonds) > 15, word_set.id
