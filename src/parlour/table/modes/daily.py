"""Today's séance: how each game is set up, which of a day's deals is played, and the marks that it ends with."""

import datetime
import hashlib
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

CANDIDATES = 12
GOOD_BOND = 35
UNDERSTUDIES = 3
MOST_MISSES = 4


def candidates(game: str, date: datetime.date) -> list[int]:
    digests = (hashlib.sha256(f"{game} {date} {number}".encode()).digest() for number in range(CANDIDATES))
    return [int.from_bytes(digest[:6], "big") for digest in digests]


@lru_cache(maxsize=32)
def seed(game: str, date: datetime.date, language: str) -> int:
    """The day's first faultless deal, or else the least faulty. Faults are whole numbers, so all machines agree."""
    first, *others = candidates(game, date)
    best, least = first, faults(game, first, language)
    for other in others:
        if least and (found := faults(game, other, language, least)) < least:
            best, least = other, found
    return best


def faults(game: str, seed: int, language: str, enough: int = 100) -> int:
    """How far a deal falls short of a good one. The count may stop once it has reached `enough`."""
    return _weak_pairs(seed, language, enough) if game == "medium" else _misreadings(seed, enough)


def _weak_pairs(seed: int, language: str, enough: int) -> int:
    """By how much the weakest of the five pairs lacks a clear word between its cards, when both choose well."""
    worst = 0
    for state in rehearse(medium.GAME, PROGRAMMES["medium"], {"language": language}, seed, 0, bots=False):
        if len(state.turn.cards) == 2:
            worst = max(worst, GOOD_BOND - associations.bond(*state.turn.cards, language=language))
            if worst >= enough:
                break
    return worst


def _misreadings(seed: int, enough: int) -> int:
    """Every understudy should win, with few wrong guesses between them."""
    lost = misses = found = 0
    for understudy in range(UNDERSTUDIES):
        *_, end = rehearse(mysterium.GAME, PROGRAMMES["mysterium"], {}, seed, understudy, bots=True)
        lost += end.phase == "lost"
        misses += sum(not dream.verdict.right for dream in end.dreams)
        found = lost * MOST_MISSES + max(0, misses - MOST_MISSES)
        if found >= enough:
            break
    return found


def result(state: MediumState | MysteriumState) -> Result:
    if isinstance(state, MediumState):
        return Result(tuple(turn.meld for turn in state.past), scores(state)[0].total)
    searches = [list(dreams) for _, dreams in groupby(state.dreams, lambda dream: dream.verdict.stage)]
    tries = [len(dreams) for dreams in searches if dreams[-1].verdict.right]
    won = state.phase == "won"
    return Result((*tries, *[0] * (len(KINDS) - len(tries)), int(won)), state.hour if won else 0)
