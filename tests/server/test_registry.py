import asyncio

import pytest

from parlour.errors import RefusedError
from parlour.server.registry import TableRegistry
from parlour.store.sqlite import SqliteStore


async def test_a_table_opened_during_a_count_counts_toward_the_ceiling(tmp_path, monkeypatch):
    store = SqliteStore(tmp_path / "parlour.db")
    registry, count, counted = TableRegistry(store, max_tables=2), store.count, asyncio.Event()
    await registry.create("medium", {})

    async def slow_count():
        found = await count()
        counted.set()
        await asyncio.sleep(0.1)
        return found

    monkeypatch.setattr(store, "count", slow_count)
    sweep = asyncio.create_task(registry.sweep(idle_seconds=3600))
    await counted.wait()
    await asyncio.gather(registry.create("medium", {}), sweep)
    with pytest.raises(RefusedError) as refused:
        await registry.create("medium", {})
    assert refused.value.refusal.code == "server_full"
    await store.close()
