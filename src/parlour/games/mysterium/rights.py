"""What a seat may do now, for screens and programs that should not work it out from the rules."""

from msgspec import Struct

from parlour.games.game import Seat
from parlour.games.mysterium import finale, hours
from parlour.games.mysterium.numbers import is_small
from parlour.games.mysterium.state import State


class Rights(Struct, frozen=True, gc=False):
    """The actions that would be accepted. Each list holds the psychics that the action may name."""

    give_vision: tuple[int, ...] = ()
    spend_crow: bool = False
    knock: bool = False
    give_verdict: tuple[int, ...] = ()
    choose_culprit: bool = False
    place_pawn: tuple[int, ...] = ()
    agree: tuple[int, ...] = ()
    """Whose pawn can take a token that agrees, or has this seat's already."""
    disagree: tuple[int, ...] = ()
    ready: bool = False
    """Whether this seat may say that it is ready, or take that back."""
    cast_vote: bool = False
    give_way: bool = False
    last_call: bool = False
    """Whether there is a timer to start (Y23)."""


def rights(state: State, seat: Seat | None) -> Rights:
    """What this seat may do. A watcher may do nothing, and nor may anybody once the game is over."""
    if seat is None or state.over:
        return Rights()
    if seat == state.ghost:
        return ghost_rights(state)
    if hours.is_open(state, state.hour):
        return guessing_rights(state, seat)
    if state.phase == "vote" and state.finale:
        disputed = finale.dispute(state) is not None
        return Rights(
            cast_vote=is_small(state.players) or seat in finale.voters(state, state.finale),
            give_way=disputed,
            last_call=disputed and not state.finale.last_call and not state.instant,
        )
    return Rights()


def may_knock(state: State) -> bool:
    """Whether the ghost may answer freely (Y6)."""
    return state.options.free_knocks and state.finale is None and state.ghost not in state.bots and not state.over


def ghost_rights(state: State) -> Rights:
    return Rights(
        give_vision=hours.unserved(state) if state.phase == "visions" else (),
        spend_crow=bool(state.crows_left and state.hand),
        knock=may_knock(state),
        give_verdict=hours.unanswered(state) if state.phase == "verdicts" else (),
        choose_culprit=state.phase == "culprit",
    )


def guessing_rights(state: State, seat: Seat) -> Rights:
    psychics = list(enumerate(state.psychics))
    owner, me = next((index, one) for index, one in psychics if one.seat == seat)

    def open_to(agrees: bool, in_hand: int) -> tuple[int, ...]:
        return tuple(
            index
            for index, one in psychics
            if one.seat != seat
            and one.pawn is not None
            and (in_hand or any(token.owner == owner and token.agrees == agrees for token in one.tokens))
        )

    return Rights(
        place_pawn=tuple(index for index, one in psychics if one.seat == seat and one.dreaming),
        agree=open_to(True, me.agree),
        disagree=open_to(False, me.disagree),
        ready=state.phase == "guesses",
    )
