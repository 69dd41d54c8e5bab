"""Bots for Medium."""

from parlour.bots.bot import Bots
from parlour.bots.medium.random import random_move
from parlour.bots.medium.smart import decide

__all__ = ["BOTS"]

BOTS = Bots(smart=decide, random=random_move)
