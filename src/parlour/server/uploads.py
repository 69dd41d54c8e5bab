"""Taking in large files without holding up anyone else: to disk first, and then one picture at a time."""

import asyncio
import os
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, TypeVar

from aiohttp import StreamReader

from parlour.errors import Refusal
from parlour.pictures.converter import Converter
from parlour.pictures.entries import Entry
from parlour.pictures.limits import MEGA, check_bytes
from parlour.pictures.own import Picture

T = TypeVar("T")

FULL = Refusal("uploads_full", "This server has no more room for decks.")
SHARE_FULL = Refusal("uploads_full_for_you", "Your decks have used their share of this server. Remove one first.")
BUSY = Refusal("uploads_busy", "You are sending too many files at once. Wait for them to finish.")

AT_A_TABLE = 4
FROM_AN_ADDRESS = 12
_SILENT_SECONDS = 30
_SLOWEST_BYTES_A_SECOND = 5_000
_DISK_SPARED = 100 * MEGA
"""An upload must never take the room that moves need."""
_SYNCED_BYTES = 8 * MEGA
"""An upload is written out as it comes, or a move's commit could queue behind all of it."""
_IDLE_SECONDS = 20


class Uploads:
    """There are no places for the whole server, so a slow sender uses up only their own."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._running: Counter[str] = Counter()
        self._converter = Converter()
        self._thread = ThreadPoolExecutor(1, "pictures")
        self._rest: asyncio.TimerHandle | None = None

    @contextmanager
    def place(self, who: str, most: int) -> Iterator[None]:
        """Raises `RefusedError` if that table or address has `most` uploads running."""
        if self._running[who] >= most:
            raise BUSY.error()
        self._running[who] += 1
        try:
            yield
        finally:
            self._running -= Counter([who])

    @asynccontextmanager
    async def received(self, name: str, body: StreamReader, limit: int) -> AsyncIterator[IO[bytes]]:
        """The body, in a file that vanishes afterwards. Raises `RefusedError`, or `TimeoutError` if it dribbles."""
        file = await _on_disk(lambda: tempfile.TemporaryFile(dir=self._folder))  # noqa: SIM115 (Closed off the loop.)
        try:
            size, started, piece = 0, time.monotonic(), bytearray()
            while True:
                credit = min(0.0, started + size / _SLOWEST_BYTES_A_SECOND - time.monotonic())
                chunk = await asyncio.wait_for(body.readany(), _SILENT_SECONDS + credit)
                size += len(chunk)
                check_bytes(name, size, limit)
                piece += chunk
                if len(piece) >= MEGA or not chunk:
                    await _on_disk(partial(self._append, file, piece))
                    piece.clear()
                if not chunk:
                    break
            yield file
        finally:
            await asyncio.to_thread(_discard, file)

    def _append(self, file: IO[bytes], piece: bytearray) -> None:
        if shutil.disk_usage(self._folder or tempfile.gettempdir()).free < _DISK_SPARED:
            raise FULL.error()
        file.write(piece)
        file.flush()
        if file.tell() % _SYNCED_BYTES < len(piece):
            os.fsync(file.fileno())

    async def in_turn(self, work: Callable[[], T]) -> T:
        """Runs work that takes much memory, one job at a time and in the order of asking."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def convert(self, entry: Entry) -> Picture:
        """Raises `RefusedError`."""
        try:
            return await self.in_turn(lambda: self._converter.prepare(entry))
        finally:
            if self._rest:
                self._rest.cancel()
            loop = asyncio.get_running_loop()
            self._rest = loop.call_later(_IDLE_SECONDS, self._thread.submit, self._converter.close)


def _discard(file: IO[bytes]) -> None:
    """Piece by piece, since a move's commit also waits while the file system frees a large file."""
    with suppress(OSError), file:
        for size in range(file.seek(0, os.SEEK_END) - _SYNCED_BYTES, 0, -_SYNCED_BYTES):
            file.truncate(size)
            os.fsync(file.fileno())


async def _on_disk(work: Callable[[], T]) -> T:
    try:
        return await asyncio.to_thread(work)
    except OSError:
        raise FULL.error() from None
