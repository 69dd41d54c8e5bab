"""Players for empty seats."""

from parlour.bots.wire import random_action

__all__ = ["random_action"]
