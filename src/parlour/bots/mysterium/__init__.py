"""Mysterium's bots."""

from parlour.bots.bot import Bots, Decision, Mind
from parlour.bots.mysterium import ghost, psychic
from parlour.bots.mysterium.random import random_move
from parlour.games.mysterium.view import PlayView


def _decide(view: PlayView, mind: Mind) -> Decision | None:
    return ghost.decide(view, mind) if view.seat == view.ghost else psychic.decide(view, mind)


BOTS = Bots(smart=_decide, random=random_move, advise=psychic.advise)
