"""The games that a table can play."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from parlour.games import medium, mysterium
from parlour.games.game import Game
from parlour.games.medium import story as medium_story
from parlour.games.mysterium import story as mysterium_story
from parlour.games.record import EarlierPlayer

GAMES: dict[str, Game[Any, Any]] = {game.name: game for game in (medium.GAME, mysterium.GAME)}

STORIES: dict[str, Callable[[Any, Sequence[str], Sequence[EarlierPlayer]], Iterator[str]]] = {
    "medium": medium_story.tell,
    "mysterium": mysterium_story.tell,
}
"""Tells a recap in English, given the name in each seat and who had it before."""
