"""What each connection is shown of a table."""

from collections.abc import Iterable

import msgspec

from parlour.table import chat, matches
from parlour.table.messages import ClockView, MemberView, View
from parlour.table.state import Member, Table

_encode = msgspec.json.Encoder().encode


def render(
    table: Table, version: int, viewers: Iterable[int | None], present: frozenset[int], host: int | None, now: float
) -> dict[int | None, bytes]:
    """The view message for each member, and for `None`, a watcher."""
    rules, match, settings = table.rules, table.match, table.current
    live = table.live
    deck = settings.deck.summary if settings.deck else None
    clock = None
    if live and live.clock:
        timer = live.clock.timer
        left = round(live.clock.left_at(now), 2)
        clock = ClockView(timer.kind, timer.id, timer.seconds, left, live.clock.since is not None)
    public = View(
        version=version,
        phase=table.phase,
        code=table.code,
        game=table.game,
        match=table.matches,
        pace=table.pace,
        options=settings.options,
        deck=deck,
        members=tuple([_show(member, present) for member in shown_members(table)]),
        host=host,
        lead=table.lead if rules.lead_role else None,
        locked=table.locked,
        paused=table.paused,
        cannot_start=None if live else matches.cannot_start(table, deck.counts if deck else {}),
        players=match.players if match else (),
        waiting_for=rules.waiting_for(live.state) if live else (),
        clock=clock,
        chat=table.chat,
        you=None,
        seat=None,
        may_speak=False,
        play=None,
    )
    views = {}
    for viewer in viewers:
        member, seat = table.member(viewer), table.seat_of(viewer)
        may_speak = member is not None and chat.may_speak(table, member)
        play = rules.view(match.state, seat) if match else None
        views[viewer] = _encode(msgspec.structs.replace(public, you=viewer, seat=seat, may_speak=may_speak, play=play))
    return views


def shown_members(table: Table) -> tuple[Member, ...]:
    """Those at the table, and those who have left since the game that the result is about."""
    if table.match is None or not table.former:
        return table.members
    return (*table.members, *(member for member in table.former if member.id in table.match.players))


def _show(member: Member, present: frozenset[int]) -> MemberView:
    away = member.kind != "bot" and member.id not in present
    out = member.sitting_out or member.gone is not None
    return MemberView(
        member.id, member.name, member.kind != "person", away, member.stand_in, out, member.wins, member.games
    )
