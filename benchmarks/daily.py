"""How long choosing a day's deal takes, in CPU time, and what it gains: `python -m benchmarks.daily`."""

import datetime
import time
from collections.abc import Sequence
from statistics import fmean, median

from parlour.games import medium, mysterium
from parlour.table.modes import daily
from parlour.table.modes.rehearsal import rehearse
from parlour.words import associations

DAYS = [datetime.date(2027, 1, 1) + datetime.timedelta(day) for day in range(60)]
STRANGERS = range(100, 105)
"""Understudies who had no part in the choice."""


def weakest_bond(seed: int) -> int:
    *_, end = rehearse(medium.GAME, daily.PROGRAMMES["medium"], {}, seed, 0, bots=False)
    return min(associations.bond(*turn.cards) for turn in end.past)


def weakest_vision(seed: int) -> float:
    *_, end = rehearse(mysterium.GAME, daily.PROGRAMMES["mysterium"], {}, seed, 0, bots=False)
    return min(float(each.meaning.reason.confidence) for each in (*end.dreams, end.finale) if each)


def describe(game: str, seeds: Sequence[int]) -> str:
    if game == "medium":
        bonds = [weakest_bond(seed) for seed in seeds]
        return f"the weakest pair has a bond of {median(bonds):.0f} on a median day, and {min(bonds)} on the worst"
    programme = daily.PROGRAMMES[game]
    sure = [weakest_vision(seed) for seed in seeds]
    plays = (rehearse(mysterium.GAME, programme, {}, seed, each, bots=True) for seed in seeds for each in STRANGERS)
    won = fmean([*play][-1].phase == "won" for play in plays)
    return f"the weakest vision has {median(sure):.0%} on a median day and {min(sure):.0%} on the worst; {won:.0%} won"


if __name__ == "__main__":
    for game in daily.PROGRAMMES:
        daily.seed(game, datetime.date.min, "en")  # Loads the bots' data.
        chosen, times = [], []
        for day in DAYS:
            began = time.process_time()
            chosen.append(daily.seed(game, day, "en"))
            times.append(1000 * (time.process_time() - began))
        print(f"{game}: chosen in {median(times):.0f} ms on a median day, and {max(times):.0f} ms at most")
        print("  Chosen deals:", describe(game, chosen))
        print("  First candidates:", describe(game, [daily.candidates(game, day)[0] for day in DAYS]))
