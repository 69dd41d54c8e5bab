"""Gives a pure table the browser's store and clock. Every decision is the table's: see `table/core.py`.

Each tab has a driver of its own, and runs the timers and bots. The store takes a move only on top of the version that
it was worked out from, so of two tabs that move at once, one works its move out again.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from functools import partial
from random import Random
from typing import Any

from parlour.errors import Refusal, RefusedError
from parlour.site.browser import NO_STORAGE, Browser, Downloads
from parlour.table import events, pacing, refusals, snapshot, tokens
from parlour.table.core import advance
from parlour.table.events import Event, Step
from parlour.table.live import Connection, open_table
from parlour.table.messages import ClientMessage
from parlour.table.modes import dealing
from parlour.table.state import Table
from parlour.words import associations

log = logging.getLogger(__name__)


def _language(table: Table) -> str | None:
    """That of its words, if its game has any."""
    return table.current.options.get("language")


async def load(browser: Browser, code: str, known: int | None = None) -> tuple[Table, int] | None:
    """The stored table and its version, unless that is the `known` one. Raises `RefusedError`."""
    try:
        stored = await browser.load(code)
    except Exception:
        raise NO_STORAGE.error() from None
    if stored is None:
        raise refusals.NO_TABLE.error()
    try:
        return None if stored.version == known else (snapshot.decode(stored.snapshot.encode()), stored.version)
    except snapshot.UnreadableError:
        raise refusals.DAMAGED.error() from None


async def save(browser: Browser, table: Table, version: int) -> bool:
    """False if another tab got in first. Raises `RefusedError`."""
    data = snapshot.encode(table).decode()
    try:
        return await browser.save(table.code, data, version, _language(table))
    except Exception:
        raise NO_STORAGE.error() from None


class Driver:
    """One table's queue, in which each event is worked out, committed, and only then shown."""

    def __init__(self, table: Table, version: int, browser: Browser, downloads: Downloads) -> None:
        self.live = open_table(table, version, time.time())
        self._browser = browser
        self._downloads = downloads
        self._queue = asyncio.Lock()
        self._rng = Random()
        self._timer: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[Any]] = set()

    async def receive(self, connection: Connection, message: ClientMessage) -> None:
        step = await self.handle(events.Received(connection, message))
        while step.need:
            supplied = events.Supplied(step.need, await self._downloads.run(partial(self._supply, step.need)))
            step = await self.handle(events.Received(connection, message, supplied))

    async def handle(self, event: Event) -> Step:
        async with self._queue:
            try:
                step = await self._commit(event)
            except RefusedError as error:
                failure = refusals.STORE_UNAVAILABLE if error.refusal == NO_STORAGE else error.refusal
                step = await self._advance(event, failure)
            except Exception:
                log.exception("A move failed at a table of %s", self.live.table.game)
                step = await self._advance(event, refusals.BROKEN)
            self._carry_out(step)
            return step

    async def catch_up(self) -> None:
        """Takes in what other tabs have done. Raises `RefusedError`."""
        async with self._queue:
            await self._reload()

    async def _reload(self) -> None:
        if newer := await load(self._browser, self.live.table.code, self.live.version):
            self._carry_out(await self._advance(events.Reloaded(*newer)))

    async def _commit(self, event: Event) -> Step:
        while True:
            await self._reload()
            step = await self._advance(event)
            if step.entry is None or await save(self._browser, step.live.table, step.live.version):
                return step

    async def _advance(self, event: Event, failure: Refusal | None = None) -> Step:
        step = await self._downloads.run(lambda: advance(self.live, event, time.time(), failure))
        if isinstance(step, Refusal):
            raise step.error()
        return step

    def _carry_out(self, step: Step) -> None:
        self.live = step.live
        for connection, message in step.messages:
            self._browser.send(connection, message.decode())
        for connection in step.closing:
            self._browser.close(connection)
        if step.think:
            self._start(self._think, step.think)
        if self._timer:
            self._timer.cancel()
        if step.wake_at is not None:
            wait = max(0, step.wake_at - time.time())
            self._timer = asyncio.get_running_loop().call_later(wait, self._start, self.handle, events.Due())

    def _start(self, work: Callable[[Any], Coroutine[Any, Any, Any]], argument: object) -> None:
        task = asyncio.create_task(work(argument))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _supply(self, need: events.Need) -> Any:
        if isinstance(need, events.NeedDeal | events.NeedModeDeal) and (language := _language(self.live.table)):
            associations.warm(language)  # So that no game starts whose judge and bots can't be downloaded.
        match need:
            case events.NeedDeck():
                return refusals.NO_DECK
            case events.NeedDeal():
                return events.Deal({}, tokens.new_seed())
            case events.NeedModeDeal():
                return dealing.deal(need)
            case events.NeedAdvice():
                return pacing.advise(need.task, need.seat, need.psychic, self._rng)

    async def _think(self, thinking: pacing.Thinking) -> None:
        answers = await self._downloads.run(partial(pacing.think, thinking, self._rng), patiently=True)
        assert not isinstance(answers, Refusal)
        await self.handle(events.Thought(answers))
