"""Picture decks: the built-in one, people's own, and what a picture shows."""
