import asyncio

import pytest

from parlour.store.sqlite import SqliteStore
from parlour.table.hall import Hall
from parlour.table.refusals import RefusalError


async def test_a_table_opened_during_a_count_counts_toward_the_ceiling(tmp_path, monkeypatch):
    store = SqliteStore(tmp_path / "parlour.db")
    hall, count, counted = Hall(store, max_tables=2), store.count, asyncio.Event()
    await hall.create("medium", {})

    async def slow_count():
        found = await count()
        counted.set()
        await asyncio.sleep(0.1)
        return found

    monkeypatch.setattr(store, "count", slow_count)
    sweep = asyncio.create_task(hall.sweep(keep_days=30))
    await counted.wait()
    await asyncio.gather(hall.create("medium", {}), sweep)
    with pytest.raises(RefusalError) as refused:
        await hall.create("medium", {})
    assert refused.value.refusal.code == "server_full"
    await store.close()
