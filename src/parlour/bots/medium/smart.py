"""A partner who says what a person would."""

from parlour.bots.bot import Decision, Mind
from parlour.bots.medium.random import random_move
from parlour.games.medium.view import PlayView


def decide(view: PlayView, mind: Mind) -> Decision | None:
    action = random_move(view, mind.rng)
    return None if action is None else Decision(action)
