"""Who sits at a table: coming, going, and seats that change hands."""

from typing import Literal

from msgspec.structs import replace

from parlour.games.game import Refusal
from parlour.table import limits, names, refusals
from parlour.table.matches import next_players, seats_changed
from parlour.table.state import Key, Member, Table


def sit(table: Table, typed_name: str, token: str, *, program: bool, previous: str | None) -> Table | Refusal:
    """`token` and `previous` are digests. Someone who comes back still knows what their side knew."""
    name = names.read_name(typed_name)
    if isinstance(name, Refusal):
        return name
    if table.locked:
        return refusals.LOCKED
    if len(table.members) >= limits.MEMBERS:
        return refusals.TABLE_FULL
    before = table.holder(previous) if previous else None
    member = Member(
        table.next_member,
        names.distinct(name, _names(table)),
        "program" if program else "person",
        tokens=(token,),
        side=before.side if before else None,
    )
    place = len(table.members)
    while not program and place and table.members[place - 1].kind != "person":  # Y19: bots come last.
        place -= 1
    return replace(
        table,
        members=(*table.members[:place], member, *table.members[place:]),
        next_member=member.id + 1,
        host=member.id if table.host is None and not program else table.host,
    )


def add_bot(table: Table) -> Table | Refusal:
    if len(table.members) >= limits.MEMBERS or len(next_players(table)) >= table.rules.players[-1]:
        return refusals.TABLE_FULL
    bot = _new_bot(table)
    return replace(table, members=(*table.members, bot), next_member=bot.id + 1)


def remove(
    table: Table, member: Member, why: Literal["kicked", "left"], heir: int | None, now: float
) -> Table | Refusal:
    """In a game a bot takes the seat, so that play goes on. `heir` is the host if this member was."""
    playing = table.live is not None and member.id in table.live.players
    if playing and member.kind == "bot":
        return refusals.IN_GAME
    if playing:
        bot = replace(_new_bot(table), side=member.side)
        table = _hand_seat(replace(table, next_member=bot.id + 1), member, bot)
    rest = tuple(other for other in table.members if other.id != member.id)
    people = [other.id for other in rest if other.kind == "person"]
    hosts = [candidate for candidate in (table.host, heir, *people) if candidate in people]
    table = replace(
        table,
        members=rest,
        former=_remember(table, replace(member, gone=why, key=None)),
        host=hosts[0] if hosts else None,
        lead=None if table.lead == member.id else table.lead,
        acts={member_id: acts for member_id, acts in table.acts.items() if member_id != member.id},
    )
    return seats_changed(table, now) if playing else table


def _remember(table: Table, gone: Member) -> tuple[Member, ...]:
    """Those whom the result still names are never the ones to be forgotten."""
    former = (*table.former, gone)
    named = table.match.players if table.match else ()
    recent = [member.id for member in former if member.tokens][-limits.MEMBERS :]
    return tuple(member for member in former if member.id in named or member.id in recent)


def stand_in(table: Table, member: Member, standing: bool, now: float) -> Table | Refusal:
    if member.kind == "bot":
        return refusals.NOT_A_PERSON
    if standing and (table.live is None or member.id not in table.live.players):
        return refusals.NO_GAME
    if member.stand_in == standing:
        return refusals.NO_CHANGE
    return seats_changed(table.with_member(replace(member, stand_in=standing)), now)


def take_over(table: Table, latecomer: Member, bot: Member, now: float) -> Table | Refusal:
    match = table.live
    if match is None:
        return refusals.NO_GAME
    if latecomer.id in match.players:
        return refusals.ALREADY_PLAYING
    if bot.kind != "bot" or bot.id not in match.players:
        return refusals.NOT_A_BOT
    if latecomer.side not in (None, bot.side):
        return refusals.OTHER_SIDE
    player = replace(latecomer, side=bot.side, sitting_out=False, stand_in=False)
    return seats_changed(_hand_seat(table, bot, player), now)


def _hand_seat(table: Table, old: Member, new: Member) -> Table:
    assert table.match is not None
    players = tuple(new.id if member_id == old.id else member_id for member_id in table.match.players)
    members = tuple(new if member.id == old.id else member for member in table.members if member.id != new.id)
    return replace(table, members=members, match=replace(table.match, players=players))


def reorder(table: Table, order: tuple[int, ...]) -> Table | Refusal:
    if sorted(order) != sorted(member.id for member in table.members):
        return refusals.BAD_ORDER
    return replace(table, members=tuple(sorted(table.members, key=lambda member: order.index(member.id))))


def cut_key(table: Table, member_id: int, key: str, now: float) -> Table | Refusal:
    member = table.member(member_id)
    if member is None:
        return refusals.BAD_TOKEN
    return table.with_member(replace(member, key=Key(key, now + limits.KEY_SECONDS)))


def use_key(table: Table, key: str, token: str, now: float) -> Table | Refusal:
    for member in table.members:
        if member.key and member.key.digest == key and now < member.key.until:
            return table.with_member(replace(member, key=None, tokens=(*member.tokens, token)[-limits.DEVICES :]))
    return refusals.BAD_KEY


def _new_bot(table: Table) -> Member:
    return Member(table.next_member, names.bot_name(_names(table)), "bot")


def _names(table: Table) -> list[str]:
    return [member.name for member in table.members]
