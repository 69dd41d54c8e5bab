"""Players for empty seats."""

from parlour.bots.wire import Bot, random_action, smart_action

__all__ = ["Bot", "random_action", "smart_action"]
