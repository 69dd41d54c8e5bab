"""The record of a table's last game."""

from parlour.games.game import Refusal
from parlour.games.record import FORMAT, Record
from parlour.table import refusals
from parlour.table.state import Table
from parlour.table.views import shown_members


def record(table: Table) -> Record | Refusal:
    if table.match is None or not table.match.over:
        return refusals.NOT_OVER
    names = {member.id: member.name for member in shown_members(table)}
    players = tuple(names[member_id] for member_id in table.match.players)
    return Record(FORMAT, table.game, players, table.current.options, table.rules.recap(table.match.state))
