"""A whole Medium bot. Seat it with: parlour bot URL CODE --bot examples/plain_partner.py:partner"""

from random import Random
from typing import Any

from parlour.bots import random_action
from parlour.words import is_banned, suggest


def partner(view: dict[str, Any], rng: Random) -> dict[str, Any] | None:
    """Says the likeliest word that is still allowed, and leaves every other move to chance."""
    play = view["play"]
    if view["game"] == "medium" and "say" in play["may"]:
        for word in suggest(*play["prompt"]):
            if not is_banned(word, play["banned"]):
                return {"type": "say", "attempt": play["attempt"], "word": word}
    return random_action(view, rng)
