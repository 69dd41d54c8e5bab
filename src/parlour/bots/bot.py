"""What every bot is to the table: a seat's view in, an action out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from msgspec import Struct

from parlour.bots.characters import CHARACTERS, Character
from parlour.bots.remarks import Remark
from parlour.games.game import Action, Seat


class Decision(Struct, frozen=True):
    action: Action
    """An ordinary action. A reason goes inside it, so that the rules decide who may see it and when."""
    pause: float = 0.8
    """Seconds to wait first, to seem human. Instant tables, and a person's tap, skip it."""
    remark: Remark | None = None


@dataclass(frozen=True)
class BotContext:
    """What a bot has besides its view."""

    rng: Random
    eye: int
    """Constant for one bot, and different between bots. It tells nothing of the game's seed."""
    sight: Mapping[str, bytes] | None = None
    """What the image model saw in each of a table's own pictures, by card. Anyone can see the pictures too."""
    name: str = ""

    @property
    def character(self) -> Character:
        """The one of its name. A bot that has another name, such as a stand-in, gets one by its eye."""
        return CHARACTERS.get(self.name) or list(CHARACTERS.values())[self.eye % len(CHARACTERS)]


@dataclass(frozen=True, kw_only=True)
class Bots:
    """One game's bots. They keep no state, get the game's typed view, and run on any thread."""

    smart: Callable[[Any, BotContext], Decision | None]
    """Asked after every change, awaited or not. It must come to `None` when it has nothing more to do."""
    random: Callable[[Any, Random], Action | None]
    """A legal action that moves the game on, or `None` when the game isn't waiting for this seat."""
    advise: Callable[[Any, BotContext, Seat, int | None], Remark | None] | None = None
    """What this bot would pick for the seat that asks, and why. The seat may name which of its psychics it means."""
    comment: Callable[[Any, BotContext, Sequence[Remark]], Remark | None] | None = None
    """A word on what has just happened, given what the bots have said lately. It must not repeat itself."""
