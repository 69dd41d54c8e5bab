import msgspec
import pytest
from msgspec.structs import replace

from parlour.games.medium import GAME
from parlour.games.medium.actions import (
    ChangeWord,
    ClearMind,
    CountIn,
    Guess,
    HoldOn,
    Pass,
    PlayCard,
    PsychicLink,
    Record,
    Say,
    UndoRecord,
    WaveOn,
)
from parlour.games.medium.story import tell
from tests.games.medium.helpers import act, deal, finish, lay, meld, miss_thrice, refusal, say, tokens, wave
from tests.games.medium.probes import REASON


def test_m6_the_partner_on_the_left_plays_first():
    state = deal()
    assert refusal(state, 0, PlayCard(0, state.hands[0][0])) == "not_your_move"
    assert refusal(state, 1, PlayCard(0, state.hands[0][0])) == "not_in_hand"
    card = state.hands[1][3]
    state = act(state, 1, PlayCard(0, card))
    assert GAME.view(state, None).turn.cards == (card,)
    assert GAME.waiting_for(state) == (0,)
    assert refusal(state, 1, PlayCard(0, state.hands[1][0])) == "not_your_move"


def test_m7_words_and_reasons_are_secret_until_the_countdown_ends():
    state = act(lay(deal(instant=False)), 1, Say(0, "quorum", REASON))
    state = act(state, 0, Say(0, "washing machine"))
    assert GAME.timer(state).kind == "countdown"
    assert GAME.view(state, 1).word == "quorum"
    for seat in (0, 2, None):
        sent = msgspec.json.encode(GAME.view(state, seat))
        assert b"quorum" not in sent
        assert b"steam" not in sent
    first, second = GAME.view(GAME.expire(state), None).turn.attempts[0].said
    assert (first.word, first.reason, second.word) == ("quorum", REASON, "washing machine")


def test_m7_a_word_is_said_once_and_only_by_a_speaker_in_its_own_attempt():
    state = lay(deal())
    assert refusal(state, 2, Say(0, "quorum")) == "not_your_move"
    assert refusal(act(state, 0, Say(0, "quorum")), 0, Say(0, "alpha")) == "not_your_move"
    assert refusal(say(state, "alpha", "beta"), 0, Say(0, "gamma")) == "stale"


def test_m7_a_sealed_word_can_be_changed_until_the_last_one_is_in():
    state = lay(deal(instant=False), "snow", "road")
    assert refusal(state, 0, ChangeWord(0, "salt")) == "not_your_move"
    state = act(state, 0, Say(0, "grit"))
    assert GAME.view(state, 0).may == ("change_word",)
    assert refusal(state, 0, ChangeWord(0, "roads")) == "banned_word"
    state = act(act(state, 0, ChangeWord(0, "salt")), 1, Say(0, "salt"))
    assert refusal(state, 0, ChangeWord(0, "grit")) == "words_are_in"
    assert GAME.view(GAME.expire(state), None).ending == "meld"


def test_someone_waiting_guesses_along_in_private_and_for_no_points():
    state = lay(deal(), "snow", "road")
    assert refusal(state, 0, Guess(0, "salt")) == "not_your_move"
    assert refusal(state, 2, Guess(0, "snow")) == "banned_word"
    guessing = act(act(state, 2, Guess(0, "plough")), 2, Guess(0, "Salt"))
    assert GAME.view(guessing, 2).guess == "Salt"
    state, guessing = say(state, "grit", "salt"), say(guessing, "grit", "salt")
    mine = GAME.view(guessing, 2)
    assert (mine.guess, mine.guessed.word, mine.guessed.matched) == (None, "Salt", (0,))
    assert [GAME.view(guessing, seat) for seat in (0, 1, None)] == [GAME.view(state, seat) for seat in (0, 1, None)]


def test_bots_wait_for_someone_who_is_guessing_but_people_do_not():
    state = lay(deal(bots=(0, 1)), "snow", "road")
    state = say(act(state, 2, HoldOn(state.step)), "salt", "salt")
    assert (GAME.view(state, 2).held_for, GAME.waiting_for(state)) == ("guess", (2,))
    assert GAME.view(act(state, 2, Guess(0, "salt")), 2).guessed.matched == (1, 0)
    state = lay(deal(bots=(1,)))
    assert refusal(state, 2, HoldOn(state.step)) == "not_your_move"


def test_a_guesser_can_stop_the_bots_countdown_but_only_once():
    state = say(lay(deal(bots=(0, 1), instant=False), "snow", "road"), "salt", "salt")
    state = act(state, 2, HoldOn(state.step))
    assert (state.phase, GAME.timer(state).seconds) == ("think", 30)
    state = GAME.expire(state)
    assert (state.phase, refusal(state, 2, HoldOn(state.step))) == ("countdown", "not_your_move")


def test_the_judge_is_that_of_the_tables_language():
    own = {"word": tuple(f"mot{number}" for number in range(36))}
    assert tokens(say(lay(deal(own=own)), "goose", "geese"))[0] == (1, 0, 0)
    assert tokens(say(lay(deal(own=own, language="another")), "goose", "geese"))[0] == (0, 0, 0)


def test_m7_a_word_has_one_to_sixty_characters():
    state = lay(deal())
    assert refusal(state, 0, Say(0, " \u200b ")) == "empty_word"
    assert refusal(state, 0, Say(0, "x" * 61)) == "long_word"
    assert GAME.view(act(state, 0, Say(0, f" {'x' * 60} ")), 0).word == "x" * 60


def test_m8_the_token_comes_from_the_pile_of_the_attempt():
    first = lay(deal())
    second = say(first, "alpha", "beta")
    third = say(second, "gamma", "delta")
    won = [say(state, "quorum", "quorum") for state in (first, second, third)]
    assert [tokens(state)[0] for state in won] == [(1, 0, 0), (0, 1, 0), (0, 0, 1)]
    assert [state.turn.number for state in won] == [1, 1, 1]


def test_m9_the_missed_words_are_the_next_prompt_and_three_misses_win_nothing():
    state = lay(deal())
    assert GAME.view(say(state, "alpha", "beta"), 0).prompt == ("alpha", "beta")
    state = wave(miss_thrice(state))
    assert state.turn.number == 1
    assert tokens(state) == [(0, 0, 0)] * 3


@pytest.mark.parametrize("word", ["Snow ", "snows", "snow shovel", "washing machines", "COLOUR", "alpha"])
def test_m10_cards_and_earlier_words_are_banned(word):
    state = say(lay(deal(), "snow", "washing machine"), "alpha", "color")
    assert refusal(state, 0, Say(1, word)) == "banned_word"


@pytest.mark.parametrize("word", ["snowman", "machine"])
def test_m10_a_compound_or_part_of_a_phrase_is_allowed(word):
    assert GAME.view(act(lay(deal(), "snow", "washing machine"), 0, Say(0, word)), 0).word == word


def test_m10_binds_a_linker_from_the_first_attempt():
    state = act(lay(deal(esp=True), "snow", "road"), 2, PsychicLink(0))
    assert refusal(state, 2, Say(0, "roads")) == "banned_word"


def test_m11_a_pass_ends_the_turn_at_once():
    state = act(lay(deal()), 1, Pass(0))
    assert state.turn.number == 1
    assert tokens(state) == [(0, 0, 0)] * 3
    assert refusal(state, 1, Pass(0)) == "stale"


def test_m11_only_the_partner_who_passed_is_shown_as_silent():
    state = act(lay(deal()), 1, Pass(0))
    assert [(said.word, said.cut_off) for said in state.last.attempts[0].said] == [(None, False), (None, True)]
    recap = GAME.recap(finish(state))
    assert (recap.turns[0].cut_off, list(tell(recap, "ABC"))[2]) == ((0,), "  B said nothing.")
    state = act(act(lay(deal(aloud=True)), 0, CountIn(0)), 0, Record(0, silent=True, spoke=(0,)))
    assert [said.word for said in state.last.attempts[0].said] == [None, ""]


def test_the_recap_keeps_each_reason():
    state = act(act(lay(deal()), 1, Say(0, "quorum", REASON)), 0, Say(0, "quorum"))
    assert GAME.recap(finish(state)).turns[0].reasons == ((REASON, None),)


def test_the_view_counts_a_token_as_soon_as_it_is_won_and_only_once():
    state = GAME.expire(say(lay(deal(instant=False)), "quorum", "quorum"))
    for moment in (state, GAME.expire(state)):
        pair = GAME.view(moment, None).pairs[0]
        assert (pair.tokens, pair.least, pair.most) == ((1, 0, 0), 5, 6)


def test_m11_a_strict_timer_runs_for_each_attempt_and_ends_the_turn():
    assert GAME.timer(lay(deal(instant=False))) is None
    state = lay(deal(instant=False, timer="strict", seconds=20))
    timer = GAME.timer(state)
    assert (timer.kind, timer.seconds) == ("think", 20)
    assert GAME.timer(GAME.expire(say(state, "alpha", "beta"))) not in (timer, None)
    state = act(state, 0, Say(0, "alpha"))
    assert GAME.timer(state) == timer
    state = GAME.expire(GAME.expire(state))
    assert (state.turn.number, tokens(state)[0]) == (1, (0, 0, 0))


def test_m13_the_active_player_draws_first_and_again_after_a_crystal_ball():
    state = meld(replace(deal(), deck=(None, "one", "two", "three", None, None)))
    assert (state.hands[0][-1], state.hands[1][-1], state.balls) == ("one", "two", 1)
    assert [len(hand) for hand in state.hands] == [6, 6, 6]
    assert GAME.view(state, None).deck == 1


def test_m14_the_turn_passes_to_the_left():
    state, pairs = deal(4), []
    for _ in range(5):
        pairs.append(state.turn.pair)
        state = meld(state)
    assert pairs == [(1, 0), (2, 1), (3, 2), (0, 3), (1, 0)]
    assert tokens(state) == [(2, 0, 0), (1, 0, 0), (1, 0, 0), (1, 0, 0)]


def test_someone_alone_with_bots_can_skip_each_pause_for_show():
    state = say(lay(deal(bots=(1, 2), instant=False)), "quorum", "quorum")
    for phase in ("countdown", "result"):
        assert (state.phase, GAME.waiting_for(state)) == (phase, ())
        state = act(state, 0, WaveOn(state.step))
    assert state.turn.number == 1


def test_nobody_can_cut_the_countdown_short_for_other_people():
    state = say(lay(deal(instant=False)), "quorum", "quorum")
    assert refusal(state, 0, WaveOn(state.step)) == "not_your_move"


def test_aloud_the_table_counts_in_and_records():
    state = lay(deal(aloud=True))
    assert refusal(state, 0, Say(0, "alpha")) == refusal(state, 0, Record(0)) == "not_your_move"
    state = act(act(state, 1, CountIn(0)), 0, Record(0))
    state = act(state, 0, CountIn(1))
    assert refusal(state, 1, Record(0)) == "stale"
    assert refusal(state, 1, Record(1, (0, 2))) == refusal(state, 1, Record(1, (0, 1), silent=True)) == "bad_record"
    assert tokens(act(state, 1, Record(1, (0, 1))))[0] == (0, 1, 0)
    assert act(state, 1, Record(1, silent=True)).turn.number == 1


def test_aloud_a_wrong_miss_is_taken_back():
    heard = act(lay(deal(aloud=True)), 0, CountIn(0))
    state = act(heard, 0, Record(0))
    assert refusal(state, 2, UndoRecord(state.step)) == "not_your_move"
    state = act(state, 1, UndoRecord(state.step))
    assert replace(state, step=heard.step) == heard


def test_aloud_a_wrong_meld_is_taken_back_until_the_next_cards_are_down():
    state = act(act(lay(deal(aloud=True)), 0, CountIn(0)), 0, Record(0, (0, 1)))
    hands = state.hands
    state = act(state, 2, PlayCard(1, state.hands[2][-1]))
    undone = act(state, 0, UndoRecord(state.step))
    assert (undone.phase, undone.turn.number, undone.past, tokens(undone)[0]) == ("listen", 0, (), (0, 0, 0))
    assert act(undone, 0, Record(0, silent=True)).hands == hands
    state = act(state, 1, PlayCard(1, state.hands[1][0]))
    assert refusal(state, 0, UndoRecord(state.step)) == "not_your_move"


def test_aloud_a_clear_mind_ends_the_chance_to_take_a_record_back():
    state = act(act(wave(lay(deal(aloud=True, esp=True))), 0, CountIn(0)), 0, Record(0, (0, 1)))
    state = act(state, 2, ClearMind(1, state.hands[2][:1]))
    assert refusal(state, 0, UndoRecord(state.step)) == "not_your_move"


def test_aloud_the_games_last_record_can_be_taken_back_too():
    state = replace(deal(2, aloud=True), deck=(None, None, None))
    for attempt in (0, 3):
        state = act(act(lay(state), 0, CountIn(attempt)), 0, Record(attempt, (0, 1)))
    view = GAME.view(state, 0)
    assert (view.held_for, "undo_record" in view.may) == ("undo_record", True)
    assert GAME.outcome(wave(state))


def test_aloud_a_turn_with_a_bot_is_typed_even_if_it_joins_late():
    assert GAME.view(lay(deal(aloud=True, bots=(1,))), 0).may == ("say", "pass")
    state = GAME.with_bots(act(lay(deal(aloud=True)), 0, CountIn(0)), frozenset({1}))
    assert tokens(say(state, "quorum", "quorum"))[0] == (1, 0, 0)
