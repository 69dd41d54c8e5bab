from itertools import combinations

from parlour.words import same
from parlour.words.associations import bond, known_share
from parlour.words.cards import SETS

CARDS = [card for word_set in SETS for card in word_set.words]


def test_m1_fifteen_named_sets_of_eighteen():
    assert [len(word_set.words) for word_set in SETS] == [18] * 15
    assert len({word_set.id for word_set in SETS}) == len({word_set.name for word_set in SETS}) == 15


def test_m1_no_two_cards_are_the_same_word():
    assert [pair for pair in combinations(CARDS, 2) if same(*pair)] == []


def test_bots_know_every_card():
    assert known_share(CARDS) == 1


def test_every_card_has_a_word_between_it_and_the_next_of_its_set():
    neighbours = (pair for word_set in SETS for pair in zip(word_set.words, word_set.words[1:], strict=False))
    assert [pair for pair in neighbours if bond(*pair) == 0] == []
