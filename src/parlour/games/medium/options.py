"""What the host chooses before a game."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from parlour.games.game import Refusal
from parlour.words.cards import SETS

PLAYERS = range(2, 9)
HAND = 6
SET_SIZE = 18
_SHORT_GAME_TURNS = 10


class Options(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    teams: bool = False
    esp: bool = False
    sets: Annotated[tuple[Annotated[str, Meta(max_length=32)], ...], Meta(max_length=32)] = ()
    """The ids of the sets to draw on first. Any more that the deck needs are picked at random."""
    timer: Literal["off", "strict"] = "off"
    seconds: Annotated[int, Meta(ge=1, le=600)] = 45
    """How long the strict timer allows for a word."""
    aloud: bool = False
    short: bool = False
    own_words: Literal["replace", "mix"] = "replace"


def sets_needed(players: int) -> int:
    """M3."""
    return 3 if players == 2 else players - 1


def turns_in_round(players: int, options: Options) -> int:
    """M15, M18, M19."""
    return players // 2 if options.teams and players > 2 else players


def cards_needed(players: int, options: Options) -> int:
    """How many word cards a game is dealt from. A short one runs out in the whole rounds nearest to ten turns."""
    if not options.short:
        return sets_needed(players) * SET_SIZE
    in_round = turns_in_round(players, options)
    turns = in_round * round(_SHORT_GAME_TURNS / in_round)
    # One card short, so that the last refill reaches a crystal ball at the very bottom.
    return players * HAND + 2 * turns - 1


def check(players: int, options: Options, own: Mapping[str, int]) -> Refusal | None:
    if players not in PLAYERS:
        return Refusal("medium_players", "Medium is for 2 to 8 players.", {"players": players})
    if options.teams and players % 2:
        return Refusal("uneven_teams", "Teams need 4, 6 or 8 players.", {"players": players})
    known = {word_set.id for word_set in SETS}
    for name in options.sets:
        if name not in known:
            return Refusal("unknown_set", f"There is no set of cards called {name!r}.", {"name": name})
    needed = cards_needed(players, options)
    if "word" in own and options.own_words == "replace" and own["word"] < needed:
        message = f"{players} players need {needed} words, and the list has {own['word']}."
        return Refusal("too_few_words", message, {"needed": needed, "words": own["word"], "players": players})
    return None
