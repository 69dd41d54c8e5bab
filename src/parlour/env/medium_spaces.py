"""Medium as numbers."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parlour.env.adapter import Draft
from parlour.errors import RefusedError
from parlour.games.game import Action
from parlour.games.medium.actions import Pass, PlayCard, Say
from parlour.games.medium.options import HAND, Options
from parlour.games.medium.state import ATTEMPTS, BALLS
from parlour.games.medium.view import PlayView
from parlour.words import suggest
from parlour.words.associations import relatedness
from parlour.words.language import get_language

CANDIDATES = 16
PASS = HAND + CANDIDATES
_MEAN_TOKEN = (5.5, 3.5, 1.5)


@lru_cache(maxsize=256)
def _candidates(code: str, banned: tuple[str, ...]) -> tuple[str, ...]:
    language = get_language(code)
    words = dict.fromkeys(chain(suggest(*banned[-2:], language=code), *(word_set.words for word_set in language.sets)))
    return tuple(islice((word for word in words if not language.is_banned(word, banned)), CANDIDATES))


def candidates(view: PlayView) -> list[str]:
    """In another order for each seat, or partners could meld by always saying the first."""
    if "say" not in view.may:
        return []
    words = _candidates(view.language, view.banned)
    return [words[at] for at in np.random.default_rng([view.attempt, view.seat or 0]).permutation(len(words))]


class MediumSpaces:
    actions = PASS + 1

    def __init__(self, options: Options) -> None:
        if options.esp or options.aloud:
            raise RefusedError("bad_options", "The environment plays without ESP cards, and not aloud.")

    def features(self, view: PlayView, draft: Draft) -> NDArray[np.float32]:
        """For each action, how its word ties to each cue; then the attempt, and the crystal balls."""
        ties = np.zeros((self.actions, 2), np.float32)
        words = dict(enumerate(view.hand)) if view.phase == "cards" else dict(enumerate(candidates(view), HAND))
        for action, word in words.items():
            ties[action, : len(view.prompt)] = [relatedness(word, cue, language=view.language) for cue in view.prompt]
        attempt = [len(view.turn.attempts) == number for number in range(ATTEMPTS)]
        return np.array([*ties.ravel(), *attempt, view.balls / BALLS], np.float32)

    def choices(self, view: PlayView, draft: Draft) -> dict[int, Action | Draft]:
        if "play_card" in view.may:
            return {at: PlayCard(view.turn.number, card) for at, card in enumerate(view.hand)}
        words = {at: Say(view.attempt, word) for at, word in enumerate(candidates(view), HAND)}
        return {**words, PASS: Pass(view.attempt)}

    def info(self, view: PlayView, draft: Draft) -> dict[str, Any]:
        return {"hand": list(view.hand), "prompt": list(view.prompt), "candidates": candidates(view)}

    def score(self, view: PlayView) -> float:
        """A token counts for its pile's mean, since its value is a secret (M2)."""
        piles = (pile for pair in view.pairs if view.seat in pair.seats for pile in enumerate(pair.tokens))
        return sum(_MEAN_TOKEN[attempt] * tokens for attempt, tokens in piles)

    def describe(self, view: PlayView) -> Iterator[str]:
        first, second = view.turn.pair
        yield f"Turn {view.turn.number + 1}, seats {first} and {second}: {' + '.join(view.turn.cards)}"
        for attempt in view.turn.attempts:
            yield "  " + " / ".join(said.word or "(nothing)" for said in attempt.said)
        for pair in view.pairs:
            yield f"Tokens of seats {pair.seats[0]} and {pair.seats[1]}, by attempt: {pair.tokens}"
