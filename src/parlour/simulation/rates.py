"""What is counted in each game, and how sure the totals are."""

import math
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from parlour.games.medium.recap import Recap as MediumRecap
from parlour.games.mysterium.view import Recap as MysteriumRecap

Tally: TypeAlias = dict[str, tuple[int, int]]
"""For each rate, one game's successes and tries."""

_Z = 1.96


def _medium(recap: MediumRecap, seat: int | None) -> Tally:
    melds = [turn.meld for turn in recap.turns if seat is None or seat in turn.pair]
    return {"first_attempt_rate": (melds.count(1), len(melds)), "meld_rate": (len(melds) - melds.count(0), len(melds))}


def _mysterium(recap: MysteriumRecap, seat: int | None) -> Tally:
    """A psychic answers for its own guesses and vote, and the ghost for everyone's."""
    verdicts = [dream.verdict for dream in recap.dreams]
    guesses = [each.right for each in verdicts if seat in (None, recap.ghost, recap.psychics[each.psychic].seat)]
    finale = recap.finale
    votes = (
        [vote.group == finale.culprit for vote in finale.votes if seat in (None, recap.ghost, vote.seat)]
        if finale
        else []
    )
    return {
        "win_rate": (recap.won, 1),
        "finale_rate": (finale is not None, 1),
        "right_guess_rate": (sum(guesses), len(guesses)),
        "right_vote_rate": (sum(votes), len(votes)),
    }


TALLIES: dict[str, Callable[[Any, int | None], Tally]] = {"medium": _medium, "mysterium": _mysterium}
"""From a recap, for one seat or with `None` for the whole table."""


def rate_and_interval(games: Sequence[tuple[int, int]]) -> tuple[float, tuple[float, float]]:
    """Wilson's 95% interval. Tries in one game are not independent, so they count for less when games differ more."""
    tries = sum(tried for _, tried in games)
    rate = sum(won for won, _ in games) / tries
    spread = sum((won - rate * tried) ** 2 for won, tried in games)
    worth = min(tries, rate * (1 - rate) * tries**2 / spread) if spread else len(games)
    middle = (rate + _Z**2 / (2 * worth)) / (1 + _Z**2 / worth)
    half = _Z * math.sqrt(rate * (1 - rate) / worth + _Z**2 / (4 * worth**2)) / (1 + _Z**2 / worth)
    return rate, (max(0.0, middle - half), min(1.0, middle + half))


def difference_and_interval(
    ours: Sequence[tuple[int, int]], theirs: Sequence[tuple[int, int]]
) -> tuple[float, tuple[float, float]]:
    """How far one rate is above another from the same deals, with a 95% interval that is free of the deals' luck."""
    (our_rate, our_pulls), (their_rate, their_pulls) = _pulls(ours), _pulls(theirs)
    spread = sum((our - their) ** 2 for our, their in zip(our_pulls, their_pulls, strict=True))
    half = _Z * math.sqrt(spread * len(ours) / max(1, len(ours) - 1))
    return our_rate - their_rate, (our_rate - their_rate - half, our_rate - their_rate + half)


def _pulls(games: Sequence[tuple[int, int]]) -> tuple[float, list[float]]:
    """A rate, and how far each game pulls it up or down."""
    tries = sum(tried for _, tried in games)
    rate = sum(won for won, _ in games) / tries
    return rate, [(won - rate * tried) / tries for won, tried in games]
