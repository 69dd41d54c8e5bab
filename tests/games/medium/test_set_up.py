from collections import Counter
from itertools import islice

import msgspec
import pytest

from parlour.games.game import Setup
from parlour.games.medium import GAME
from parlour.games.medium.options import Options
from parlour.games.medium.scoring import pile
from parlour.words.cards import SETS
from tests.games.medium.helpers import deal, finish, meld
from tests.games.medium.probes import OWN, cards


def words_in(state):
    return {card for card in cards(state) if card}


def test_m1_two_to_eight_players():
    assert [players for players in range(11) if GAME.check(players, Options(), {}) is None] == list(range(2, 9))


def test_m1_sets_of_eighteen_and_three_crystal_balls():
    assert [len(word_set.words) for word_set in SETS] == [18] * 30
    assert len({word for word_set in SETS for word in word_set.words}) == 540
    assert deal().deck.count(None) == 3


@pytest.mark.parametrize(("attempt", "values"), [(1, (5, 6)), (2, (3, 4)), (3, (1, 2))])
def test_m2_a_pile_has_nine_of_each_value_and_is_replaced_when_empty(attempt, values):
    drawn = list(islice(pile(7, attempt), 36))
    assert Counter(drawn[:18]) == Counter(drawn[18:]) == dict.fromkeys(values, 9)
    assert drawn[:18] != drawn[18:]


def test_m2_values_are_shown_only_at_the_end():
    state = meld(deal())
    assert GAME.view(state, 0).scores == ()
    assert GAME.view(finish(state), None).scores[0].tokens[0] in (5, 6)


@pytest.mark.parametrize(("players", "sets"), [(2, 3), (3, 2), (5, 4), (8, 7)])
def test_m3_one_set_fewer_than_players(players, sets):
    state = deal(players)
    assert len(state.sets) == sets
    assert words_in(state) == {word for each in SETS if each.id in state.sets for word in each.words}


def test_m3_the_hosts_sets_come_first():
    assert set(deal(3, sets=("sky", "farm"), seen=("sky",)).sets) == {"sky", "farm"}
    assert deal(5, sets=("sky",)).sets[0] == "sky"
    assert GAME.check(3, Options(sets=("nowhere",)), {}).code == "unknown_set"


def test_m3_a_rematch_prefers_sets_not_seen_and_then_the_oldest():
    ids = [each.id for each in SETS]
    assert deal(3, seen=tuple(ids[1:])).sets == (ids[0], ids[1])


@pytest.mark.parametrize("players", range(2, 9))
def test_m4_crystal_balls_lie_anywhere_in_the_bottom_third(players):
    depths = set()
    for seed in range(150):
        state = GAME.start(Setup(players, Options(), seed))
        depths |= {len(state.deck) - index for index, card in enumerate(state.deck) if card is None}
    assert depths == set(range(1, len(words_in(state)) // 3 + 4))


def test_m5_six_secret_cards_and_a_random_first_player():
    state = deal(4)
    assert [len(hand) for hand in state.hands] == [6] * 4
    assert GAME.view(state, 2).hand == state.hands[2]
    assert GAME.view(state, None).hand == ()
    assert {GAME.start(Setup(4, Options(), seed)).first_player for seed in range(40)} == {0, 1, 2, 3}


@pytest.mark.parametrize("players", range(2, 9))
def test_a_short_game_lasts_about_ten_turns(players):
    for seed in range(5):
        assert 6 <= len(finish(deal(players, seed=seed, short=True)).past) <= 12


def test_own_words_replace_the_sets():
    state = deal(3, own=OWN)
    assert len(words_in(state)) == 36
    assert words_in(state) <= set(OWN["word"])


def test_a_list_too_short_is_refused_with_the_number_needed():
    assert GAME.check(4, Options(), {"word": 53}).args["needed"] == 54
    assert GAME.check(4, Options(), {"word": 54}) is None
    assert GAME.check(4, Options(own_words="mix"), {"word": 1}) is None


def test_mixed_in_words_make_up_to_half_the_deck_and_never_double_a_card():
    assert len(words_in(deal(3, own=OWN, own_words="mix")) & set(OWN["word"])) == 18
    sky = next(each for each in SETS if each.id == "sky")
    own = tuple(word.upper() for word in sky.words[:9])
    words = words_in(deal(3, own={"word": own}, own_words="mix", sets=("sky",)))
    assert set(own) <= words
    assert len({word.casefold() for word in words}) == 36


def test_unknown_options_are_refused():
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"team": True}, Options)
