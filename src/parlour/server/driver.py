"""Gives a pure table its store, sockets, clock and threads. Every decision is the table's: see `table/core.py`."""

import asyncio
import logging
import secrets
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any, Protocol, TypeVar

from parlour.games.game import Refusal
from parlour.server import archive
from parlour.server.background import in_background
from parlour.server.packs import Packs
from parlour.store.cluster import Cluster
from parlour.store.store import Move, Store, Stored, UnavailableError
from parlour.table import events, pacing, refusals, snapshot
from parlour.table.core import advance
from parlour.table.events import Event, Step
from parlour.table.live import MOST_CONNECTION, Connection, open_table
from parlour.table.messages import ClientMessage, Hello, Signalled, encode
from parlour.table.modes import dealing
from parlour.table.state import Table

T = TypeVar("T")
log = logging.getLogger(__name__)

_MOST_CONFLICTS = 20
_bot_threads = ThreadPoolExecutor(2, "bot")


class Socket(Protocol):
    def send(self, *messages: bytes) -> None:
        """Never waits and never raises: a client that can't take it is dropped."""

    def close(self) -> None: ...


class Driver:
    """One table's queue, in which each event is worked out, committed, and only then shown."""

    __slots__ = (
        "_cluster",
        "_counts",
        "_keep_games",
        "_queue",
        "_sockets",
        "_store",
        "_timer",
        "_wake_at",
        "live",
        "packs",
    )

    def __init__(
        self,
        stored: Stored,
        store: Store,
        cluster: Cluster | None,
        packs: Packs,
        counts: Counter[str],
        keep_games: bool,
    ) -> None:
        self.live = open_table(snapshot.decode(stored.snapshot), stored.version, time.time(), leased=not cluster)
        self.packs = packs
        self._store = store
        self._cluster = cluster
        self._counts = counts
        self._keep_games = keep_games
        self._queue = asyncio.Lock()
        self._sockets: dict[Connection, Socket] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._wake_at: float | None = None

    @property
    def table(self) -> Table:
        return self.live.table

    @property
    def version(self) -> int:
        return self.live.version

    def connect(self, socket: Socket) -> Connection:
        """Names a new socket. The table knows of it once it has said hello."""
        while (connection := 1 + secrets.randbelow(MOST_CONNECTION)) in self._sockets:
            pass
        self._sockets[connection] = socket
        return connection

    async def receive(self, connection: Connection, message: ClientMessage) -> None:
        if connection not in self._sockets:
            return
        if isinstance(message, Hello):
            await self.meet(arriving=True)
            await self.catch_up()  # The table may have been locked through another node since the socket opened.
        step = await self._handle(events.Received(connection, message))
        while step.need:
            supplied = events.Supplied(step.need, await self._supply(step.need))
            step = await self._handle(events.Received(connection, message, supplied))
        if step.refusal:
            self._counts["refusals"] += 1
        if step.relay and self._cluster:
            with suppress(UnavailableError):
                await self._cluster.relay(self.table.code, step.relay)
        if isinstance(message, Hello):
            await self.meet()

    async def disconnect(self, connection: Connection) -> None:
        self._sockets.pop(connection, None)
        await self._handle(events.Closed(connection))
        await self.meet()

    async def change(self, apply: Callable[[Table], Table | Refusal], entry: Any) -> int | Refusal:
        """Applies a pure change in its turn, and gives the new version."""
        step = await self._handle(events.Change(apply, entry))
        return step.refusal or step.live.version

    # Other nodes.

    async def pass_on(self, signalled: Signalled) -> None:
        await self._handle(events.Relayed(signalled))

    async def meet(self, *, arriving: bool = False) -> None:
        """Tells other nodes who is here, and learns who is there. Someone `arriving` is not yet counted as here."""
        if not self._cluster:
            return
        async with self._queue:
            here, met = self.live.here, events.Elsewhere(frozenset(), leased=False)
            if arriving and here is not None:
                return
            with suppress(UnavailableError):
                met = events.Elsewhere(*await self._cluster.attend(self.table.code, frozenset() if arriving else here))
            await self._run(met)

    async def who_is_present(self) -> frozenset[int]:
        """On any node. A node with no connection to the table is not told, and has to ask."""
        if not self.live.viewers:
            await self.meet()
        return self.live.present

    async def catch_up(self, version: int | None = None) -> None:
        """Takes in what other nodes have done, unless this one has `version` already."""
        if self._cluster:
            async with self._queue:
                if version is None or version > self.version:
                    await self._reload()

    async def _reload(self) -> bool:
        """Whether the store had another version."""
        stored = await self._store.load(self.table.code)
        if stored is None or stored.version == self.version:
            return False
        reloaded = events.Reloaded(snapshot.decode(stored.snapshot), stored.version)
        self._carry_out(advance(self.live, reloaded, time.time()))
        return True

    # The queue.

    async def _handle(self, event: Event) -> Step:
        async with self._queue:
            return await self._run(event)

    async def _run(self, event: Event) -> Step:
        try:
            step = await self._commit(event)
        except UnavailableError:
            step = advance(self.live, event, time.time(), refusals.STORE_UNAVAILABLE)
        except Exception:
            log.exception("A move failed at a table of %s", self.table.game)
            step = advance(self.live, event, time.time(), refusals.BROKEN)
        self._carry_out(step)
        return step

    async def _commit(self, event: Event) -> Step:
        """The event's step, once its change is stored. If another node got in first, it is worked out again."""
        for _ in range(_MOST_CONFLICTS):
            now = time.time()
            step = advance(self.live, event, now)
            if step.entry is None:
                # Another node may be ahead, and a refused move fair after all.
                if not (step.refusal and self._cluster and await self._reload()):
                    return step
                continue
            table = step.live.table
            entry = archive.noted(self.table, table, step.entry) if self._keep_games else step.entry
            if await self._store.append(
                Move(table.code, step.live.version, snapshot.encode(table), encode(entry), now)
            ):
                self._counts["moves"] += 1
                if self._keep_games and self.table.live and table.phase == "over":
                    with suppress(UnavailableError):  # The move is stored, and must be shown all the same.
                        await archive.keep(self._store, table)
                return step
            if not await self._reload():
                return advance(self.live, event, now, refusals.NO_TABLE)
        raise UnavailableError("other nodes kept changing the table")

    def _carry_out(self, step: Step) -> None:
        self.live = step.live
        outgoing: dict[Connection, list[bytes]] = {}
        for connection, message in step.messages:
            outgoing.setdefault(connection, []).append(message)
        for connection, messages in outgoing.items():
            if socket := self._sockets.get(connection):
                socket.send(*messages)
        for connection in step.closing:
            if socket := self._sockets.pop(connection, None):
                socket.close()
        if step.think:
            in_background(self._think(step.think))
        if step.wake_at != self._wake_at:
            self._set_timer(step.wake_at)

    def _set_timer(self, wake_at: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._wake_at = None, wake_at
        if wake_at is not None:
            self._timer = asyncio.get_running_loop().call_later(max(0, wake_at - time.time()), self._wake)

    def _wake(self) -> None:
        self._timer = self._wake_at = None
        in_background(self._handle(events.Due()))

    # What is slow, and so is done outside the queue.

    async def _supply(self, need: events.Need) -> Any:
        try:
            match need:
                case events.NeedDeck():
                    return await self.packs.to_give(need.key, need.game)
                case events.NeedDeal():
                    return await self.packs.deal(self.table)
                case events.NeedModeDeal():
                    return await asyncio.get_running_loop().run_in_executor(_bot_threads, dealing.deal, need)
                case events.NeedAdvice():
                    return await self._on_bot_thread(pacing.advise, need.task, need.seat, need.psychic)
        except UnavailableError:
            return refusals.STORE_UNAVAILABLE

    async def _think(self, thinking: pacing.Thinking) -> None:
        await self._handle(events.Thought(await self._on_bot_thread(pacing.think, thinking)))

    async def _on_bot_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        sight = None
        with suppress(UnavailableError):
            sight = await self.packs.sight(self.table)
        rng = Random(secrets.randbits(64))
        return await asyncio.get_running_loop().run_in_executor(_bot_threads, partial(work, *arguments, rng, sight))
