"""Shows which cards connect worst, and how other words would do in their place.

Run `python -m workshop.words.bot.cards [SET=WORD ...]`.
"""

import sys
from collections.abc import Sequence
from random import Random
from statistics import mean

from parlour.words.associations import bond
from parlour.words.language import ENGLISH, get_language

SETS = get_language(ENGLISH).sets
OTHERS = Random(0).sample([card for word_set in SETS for card in word_set.words], 12)


def connection(word: str, own_set: Sequence[str]) -> float:
    """How well a word goes with its own set and with cards from all over the deck."""
    return sum(mean(bond(*sorted((word, card))) for card in cards if card != word) for cards in (own_set, OTHERS)) / 2


def main(candidates: Sequence[str]) -> None:
    for word_set in SETS:
        new = [word for set_id, _, word in (each.partition("=") for each in candidates) if set_id == word_set.id]
        scored = sorted((connection(word, word_set.words), word) for word in (*word_set.words, *new))
        print(f"{word_set.id}:", ", ".join(f"{'+' * (word in new)}{word} {score:.1f}" for score, word in scored))


if __name__ == "__main__":
    main(sys.argv[1:])
