"""Each move: whether it is allowed, and what it changes."""

from typing import assert_never

from msgspec.structs import replace

from parlour.games.game import NOT_YOUR_MOVE, STALE, Refusal, Seat
from parlour.games.medium import flow, rights
from parlour.games.medium.actions import (
    Appeal,
    ChangeWord,
    ClearMind,
    CountIn,
    Guess,
    HoldOn,
    MediumAction,
    Pass,
    PlayCard,
    PsychicLink,
    Record,
    Say,
    UndoRecord,
    Vote,
    WaveOn,
)
from parlour.games.medium.deck import refill, replaceable, without
from parlour.games.medium.options import language_of
from parlour.games.medium.reason import LONGEST_WORD
from parlour.games.medium.state import Attempt, Said, State
from parlour.words.folding import tidy

NOT_IN_HAND = Refusal("not_in_hand", "That card is not in your hand.")
EMPTY_WORD = Refusal("empty_word", "Type a word first.")
LONG_WORD = Refusal("long_word", f"A word has at most {LONGEST_WORD} characters.", {"longest": LONGEST_WORD})
TOO_LATE = Refusal("words_are_in", "All the words are in, so yours stands.")
NO_APPEAL = Refusal("no_appeal", "Those words can't be appealed now.")
NO_ESP = Refusal("no_esp", "That ESP card can't be played now.")
BAD_RECORD = Refusal("bad_record", "A match needs two of this attempt's speakers, and neither can be silent.")


def apply(state: State, seat: Seat, action: MediumAction) -> State | Refusal:
    """The state after a seat's action, or why nothing changed."""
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
        case ChangeWord():
            return _change_word(state, seat, action)
        case Guess():
            return _guess(state, seat, action)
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
        case UndoRecord():
            return _undo_record(state, seat, action)
        case _:
            assert_never(action)


def _play_card(state: State, seat: Seat, action: PlayCard) -> State | Refusal:
    """Lay a card. The second one opens the first attempt (M6)."""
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
    """Seal a word for the open attempt (M7)."""
    word = _refuse_speaker(state, seat, action.attempt) or _sayable(state, action.word)
    return word if isinstance(word, Refusal) else _commit(state, Said(seat, word, action.reason))


def _change_word(state: State, seat: Seat, action: ChangeWord) -> State | Refusal:
    """Put another word in the place of one's sealed word (M7)."""
    if action.attempt != state.turn.attempt_id:
        return STALE
    if not rights.may_change_word(state, seat):
        return TOO_LATE if state.phase == "countdown" and seat in state.turn.speakers else NOT_YOUR_MOVE
    if isinstance(word := _sayable(state, action.word), Refusal):
        return word
    return replace(state, committed=tuple(Said(seat, word) if old.seat == seat else old for old in state.committed))


def _guess(state: State, seat: Seat, action: Guess) -> State | Refusal:
    """Note a private guess, and let play go on if it was held for nothing else."""
    if action.attempt != state.turn.attempt_id:
        return STALE
    if not rights.may_guess(state, seat):
        return NOT_YOUR_MOVE
    if isinstance(word := _sayable(state, action.word), Refusal):
        return word
    state = replace(state, guesses=(*_others(state.guesses, seat), Said(seat, word)))
    has_a_right = rights.could_link(state, seat) or rights.appealable(state, seat)
    return state if has_a_right else flow.settle(flow.release(state, seat))


def _others(guesses: tuple[Said, ...], seat: Seat) -> tuple[Said, ...]:
    return tuple(guess for guess in guesses if guess.seat != seat)


def _sayable(state: State, typed: str) -> str | Refusal:
    """The word, tidied, unless it is banned (M10). Secret words ban nothing, so a refusal gives nothing away."""
    # Tidying only shortens a real word a little, and anything far longer is not worth the work.
    if len(typed) > 4 * LONGEST_WORD or len(word := tidy(typed)) > LONGEST_WORD:
        return LONG_WORD
    if not word:
        return EMPTY_WORD
    is_banned = language_of(state.options).is_banned
    if is_banned(word, public := state.turn.public_words):
        banned = next(other for other in public if is_banned(word, (other,)))
        return Refusal("banned_word", f"{banned} is already on the table.", {"banned": banned})
    return word


def _refuse_speaker(state: State, seat: Seat, attempt: int, *, spoken: bool = False) -> Refusal | None:
    if attempt != state.turn.attempt_id:
        return STALE
    if state.turn.spoken != spoken or not rights.may_say(state, seat):
        return NOT_YOUR_MOVE
    return None


def _commit(state: State, said: Said) -> State:
    return flow.settle(flow.release(replace(state, committed=(*state.committed, said)), said.seat))


def _count_in(state: State, seat: Seat, action: CountIn) -> State | Refusal:
    """Aloud: start the countdown for all the speakers."""
    if refusal := _refuse_speaker(state, seat, action.attempt, spoken=True):
        return refusal
    return flow.settle(replace(state, committed=tuple(Said(speaker, "") for speaker in state.turn.speakers)))


def _record(state: State, seat: Seat, action: Record) -> State | Refusal:
    """Aloud: reveal the attempt as the table heard it, since the table is its own judge."""
    turn, matched, spoke = state.turn, set(action.matched), {*action.matched, *action.spoke}
    if action.attempt != turn.attempt_id:
        return STALE
    if not rights.may_record(state, seat):
        return NOT_YOUR_MOVE
    if len(matched) == 1 or not spoke <= set(turn.speakers) or (action.silent and spoke >= set(turn.pair)):
        return BAD_RECORD
    said = tuple(Said(each, None if action.silent and each not in spoke else "") for each in turn.speakers)
    return flow.reveal(state, Attempt(said, tuple(sorted(matched))))


def _undo_record(state: State, seat: Seat, action: UndoRecord) -> State | Refusal:
    """Aloud: take back the latest record."""
    if action.step != state.step:
        return STALE
    turn = rights.undone_turn(state, seat)
    return NOT_YOUR_MOVE if turn is None else flow.reopen(state, turn)


def _appeal(state: State, seat: Seat, action: Appeal) -> State | Refusal:
    """Claim that one's word in the latest attempt matches another speaker's (M12)."""
    if action.attempt != state.turn.attempt_id - 1:
        return STALE
    if action.other not in rights.appealable(state, seat):
        return NO_APPEAL
    return flow.open_appeal(state, (seat, action.other), "appeal")


def _vote(state: State, seat: Seat, action: Vote) -> State | Refusal:
    """Cast a secret vote. The last one closes the appeal (M12)."""
    if action.step != state.step:
        return STALE
    if state.phase != "vote" or seat not in rights.yet_to_vote(state):
        return NOT_YOUR_MOVE
    return flow.settle(replace(state, votes=(*state.votes, (seat, action.yes))))


def _psychic_link(state: State, seat: Seat, action: PsychicLink) -> State | Refusal:
    """Spend a Psychic Link to become a third speaker in the first attempt (M22)."""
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
        guesses=_others(state.guesses, seat),
    )


def _clear_mind(state: State, seat: Seat, action: ClearMind) -> State | Refusal:
    """Spend a Clear Mind to discard some cards and draw as many (M23)."""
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
    """Make play wait longer for this seat (M24). Two may well ask at once, so asking again only changes nothing."""
    if action.step != state.step:
        return STALE
    if not rights.may_hold_on(state, seat):
        return NOT_YOUR_MOVE
    if state.phase == "countdown":
        state = flow.enter(state, "think")
    return replace(state, holding=tuple(dict.fromkeys((*state.holding, seat))), longer_hold=state.step)


def _wave_on(state: State, seat: Seat, action: WaveOn) -> State | Refusal:
    """End this seat's hold (M24), or the pause for show that nobody else is watching."""
    if action.step != state.step:
        return STALE
    if not rights.may_wave_on(state, seat):
        return NOT_YOUR_MOVE
    state = flow.release(state, seat)
    if state.phase in ("countdown", "result") and not state.holding:
        return flow.expire(state)
    return flow.settle(state)
