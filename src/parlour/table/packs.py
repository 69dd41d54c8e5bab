"""A table's own pack: which one it has been given, and whether more of its cards are on their way."""

from msgspec.structs import replace

from parlour.games.game import Refusal
from parlour.table import refusals
from parlour.table.settings import typed_options
from parlour.table.state import GivenDeck, Table

_LANGUAGE = "language"


def give(table: Table, deck: GivenDeck | None) -> Table:
    """The table with this pack for its game, or with the built-in ones. A pack in a language sets that option."""
    options = dict(table.current.options)
    if deck and deck.summary.language:
        options[_LANGUAGE] = deck.summary.language
    elif not table.rules.packs(typed_options(table)):  # The last pack's language has no cards of its own.
        options[_LANGUAGE] = getattr(table.rules.options_type(), _LANGUAGE)
    return table.with_settings(deck=deck, options=options)


def take_latest(table: Table, deck: GivenDeck | None) -> Table:
    """The table with its pack as that is now. A language that the host has chosen since it was given stays."""
    kept = table.current.deck
    if kept and deck and kept.summary.language == deck.summary.language:
        return table.with_settings(deck=deck)
    return give(table, deck) if deck else table


def renew(table: Table, game: str, deck: GivenDeck) -> Table | Refusal:
    """Shows a change to a pack that the table has. A game goes on with the pack and the language that it was dealt."""
    kept = table.settings[game].deck
    if kept is None or kept == deck or kept.summary.language != deck.summary.language:
        return refusals.NO_CHANGE
    if kept.id != deck.id and table.match and table.game == game:
        return refusals.NO_CHANGE
    return replace(table, settings={**table.settings, game: replace(table.settings[game], deck=deck)})


def await_cards(table: Table, arriving: bool) -> Table | Refusal:
    """While cards are arriving no game can start."""
    return refusals.NO_CHANGE if table.cards_arriving == arriving else replace(table, cards_arriving=arriving)
