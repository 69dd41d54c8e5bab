"""A player with no idea, for tests and benchmarks."""

from functools import lru_cache
from random import Random

from parlour.games.medium.actions import CountIn, MediumAction, PlayCard, Record, Say, Vote, WaveOn
from parlour.games.medium.view import PlayView
from parlour.words.judge import is_banned

_WORDS = (
    *("water", "light", "time", "house", "music", "food", "dream", "color", "game", "animal"),
    *("fire", "story", "metal", "summer", "friend", "noise", "travel", "shadow", "work", "circle"),
)
_CHOICES = 4
"""Partners choose among the same few words, so that they meld now and then."""


def random_move(view: PlayView, rng: Random) -> MediumAction | None:
    if not view.awaited:
        return None
    if "say" in view.may:
        return Say(view.attempt, _any_word(view, rng))
    if "play_card" in view.may:
        return PlayCard(view.turn.number, rng.choice(view.hand))
    if "vote" in view.may:
        return Vote(view.step, rng.random() < 0.5)
    if "count_in" in view.may:
        return CountIn(view.attempt)
    if "record" in view.may:
        return Record(view.attempt, () if rng.randrange(_CHOICES) else view.turn.pair)
    return WaveOn(view.step)


def _any_word(view: PlayView, rng: Random) -> str:
    index = view.attempt * _CHOICES + int(rng.random() * _CHOICES)
    ruled_out = _ruled_out(view.banned)
    while (word := _WORDS[index % len(_WORDS)]) in ruled_out:
        index += 1
    return word


@lru_cache(maxsize=64)  # Both partners ask.
def _ruled_out(banned: tuple[str, ...]) -> frozenset[str]:
    return frozenset().union(*map(_ruled_out_by, banned))


@lru_cache(maxsize=1024)
def _ruled_out_by(banned: str) -> frozenset[str]:
    return frozenset(word for word in _WORDS if is_banned(word, (banned,)))
