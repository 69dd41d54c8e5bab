"""Chooses the story's deals by playing them with bots, and then measures them with other bots.

`python -m workshop.story [NIGHT…]` rewrites the seeds of those nights, or of all, and prints the table of
docs/alone.md. With `--measure` it only prints.
"""

import json
import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from msgspec.structs import replace

from parlour.games.mysterium import GAME
from parlour.games.mysterium.state import State
from parlour.table.modes import story
from parlour.table.modes.mode import Programme
from parlour.table.modes.rehearsal import rehearse

AIMS = (100, 97, 93, 88, 82, 75, 67, 58, 49, 40, 30, 20)
"""For each case, the per cent of its games that bots should win."""
DEALS = 4
CANDIDATES = (64, 64, 64, 48, 16, 32, 16, 40, 32, 16, 16, 16)
"""More where a case aims far from what its usual deal gives."""
SIFTING, CHOOSING, MEASURING = range(8), range(8, 32), range(100, 130)
"""Understudies. Those who measure had no part in the choice."""


def play(programme: Programme, seed: int, understudies: Iterable[int]) -> list[State]:
    return [[*rehearse(GAME, programme, {}, seed, understudy, bots=True)][-1] for understudy in understudies]


def won(ends: Sequence[State]) -> float:
    return 100 * fmean(end.phase == "won" for end in ends)


def choose(number: int) -> list[int]:
    """The deals that are won about as often as the case aims at. Each can earn all three candles."""
    programme, aim = story.PROGRAMMES[number - 1], AIMS[number - 1]
    seeds = range(1000 * number, 1000 * number + CANDIDATES[number - 1])
    ends = {seed: play(programme, seed, SIFTING) for seed in seeds}

    def distance(seed: int) -> float:
        has_three = any(story.candles(end, programme.par or 0) == 3 for end in ends[seed])
        return abs(won(ends[seed]) - aim) + (0 if has_three else 15)

    shortlist = sorted(seeds, key=distance)[: len(seeds) * 3 // 8]
    for seed in shortlist:
        ends[seed] += play(programme, seed, CHOOSING)
    return sorted(shortlist, key=distance)[:DEALS]


def measure(number: int, seeds: Sequence[int]) -> str:
    programme = story.PROGRAMMES[number - 1]
    by_deal = [play(programme, seed, MEASURING) for seed in seeds]
    ends = [end for deal in by_deal for end in deal]
    three = fmean(story.candles(end, programme.par or 0) == 3 for end in ends)
    return f"| {number} | {won(ends):.0f}% | {min(map(won, by_deal)):.0f}% | {three:.0%} |"


def measure_hard() -> str:
    hard = replace(story.PROGRAMMES[-1], options={"difficulty": "hard"}, cast=())
    ends = [end for seed in range(DEALS * len(MEASURING)) for end in play(hard, seed, [0])]
    return f"| `hard`, with any deal | {won(ends):.0f}% | | |"


if __name__ == "__main__":
    nights, seeds = range(1, len(AIMS) + 1), json.loads(story.SEEDS.read_bytes())
    anew = [] if "--measure" in sys.argv else [int(night) for night in sys.argv[1:]] or nights
    with ProcessPoolExecutor() as pool:
        for night, chosen in zip(anew, pool.map(choose, anew), strict=True):
            seeds[night - 1] = chosen
            story.SEEDS.write_text(json.dumps(seeds) + "\n")
        hard = pool.submit(measure_hard)
        print("| Night | Won | Its hardest deal | Three candles |", "|---|---|---|---|", sep="\n")
        print(*pool.map(measure, nights, seeds), hard.result(), sep="\n")
