"""Lets moves at different tables share a commit, which costs about as much CPU as a move does."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

LONGEST_WAIT = 0.02
"""Seconds from the start of one commit, after which the next no longer waits for more moves."""
LARGEST = 150
"""Moves in one commit. An older SQLite takes 999 values in a statement."""
_BUSY_SECONDS = 1.0


class Move(NamedTuple):
    code: str
    version: int
    """The new one. The move is stored only on top of the one before."""
    snapshot: bytes
    entry: bytes
    at: float


class Batches:
    """A commit starts once most of the busy tables have a move waiting, so a table that is alone never waits."""

    def __init__(self, commit: Callable[[Sequence[Move]], Awaitable[list[bool]]]) -> None:
        self._commit = commit
        self._waiting: list[tuple[Move, asyncio.Future[bool]]] = []
        self._committer: asyncio.Task[None] | None = None
        self._gathered = asyncio.Event()
        self._last_start = 0.0
        self._busy: set[str] = set()
        """The tables that have moved since `_busy_since`."""
        self._busy_since = 0.0
        self._busy_before = 0

    def add(self, move: Move) -> "asyncio.Future[bool]":
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((move, stored))
        self._busy.add(move.code)
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_all())
        elif self._has_enough():
            self._gathered.set()
        return stored

    async def finish(self) -> None:
        if self._committer:
            await self._committer

    def _has_enough(self) -> bool:
        return len(self._waiting) >= min(LARGEST, 2 * max(len(self._busy), self._busy_before) // 3)

    async def _gather(self) -> None:
        loop = asyncio.get_running_loop()
        now = loop.time()
        if now > self._busy_since + _BUSY_SECONDS:
            self._busy_before, self._busy, self._busy_since = len(self._busy), set(), now
        if not self._has_enough() and now < self._last_start + LONGEST_WAIT:
            self._gathered.clear()
            timer = loop.call_later(self._last_start + LONGEST_WAIT - now, self._gathered.set)
            await self._gathered.wait()
            timer.cancel()
        self._last_start = loop.time()

    async def _commit_all(self) -> None:
        while self._waiting:
            await self._gather()
            batch, self._waiting = self._waiting[:LARGEST], self._waiting[LARGEST:]
            try:
                results = await self._commit([move for move, _ in batch])
            except Exception as error:
                for _, stored in batch:
                    if not stored.done():
                        stored.set_exception(error)
            else:
                for (_, stored), result in zip(batch, results, strict=True):
                    if not stored.done():
                        stored.set_result(result)
        self._committer = None
