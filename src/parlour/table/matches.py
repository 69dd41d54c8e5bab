"""A game at the table: its deal, its moves, its clock and its end."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from parlour.games.game import Action, Cards, Outcome, Refusal, Seat, Setup, Timer
from parlour.table import guest_cards, refusals
from parlour.table.modes import dealing
from parlour.table.settings import typed_options
from parlour.table.state import Clock, Match, Member, Table

_SEEN = 150


def next_players(table: Table) -> list[Member]:
    """Who would be dealt in. Bots give way, the last first, when there are more than the game takes."""
    players = [member for member in table.members if not member.sitting_out]
    spare = [member for member in players if member.kind == "bot" and member.id != table.lead]
    while spare and len(players) > table.rules.players[-1]:
        players.remove(spare.pop())
    return players


def cannot_start(table: Table, own_counts: Mapping[str, int]) -> Refusal | None:
    if table.cards_arriving and table.rules.pictured:
        return refusals.CARDS_ARRIVING
    players = dealing.programme(table.game, table.mode).players if table.mode else len(next_players(table))
    return table.rules.check(players, typed_options(table), own_counts)


def start(table: Table, own: Cards, seed: int, present: frozenset[int], now: float) -> Table | Refusal:
    """Deals a game. A bot goes on standing in only for those who are still away."""
    if refusal := cannot_start(table, {kind: len(cards) for kind, cards in own.items()}):
        return refusal
    members = (replace(member, stand_in=member.stand_in and member.id not in present) for member in table.members)
    table = replace(table, members=tuple(members))
    players = next_players(table)
    lead = _lead_seat(table, players) if table.rules.lead_role else None
    setup = Setup(
        players=len(players),
        options=typed_options(table),
        seed=seed,
        bots=frozenset(seat for seat, player in enumerate(players) if player.counts_as_bot),
        lead=lead or 0,
        instant=table.pace == "instant",
        own=own,
        seen=_seen(table),
        bookmarks=table.current.bookmarks,
        guest_cards=guest_cards.to_deal(table),
    )
    state = table.rules.start(setup)
    sides = {player.id: "lead" if seat == lead else "rest" for seat, player in enumerate(players)}
    table = replace(
        table.with_settings(bookmarks=table.rules.bookmarks(state)),
        members=tuple(replace(member, side=sides.get(member.id)) for member in table.members),
        former=tuple(replace(member, side=None) for member in table.former),
        matches=table.matches + 1,
        paused=False,
    )
    return _advance(table, Match(tuple(sides), lead, state, known_seed=seed if table.mode else None), state, now)


def _seen(table: Table) -> tuple[str, ...]:
    """A mode's deal does not depend on what the table has played before. It only leaves out the cast."""
    return dealing.programme(table.game, table.mode).cast if table.mode else table.current.seen


def _lead_seat(table: Table, players: list[Member]) -> Seat:
    """The one who was chosen, or else a bot, so that the people can play together."""
    chosen = [seat for seat, player in enumerate(players) if player.id == table.lead]
    bots = [seat for seat, player in enumerate(players) if player.kind == "bot"]
    return (chosen or bots or [0])[0]


def move(table: Table, member_id: int, action: Action, now: float) -> Table | Refusal:
    match = table.live
    if match is None:
        return refusals.NO_GAME
    if member_id not in match.players:
        return refusals.NOT_PLAYING
    if table.paused:
        return refusals.PAUSED
    state = table.rules.apply(match.state, match.players.index(member_id), action)
    return state if isinstance(state, Refusal) else _advance(table, match, state, now)


def expire(table: Table, now: float) -> Table:
    """Tells the rules that the timer has run out."""
    assert table.match is not None
    return _advance(table, table.match, table.rules.expire(table.match.state), now)


def seats_changed(table: Table, now: float) -> Table:
    """Tells the rules which seats are bots' now."""
    match = table.live
    if match is None:
        return table
    bots = {member.id for member in table.members if member.counts_as_bot}
    seats = frozenset(seat for seat, member_id in enumerate(match.players) if member_id in bots)
    return _advance(table, match, table.rules.with_bots(match.state, seats), now)


def stop_clock(table: Table, now: float) -> Table:
    return _with_clock(table, left=table.clock.left_at(now), since=None) if table.clock else table


def give_time_back(table: Table) -> Table:
    """Stops the clock as it was last stored, so that the time of a crash does not count."""
    return _with_clock(table, since=None)


def run_clock(table: Table, now: float) -> Table:
    return _with_clock(table, since=now)


def _with_clock(table: Table, **changes: float | None) -> Table:
    if table.match is None or table.match.clock is None:
        return table
    return replace(table, match=replace(table.match, clock=replace(table.match.clock, **changes)))


def pause(table: Table, paused: bool, now: float) -> Table | Refusal:
    if table.live is None:
        return refusals.NO_GAME
    if paused == table.paused:
        return refusals.NO_CHANGE
    table = replace(table, paused=paused)
    return stop_clock(table, now) if paused else run_clock(table, now)


def _advance(table: Table, match: Match, state: Any, now: float) -> Table:
    if outcome := table.rules.outcome(state):
        return _finish(table, replace(match, state=state, over=True, clock=None), outcome)
    clock = None
    if table.pace != "instant" and (timer := table.rules.timer(state)):
        clock = _next_clock(match.clock, timer, now, table.paused)
    return replace(table, match=replace(match, state=state, clock=clock))


def _next_clock(old: Clock | None, timer: Timer, now: float, paused: bool) -> Clock:
    """A timer goes on from where it was if it is the same as before, or was only interrupted. Any other starts anew."""
    since = None if paused else now
    if old is None:
        return Clock(timer, timer.seconds, since)
    if old.timer == timer:
        return Clock(timer, old.left_at(now), since, old.interrupted)
    if timer.interrupts:
        return Clock(timer, timer.seconds, since, old.interrupted or (old.timer, old.left_at(now)))
    return Clock(timer, old.interrupted[1] if old.interrupted and old.interrupted[0] == timer else timer.seconds, since)


def _finish(table: Table, match: Match, outcome: Outcome) -> Table:
    winners = {match.players[seat] for seat in outcome.winners}
    members = tuple(
        replace(member, games=member.games + 1, wins=member.wins + (member.id in winners))
        if member.id in match.players
        else member
        for member in table.members
    )
    seen = (*(old for old in table.current.seen if old not in outcome.seen), *outcome.seen)[-_SEEN:]
    table = replace(table.with_settings(seen=seen), members=members, match=match, paused=False)
    return table if match.lead is None else replace(table, lead=_next_lead(table, match.players[match.lead]))


def _next_lead(table: Table, last: int) -> int:
    """The role goes round the people. A table that gave it to a bot keeps it there."""
    people = [member.id for member in table.members if member.kind == "person" and not member.sitting_out]
    return people[(people.index(last) + 1) % len(people)] if last in people else last
