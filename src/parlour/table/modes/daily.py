"""Today's séance: how each game is set up, which of a day's deals is played, and the marks that it ends with."""

import datetime
import hashlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from parlour.games import medium, mysterium
from parlour.games.medium.scoring import scores
from parlour.games.medium.state import State as MediumState
from parlour.games.mysterium.numbers import KINDS
from parlour.games.mysterium.state import State as MysteriumState
from parlour.table.modes.mode import Programme, Result
from parlour.table.modes.rehearsal import rehearse
from parlour.words import associations

PROGRAMMES = {
    "medium": Programme(("Agatha",), {"turns": 5, "appeals": False}),
    "mysterium": Programme(
        ("Agatha",), {"difficulty": "medium", "extra_cards": 1, "lone_psychics": True, "timer": "off"}
    ),
}

CANDIDATES = 10
GOOD_BOND = 30
GOOD_VISION = 75
UNDERSTUDIES = 3
LOST = 15
"""The shortfall for each understudy who loses."""


def candidates(game: str, date: datetime.date) -> list[int]:
    digests = (hashlib.sha256(f"{game} {date} {number}".encode()).digest() for number in range(CANDIDATES))
    return [int.from_bytes(digest[:6], "big") for digest in digests]


@lru_cache(maxsize=32)
def seed(game: str, date: datetime.date, language: str) -> int:
    """The day's first good deal, or else its best. All of this is in whole numbers, so that every machine agrees."""
    first, *others = candidates(game, date)
    best, least = first, shortfall(game, first, language)
    for other in others:
        if least and (found := shortfall(game, other, language, least)) < least:
            best, least = other, found
    return best


def shortfall(game: str, seed: int, language: str, enough: int = 100) -> int:
    """How far the deal's weakest moment falls short when bots play it. The search stops once that is `enough`."""
    worst = 0
    for each in _pairs(seed, language) if game == "medium" else _visions(seed):
        worst = max(worst, each)
        if worst >= enough:
            break
    return worst


def _pairs(seed: int, language: str) -> Iterator[int]:
    """Each pair of cards should have a clear word between them, if the second is chosen well."""
    for state in rehearse(medium.GAME, PROGRAMMES["medium"], {"language": language}, seed, 0, bots=False):
        if len(state.turn.cards) == 2:
            yield GOOD_BOND - associations.bond(*state.turn.cards, language=language)


def _visions(seed: int) -> Iterator[int]:
    """Each vision should single its card out, by the ghost's own reckoning. Those who misread some should still win."""
    game, programme = mysterium.GAME, PROGRAMMES["mysterium"]
    for state in rehearse(game, programme, {}, seed, 0, bots=False):
        meaning = state.finale.meaning if state.finale else state.meanings[0]
        if meaning.reason:
            yield GOOD_VISION - round(100 * meaning.reason.confidence)
    lost = 0
    for understudy in range(UNDERSTUDIES):
        *_, end = rehearse(game, programme, {}, seed, understudy, bots=True)
        lost += end.phase == "lost"
        yield LOST * lost


def result(state: MediumState | MysteriumState) -> Result:
    if isinstance(state, MediumState):
        return Result(tuple(turn.meld for turn in state.past), scores(state)[0].total)
    searches = [list(dreams) for _, dreams in groupby(state.dreams, lambda dream: dream.verdict.stage)]
    tries = [len(dreams) for dreams in searches if dreams[-1].verdict.right]
    won = state.phase == "won"
    return Result((*tries, *[0] * (len(KINDS) - len(tries)), int(won)), state.hour if won else 0)
