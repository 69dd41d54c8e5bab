"""Two nodes on one PostgreSQL, with a table's players spread over both."""

import asyncio
import json

import pytest

from tests.guests import Guest, create, eventually, gather, http, level, play, sit
from tests.proxies import balanced
from tests.servers import Server


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.fixture
def nodes(database, tmp_path):
    with Server(tmp_path / "a", "--database", database) as a, Server(tmp_path / "b", "--database", database) as b:
        yield a, b
    assert "Traceback" not in a.log + b.log


async def spread(nodes, game="medium", bots=0, **options):
    """Each is seated through one node and connected through the other."""
    code = create(nodes[0], game, **options)
    guests = [
        await Guest(code, sit(nodes[1 - n], code, name)).connect(nodes[n]) for n, name in enumerate(["Ann", "Ben"])
    ]
    for _ in range(bots):
        await guests[0].do("add_bot")
    await guests[0].do("start")
    await level(guests)
    return guests


@pytest.mark.parametrize("game", ["medium", "mysterium"])
async def test_any_node_serves_any_table(nodes, game):
    ann, ben = guests = await spread(nodes, game, bots=2)
    await ann.until(lambda: not ann.member("Ben")["away"])
    await ben.send({"type": "signal", "gesture": {"type": "react", "reaction": "wow"}})
    await ann.until(lambda: any(message["type"] == "signal" for message in ann.messages))
    await play(guests)
    assert ann.view["version"] == ben.view["version"]
    await ben.close()
    await ann.until(lambda: ann.member("Ben")["away"])


async def test_the_manuals_balancer_keeps_a_table_on_one_node_until_that_dies(nodes, postgres, database, tmp_path):
    with balanced(tmp_path, nodes) as proxy:
        tables, places = [], []
        while len({node for _, node in places}) < 2:
            assert len(tables) < 40
            tables.append(await gather(proxy, people=4))
            places = postgres.execute("SELECT code, node FROM presence", database)
            assert len(places) == len(tables)
        nodes[0].kill()
        for guests in tables:
            await guests[0].close()
            await guests[0].connect(proxy)
            await guests[0].do("chat", text="Still here")


async def test_moves_made_at_once_on_two_nodes_all_land_once(nodes):
    ann, ben = guests = await spread(nodes)
    twin = await Guest(ann.code, ann.token).connect(nodes[1])
    for number in range(6):
        acts = [guest.act("chat", f"id{number}", text=f"line {number}") for guest in (ann, twin, ben)]
        first, second, other = await asyncio.gather(*acts)
        assert first == second and other["version"] != first["version"]
    await level(guests)
    assert len(ann.view["chat"]) == 12 and ann.view["chat"] == ben.view["chat"]


async def test_a_timer_acts_once_and_outlives_the_node_that_ran_it(nodes, postgres, database):
    ann, ben = guests = await spread(nodes, pace="human", timer="strict", seconds=2)
    for turn in range(2):
        await play(guests, until=lambda view: view["play"]["phase"] == "think")
        if turn:
            nodes[0].kill()
        await ben.until(lambda: ben.view["play"]["phase"] != "think")
        assert ben.view["play"]["turn"]["number"] == turn and len(ben.view["play"]["turn"]["attempts"]) == 1
    assert ben.member("Ann")["away"]
    await ann.connect(nodes[1])
    await play(guests, until=lambda view: view["play"]["turn"]["number"] == 3)
    log = postgres.execute("SELECT version, entry FROM log ORDER BY version", database)
    assert [version for version, _ in log] == list(range(1, len(log) + 1))
    assert sum(json.loads(entry)[1] == "expire" for _, entry in log) >= 2


async def test_bots_go_on_when_their_node_dies(nodes):
    ann, _ = guests = await spread(nodes, "mysterium", bots=2)
    await play(guests, until=lambda view: view["play"]["hour"] == 2)
    nodes[0].kill()
    await ann.connect(nodes[1])
    await play(guests)


async def test_a_dropped_database_connection_misses_no_update(nodes, postgres):
    ann, ben = await spread(nodes)
    for number in range(3):
        postgres.execute("SELECT pg_terminate_backend(pid, 1000) FROM pg_stat_activity WHERE datname LIKE 'test%'")
        await ann.do("chat", text=f"line {number}")
        await ben.until(lambda number=number: len(ben.view["chat"]) == number + 1)


async def test_play_resumes_when_the_database_is_back(nodes, postgres):
    ann, _ = guests = await spread(nodes, bots=1)
    postgres.stop()
    try:
        assert await ann.refusal("chat", text="hello") == "store_unavailable"
        assert http.get(f"{nodes[1].url}/health").status_code == 503
    finally:
        postgres.start()
    await eventually(lambda: http.get(f"{nodes[1].url}/health").status_code == 200)
    await play(guests)
