"""What chance alone scores."""

from collections.abc import Mapping
from random import Random
from typing import Any

from parlour.bots import random_action
from parlour.words.language import get_language


def chance_action(view: Mapping[str, Any], rng: Random) -> dict[str, Any] | None:
    """`random_action`, except that a word is any of the language's cards. Random partners share a few, and meld."""
    action, play = random_action(view, rng), view["play"]
    if action and action["type"] == "say":
        language = get_language(play["language"])
        cards = [card for each in language.sets for card in each.words]
        action["word"] = next(
            card for card in rng.sample(cards, len(cards)) if not language.is_banned(card, play["banned"])
        )
    return action
