"""The recipes of the built-in deck, one file a card."""
