"""Who sits at a table: coming, going, and seats that change hands."""

from typing import Literal

from msgspec.structs import replace

from parlour.games.game import Refusal
from parlour.games.record import EarlierPlayer
from parlour.table import limits, names, refusals
from parlour.table.matches import next_players, seats_changed
from parlour.table.modes.mode import Programme
from parlour.table.state import Key, Member, Table


def sit(table: Table, typed_name: str, token: str, *, program: bool, previous: str | None) -> Table | Refusal:
    """`token` and `previous` are digests. Someone who comes back still knows what their side knew."""
    name = names.read_name(typed_name)
    if isinstance(name, Refusal):
        return name
    if table.locked:
        return refusals.LOCKED
    if table.mode and (program or table.members):
        return refusals.FOR_ONE
    if len(table.members) >= limits.MEMBERS:
        return refusals.TABLE_FULL
    before = table.token_holder(previous) if previous else None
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
        owner=member.id if table.owner is None and not program else table.owner,
    )


def note_owner_present(table: Table) -> Table:
    """Everyone who is seated now may act as host when the owner next goes away."""
    return table if table.seen_by_owner == table.next_member else replace(table, seen_by_owner=table.next_member)


def rename(table: Table, member: Member, typed_name: str) -> Table | Refusal:
    name = names.read_name(typed_name)
    if isinstance(name, Refusal):
        return name
    others = [other.name for other in table.members if other is not member]
    return table.with_member(replace(member, name=names.distinct(name, others)))


def add_bot(table: Table) -> Table | Refusal:
    if len(table.members) >= limits.MEMBERS or len(next_players(table)) >= table.rules.players[-1]:
        return refusals.TABLE_FULL
    bot = _new_bot(table)
    return replace(table, members=(*table.members, bot), next_member=bot.id + 1)


def seat_for(table: Table, person: Member, programme: Programme) -> Table:
    """A mode's table, with the bots that its game needs in place of any that it had."""
    bots = [Member(member_id, name, "bot") for member_id, name in enumerate(programme.bots, table.next_member)]
    members = (replace(person, name=names.distinct(person.name, programme.bots)), *bots)
    return replace(table, members=members, next_member=bots[-1].id + 1, lead=person.id if programme.leads else None)


def remove(
    table: Table, member: Member, why: Literal["kicked", "left"], present: frozenset[int], now: float
) -> Table | Refusal:
    """In a game a bot takes the seat, so that play goes on. The lines of someone who is removed go too."""
    playing = table.live is not None and member.id in table.live.players
    if playing and member.kind == "bot":
        return refusals.IN_GAME
    if playing:
        bot = replace(_new_bot(table), side=member.side)
        table = _hand_seat(replace(table, next_member=bot.id + 1), member, bot)
    rest = tuple(other for other in table.members if other.id != member.id)
    table = replace(
        table,
        members=rest,
        former=_remember(table, replace(member, gone=why, keys=())),
        owner=_heir(table, present) if member.id == table.owner else table.owner,
        chat=tuple(line for line in table.chat if why == "left" or line.member != member.id),
        lead=None if table.lead == member.id else table.lead,
        acts={member_id: acts for member_id, acts in table.acts.items() if member_id != member.id},
        forgotten={member_id: version for member_id, version in table.forgotten.items() if member_id != member.id},
    )
    return seats_changed(table, now) if playing else table


def _heir(table: Table, present: frozenset[int]) -> int | None:
    """The table goes to the person who has been at it longest, and rather to one who is present."""
    people = [member.id for member in table.members if member.kind == "person" and member.id != table.owner]
    return min(people, key=lambda member_id: (member_id not in present, member_id), default=None)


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


def cannot_take_over(table: Table, latecomer: Member, player: Member) -> Refusal | None:
    match = table.live
    if match is None:
        return refusals.NO_GAME
    if latecomer.id in match.players:
        return refusals.ALREADY_PLAYING
    if not player.played_by_server or player.id not in match.players:
        return refusals.NOT_A_BOT
    if player.id == table.owner:
        return refusals.OWNERS_SEAT
    return refusals.OTHER_SIDE if latecomer.side not in (None, player.side) else None


def take_over(table: Table, latecomer: Member, player: Member, now: float) -> Table:
    """A bot that is replaced leaves the table. A person whose seat it minded stays, to play in the next game."""
    table = _hand_seat(table, player, replace(latecomer, side=player.side, sitting_out=False, stand_in=False))
    if player.kind != "bot":
        table = replace(table, members=(*table.members, replace(player, stand_in=False)))
    return seats_changed(table, now)


def _hand_seat(table: Table, old: Member, new: Member) -> Table:
    match = table.match
    assert match is not None
    players = tuple(new.id if member_id == old.id else member_id for member_id in match.players)
    members = tuple(new if member.id == old.id else member for member in table.members if member.id != new.id)
    seat, played = match.players.index(old.id), table.rules.played(match.state)
    earlier = match.earlier
    if played > max((player.until for player in earlier if player.seat == seat), default=0):
        earlier += (EarlierPlayer(seat, old.name, played),)
    return replace(table, members=members, match=replace(match, players=players, earlier=earlier))


def reorder(table: Table, order: tuple[int, ...]) -> Table | Refusal:
    if sorted(order) != sorted(member.id for member in table.members):
        return refusals.BAD_ORDER
    return replace(table, members=tuple(sorted(table.members, key=lambda member: order.index(member.id))))


def with_token(member: Member, token: str) -> Member:
    """The member, whose seat this digest's token now opens too."""
    return replace(member, tokens=(*member.tokens, token)[-limits.DEVICES :], devices=member.devices + 1)


def cut_key(table: Table, member_id: int, key: str, now: float) -> Table | Refusal:
    """Adds a key that opens the seat once. Earlier ones go on working."""
    member = table.member(member_id)
    if member is None:
        return refusals.BAD_TOKEN
    keys = (*member.keys, Key(key, now + limits.KEY_SECONDS))
    return table.with_member(replace(member, keys=tuple(kept for kept in keys if now < kept.until)[-limits.KEYS :]))


def use_key(table: Table, key: str, token: str, now: float) -> Table | Refusal:
    for member in table.members:
        if token in member.tokens:  # The same attempt, whose answer was lost.
            return table
        if any(kept.digest == key and now < kept.until for kept in member.keys):
            rest = tuple(kept for kept in member.keys if kept.digest != key)
            return table.with_member(with_token(replace(member, keys=rest), token))
    return refusals.BAD_KEY


def give_owner_token(table: Table, token: str) -> Table | Refusal:
    """For whoever runs the server, when the owner's browser has lost its seat."""
    owner = table.member(table.owner)
    return refusals.NO_MEMBER if owner is None else table.with_member(with_token(owner, token))


def _new_bot(table: Table) -> Member:
    return Member(table.next_member, names.bot_name(_names(table)), "bot")


def _names(table: Table) -> list[str]:
    return [member.name for member in table.members]
