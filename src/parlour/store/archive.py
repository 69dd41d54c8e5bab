"""Finished games that are kept for `parlour export`. They name no table, and outlive theirs."""

import zlib
from collections.abc import AsyncIterator

from parlour.store.store import Store


async def keep_game(store: Store, ended: float, lines: bytes) -> None:
    packed = zlib.compress(lines, 1)
    await store.write(lambda sql: sql("INSERT INTO archive VALUES (?, ?)", (ended, packed)).rowcount)


async def kept_games(store: Store) -> AsyncIterator[bytes]:
    """Oldest first, and one at a time, since there may be more than fit in memory."""
    statement = "SELECT ended, moves FROM archive WHERE ended = (SELECT min(ended) FROM archive WHERE ended > ?)"
    ended = 0.0
    while rows := await store.read(lambda sql: sql(statement, (ended,)).fetchall()):  # noqa: B023
        ended = rows[0][0]
        for _, packed in rows:
            yield zlib.decompress(packed)
