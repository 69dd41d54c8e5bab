"""Checks of the deck and the bots by a model that is given only pictures. `docs/bots.md` has the method."""
