"""Telling a table that pictures are on their way to it, so that Start waits for them."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from parlour.server.background import in_background
from parlour.server.driver import Driver
from parlour.server.registry import TableRegistry
from parlour.store.store import UnavailableError
from parlour.table import packs

PROMISE_SECONDS = 15


class Arrivals:
    def __init__(self, registry: TableRegistry) -> None:
        self._registry = registry
        self._reasons: Counter[str] = Counter()
        self._promises: dict[str, asyncio.Event] = {}

    @asynccontextmanager
    async def under_way(self, code: str) -> AsyncIterator[None]:
        async with self._registry.visit(code) as driver:
            self._reasons[code] += 1
            try:
                await self._tell(driver)
                yield
            finally:
                self._reasons -= Counter([code])
                await self._tell(driver)

    async def _tell(self, driver: Driver) -> None:
        await driver.change(lambda table: packs.await_cards(table, table.code in self._reasons), (None, "arriving"))

    async def promise(self, code: str, more: bool) -> None:
        """A page says that more is coming, as the server can't see between files, or behind a proxy that buffers.

        The promise lapses unless it is made again, so a phone that has gone blocks nothing for long.
        """
        earlier = self._promises.pop(code, None)
        if more:
            ended = self._promises[code] = asyncio.Event()
            in_background(self._keep(code, ended, earlier))
        elif earlier:
            earlier.set()
        else:  # The table may have missed the end of an upload, if the store was away or its node died.
            async with self._registry.visit(code) as driver:
                await self._tell(driver)

    async def _keep(self, code: str, ended: asyncio.Event, earlier: asyncio.Event | None) -> None:
        with suppress(TimeoutError, UnavailableError):
            async with self.under_way(code):
                if earlier:
                    earlier.set()
                await asyncio.wait_for(ended.wait(), PROMISE_SECONDS)
        if self._promises.get(code) is ended:
            del self._promises[code]
