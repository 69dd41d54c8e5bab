"""The record of a table's last game."""

from parlour.games.game import Refusal
from parlour.games.record import FORMAT, Record
from parlour.table import refusals
from parlour.table.state import Table


def record(table: Table) -> Record | Refusal:
    if table.match is None or not table.match.over:
        return refusals.NOT_OVER
    names = {member.id: member.name for member in (*table.members, *table.former)}
    players = tuple(names[member_id] for member_id in table.match.players)
    recap = table.rules.recap(table.match.state)
    return Record(FORMAT, table.game, players, table.current.options, recap, table.match.earlier)
