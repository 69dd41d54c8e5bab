import pytest
from msgspec.structs import replace

from parlour.games.medium import GAME
from parlour.games.medium.actions import ClearMind, CountIn, HoldOn, Pass, PlayCard, PsychicLink, Record, Say
from tests.games.medium.helpers import act, deal, finish, lay, meld, refusal, say, tokens, wave


def linked(**more):
    """Seats 1 and 0 are the pair and seat 2 links, so pair 0 is the partners' and pairs 1 and 2 are the linker's."""
    return act(lay(deal(4, esp=True, **more)), 2, PsychicLink(0))


def first_tokens(state):
    return [each[0] for each in tokens(state)]


def test_m20_esp_cards_are_optional():
    assert refusal(lay(deal()), 2, PsychicLink(0)) == "no_esp"


def test_m20_each_is_used_once_and_an_unused_one_is_worth_two_to_both_pairs():
    state = say(linked(), "quorum", "quorum", "quorum")
    assert GAME.view(state, None).links == (0, 1, 3)
    assert refusal(lay(meld(meld(state))), 2, PsychicLink(3)) == "no_esp"
    scores = GAME.view(finish(state), None).scores
    assert [score.total - sum(score.tokens) for score in scores] == [8, 6, 6, 8]


def test_m21_one_esp_card_in_a_turn():
    assert refusal(linked(), 3, PsychicLink(0)) == "no_esp"
    state = deal(esp=True)
    state = act(state, 0, ClearMind(0, state.hands[0][:1]))
    assert refusal(state, 1, ClearMind(0, state.hands[1][:1])) == "no_esp"
    assert refusal(lay(state), 2, PsychicLink(0)) == "no_esp"


def test_m22_a_link_is_for_the_first_attempt_of_another_pair():
    state = deal(esp=True)
    assert refusal(state, 2, PsychicLink(0)) == refusal(lay(state), 0, PsychicLink(0)) == "no_esp"
    assert refusal(wave(say(lay(state), "alpha", "beta")), 2, PsychicLink(0)) == "no_esp"


@pytest.mark.parametrize(
    ("words", "won"),
    [
        (("alpha", "alpha", "alpha"), [1, 1, 1, 0]),
        (("alpha", "beta", "alpha"), [0, 1, 1, 0]),
        (("alpha", "alpha", "beta"), [1, 0, 0, 0]),
        (("alpha", "beta", "gamma"), [0, 0, 0, 0]),
        (("alpha", "alpha", None), [1, 0, 0, 0]),
    ],
)
def test_m22_who_matches_and_who_scores(words, won):
    state = wave(say(linked(), *words))
    if words[0] != words[1]:
        assert GAME.waiting_for(state) == (1, 0)
        state = act(state, 0, Pass(1))
    assert (state.turn.number, first_tokens(state)) == (1, won)


def test_m22_the_linkers_word_is_neither_prompt_nor_banned():
    state = say(linked(), "alpha", "beta", "gamma")
    assert GAME.view(state, 0).prompt == ("alpha", "beta")
    assert GAME.view(act(state, 0, Say(1, "gamma")), 0).word == "gamma"


def test_m22_a_linker_scores_although_a_partner_is_silent():
    state = say(linked(), None, "alpha", "alpha")
    assert (state.turn.number, first_tokens(state)) == (1, [0, 1, 1, 0])


def test_m22_one_token_counts_for_both_of_the_linkers_pairs():
    scores = GAME.view(finish(say(linked(), None, "alpha", "alpha")), None).scores
    assert scores[1].tokens[0] == scores[2].tokens[0] >= 5


def test_m22_aloud_the_table_records_who_matched():
    state = act(act(linked(aloud=True), 0, CountIn(0)), 2, Record(0, (0, 2), silent=True))
    assert first_tokens(state) == [0, 1, 1, 0]


@pytest.mark.parametrize("seat", [0, 1])
def test_m23_either_partner_swaps_cards_and_may_draw_a_crystal_ball(seat):
    state = replace(deal(esp=True), deck=("one", None, "two", "three", None, None))
    hand = state.hands[seat]
    state = act(state, seat, ClearMind(0, hand[:2]))
    assert (state.hands[seat], state.balls) == ((*hand[2:], "one", "two"), 1)


def test_m23_only_a_partner_and_only_before_the_first_card():
    state = wave(deal(esp=True))
    assert refusal(state, 2, ClearMind(0, state.hands[2][:1])) == "no_esp"
    state = act(state, 1, PlayCard(0, state.hands[1][0]))
    assert refusal(state, 0, ClearMind(0, state.hands[0][:1])) == "no_esp"


def test_m23_no_more_cards_than_the_deck_can_replace():
    state = replace(deal(esp=True), deck=(None, "one", None, None))
    assert refusal(state, 0, ClearMind(0, state.hands[0][:2])) == "clear_mind_count"
    assert refusal(replace(state, deck=(), balls=3), 0, ClearMind(0, state.hands[0][:1])) == "no_esp"


def test_m24_the_first_card_waits_for_a_person_who_could_clear_their_mind():
    state = deal(esp=True, bots=(1,), instant=False)
    play = PlayCard(0, state.hands[1][0])
    assert refusal(state, 1, play) == "not_your_move"
    assert refusal(state, 1, ClearMind(0, state.hands[1][:1])) == "no_esp"
    assert GAME.timer(state).kind == "hold"
    assert act(wave(state), 1, play) == act(GAME.expire(state), 1, play)


def test_m24_someone_choosing_cards_to_swap_gets_longer_but_only_once():
    state = deal(esp=True, instant=False)
    longer = act(state, 0, HoldOn(state.step))
    assert GAME.timer(longer).seconds > GAME.timer(state).seconds
    assert GAME.timer(act(longer, 0, HoldOn(state.step))) == GAME.timer(longer)
    assert refusal(state, 2, HoldOn(state.step)) == "not_your_move"


def test_m24_the_reveal_waits_for_a_person_who_could_link():
    state = say(lay(deal(4, esp=True, bots=(0, 1, 3))), "alpha", "alpha")
    assert GAME.waiting_for(state) == (2,)
    assert refusal(state, 3, PsychicLink(0)) == "no_esp"
    assert GAME.waiting_for(act(state, 2, PsychicLink(0))) == (2,)
    assert wave(state).turn.number == GAME.with_bots(state, frozenset(range(4))).turn.number == 1


def test_m24_nothing_waits_for_a_card_that_no_person_can_use():
    state = deal(esp=True, bots=(0, 2))
    state = act(state, 1, PlayCard(0, state.hands[1][0]))
    state = act(state, 0, PlayCard(0, state.hands[0][0]))
    assert say(state, "quorum", "quorum").turn.number == 1
