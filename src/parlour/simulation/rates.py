"""What is counted in each game, and how sure the totals are."""

import math
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from parlour.games.medium.recap import Recap as MediumRecap
from parlour.games.mysterium.view import Recap as MysteriumRecap

Tally: TypeAlias = dict[str, tuple[int, int]]
"""For each rate, one game's successes and tries."""

_Z = 1.96


def _medium(recap: MediumRecap) -> Tally:
    melds = [turn.meld for turn in recap.turns]
    return {"first_attempt_rate": (melds.count(1), len(melds)), "meld_rate": (len(melds) - melds.count(0), len(melds))}


def _mysterium(recap: MysteriumRecap) -> Tally:
    right = sum(dream.verdict.right for dream in recap.dreams)
    return {
        "win_rate": (recap.won, 1),
        "finale_rate": (recap.finale is not None, 1),
        "right_guess_rate": (right, len(recap.dreams)),
    }


TALLIES: dict[str, Callable[[Any], Tally]] = {"medium": _medium, "mysterium": _mysterium}


def rate_and_interval(games: Sequence[tuple[int, int]]) -> tuple[float, tuple[float, float]]:
    """Wilson's 95% interval. Tries in one game are not independent, so they count for less when games differ more."""
    tries = sum(tried for _, tried in games)
    rate = sum(won for won, _ in games) / tries
    spread = sum((won - rate * tried) ** 2 for won, tried in games)
    worth = min(tries, rate * (1 - rate) * tries**2 / spread) if spread else len(games)
    middle = (rate + _Z**2 / (2 * worth)) / (1 + _Z**2 / worth)
    half = _Z * math.sqrt(rate * (1 - rate) / worth + _Z**2 / (4 * worth**2)) / (1 + _Z**2 / worth)
    return rate, (max(0.0, middle - half), min(1.0, middle + half))
