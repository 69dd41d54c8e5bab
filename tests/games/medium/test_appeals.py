import pytest

from parlour.games.medium import GAME
from parlour.games.medium.actions import Appeal, Pass, PsychicLink, Say, Vote
from parlour.games.medium.story import tell
from parlour.words.language import Language
from tests.games.medium.helpers import act, deal, finish, lay, miss_thrice, refusal, say, tokens, wave


@pytest.fixture(autouse=True)
def a_judge_with_one_close_pair(monkeypatch):
    """Which words are close is the language's business, and is tested there."""
    monkeypatch.setattr(Language, "close", lambda self, a, b: self.same(a, b) or {a, b} == {"big", "large"})


def appealed(players=4, **more):
    return act(say(lay(deal(players, **more)), "couch", "settee"), 0, Appeal(0, 1))


def vote(state, *votes):
    for seat, yes in zip(GAME.waiting_for(state), votes, strict=False):
        state = act(state, seat, Vote(state.step, yes))
    return state


@pytest.mark.parametrize(
    "words", [("bird’s nest", "Bird's Nest"), ("café", "cafe\u0301"), ("ice-cream", "ice cream"), ("goose", "geese")]
)
def test_m12_the_same_word_matches_without_a_vote(words):
    assert tokens(say(lay(deal(), "alpha", "beta"), *words))[0] == (1, 0, 0)


@pytest.mark.parametrize(("votes", "won"), [((True, True), 1), ((True, False), 1), ((False, False), 0)])
def test_m12_an_appeal_wins_unless_more_say_no(votes, won):
    state = appealed()
    assert GAME.waiting_for(state) == (2, 3)
    assert tokens(vote(state, *votes))[0] == (won, 0, 0)


def test_m12_the_vote_is_short_and_counts_those_who_answered():
    state = appealed(instant=True)
    assert GAME.timer(state).kind == "vote"
    assert tokens(GAME.expire(state))[0] == (1, 0, 0)
    assert GAME.expire(vote(state, False)).phase == "think"


def test_m12_bots_never_vote_and_speakers_only_when_nobody_else_can():
    state = appealed(bots=(2,))
    assert refusal(state, 2, Vote(state.step, True)) == refusal(state, 0, Vote(state.step, True)) == "not_your_move"
    assert GAME.waiting_for(appealed(bots=(2, 3))) == (0, 1)


def test_m12_close_words_open_the_vote_by_themselves_and_only_once():
    state = say(lay(deal(4), "alpha", "beta"), "big", "large")
    view = GAME.view(state, 2)
    assert (view.phase, view.appeal, view.appeal_kind, GAME.waiting_for(state)) == ("vote", (1, 0), "close", (2, 3))
    assert tokens(vote(state, True, False))[0] == (1, 0, 0)
    lost = GAME.view(vote(state, False, False), 0)
    assert (lost.phase, lost.appealable, lost.prompt) == ("think", (), ("big", "large"))


@pytest.mark.parametrize("bots", [(1, 2), (0, 1), (0, 1, 2)])
def test_m12_alone_with_bots_close_words_match_and_count_in_full(bots):
    state = say(lay(deal(bots=bots), "alpha", "beta"), "big", "large")
    assert tokens(state)[0] == (1, 0, 0)
    assert GAME.view(finish(state), 0).scores[0].claimed == 0


def test_m12_alone_with_bots_an_appeal_is_one_tap_whose_points_are_set_apart():
    state = appealed(2, bots=(1,))
    assert (tokens(state), state.last.attempts[0].verdicts[0].kind) == ([(1, 0, 0)], "claim")
    (score,) = GAME.view(finish(state), 0).scores
    assert score.claimed == score.tokens[0] < score.total


def test_m12_a_link_won_on_appeal_is_marked_in_the_recap():
    state = say(act(lay(deal(4, esp=True)), 2, PsychicLink(0)), "couch", "couch", "settee")
    recap = GAME.recap(finish(vote(act(state, 2, Appeal(0, 1)), True)))
    turn = recap.turns[0]
    assert (turn.appealed, turn.link_appealed) == (False, True)
    assert f"  C's link won {turn.link_points} points, on appeal." in tell(recap, "ABCD")


def test_m12_a_vote_only_interrupts_the_strict_timer():
    state = GAME.expire(say(lay(deal(instant=False, timer="strict")), "couch", "settee"))
    voting = act(state, 0, Appeal(0, 1))
    assert GAME.timer(voting).interrupts
    assert GAME.timer(vote(voting, False)) == GAME.timer(state)


def test_m12_only_a_speaker_appeals_and_only_once():
    assert refusal(say(lay(deal()), "couch", "settee"), 2, Appeal(0, 1)) == "no_appeal"
    assert refusal(vote(appealed(), False, False), 1, Appeal(0, 0)) == "no_appeal"


def test_m12_the_third_miss_can_be_appealed():
    state = act(miss_thrice(lay(deal())), 1, Appeal(2, 0))
    assert tokens(vote(state, True))[0] == (0, 0, 1)


def test_m12_a_word_already_committed_outlasts_a_lost_appeal():
    state = act(say(lay(deal()), "couch", "settee"), 1, Say(1, "alpha"))
    state = act(state, 0, Appeal(0, 1))
    assert GAME.view(vote(state, False), 1).word == "alpha"
    assert vote(state, True).committed == ()


def test_m12_a_linker_may_appeal_and_does_not_vote():
    state = say(act(lay(deal(4, esp=True)), 2, PsychicLink(0)), "couch", "couch", "settee")
    state = act(state, 2, Appeal(0, 1))
    assert GAME.waiting_for(state) == (3,)
    assert tokens(vote(state, True)) == [(1, 0, 0), (1, 0, 0), (1, 0, 0), (0, 0, 0)]


def test_m12_two_matched_words_count_as_one_in_an_appeal():
    state = say(act(lay(deal(4, esp=True)), 2, PsychicLink(0)), "couch", "couch", "settee")
    assert [GAME.view(state, seat).appealable for seat in range(4)] == [(2,), (2,), (1,), ()]
    assert vote(act(state, 0, Appeal(0, 2)), False).turn.number == 1


def test_m12_a_vote_goes_on_when_its_last_voter_leaves():
    assert GAME.waiting_for(GAME.with_bots(appealed(3), frozenset({2}))) == (0, 1)
    assert GAME.with_bots(appealed(3), frozenset({0, 1, 2})).turn.number == 1


def test_m24_the_last_miss_waits_for_the_people_who_spoke_and_not_for_bots():
    assert GAME.waiting_for(miss_thrice(lay(deal(bots=(1,))))) == (0,)
    assert miss_thrice(lay(deal(bots=(0, 1)))).turn.number == 1


def test_m24_a_quick_pass_does_not_rob_the_partner_of_an_appeal():
    state = act(say(lay(deal()), "couch", "settee"), 1, Pass(1))
    assert GAME.waiting_for(state) == (0,)
    assert tokens(vote(act(state, 0, Appeal(0, 1)), True))[0] == (1, 0, 0)
    assert wave(state).turn.number == 1
