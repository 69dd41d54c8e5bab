"""Who plays a seat in a simulation, and the ways in which a try can fail."""

import asyncio
import inspect
import threading
from collections.abc import Callable
from concurrent.futures import Future
from random import Random
from typing import Any, Protocol

import msgspec

from parlour.bots.bot import BotContext
from parlour.bots.registry import BOTS
from parlour.bots.wire import BotFunction, as_function, plain
from parlour.decisions import Failure
from parlour.games.game import Action, Game
from parlour.games.medium.actions import Pass
from parlour.simulation.loading import describe, is_async, load_bot


class Player(Protocol):
    async def choose(self, state: Any, shown: Callable[[], dict[str, Any]]) -> Action | Failure | None:
        """This seat's next action, if it has one. `shown` gives the view as a program gets it."""


class BuiltInPlayer:
    """It reads the typed view, which is several times quicker than the one that programs get."""

    def __init__(self, game: Game[Any, Any], seat: int, name: str, rng: Random) -> None:
        self._game, self._seat, self._is_smart = game, seat, name == "smart"
        self._context = BotContext(rng, eye=rng.getrandbits(32))

    async def choose(self, state: Any, shown: object) -> Action | None:
        bots, view = BOTS[self._game.name], self._game.view(state, self._seat)
        if not self._is_smart:
            return bots.random(view, self._context.rng)
        return decision.action if (decision := bots.smart(view, self._context)) else None


class OwnPlayer:
    """Someone's bot. Whatever it does wrong comes back as a `Failure`."""

    def __init__(self, game: Game[Any, Any], name: str, rng: Random, timeout: float) -> None:
        self._game, self._name, self._rng, self._timeout = game, name, rng, timeout
        self._think: BotFunction | None = None

    async def choose(self, state: object, shown: Callable[[], dict[str, Any]]) -> Action | Failure | None:
        limit = asyncio.timeout(None)
        try:
            think = self._think = self._think or as_function(load_bot(self._name))
            async with limit:
                limit.reschedule(asyncio.get_running_loop().time() + self._timeout)
                view = shown()
                answer: Any = (
                    think(view, self._rng) if is_async(self._name) else await _on_thread(think, view, self._rng)
                )
                if inspect.isawaitable(answer):
                    answer = await answer
        except (Exception, SystemExit) as error:
            if limit.expired():
                return Failure("timeout", f"It took more than {self._timeout:g} seconds.")
            return Failure("error", f"It raised {describe(error)}")
        try:
            action: Action | None = None if answer is None else msgspec.convert(answer, self._game.action_type)
            plain(action)  # Half a surrogate pair is a `str`, but no text.
        except (msgspec.ValidationError, UnicodeError) as error:
            return Failure("malformed", f"{answer!a:.200} is no action of {self._game.name}: {error}")
        return action


async def _on_thread(think: BotFunction, view: dict[str, Any], rng: Random) -> Any:
    """A daemon thread of its own, so that a bot which never answers holds up neither the next move nor the exit."""
    answer: Future[Any] = Future()
    answer.set_running_or_notify_cancel()

    def run() -> None:
        try:
            answer.set_result(think(view, rng))
        except StopIteration as error:  # A future can't carry this one.
            answer.set_exception(RuntimeError(repr(error)).with_traceback(error.__traceback__))
        except BaseException as error:
            answer.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(answer)


def forced_move(game: Game[Any, Any], state: object, seat: int, rng: Random) -> Action | None:
    """For a bot that has run out of tries. A word is passed, since a random one could meld."""
    view: Any = game.view(state, seat)
    return Pass(view.attempt) if game.name == "medium" and "say" in view.may else BOTS[game.name].random(view, rng)
