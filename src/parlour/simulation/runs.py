"""Many games, on all cores."""

import multiprocessing
import os
import signal
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from parlour.simulation.games import Plan, play_game
from parlour.simulation.rates import TALLIES, Tally, rate_and_interval

_ALONE_SECONDS = 0.3


def simulate(plan: Plan, games: int, workers: int | None, progress: Callable[[], None]) -> dict[str, Any]:
    """Raises `BotError`, or `RefusedError` for a plan that the rules refuse."""
    results = []
    for result in _results(plan, games, workers or os.cpu_count() or 1):
        results.append(result)
        progress()
    report: dict[str, Any] = {
        "game": plan.game,
        "players": len(plan.bots),
        "bots": plan.bots,
        "options": plan.options,
        "seed": plan.seed,
        "games": games,
        "moves": sum(moves for moves, _ in results),
    }
    intervals = {}
    for name in results[0][1]:
        rate, interval = rate_and_interval([tally[name] for _, tally in results])
        report[name], intervals[name] = rate, [round(end, 4) for end in interval]
    return {**report, "intervals": intervals}


def _tallied(plan: Plan, number: int) -> tuple[int, Tally]:
    moves, recap = play_game(plan, number)
    return moves, TALLIES[plan.game](recap)


def _results(plan: Plan, games: int, workers: int) -> Iterator[tuple[int, Tally]]:
    """It starts alone, since a short run is over before other processes could be started."""
    done, began = 0, time.monotonic()
    while done < games and (workers == 1 or time.monotonic() - began < _ALONE_SECONDS):
        yield _tallied(plan, done)
        done += 1
    if done == games:
        return
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # Every core has a process already.
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(workers, games - done), spawn, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        chunk = max(1, min(done, (games - done) // (4 * workers)))
        yield from pool.map(partial(_tallied, plan), range(done, games), chunksize=chunk)
    except BaseException:
        for worker in multiprocessing.active_children():  # Or Ctrl+C would wait for their games.
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
