"""The games that a table can play."""

from typing import Any

from parlour.games import medium, mysterium
from parlour.games.game import Game

GAMES: dict[str, Game[Any, Any]] = {game.name: game for game in (medium.GAME, mysterium.GAME)}
