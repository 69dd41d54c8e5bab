"""Who may do what now. All of it is public, so the rules and the views can share it."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from parlour.games.game import Seat
from parlour.games.medium.deck import replaceable
from parlour.games.medium.state import Attempt, State, Turn

Hold: TypeAlias = Literal["clear_mind", "psychic_link", "guess", "appeal", "undo_record"]


def card_player(state: State) -> Seat | None:
    """Whose card is next (M6), unless the first must wait for the other's chance of a Clear Mind (M24)."""
    turn = state.turn
    if state.phase != "cards" or turn.pair[1] in state.holding:
        return None
    return turn.pair[len(turn.cards)]


def yet_to_speak(state: State) -> tuple[Seat, ...]:
    """Whose word the attempt still needs. After a partner's silence only a linker keeps it open (M11, M22)."""
    missing = state.turn.speakers
    if not state.committed:
        return missing
    if len(state.committed) == len(missing):
        return ()
    voices = len(missing)
    for said in state.committed:
        place = missing.index(said.seat)
        missing = missing[:place] + missing[place + 1 :]
        voices -= said.word is None
    return missing if voices > 1 else ()


def may_say(state: State, seat: Seat) -> bool:
    return state.phase == "think" and seat in yet_to_speak(state)


def may_change_word(state: State, seat: Seat) -> bool:
    """Whether this seat has sealed a word, and the last one is not yet in (M7)."""
    sealed = any(said.seat == seat and said.word for said in state.committed)
    return sealed and state.phase == "think" and bool(yet_to_speak(state))


def may_guess(state: State, seat: Seat) -> bool:
    """Whether this is a person who is waiting for other people's typed words."""
    turn = state.turn
    waiting = seat not in turn.speakers and seat not in state.bots
    return waiting and state.phase in ("think", "countdown") and not turn.spoken


def undone_turn(state: State, seat: Seat) -> Turn | None:
    """The turn as it was before its latest record, if this seat may take that back.

    The chance ends once the next turn has both its cards, or a Clear Mind has drawn from the deck.
    """
    now, turn = state.turn, state.latest
    if turn is None or not turn.spoken or state.phase == "over":
        return None
    if turn is not now and (len(now.cards) == 2 or now.cleared is not None):
        return None
    before = replace(turn, attempts=turn.attempts[:-1])
    return before if seat in before.speakers and set(before.speakers).isdisjoint(state.bots) else None


def may_record(state: State, seat: Seat) -> bool:
    return state.phase == "listen" and seat in state.turn.speakers


def could_link(state: State, seat: Seat) -> bool:
    """Whether this seat has a Psychic Link, and the turn has room for it now (M21, M22)."""
    turn = state.turn
    return (
        seat in state.links
        and state.phase == "think"
        and seat not in turn.pair
        and not turn.attempts
        and turn.linker is None
        and turn.cleared is None
        and not (turn.spoken and seat in state.bots)
    )


def could_clear(state: State, seat: Seat) -> bool:
    """Whether this seat has a Clear Mind, and the turn and the deck have room for it now (M21, M23)."""
    turn = state.turn
    return (
        seat in state.clears
        and state.phase == "cards"
        and seat in turn.pair
        and not turn.cards
        and turn.cleared is None
        and replaceable(state) > 0
    )


def must_give_way(state: State, seat: Seat) -> bool:
    """A turn has room for one ESP card, so a bot plays none while a person is thinking of it (M24)."""
    return bool(state.holding) and seat in state.bots


def appealable(state: State, seat: Seat) -> tuple[Seat, ...]:
    """With whose word this seat may claim a match, until the next reveal (M12). No two words are heard twice."""
    if not state.turn.attempts or state.phase not in ("think", "result") or not state.people:
        return ()
    return unmatched(state.turn.attempts[-1], seat) if state.options.appeals else ()


def unmatched(attempt: Attempt, seat: Seat) -> tuple[Seat, ...]:
    """The speakers whose word neither matches this seat's, nor has been found not to."""
    spoke = [said.seat for said in attempt.said if said.word]
    if seat not in spoke:
        return ()
    spoke.remove(seat)
    if not attempt.matched and not attempt.verdicts:
        return tuple(spoke)
    lost = [set(verdict.seats) for verdict in attempt.verdicts if not verdict.upheld]
    if not attempt.matched:
        return tuple(other for other in spoke if {seat, other} not in lost)
    # Two of three have matched, so the only question left is whether the third does too.
    if lost:
        return ()
    return tuple(other for other in spoke if (other in attempt.matched) != (seat in attempt.matched))[:1]


def voters(state: State) -> tuple[Seat, ...]:
    """The people who did not speak, or failing them those who did (M12)."""
    spoke = {said.seat for said in state.turn.attempts[-1].said if said.word}
    people = tuple(seat for seat in range(state.players) if seat not in state.bots)
    return tuple(seat for seat in people if seat not in spoke) or people


def yet_to_vote(state: State) -> tuple[Seat, ...]:
    voted = {seat for seat, _ in state.votes}
    return tuple(seat for seat in voters(state) if seat not in voted)


def may_wave_on(state: State, seat: Seat) -> bool:
    """Whoever play is held for may let it go on. A pause for show can be cut short by someone alone with bots."""
    if state.holding:
        return seat in state.holding and state.phase != "vote"
    return state.phase in ("countdown", "result") and state.people == 1 and seat not in state.bots


def may_hold_on(state: State, seat: Seat) -> bool:
    """Whether this seat may ask for time: to choose an ESP card, or to guess along before two quick bots reveal."""
    if seat in state.holding:
        return not state.turn.attempts
    # A countdown that follows such a wait can't be stopped again.
    is_last_call = state.phase == "countdown" and state.longer_hold == state.step - 1
    return may_guess(state, seat) and not is_last_call and set(state.turn.speakers) <= set(state.bots)


def held_for(state: State) -> Hold | None:
    """What play stands still for, when it would go on but for those in `holding` (M24)."""
    if not state.holding:
        return None
    match state.phase:
        case "cards":
            return "clear_mind" if card_player(state) is None else None
        case "think" if not yet_to_speak(state):
            if any(could_link(state, seat) for seat in state.holding):
                return "psychic_link"
            return "appeal" if any(appealable(state, seat) for seat in state.holding) else "guess"
        case "result":
            return "undo_record" if state.turn.spoken else "appeal"
        case _:
            return None


def waiting_for(state: State) -> tuple[Seat, ...]:
    """The seats that can move the game on."""
    match state.phase:
        case "cards":
            seat = card_player(state)
            return (state.turn.pair[1],) if seat is None else (seat,)
        case "think":
            missing = yet_to_speak(state)
            # Any speaker may work the screen in a spoken turn, but only one is asked to.
            return (state.turn.pair[1],) if missing and state.turn.spoken else missing or state.holding
        case "listen":
            return (state.turn.pair[1],)
        case "vote":
            return yet_to_vote(state)
        case _:
            return state.holding
