"""The few words that everyone may add to the table's deck, where the game and its options allow it."""

from msgspec.structs import replace

from parlour.games.game import Refusal
from parlour.table import refusals
from parlour.table.messages import GuestCardsView
from parlour.table.settings import typed_options
from parlour.table.state import Member, Table
from parlour.words.folding import tidy


def _allowed(table: Table) -> int:
    return table.rules.guest_cards(typed_options(table))


def set_cards(table: Table, member: Member, typed: tuple[str, ...]) -> Table | Refusal:
    """Replaces a member's words. Other people's are secret, so a word that doubles one of theirs is not refused."""
    cards = tuple({word.casefold(): word for word in map(tidy, typed) if word}.values())
    if len(cards) > (most := _allowed(table)):
        return refusals.too_many_guest_cards(most)
    return table.with_member(replace(member, cards=cards))


def to_deal(table: Table) -> tuple[str, ...]:
    """The words of those who are at the table now."""
    most = _allowed(table)
    return tuple(card for member in table.members for card in member.cards[:most])


def view(table: Table, member: Member | None) -> GuestCardsView | None:
    """What a member is shown of them in the lobby: their own, and how many there are in all."""
    if table.match is not None or member is None or not (most := _allowed(table)):
        return None
    return GuestCardsView(most, member.cards, len(to_deal(table)))
