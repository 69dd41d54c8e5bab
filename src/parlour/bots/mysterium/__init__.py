"""Mysterium's bots."""

from parlour.bots.bot import BotContext, Bots, Decision
from parlour.bots.mysterium import ghost, psychic
from parlour.bots.mysterium.comments import comment
from parlour.bots.mysterium.random import random_move
from parlour.games.mysterium.view import PlayView


def _decide(view: PlayView, context: BotContext) -> Decision | None:
    return ghost.decide(view, context) if view.seat == view.ghost else psychic.decide(view, context)


BOTS = Bots(smart=_decide, random=random_move, advise=psychic.advise, comment=comment)
