"""With `--keep-games`: notes each decision in the table's log, and copies those of a finished game to the archive."""

import time
from typing import Any, BinaryIO

import msgspec
from msgspec import Struct

from parlour.bots.wire import plain
from parlour.decisions import PERSON, RecordedMove, write_moves
from parlour.play import wire_view
from parlour.store.archive import keep_game, kept_games
from parlour.store.store import Store
from parlour.table.settings import typed_options
from parlour.table.state import Table


class _Noted(Struct, frozen=True):
    """A log entry, which is stored with its move and so is never lost or doubled."""

    entry: Any
    deals: bool
    move: RecordedMove | None


def noted(before: Table, after: Table, entry: Any) -> _Noted:
    """The entry with the decision that it stands for, if it is one of the game's."""
    member_id, action = entry
    match, member, seat, move = before.live, before.member(member_id), before.seat_of(member_id), None
    if match and member and seat is not None and isinstance(action, before.rules.action_type):
        by = "smart" if member.played_by_server else PERSON if member.kind == "person" else "program"
        view = wire_view(before.rules, typed_options(before), match.state, seat, version=0)
        move = RecordedMove(game=0, move=0, seat=seat, by=by, view=view, action=plain(action))
        if "note" in move.action:
            move.action["note"] = ""
    return _Noted(entry, after.matches != before.matches, move)


async def keep(store: Store, table: Table) -> None:
    """Archives the game that has just ended, unless some of it was played while games were not being kept."""
    outcome = table.match and table.rules.outcome(table.match.state)
    moves: list[RecordedMove] = []
    for _, stored in reversed(await store.history(table.code)):
        if not outcome or not stored.startswith(b"{"):
            return
        step = msgspec.json.decode(stored, type=_Noted)
        if step.move:
            step.move.won = step.move.seat in outcome.winners
            moves.append(step.move)
        if step.deals:
            await keep_game(store, time.time(), msgspec.json.encode(moves[::-1]))
            return


async def export(store: Store, file: BinaryIO) -> int:
    """Writes every kept game, and gives their number."""
    games = 0
    async for kept in kept_games(store):
        moves = msgspec.json.decode(kept, type=list[RecordedMove])
        for number, move in enumerate(moves):
            move.game, move.move, move.view["version"] = games, number, number
        write_moves(file, moves)
        games += 1
    return games
