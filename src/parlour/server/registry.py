"""All of a server's tables. One is in memory only while somebody is using it."""

import asyncio
import gc
import logging
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import msgspec

from parlour.errors import RefusedError
from parlour.games.game import Refusal
from parlour.server.background import in_background
from parlour.server.driver import Driver
from parlour.server.packs import Packs
from parlour.store.cluster import Cluster
from parlour.store.store import Store, UnavailableError
from parlour.table import packs, refusals, settings, snapshot, tokens
from parlour.table.messages import Signalled

log = logging.getLogger(__name__)

DAY = 86400.0


@dataclass(slots=True)
class _Visit:
    loading: asyncio.Task[Driver]
    visitors: int = 0
    driver: Driver | None = None


class TableRegistry:
    def __init__(
        self, store: Store, max_tables: int, cluster: Cluster | None = None, *, keep_games: bool = False
    ) -> None:
        self.store = store
        self.cluster = cluster
        self.packs = Packs(store)
        self.counts: Counter[str] = Counter()
        self._max_tables = max_tables
        self._keep_games = keep_games
        self._closed = 0
        self._stored: int | None = None
        self._counting = asyncio.Lock()  # Or a count would overwrite the tables opened while it was taken.
        self._visits: dict[str, _Visit] = {}

    @property
    def drivers(self) -> list[Driver]:
        return [visit.driver for visit in self._visits.values() if visit.driver]

    async def create(self, game: str, options: Mapping[str, Any]) -> str:
        """The new table's code. Raises `RefusedError`."""
        table = settings.new_table("", game, options, self.packs.house)
        if isinstance(table, Refusal):
            raise table.error()
        async with self._counting:
            if self._stored is None:
                self._stored = await self.store.count()
            if self._stored >= self._max_tables:
                raise refusals.SERVER_FULL.error()
            while True:
                code = tokens.new_code(self._stored + 1)
                if await self.store.create(code, snapshot.encode(msgspec.structs.replace(table, code=code))):
                    self._stored += 1
                    self.counts["tables"] += 1
                    return code

    @asynccontextmanager
    async def visit(self, typed_code: str) -> AsyncIterator[Driver]:
        """The table, as it is in the store now. Raises `RefusedError` if there is none to be had."""
        code = tokens.read_code(typed_code)
        if code is None:
            raise refusals.NO_TABLE.error()
        visit = self._visits.get(code) or self._visits.setdefault(code, _Visit(asyncio.create_task(self._load(code))))
        visit.visitors += 1
        try:
            driver = visit.driver = await asyncio.shield(visit.loading)
            await driver.catch_up()
            yield driver
        finally:
            visit.visitors -= 1
            if not visit.visitors:
                del self._visits[code]
                self._collect_now_and_then()

    def _collect_now_and_then(self) -> None:
        """Closed drivers and sockets are cyclic garbage. It is collected when there is much more of it than of play."""
        self._closed += 1
        if self._closed > 100 + 4 * len(self._visits):
            self._closed = 0
            asyncio.get_running_loop().call_soon(gc.collect)

    async def _load(self, code: str) -> Driver:
        stored = await self.store.load(code)
        if stored is None:
            raise refusals.NO_TABLE.error()
        try:
            driver = Driver(stored, self.store, self.cluster, self.packs, self.counts, self._keep_games)
        except snapshot.UnreadableError as error:
            log.error("A stored table can't be read: %s", error)
            raise refusals.DAMAGED.error() from None
        with suppress(UnavailableError):
            if in_use := _packs_of(driver):
                await self.packs.store.touch(in_use)
                await self._renew_packs(driver)
        if driver.table.cards_arriving:  # An upload keeps its table in memory, so this one was cut off by a restart.
            await driver.change(partial(packs.await_cards, arriving=False), (None, "arriving"))
        return driver

    async def _renew_packs(self, driver: Driver) -> None:
        for game, kept in driver.table.settings.items():
            if kept.deck and (pack := await self.packs.load(kept.deck.id)):
                await driver.change(partial(packs.renew, game=game, deck=pack.given), (None, "renew_deck"))

    async def renew_pack(self, pack_id: str) -> None:
        """Shows a change to a pack at this node's tables. Any other table learns of it when it is opened or deals."""
        for driver in self.drivers:
            if pack_id in _packs_of(driver):
                await self._renew_packs(driver)

    async def sweep(self, idle_seconds: float) -> None:
        """Deletes the tables that had no move in so much of the server's uptime, and the decks that only they used."""
        before = self.store.uptime - idle_seconds
        await self.store.expire(before, spared=self._visits.__contains__)
        in_use = {deck.id for deck in self.packs.house.values()}.union(*map(_packs_of, self.drivers))
        await self.packs.store.touch(in_use)
        # A deck is touched when its table is opened, a little before that table's last move.
        await self.packs.store.expire(before - min(idle_seconds, DAY))
        await self.packs.purge()
        async with self._counting:
            self._stored = await self.store.count()

    # News from other nodes: this is the cluster's `Listener`.

    def moved(self, code: str, version: int) -> None:
        self._tell(code, lambda driver: driver.catch_up(version))

    def presence_changed(self, code: str) -> None:
        async def look_again(driver: Driver) -> None:
            await driver.meet()
            await driver.catch_up()

        self._tell(code, look_again)

    def relayed(self, code: str, message: bytes) -> None:
        self._tell(code, lambda driver: driver.pass_on(msgspec.json.decode(message, type=Signalled)))

    def _tell(self, code: str, news: Callable[[Driver], Awaitable[None]]) -> None:
        async def tell() -> None:
            # No news is dropped: it is told again until the store answers or everyone has left.
            while visit := self._visits.get(code):
                try:
                    return await news(await asyncio.shield(visit.loading))
                except UnavailableError:
                    await asyncio.sleep(1)
                except (RefusedError, snapshot.UnreadableError):
                    return None
            return None

        if code in self._visits:
            in_background(tell())


def _packs_of(driver: Driver) -> set[str]:
    return {kept.deck.id for kept in driver.table.settings.values() if kept.deck}
