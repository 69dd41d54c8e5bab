"""Many games: on all cores, or many at once in one process when a bot is `async`."""

import asyncio
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from functools import cache, partial
from itertools import islice, takewhile
from typing import BinaryIO

from parlour.decisions import write_moves
from parlour.simulation.games import Plan, Played, SimulatedGame
from parlour.simulation.loading import BotError, is_async

ASYNC_AT_ONCE = 16
_ALONE_SECONDS = 0.3
_MOST_WORKERS = 61
"""Windows can wait for no more processes than this."""
_HOPELESS_GAMES = 5


class Run:
    """Plays games of one plan. After an interruption, `games` and the record hold what there was."""

    def __init__(self, plan: Plan, record: BinaryIO | None = None, progress: Callable[[], None] = lambda: None) -> None:
        self.plan = plan
        self.games: list[Played] = []
        self._record, self._progress = record, progress

    def play(self, numbers: range, workers: int | None = None, at_once: int | None = None) -> None:
        """Raises `BotError`, or `RefusedError` for a plan that the rules refuse."""
        at_once = at_once or (ASYNC_AT_ONCE if any(map(is_async, self.plan.bots)) else 1)
        workers = 1 if at_once > 1 else min(workers or os.cpu_count() or 1, _MOST_WORKERS)
        # It starts alone, since a short run is over before other processes could be started.
        until = time.monotonic() + _ALONE_SECONDS
        try:
            _play_here(
                self.plan, takewhile(lambda _: workers == 1 or time.monotonic() < until, numbers), at_once, self._keep
            )
            if rest := numbers[len(self.games) :]:
                self._play_elsewhere(rest, workers)
        finally:
            self.games.sort(key=lambda played: played.number)
        self._check_bots()

    def _keep(self, played: Played) -> None:
        if self._record:
            write_moves(self._record, played.record)
            played.record = []
        if played.tally:
            self.games.append(played)
            self._progress()
            if len(self.games) == _HOPELESS_GAMES:
                self._check_bots()

    def _check_bots(self) -> None:
        """Fails the run for a bot that has tried to move and never once could."""
        for name in dict.fromkeys(self.plan.bots):
            seats = [(game, seat) for game in self.games for seat, bot in enumerate(self.plan.bots) if bot == name]
            failure = next((game.failures[seat] for game, seat in seats if seat in game.failures), None)
            if failure and not any(game.counts[seat]["moves"] for game, seat in seats):
                raise BotError(
                    f"{name} never made a legal move, and was first refused as {failure.code}: {failure.message}"
                )

    def _play_elsewhere(self, numbers: range, workers: int) -> None:
        os.environ.setdefault("OMP_NUM_THREADS", "1")  # Every core has a process already.
        spawn = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(min(workers, len(numbers)), spawn, signal.signal, (signal.SIGINT, signal.SIG_IGN))
        try:
            chunk = max(1, min(len(self.games), len(numbers) // (4 * workers)))
            for played in pool.map(partial(play_game, self.plan), numbers, chunksize=chunk):
                self._keep(played)
        except BaseException:
            for worker in multiprocessing.active_children():  # Or Ctrl+C would wait for their games.
                worker.terminate()
            raise
        finally:
            pool.shutdown(cancel_futures=True)


def play_game(plan: Plan, number: int) -> Played:
    results: list[Played] = []
    _play_here(plan, [number], 1, results.append)
    return results[0]


@cache
def event_loop() -> asyncio.AbstractEventLoop:
    """One for the process, since an async bot may keep a connection open between moves."""
    return asyncio.new_event_loop()


def _play_here(plan: Plan, numbers: Iterable[int], at_once: int, keep: Callable[[Played], None]) -> None:
    """Hands each game to `keep` as it ends, and after an interruption those that were under way."""
    loop, games = event_loop(), (SimulatedGame(plan, number) for number in numbers)
    playing: dict[asyncio.Task[Played], Played] = {}
    try:
        with redirect_stdout(sys.stderr):  # What a bot prints must not end up in the report.
            while True:
                playing |= {
                    loop.create_task(each.play()): each.played for each in islice(games, at_once - len(playing))
                }
                if not playing:
                    return
                done, _ = loop.run_until_complete(asyncio.wait(playing, return_when=asyncio.FIRST_COMPLETED))
                for task in [task for task in playing if task in done]:
                    del playing[task]
                    keep(task.result())
    finally:
        loop.set_exception_handler(None if not playing else lambda *_: None)  # Their ends are no news.
        for task, played in playing.items():
            task.cancel()
            keep(played)
