"""Seats that change hands only if the host agrees.

A stranger can *claim* the place of a member who is away, saying that it is their own. A latecomer can ask to *take
over* the ghost's seat from a bot, or a seat that a bot is minding for someone.
"""

from typing import Literal

from msgspec.structs import replace

from parlour.games.game import Refusal
from parlour.table import limits, refusals, seating
from parlour.table.state import Member, SeatRequest, Table


def claimable(table: Table, present: frozenset[int]) -> list[Member]:
    """The members whose place a stranger may ask for."""
    return [member for member in table.members if _cannot_claim(table, member, None, present) is None]


def claim(
    table: Table, member_id: int, token: str, previous: str | None, present: frozenset[int], now: float
) -> Table | Refusal:
    """Asks that `token` should open this member's seat. It and `previous`, the asker's last token, are digests."""
    member = table.member(member_id)
    if member is None:
        return refusals.NO_MEMBER
    asker = table.token_holder(previous) if previous else None
    request = SeatRequest(0, member_id, asker.id if asker else None, now + limits.REQUEST_SECONDS, token)
    return _cannot_claim(table, member, asker, present) or _add(table, request, present, now)


def claim_state(table: Table, token: str, present: frozenset[int], now: float) -> Literal["waiting", "granted", "over"]:
    """How the claim with this digest stands. It is `over` if the host said no or did not answer in time."""
    if any(token in member.tokens for member in table.members):
        return "granted"
    return "waiting" if any(request.token == token for request in still_open(table, present, now)) else "over"


def withdraw(table: Table, token: str) -> Table | Refusal:
    others = tuple(request for request in table.requests if request.token != token)
    return refusals.NO_REQUEST if others == table.requests else replace(table, requests=others)


def take_over(
    table: Table, latecomer: Member, player: Member, host: int | None, present: frozenset[int], now: float
) -> Table | Refusal:
    """Gives a bot's ordinary seat at once, and for any other asks the host."""
    if refusal := seating.cannot_take_over(table, latecomer, player):
        return refusal
    if latecomer.id == host or (player.kind == "bot" and player.side != "lead"):
        return seating.take_over(table, latecomer, player, now)
    return _add(table, SeatRequest(0, player.id, latecomer.id, now + limits.REQUEST_SECONDS), present, now)


def answer(table: Table, request_id: int, agree: bool, present: frozenset[int], now: float) -> Table | Refusal:
    request = next((request for request in still_open(table, present, now) if request.id == request_id), None)
    if request is None:
        return refusals.NO_REQUEST
    table = replace(table, requests=tuple(other for other in table.requests if other is not request))
    member, asker = table.member(request.member), table.anyone(request.asker)
    if not agree or member is None:
        return table
    if request.token is not None:
        side = member.side or (asker.side if asker else None)  # What they know comes with them.
        return table.with_member(seating.with_token(replace(member, side=side), request.token))
    assert asker is not None
    return seating.take_over(table, asker, member, now)


def still_open(table: Table, present: frozenset[int], now: float) -> tuple[SeatRequest, ...]:
    """The requests that have not run out, and could still be granted."""
    return tuple(request for request in table.requests if now < request.until and _grantable(table, request, present))


def _grantable(table: Table, request: SeatRequest, present: frozenset[int]) -> bool:
    member = table.member(request.member)
    if member is None:
        return False
    if request.token is not None:
        return _cannot_claim(table, member, table.anyone(request.asker), present) is None
    latecomer = table.member(request.asker)
    return latecomer is not None and seating.cannot_take_over(table, latecomer, member) is None


def _cannot_claim(table: Table, member: Member, asker: Member | None, present: frozenset[int]) -> Refusal | None:
    if member.kind != "person":
        return refusals.NOT_A_PERSON
    if member.id == table.owner:
        return refusals.OWNERS_SEAT
    if member.id in present:
        return refusals.NOT_AWAY
    if asker and asker.gone == "kicked":
        return refusals.KICKED
    crosses = table.live and asker and asker.side and member.side and asker.side != member.side
    return refusals.OTHER_SIDE if crosses else None


def _add(table: Table, request: SeatRequest, present: frozenset[int], now: float) -> Table | Refusal:
    """One request a seat, so that the host can't mistake one asker for another."""
    requests = still_open(table, present, now)
    if any(other.member == request.member for other in requests):
        return refusals.ALREADY_ASKED
    number = table.requests_made + 1
    return replace(table, requests=(*requests, replace(request, id=number)), requests_made=number)
