"""Playing one game from one seed."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from parlour.bots.wire import plain
from parlour.decisions import Failure, RecordedMove
from parlour.games.game import Action, Refusal
from parlour.games.registry import GAMES
from parlour.play import set_up, wire_view
from parlour.simulation import trials
from parlour.simulation.loading import BotError
from parlour.simulation.players import BuiltInPlayer, OwnPlayer, Player, forced_move
from parlour.simulation.rates import TALLIES, Tally

TRIES = 3
_MOST_MOVES = 20_000
_NO_MOVE = Failure("no_move", "The game is waiting for this seat, but it makes no move.")
_ALSO_COUNTED = {"error": "errors", "timeout": "timeouts"}


@dataclass(frozen=True)
class Plan:
    game: str
    options: dict[str, Any]
    bots: tuple[str, ...]
    """By seat, each as `load_bot` takes it."""
    seed: int
    timeout: float = 120
    record: bool = False
    trial: int | None = None
    """Makes each game a picture trial, in which this seat is the stranger."""


@dataclass
class Played:
    """What came of one game. It grows move by move, so an interrupted game has its part."""

    number: int
    counts: list[Counter[str]]
    """By seat: its own legal `moves`, the `forced` ones, and `refused` tries, of which `errors` and `timeouts`."""
    failures: dict[int, Failure] = field(default_factory=dict)
    """Each seat's first."""
    record: list[RecordedMove] = field(default_factory=list)
    tally: Tally = field(default_factory=dict)
    seat_tallies: list[Tally] = field(default_factory=list)

    @property
    def moves(self) -> int:
        return sum(counts["moves"] + counts["forced"] for counts in self.counts)


class SimulatedGame:
    """It depends on the plan and its number alone."""

    def __init__(self, plan: Plan, number: int) -> None:
        self.played = Played(number, [Counter() for _ in plan.bots])
        self._plan, self._moves = plan, 0
        self._rng = rng = Random(f"{plan.seed} {number}")
        self._game = GAMES[plan.game] if plan.trial is None else trials.game(number, stranger=plan.trial)
        self._setup = set_up(plan.game, len(plan.bots), rng.getrandbits(63), plan.options)
        self.players = [self._player(seat, name, Random(rng.getrandbits(63))) for seat, name in enumerate(plan.bots)]
        self.state = self._game.start(self._setup)

    def _player(self, seat: int, name: str, rng: Random) -> Player:
        if name in ("smart", "random"):
            return BuiltInPlayer(self._game, seat, name, rng)
        return OwnPlayer(self._game, name, rng, self._plan.timeout)

    async def play(self) -> Played:
        plan, game = self._plan, self._game
        eager = [seat for seat, name in enumerate(plan.bots) if name != "random" and plan.trial is None]
        while waiting := game.waiting_for(self.state):
            if self._moves == _MOST_MOVES:
                raise BotError(f"The bots made {_MOST_MOVES} moves without ending a game.")
            # Those who are not awaited go first, or their chance of an ESP card or a token would pass.
            for seat in [*(seat for seat in eager if seat not in waiting), *waiting] if eager else waiting:
                if await self._turn(seat, awaited=seat in waiting, refused=[]):
                    break
            else:
                await self._turn(waiting[0], awaited=True, refused=[self._count(waiting[0], _NO_MOVE)])
        tally: Callable[[Any, int | None], Tally] = TALLIES[plan.game] if plan.trial is None else trials.tally
        recap, outcome = game.recap(self.state), game.outcome(self.state)
        self.played.tally = tally(recap, None)
        self.played.seat_tallies = [tally(recap, seat) for seat in range(len(plan.bots))]
        for move in self.played.record:
            move.won = outcome is not None and move.seat in outcome.winners
        return self.played

    async def _turn(self, seat: int, *, awaited: bool, refused: list[Failure]) -> bool:
        """Whether the seat moved. One that is awaited and has failed tries again, and in the end is played for."""

        def shown() -> dict[str, Any]:
            return self._view(seat) | ({"refusal": plain(refused[-1])} if refused else {})

        while len(refused) < (TRIES if awaited else 1):
            chosen = await self.players[seat].choose(self.state, shown)
            if chosen is None and not refused:
                return False
            failure = self._apply(seat, chosen, refused) if isinstance(chosen, Action) else chosen or _NO_MOVE
            if failure is None:
                return True
            refused.append(self._count(seat, failure))
        forced = forced_move(self._game, self.state, seat, self._rng) if awaited else None
        return forced is not None and self._apply(seat, forced, refused, forced=True) is None

    def _view(self, seat: int) -> dict[str, Any]:
        return wire_view(self._game, self._setup.options, self.state, seat, self._moves)

    def _count(self, seat: int, failure: Failure) -> Failure:
        self.played.counts[seat].update(filter(None, ("refused", _ALSO_COUNTED.get(failure.code))))
        self.played.failures.setdefault(seat, failure)
        return failure

    def _apply(self, seat: int, action: Action, refused: list[Failure], *, forced: bool = False) -> Failure | None:
        after = self._game.apply(self.state, seat, action)
        if isinstance(after, Refusal):
            return Failure(after.code, after.message)
        if self._plan.record:
            self.played.record.append(
                RecordedMove(
                    game=self.played.number,
                    move=self._moves,
                    seat=seat,
                    by=self._plan.bots[seat],
                    view=self._view(seat),
                    action=plain(action),
                    refused=tuple(refused),
                    forced=forced,
                )
            )
        self.played.counts[seat]["forced" if forced else "moves"] += 1
        self.state, self._moves = after, self._moves + 1
        return None
