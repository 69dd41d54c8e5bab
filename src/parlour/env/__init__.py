"""PettingZoo AEC environments over the same rules. They need the extra `env`; `docs/library.md` has their spaces."""

from collections.abc import Mapping
from importlib.util import find_spec
from typing import Any

if not find_spec("pettingzoo"):
    raise ImportError('parlour.env needs an extra. In parlour\'s folder, run: pip install ".[env]"')

from parlour.env.adapter import GameEnv
from parlour.env.medium_spaces import MediumSpaces
from parlour.env.mysterium_spaces import MysteriumSpaces

__all__ = ["medium", "mysterium"]


def medium(players: int = 4, *, options: Mapping[str, Any] | None = None, render_mode: str | None = None) -> GameEnv:
    """Agents play cards and pick a word from candidates. A meld rewards both partners, the more the earlier."""
    return GameEnv("medium", players, options or {}, MediumSpaces, render_mode)


def mysterium(players: int = 4, *, options: Mapping[str, Any] | None = None, render_mode: str | None = None) -> GameEnv:
    """`player_0` is the ghost. Everyone is rewarded for each card found, and for naming the culprit."""
    return GameEnv("mysterium", players, options or {}, MysteriumSpaces, render_mode)
