"""A player with no idea, for tests and benchmarks."""

from functools import lru_cache
from random import Random

from parlour.games.medium.actions import CountIn, MediumAction, PlayCard, Record, Say, Vote, WaveOn
from parlour.games.medium.view import PlayView
from parlour.words.language import get_language

_WORDS = (
    *("water", "light", "time", "house", "music", "food", "dream", "color", "game", "animal"),
    *("fire", "story", "metal", "summer", "friend", "noise", "travel", "shadow", "work", "circle"),
)
_CHOICES = 4
"""Partners choose among the same few words, so that they meld now and then."""


def random_move(view: PlayView, rng: Random) -> MediumAction | None:
    """A legal action that moves the game on, or `None` when it isn't waiting for this seat."""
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
    ruled_out = _ruled_out(view.language, view.banned)
    while (word := _WORDS[index % len(_WORDS)]) in ruled_out:
        index += 1
    return word


@lru_cache(maxsize=64)  # Both partners ask.
def _ruled_out(language: str, banned: tuple[str, ...]) -> frozenset[str]:
    return frozenset().union(*(_ruled_out_by(language, word) for word in banned))


@lru_cache(maxsize=2048)
def _ruled_out_by(language: str, banned: str) -> frozenset[str]:
    return frozenset(word for word in _WORDS if get_language(language).is_banned(word, (banned,)))
