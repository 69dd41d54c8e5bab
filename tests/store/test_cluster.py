"""What nodes on one PostgreSQL hear of each other."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from parlour.store.postgres import PostgresStore
from parlour.store.postgres_cluster import PostgresCluster
from parlour.store.store import Move, UnavailableError
from tests.guests import eventually


@pytest.fixture
async def nodes(postgres):
    url, started = postgres.new_database(), []
    for _ in range(3):
        store, heard = PostgresStore(url), []
        cluster = PostgresCluster(store)
        kinds = ("moved", "relayed", "presence_changed")
        cluster.listen(SimpleNamespace(**{k: lambda *news, k=k, to=heard: to.append((k, *news)) for k in kinds}))
        started.append(SimpleNamespace(store=store, cluster=cluster, heard=heard, url=url))
    listening = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE '%dead%'"
    await eventually(lambda: postgres.execute(f"{listening} AND pid <> pg_backend_pid()", url) == [(3,)])
    yield started
    await asyncio.gather(*(node.cluster.close() for node in started))
    await asyncio.gather(*(node.store.close() for node in started))


async def test_a_node_hears_only_of_its_own_tables(nodes):
    a, b, c = nodes
    for code in ("OURS", "LAST"):
        await a.store.create(code, b"first")
    assert await a.cluster.attend("OURS", frozenset({1})) == (frozenset(), True)
    assert await b.cluster.attend("OURS", frozenset({2})) == ({1}, False)
    await b.cluster.relay("OURS", b"wow")
    await a.store.append(Move("OURS", 1, b"next", b"entry", time.time()))
    for node in (a, c):
        await node.cluster.attend("LAST", frozenset())
    await b.store.append(Move("LAST", 1, b"next", b"entry", time.time()))
    await eventually(lambda: ("moved", "LAST", 1) in a.heard and ("moved", "LAST", 1) in c.heard and b.heard)

    def of_ours(node):
        return [news for news in node.heard if news[1] == "OURS" and news[0] != "presence_changed"]

    assert (of_ours(a), of_ours(b)) == ([("relayed", "OURS", b"wow")], [("moved", "OURS", 1)])
    assert ("presence_changed", "OURS") in a.heard and {news[1] for news in c.heard} == {"LAST"}


async def test_a_node_that_could_not_say_that_it_left_says_it_later(nodes, postgres):
    a, b, _ = nodes
    await a.store.create("OURS", b"first")
    await a.cluster.attend("OURS", frozenset({1}))
    postgres.execute("ALTER TABLE tables RENAME TO away", a.url)
    with pytest.raises(UnavailableError):
        await a.cluster.attend("OURS", None)
    postgres.execute("ALTER TABLE away RENAME TO tables", a.url)
    await eventually(lambda: not postgres.execute("SELECT * FROM presence", a.url))
    assert await b.cluster.attend("OURS", frozenset({2})) == (frozenset(), True)
