import asyncio

from parlour.store import batches
from parlour.store.batches import Batches, Move


async def test_busy_tables_share_a_commit_and_a_table_alone_never_waits(monkeypatch):
    monkeypatch.setattr(batches, "LONGEST_WAIT", 3600)
    monkeypatch.setattr(batches, "_BUSY_SECONDS", 3600)
    sizes = []

    async def commit(moves):
        sizes.append(len(moves))
        return [True] * len(moves)

    queue = Batches(commit)

    def move(table):
        return queue.add(Move(str(table), 1, b"", b"", 0))

    for _ in range(3):
        await move(0)
    await asyncio.gather(*map(move, range(9)))
    trickle = []
    for table in range(6):
        trickle.append(move(table))
        await asyncio.sleep(0)
    await asyncio.gather(*trickle)
    monkeypatch.setattr(batches, "LONGEST_WAIT", 0.001)
    await move(0)
    assert sizes == [1, 1, 1, 9, 6, 1]
