"""Measures the judge and the Medium bot's words: `python -m benchmarks.words`.

Times are the process's CPU time, so that other programs on the machine count for little.
"""

import time
from collections.abc import Callable, Iterable
from itertools import permutations
from random import Random
from statistics import median

import psutil

from parlour.words import is_banned, same, suggest
from parlour.words.language import get_language

ODD_CUES = ("elephnat", "the Eiffel Tower", "🐙", "xqzzt", "snowdog", "definately a cathedrel", "q " * 30, "ab" * 30)


def report(name: str, call: Callable[[str, str], object], pairs: Iterable[tuple[str, str]]) -> None:
    times = []
    for a, b in pairs:
        start = time.process_time()
        call(a, b)
        times.append(1000 * (time.process_time() - start))
    times.sort()
    print(f"{name}: median {median(times):.3f} ms, 99th percentile {times[len(times) * 99 // 100]:.3f} ms")


def main() -> None:
    import numpy  # noqa: F401  Its own import is not the data's cost.

    process = psutil.Process()
    memory, start = process.memory_info().rss, time.process_time()
    from parlour.words.associations import warm

    warm()
    print(f"load: {time.process_time() - start:.2f} s")

    cards = [card for word_set in get_language("en").sets for card in word_set.words]
    pairs = Random(0).sample(list(permutations(cards, 2)), 1000)
    report("suggest, two cards", suggest, pairs)
    report("suggest, typos and phrases", suggest, zip(ODD_CUES, cards, strict=False))
    report("same, two cards", same, pairs)
    report("is_banned, six banned", lambda a, b: is_banned(a, (*cards[:5], b)), pairs)
    report("is_banned, typos and phrases", lambda a, b: is_banned(a, [b] * 6), permutations(ODD_CUES, 2))
    print(f"memory: {(process.memory_info().rss - memory) / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
