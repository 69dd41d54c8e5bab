"""Chooses the story's deals by playing them with bots, and then measures them with other bots.

`python -m workshop.story` rewrites the seeds and prints the table of docs/alone.md. With `--measure` it only prints.
"""

import json
import sys
from collections.abc import Iterable, Sequence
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
CANDIDATES = 16
SHORTLIST = 6
SIFTING, CHOOSING, MEASURING = range(8), range(8, 32), range(100, 130)
"""Understudies. Those who measure had no part in the choice."""


def play(programme: Programme, seed: int, understudies: Iterable[int]) -> list[State]:
    return [[*rehearse(GAME, programme, {}, seed, understudy, bots=True)][-1] for understudy in understudies]


def won(ends: Sequence[State]) -> float:
    return 100 * fmean(end.phase == "won" for end in ends)


def choose(number: int) -> list[int]:
    """The deals that are won about as often as the case aims at. Each can earn all three candles."""
    programme, aim = story.PROGRAMMES[number - 1], AIMS[number - 1]
    seeds = range(1000 * number, 1000 * number + CANDIDATES)
    ends = {seed: play(programme, seed, SIFTING) for seed in seeds}

    def distance(seed: int) -> float:
        has_three = any(story.candles(end, programme.par or 0) == 3 for end in ends[seed])
        return abs(won(ends[seed]) - aim) + (0 if has_three else 15)

    shortlist = sorted(seeds, key=distance)[:SHORTLIST]
    for seed in shortlist:
        ends[seed] += play(programme, seed, CHOOSING)
    return sorted(shortlist, key=distance)[:DEALS]


def measure(seeds: list[list[int]]) -> None:
    print("| Night | Won | Its hardest deal | Three candles |\n|---|---|---|---|")
    for number, (programme, deals) in enumerate(zip(story.PROGRAMMES, seeds, strict=True), 1):
        by_deal = [play(programme, seed, MEASURING) for seed in deals]
        ends = [end for deal in by_deal for end in deal]
        three = fmean(story.candles(end, programme.par or 0) == 3 for end in ends)
        print(f"| {number} | {won(ends):.0f}% | {min(map(won, by_deal)):.0f}% | {three:.0%} |", flush=True)
    hard = replace(story.PROGRAMMES[-1], options={"difficulty": "hard"}, cast=())
    ends = [end for seed in range(DEALS * len(MEASURING)) for end in play(hard, seed, [0])]
    print(f"| `hard`, with any deal | {won(ends):.0f}% | | |")


if __name__ == "__main__":
    if "--measure" not in sys.argv:
        story.SEEDS.write_text(json.dumps([choose(number) for number in range(1, len(AIMS) + 1)]) + "\n")
    measure(json.loads(story.SEEDS.read_bytes()))
