"""The server's speed and memory, beside boardgame.io's in the same run: `python -m benchmarks.server [NAME...]`."""

import asyncio
import gc
import json
import resource
import sqlite3
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import ExitStack, asynccontextmanager, closing
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
import uvloop

from benchmarks.load import SEATS, Table, open_tables, session
from tests.databases import Postgres
from tests.proxies import balanced
from tests.servers import Server

PEER = Path(__file__).parent / "peer"
RUNS = 3
CROWD = 5000
LIMIT_SECONDS = 600


class Run:
    def __init__(self, servers: Sequence[Server]) -> None:
        self.servers = servers
        self.tables: list[Table] = []
        self._processes = [psutil.Process(server.process.pid) for server in servers]
        self.empty_kb = self.rss_kb()

    def rss_kb(self) -> float:
        return sum(process.memory_info().rss for process in self._processes) / 1024

    def cpu_ms(self) -> float:
        return 1000 * sum(sum(process.cpu_times()[:2]) for process in self._processes)

    async def cost(self, moves: int, pause: float = 0) -> float:
        """The servers' CPU milliseconds a move, when every table makes so many."""
        for table in self.tables:
            table.seconds.clear()
        before = self.cpu_ms()
        await asyncio.gather(*(table.play(moves, pause) for table in self.tables))
        return (self.cpu_ms() - before) / (moves * len(self.tables))

    def p99_ms(self) -> float:
        return 1000 * quantiles([seconds for table in self.tables for seconds in table.seconds], n=100)[-1]


@asynccontextmanager
async def running(tables: int, *flags: str, nodes: int = 1, nginx: bool = False) -> AsyncIterator[Run]:
    with TemporaryDirectory() as folder, ExitStack() as stack:
        servers = [stack.enter_context(Server(Path(folder, str(node)), *flags)) for node in range(nodes)]
        doors = [stack.enter_context(balanced(Path(folder), servers))] if nginx else servers
        await asyncio.sleep(1)
        async with asyncio.timeout(LIMIT_SECONDS), session() as http:
            run = Run(servers)
            run.tables = await open_tables(http, [door.url for door in doors], tables)
            yield run


def peer(*flags: str) -> dict[str, float]:
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "install", "--no-audit", "--no-fund", "--ignore-scripts"], cwd=PEER, check=True)
    result: dict[str, float] = json.loads(subprocess.check_output(["node", "run.js", *flags], cwd=PEER))
    return result


def compare(what: str, pairs: Sequence[tuple[float, float]]) -> None:
    ours, theirs = (median(side) for side in zip(*pairs, strict=True))
    ratios = ", ".join(f"{a / b:.2f}" for a, b in pairs)
    print(f"{what}: {ours:.3f} against {theirs:.3f}, ratio {ours / theirs:.2f} (each run: {ratios})")


async def _cost(tables: int, warm_up: int, moves: int, pause: float = 0) -> float:
    async with running(tables) as run:
        await run.cost(warm_up)
        return await run.cost(moves, pause)


async def flat_out() -> None:
    pairs = [(await _cost(50, 10, 60), peer("--warmup", "10", "--moves", "60")["cpu_ms_per_move"]) for _ in range(RUNS)]
    compare("CPU ms a move, flat out, against the peer in memory", pairs)


async def paced() -> None:
    flags = ("--store", "file", "--pause", "500", "--moves", "20")
    pairs = [(await _cost(50, 50, 20, 0.5), peer(*flags)["cpu_ms_per_move"]) for _ in range(RUNS)]
    compare("CPU ms a move, paced, against the peer with flat files", pairs)


async def memory() -> None:
    async with running(500) as run:
        await run.cost(60)
        ours = (run.rss_kb() - run.empty_kb) / 500
    theirs = peer("--tables", "500", "--warmup", "20", "--moves", "40")["rss_kb_per_table"]
    compare("KB a table, at 500 tables, against the peer", [(ours, theirs)])


async def crowd() -> None:
    # Where a process may have only 20,000 files open, a few tables must do with two sockets.
    sockets = resource.getrlimit(resource.RLIMIT_NOFILE)[0] - 50
    pairs = min(CROWD, max(0, (SEATS * CROWD - sockets + 1) // 2))
    async with running(CROWD - pairs) as run, session() as http:
        run.tables += await open_tables(http, [run.servers[0].url], pairs, seats=2)
        await run.cost(2)
        gc.disable()  # A pause of this process would count as the server's.
        for pause in (10, 5):
            cost = await run.cost(6, pause)
            print(
                f"{CROWD} tables ({pairs} of two), a move every {pause} s each: 99% shown in {run.p99_ms():.0f} ms, "
                f"{cost:.2f} CPU ms a move, {run.rss_kb() / 1024:.0f} MB"
            )
        gc.enable()


async def more_tables() -> None:
    pairs = [(await _cost(500, 20, 40), await _cost(50, 20, 150)) for _ in range(RUNS)]
    compare("CPU ms a move, 500 tables against 50", pairs)


async def late_game() -> None:
    async def until_turns_left(table: Table, turns: int) -> None:
        while table.latest.phase != "playing" or table.view(0)["play"]["deck"] > 2 * turns:
            await table.move()

    pairs = []
    for _ in range(RUNS):
        async with running(100) as run:
            await run.cost(5)
            early = await run.cost(25)
            await asyncio.gather(*(until_turns_left(table, 3) for table in run.tables))
            pairs.append((await run.cost(15), early))
    compare("CPU ms a move, at the end of a game against its start", pairs)


async def abandoned() -> None:
    async with running(0) as run:
        sizes = []
        for _ in range(8):
            async with session() as http:
                run.tables = await open_tables(http, [run.servers[0].url], 250)
                await run.cost(5)
                await asyncio.gather(*(socket.close() for table in run.tables for socket in table.sockets))
            await asyncio.sleep(0.5)
            sizes.append(f"{run.rss_kb() / 1024:.0f}")
    print(f"MB after each further 250 tables were played at and left: {', '.join(sizes)}")


async def start() -> None:
    async with running(1) as run:
        await run.cost(60)
        (server,) = run.servers

        def seconds_to_ready() -> float:
            server.stop()
            began = time.perf_counter()
            server.start()
            return time.perf_counter() - began

        few = median(seconds_to_ready() for _ in range(5))
        with closing(sqlite3.connect(server.data / "parlour.db", timeout=30)) as database, database:
            database.execute(
                "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000) "
                "INSERT INTO tables SELECT 'X' || i, version, touched, snapshot FROM n, (SELECT * FROM tables LIMIT 1)"
            )
        compare("Seconds to ready, 100,000 stored tables against one", [(seconds_to_ready(), few) for _ in range(5)])


async def _cost_on_nodes(postgres: Postgres, count: int, *, nginx: bool) -> float:
    async with running(50, "--database", postgres.new_database(), nodes=count, nginx=nginx) as run:
        await run.cost(10)
        return await run.cost(60)


async def nodes() -> None:
    with Postgres() as postgres:
        runs = [{n: await _cost_on_nodes(postgres, n, nginx=True) for n in (1, 2, 4)} for _ in range(RUNS)]
    for count in (2, 4):
        compare(f"CPU ms a move behind nginx, {count} nodes against one", [(run[count], run[1]) for run in runs])


async def spread() -> None:
    with Postgres() as postgres:
        runs = [{n: await _cost_on_nodes(postgres, n, nginx=False) for n in (1, 2)} for _ in range(RUNS)]
    compare("CPU ms a move with every table on both of 2 nodes, against one", [(run[2], run[1]) for run in runs])


ALL: dict[str, Callable[[], Awaitable[None]]] = {
    measure.__name__: measure
    for measure in (flat_out, paced, memory, crowd, more_tables, late_game, abandoned, start, nodes, spread)
}


async def main(names: Sequence[str]) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536), most))
    for name in names:
        began = time.perf_counter()
        await ALL[name]()
        print(f"  ({name} took {time.perf_counter() - began:.0f} s)", flush=True)


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(ALL):
        sys.exit(f"No benchmark {', '.join(unknown)}. There are: {', '.join(ALL)}")
    uvloop.run(main(sys.argv[1:] or list(ALL)))
