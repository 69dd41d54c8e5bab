from collections import Counter
from itertools import islice

import msgspec
import pytest

from parlour.games.game import Setup
from parlour.games.medium import GAME
from parlour.games.medium.options import Options
from parlour.games.medium.scoring import pile
from parlour.words.language import get_language
from tests.games.medium.helpers import deal, finish, meld
from tests.games.medium.probes import OWN, cards

SETS = get_language("en").sets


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
    assert GAME.check_options(Options(sets=("nowhere",))).code == "unknown_set"


def test_m3_a_rematch_prefers_sets_not_seen_and_then_the_oldest():
    themed, mixed = ([each.id for each in SETS if each.mixed == kind] for kind in (False, True))
    assert deal(3, seen=(*mixed, *themed[1:])).sets == (themed[0], mixed[0])


def test_m3_a_random_game_draws_on_themed_and_mixed_sets():
    mixed = {each.id for each in SETS if each.mixed}
    assert {len(mixed.intersection(deal(3, seed=seed).sets)) for seed in range(20)} == {1}
    assert {len(mixed.intersection(deal(2, seed=seed).sets)) for seed in range(20)} == {1, 2}


def test_a_language_without_sets_needs_a_whole_list():
    assert GAME.check_options(Options(language="xx")).code == "unknown_language"
    assert GAME.check(3, Options(language="another"), {}).code == "no_word_sets"
    assert GAME.check(3, Options(language="another", own_words="mix"), {"word": 20}).code == "too_few_words"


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


@pytest.mark.parametrize("players", range(2, 9))
def test_a_short_game_is_a_good_deal_shorter_than_a_full_one(players):
    short, full = (GAME.view(deal(players, short=short), None).deck for short in (True, False))
    assert short <= 2 * full / 3


def rematches(words, games, bookmarks=(), **options):
    for seed in range(games):
        state = GAME.start(Setup(4, Options(**options), seed, own={"word": words}, bookmarks=bookmarks))
        bookmarks = GAME.bookmarks(state)
        yield words_in(state) & set(words), bookmarks


@pytest.mark.parametrize(("own_words", "games"), [("replace", 4), ("mix", 8)])
def test_no_card_of_an_own_list_comes_again_until_all_have_come(own_words, games):
    words = tuple(f"w{number}" for number in range(200))
    *before, last = (dealt for dealt, _ in rematches(words, games, own_words=own_words))
    assert len(set().union(*before)) == sum(map(len, before))
    assert last.union(*before) == set(words)


def test_a_bookmark_is_small_and_outlasts_an_edit_or_a_game_with_another_list():
    words = tuple(f"w{number}" for number in range(20_000))
    ((first, marks),) = rematches(words, 1)
    assert len(msgspec.json.encode(marks)) < 50
    ((edited, _),) = rematches(("new", *words[:150], *first), 1, marks)
    assert first.isdisjoint(edited)
    ((_, detour),) = rematches(OWN["word"], 1, marks)
    assert next(rematches(words, 1, detour))[0] == next(rematches(words, 1, marks))[0]


@pytest.mark.parametrize("own", [{}, {"word": OWN["word"][:36]}])
def test_guests_words_are_dealt_once_each_in_place_of_other_cards(own):
    dealt = cards(deal(3, own=own, guests=("Aunt Edna", "aunt edna", "zibbak", "Moon"), sets=("sky",)))
    words = [card.casefold() for card in dealt.elements() if card]
    assert len(words) == len(set(words)) == 36
    assert {"aunt edna", "moon"} <= set(words)


def test_guests_words_fill_at_most_half_the_deck():
    assert len(words_in(deal(3, guests=OWN["word"])) & set(OWN["word"])) == 18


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
