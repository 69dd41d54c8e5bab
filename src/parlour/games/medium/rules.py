"""Each move: whether it is allowed, and what it changes."""

from typing import assert_never

from msgspec.structs import replace

from parlour.games.game import NOT_YOUR_MOVE, STALE, Refusal, Seat
from parlour.games.medium import flow, rights
from parlour.games.medium.actions import (
    LONGEST_WORD,
    Appeal,
    ClearMind,
    CountIn,
    HoldOn,
    MediumAction,
    Pass,
    PlayCard,
    PsychicLink,
    Record,
    Say,
    Vote,
    WaveOn,
)
from parlour.games.medium.deck import refill, replaceable, without
from parlour.games.medium.state import Attempt, Said, State
from parlour.words.judge import is_banned, tidy

NOT_IN_HAND = Refusal("not_in_hand", "That card is not in your hand.")
EMPTY_WORD = Refusal("empty_word", "Type a word first.")
LONG_WORD = Refusal("long_word", f"A word has at most {LONGEST_WORD} characters.", {"longest": LONGEST_WORD})
NO_APPEAL = Refusal("no_appeal", "Those words can't be appealed now.")
NO_ESP = Refusal("no_esp", "That ESP card can't be played now.")
BAD_RECORD = Refusal("bad_record", "A match needs two of this attempt's speakers, and neither can be silent.")


def apply(state: State, seat: Seat, action: MediumAction) -> State | Refusal:
    match action:
        case Say():
            return _say(state, seat, action)
        case PlayCard():
            return _play_card(state, seat, action)
        case WaveOn():
            return _wave_on(state, seat, action)
        case HoldOn():
            return _hold_on(state, seat, action)
        case Pass():
            return _refuse_speaker(state, seat, action.attempt) or _commit(state, Said(seat, None))
        case Appeal():
            return _appeal(state, seat, action)
        case Vote():
            return _vote(state, seat, action)
        case PsychicLink():
            return _psychic_link(state, seat, action)
        case ClearMind():
            return _clear_mind(state, seat, action)
        case CountIn():
            return _count_in(state, seat, action)
        case Record():
            return _record(state, seat, action)
        case _:
            assert_never(action)


def _play_card(state: State, seat: Seat, action: PlayCard) -> State | Refusal:
    """M6."""
    if action.turn != state.turn.number:
        return STALE
    if seat != rights.card_player(state):
        return NOT_YOUR_MOVE
    if action.card not in state.hands[seat]:
        return NOT_IN_HAND
    turn = replace(state.turn, cards=(*state.turn.cards, action.card))
    state = replace(state, turn=turn, hands=without(state, seat, (action.card,)), holding=())
    return flow.open_first_attempt(state) if len(turn.cards) == 2 else state


def _say(state: State, seat: Seat, action: Say) -> State | Refusal:
    """M7, M10. The others' secret words are not among the banned ones, so a refusal gives nothing away."""
    if refusal := _refuse_speaker(state, seat, action.attempt):
        return refusal
    # Tidying only shortens a real word a little, and anything far longer is not worth the work.
    if len(action.word) > 4 * LONGEST_WORD or len(word := tidy(action.word)) > LONGEST_WORD:
        return LONG_WORD
    if not word:
        return EMPTY_WORD
    if is_banned(word, public := state.turn.public_words):
        banned = next(other for other in public if is_banned(word, (other,)))
        return Refusal("banned_word", f"{banned} is already on the table.", {"banned": banned})
    return _commit(state, Said(seat, word, action.reason))


def _refuse_speaker(state: State, seat: Seat, attempt: int, *, spoken: bool = False) -> Refusal | None:
    if attempt != state.turn.attempt_id:
        return STALE
    if state.turn.spoken != spoken or not rights.may_say(state, seat):
        return NOT_YOUR_MOVE
    return None


def _commit(state: State, said: Said) -> State:
    return flow.settle(flow.release(replace(state, committed=(*state.committed, said)), said.seat))


def _count_in(state: State, seat: Seat, action: CountIn) -> State | Refusal:
    if refusal := _refuse_speaker(state, seat, action.attempt, spoken=True):
        return refusal
    return flow.settle(replace(state, committed=tuple(Said(speaker, "") for speaker in state.turn.speakers)))


def _record(state: State, seat: Seat, action: Record) -> State | Refusal:
    """Aloud, the table is its own judge."""
    turn, matched = state.turn, set(action.matched)
    if action.attempt != turn.attempt_id:
        return STALE
    if not rights.may_record(state, seat):
        return NOT_YOUR_MOVE
    if len(matched) == 1 or not matched <= set(turn.speakers) or (action.silent and matched >= set(turn.pair)):
        return BAD_RECORD
    said = tuple(Said(each, None if action.silent and each not in matched else "") for each in turn.speakers)
    return flow.reveal(state, Attempt(said, tuple(sorted(matched))))


def _appeal(state: State, seat: Seat, action: Appeal) -> State | Refusal:
    """M12."""
    if action.attempt != state.turn.attempt_id - 1:
        return STALE
    if action.other not in rights.appealable(state, seat):
        return NO_APPEAL
    return flow.enter(replace(state, appeal=(seat, action.other)), "vote")


def _vote(state: State, seat: Seat, action: Vote) -> State | Refusal:
    if action.step != state.step:
        return STALE
    if state.phase != "vote" or seat not in rights.yet_to_vote(state):
        return NOT_YOUR_MOVE
    return flow.settle(replace(state, votes=(*state.votes, (seat, action.yes))))


def _psychic_link(state: State, seat: Seat, action: PsychicLink) -> State | Refusal:
    """M22."""
    if action.turn != state.turn.number:
        return STALE
    if not rights.could_link(state, seat) or rights.must_give_way(state, seat):
        return NO_ESP
    return replace(
        state,
        turn=replace(state.turn, linker=seat),
        links=tuple(other for other in state.links if other != seat),
        holding=(),
        committed=() if state.turn.spoken else state.committed,
    )


def _clear_mind(state: State, seat: Seat, action: ClearMind) -> State | Refusal:
    """M23."""
    if action.turn != state.turn.number:
        return STALE
    if not rights.could_clear(state, seat) or rights.must_give_way(state, seat):
        return NO_ESP
    cards = tuple(dict.fromkeys(action.cards))
    if not set(cards) <= set(state.hands[seat]):
        return NOT_IN_HAND
    most = min(replaceable(state), len(state.hands[seat]))
    if not 1 <= len(cards) <= most:
        return Refusal("clear_mind_count", f"Choose from 1 to {most} cards to swap.", {"most": most})
    state = replace(
        state,
        turn=replace(state.turn, cleared=seat),
        clears=tuple(other for other in state.clears if other != seat),
        hands=without(state, seat, cards),
        thrown=state.thrown + cards,
        holding=(),
    )
    return refill(state, seat)


def _hold_on(state: State, seat: Seat, action: HoldOn) -> State | Refusal:
    """M24. Two people may well ask at once, so asking again is no fault. It only changes nothing."""
    if action.step != state.step:
        return STALE
    if not rights.may_hold_on(state, seat):
        return NOT_YOUR_MOVE
    return replace(state, longer_hold=state.step)


def _wave_on(state: State, seat: Seat, action: WaveOn) -> State | Refusal:
    """M24."""
    if action.step != state.step:
        return STALE
    if not rights.may_wave_on(state, seat):
        return NOT_YOUR_MOVE
    state = flow.release(state, seat)
    if state.phase in ("countdown", "result") and not state.holding:
        return flow.expire(state)
    return flow.settle(state)
