"""Which game a table plays, and with which options."""

from collections.abc import Mapping
from typing import Any, get_args

import msgspec
from msgspec.structs import replace

from parlour.games.game import Refusal
from parlour.games.registry import GAMES
from parlour.table import refusals
from parlour.table.state import GivenDeck, Pace, Settings, Table


def new_table(code: str, game: str, options: Mapping[str, Any], decks: Mapping[str, GivenDeck]) -> Table | Refusal:
    """`decks` are the server's own, by game."""
    settings = {name: Settings(_defaults(name), deck) for name, deck in decks.items()}
    table = choose_game(Table(code, game, "human", settings), game)
    return table if isinstance(table, Refusal) else set_options(table, options)


def choose_game(table: Table, game: str) -> Table | Refusal:
    if game not in GAMES:
        return refusals.unknown_game(", ".join(GAMES))
    settings = {game: Settings(_defaults(game)), **table.settings}
    return replace(table, game=game, settings=settings, match=None, paused=False)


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
