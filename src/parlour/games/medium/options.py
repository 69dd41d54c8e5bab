"""What the host chooses before a game."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from parlour.games.game import Pack, Refusal
from parlour.words.language import ENGLISH, Language, get_language, language_codes, no_such_language

PLAYERS = range(2, 9)
HAND = 6
SET_SIZE = 18
GUEST_WORDS = 5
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
    guest_words: bool = False
    """Everyone may add a few words of their own to the deck."""
    language: Annotated[str, Meta(max_length=16)] = ENGLISH
    """The code of the language that gives the cards and the judge."""
    turns: Annotated[int, Meta(ge=1, le=9)] | None = None
    """The game lasts this many turns, and the crystal balls play no part."""
    appeals: bool = True
    """Without them, only the judge decides a match."""


def language_of(options: Options) -> Language:
    return get_language(options.language)


def packs(options: Options) -> tuple[Pack, ...]:
    """The sets of the table's language."""
    return tuple(Pack(each.id, each.name, {"word": each.words}) for each in language_of(options).sets)


def sets_needed(players: int) -> int:
    """How many sets of cards a full game takes (M3)."""
    return 3 if players == 2 else players - 1


def turns_in_round(players: int, options: Options) -> int:
    """How many turns pass before every pair has had its share (M15, M18, M19)."""
    return players // 2 if options.teams and players > 2 else players


def cards_needed(players: int, options: Options) -> int:
    """How many word cards a game is dealt from.

    A short game runs out in the whole rounds nearest to ten turns, or within two thirds of a full game if that is less.
    """
    full = sets_needed(players) * SET_SIZE
    if options.turns:
        return players * HAND + 2 * options.turns
    if not options.short:
        return full
    in_round, full_turns = turns_in_round(players, options), (full - players * HAND) // 2
    turns = in_round * min(round(_SHORT_GAME_TURNS / in_round), 2 * full_turns // 3 // in_round)
    # One card short, so that the last refill reaches a crystal ball at the very bottom.
    return players * HAND + 2 * turns - 1


def only_own_words(options: Options) -> bool:
    """Whether a table's own list is the whole deck. It has to be in a language that has no sets."""
    return options.own_words == "replace" or not language_of(options).sets


def check_options(options: Options) -> Refusal | None:
    """Why no table could play with these options, whoever sits at it."""
    if options.language not in language_codes():
        return Refusal("unknown_language", no_such_language(options.language), {"name": options.language})
    sets = language_of(options).sets
    for name in options.sets if sets else ():
        if all(name != word_set.id for word_set in sets):
            return Refusal("unknown_set", f"There is no set of cards called {name!r}.", {"name": name})
    return None


def check(players: int, options: Options, own: Mapping[str, int]) -> Refusal | None:
    """Why this many players can't start with these options and this many words of their own."""
    if refusal := check_options(options):
        return refusal
    if players not in PLAYERS:
        return Refusal("medium_players", "Medium is for 2 to 8 players.", {"players": players})
    if options.teams and players % 2:
        return Refusal("uneven_teams", "Teams need 4, 6 or 8 players.", {"players": players})
    if "word" not in own and not language_of(options).sets:
        return Refusal("no_word_sets", "This language has no built-in cards. Add a list, or choose another language.")
    needed = cards_needed(players, options)
    if "word" in own and only_own_words(options) and own["word"] < needed:
        message = f"{players} players need {needed} words, and the list has {own['word']}."
        return Refusal("too_few_words", message, {"needed": needed, "words": own["word"], "players": players})
    return None
