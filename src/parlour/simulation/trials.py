"""Blind picture trials: one vision and six candidates, between the built-in bot and a stranger to its data."""

from dataclasses import replace as replace_fields
from typing import Any

from msgspec.structs import replace

from parlour.games.game import Game, Outcome, Seat, Setup
from parlour.games.mysterium import GAME
from parlour.games.mysterium.numbers import KINDS
from parlour.games.mysterium.state import State
from parlour.simulation.rates import Tally

GHOST, PSYCHIC = 0, 1
PLAYERS, OPTIONS = 4, {"difficulty": "medium"}
"""That makes six candidates."""


def game(number: int, stranger: Seat) -> Game[Any, State]:
    """Mysterium cut down to the first psychic's first guess, with no crow. The kinds of card take turns."""

    def start(setup: Setup[Any]) -> State:
        # The built-in bot plays as it does with a person.
        state = GAME.start(replace(setup, bots=setup.bots - {stranger}))
        first, *others = state.psychics
        seeking = replace(first, found=state.answers[0][: number % len(KINDS)])
        resting = (replace(other, dreaming=True) for other in others)
        return replace(state, psychics=(seeking, *resting), crows_left=0)

    return replace_fields(GAME, start=start, waiting_for=_waiting_for, outcome=_outcome, recap=lambda state: state)


def _waiting_for(state: State) -> tuple[Seat, ...]:
    first = state.psychics[0]
    return () if first.pawn or state.phase not in ("visions", "guesses") else (PSYCHIC if first.dreaming else GHOST,)


def _is_right(state: State) -> bool:
    return state.psychics[0].pawn in state.answers[0]


def _outcome(state: State) -> Outcome | None:
    return None if _waiting_for(state) else Outcome((GHOST, PSYCHIC) if _is_right(state) else ())


def tally(state: State, seat: Seat | None) -> Tally:
    return {"right_guess_rate": (_is_right(state), 1)}
