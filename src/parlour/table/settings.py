"""Which game a table plays, and with which options."""

from collections.abc import Mapping
from typing import Any, get_args

import msgspec
from msgspec.structs import replace

from parlour.games.game import Refusal
from parlour.games.registry import GAMES
from parlour.table import refusals
from parlour.table.modes import dealing
from parlour.table.modes.mode import Case, Mode
from parlour.table.state import GivenDeck, Pace, Settings, Table


def new_table(code: str, game: str, options: Mapping[str, Any], decks: Mapping[str, GivenDeck]) -> Table | Refusal:
    """`decks` are the server's own, by game."""
    settings = {name: Settings(_defaults(name), deck) for name, deck in decks.items()}
    table = choose_game(Table(code, game, "human", settings), game, {})
    if isinstance(table, Refusal):
        return table
    return set_mode(table, options) if "mode" in options else set_options(table, options)


def choose_game(table: Table, game: str, first_options: Mapping[str, Any]) -> Table | Refusal:
    if game not in GAMES:
        return refusals.unknown_game(", ".join(GAMES))
    settings = {game: Settings(_defaults(game)), **table.settings}
    chosen = replace(table, game=game, settings=settings, match=None, paused=False)
    return chosen if game in table.settings else set_options(chosen, first_options)


def set_mode(table: Table, chosen: Mapping[str, Any]) -> Table | Refusal:
    """A mode brings its own options and bots, and plays with the built-in cards."""
    free = {name: value for name, value in chosen.items() if name != "mode"}
    if "mode" not in chosen or not free.keys() <= {"language", "pace"}:
        return refusals.FOR_ONE
    try:
        mode = msgspec.convert(chosen["mode"], Mode)
    except msgspec.ValidationError as error:
        return refusals.bad_options(error)
    if isinstance(mode, Case) and table.game != "mysterium":
        return refusals.bad_options("the story is played in Mysterium")
    if table.mode and not isinstance(mode, Case):
        return refusals.bad_options("today's séance needs a table of its own")
    fresh = replace(table, mode=mode, settings={table.game: Settings(_defaults(table.game))})
    return set_options(fresh, {**free, **dealing.programme(table.game, mode).options})


def set_options(table: Table, changes: Mapping[str, Any]) -> Table | Refusal:
    merged = {**table.current.options, **changes}
    pace = merged.pop("pace", table.pace)
    if pace not in get_args(Pace):
        return refusals.bad_options("`pace` is `human` or `instant`")
    try:
        options = msgspec.convert(merged, table.rules.options_type)
    except msgspec.ValidationError as error:
        return refusals.bad_options(error)
    return table.rules.check_options(options) or replace(table.with_settings(options=_plain(options)), pace=pace)


def typed_options(table: Table) -> Any:
    return msgspec.convert(table.current.options, table.rules.options_type)


def _defaults(game: str) -> dict[str, Any]:
    return _plain(GAMES[game].options_type())


def _plain(options: object) -> dict[str, Any]:
    return msgspec.json.decode(msgspec.json.encode(options), type=dict[str, Any])
