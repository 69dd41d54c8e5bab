"""A game without a server, for programs."""

import secrets
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from parlour.bots.wire import plain
from parlour.errors import RefusedError
from parlour.games.game import Game, Refusal, Setup
from parlour.games.record import FORMAT, Record
from parlour.games.registry import GAMES


def start(
    game: str,
    players: int,
    *,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    people: Iterable[int] = (),
) -> "Play":
    """Deals `"medium"` or `"mysterium"`, whose ghost is seat 0. The same seed deals the same game.

    Seats count as bots, except those in `people`, who may appeal and vote and for whom play waits.
    Nothing happens by the clock. Raises `RefusedError` for a game, a number or options that won't do.
    """
    setup = set_up(game, players, secrets.randbits(63) if seed is None else int(seed), options or {}, people)
    return Play(GAMES[game], setup, GAMES[game].start(setup), 0)


def set_up(game: str, players: int, seed: int, options: Mapping[str, Any], people: Iterable[int] = ()) -> Setup[Any]:
    if game not in GAMES:
        raise RefusedError("unknown_game", f"The games are: {', '.join(GAMES)}.")
    try:
        typed = msgspec.convert(dict(options), GAMES[game].options_type)
    except msgspec.ValidationError as error:
        raise RefusedError("bad_options", f"Those options won't do for {game}: {error}") from None
    if refusal := GAMES[game].check(players, typed, {}):
        raise RefusedError(refusal.code, refusal.message)
    return Setup(players, typed, seed, bots=frozenset(range(players)) - frozenset(people), instant=True)


def wire_view(game: Game[Any, Any], options: object, state: object, seat: int | None, version: int) -> dict[str, Any]:
    """The fields of the socket's `view` message that mean something without a table."""
    view = {
        "type": "view",
        "version": version,
        "phase": "over" if game.outcome(state) else "playing",
        "game": game.name,
        "options": options,
        "paused": False,
        "waiting_for": game.waiting_for(state),
        "seat": seat,
        "play": game.view(state, seat),
    }
    return plain(view)


def apply_plain(game: Game[Any, Any], state: object, seat: int, action: Mapping[str, Any]) -> Any:
    try:
        typed = msgspec.convert(action, game.action_type)
    except msgspec.ValidationError as error:
        raise RefusedError("malformed", f"That is no action of {game.name}: {error}") from None
    after = game.apply(state, seat, typed)
    if isinstance(after, Refusal):
        raise RefusedError(after.code, after.message)
    return after


class Play:
    """One moment of a game, from `start`. It never changes, so it is safe to keep, share and search from."""

    __slots__ = ("_game", "_moves", "_setup", "_state")

    def __init__(self, game: Game[Any, Any], setup: Setup[Any], state: object, moves: int) -> None:
        self._game, self._setup, self._state, self._moves = game, setup, state, moves

    def __repr__(self) -> str:
        return f"<Play of {self._game.name}, {self.players} players, {self._moves} moves{', over' * self.over}>"

    @property
    def players(self) -> int:
        return self._setup.players

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that can move the game on. It is empty only at the end."""
        return self._game.waiting_for(self._state)

    @property
    def over(self) -> bool:
        return self._game.outcome(self._state) is not None

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the end, and after a lost Mysterium."""
        outcome = self._game.outcome(self._state)
        return outcome.winners if outcome else ()

    def view(self, seat: int | None) -> dict[str, Any]:
        """All that a seat may know, or with `None` a watcher, in the shape of the socket's `view` message."""
        return wire_view(self._game, self._setup.options, self._state, self._checked(seat), self._moves)

    def apply(self, seat: int, action: Mapping[str, Any]) -> "Play":
        """The game after that seat's action. Raises `RefusedError` if it is malformed, illegal or out of turn."""
        self._checked(seat)
        return Play(self._game, self._setup, apply_plain(self._game, self._state, seat, action), self._moves + 1)

    def record(self) -> dict[str, Any]:
        """The whole story of a finished game. Saved as JSON, it is what `parlour replay` reads."""
        if not self.over:
            raise RefusedError("not_over", "The record comes when the game is over.")
        names = tuple(f"Seat {seat}" for seat in range(self.players))
        return plain(Record(FORMAT, self._game.name, names, plain(self._setup.options), self._game.recap(self._state)))

    def _checked(self, seat: int | None) -> int | None:
        if seat is not None and seat not in range(self.players):
            raise RefusedError("no_seat", f"The seats are 0 to {self.players - 1}.")
        return seat
