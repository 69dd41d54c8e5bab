"""Mysterium's bots."""

from parlour.bots.bot import Bots
from parlour.bots.mysterium.random import random_move
from parlour.bots.mysterium.smart import advise, decide

__all__ = ["BOTS"]

BOTS = Bots(smart=decide, random=random_move, advise=advise)
