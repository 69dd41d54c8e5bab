"""Who may see a table: its members, the watchers that it has given a pass, and while it is unlocked anyone.

A *holder* is a member's id, a watcher's id, which is negative, or `ANYONE`. Passes and keys are signed with the
table's secret, so handing one out stores nothing.
"""

import hmac
import re

from msgspec.structs import replace

from parlour.games.game import Refusal
from parlour.table import refusals, tokens
from parlour.table.state import Member, Table

ANYONE = 0

_PASS_PREFIX = "watch."
_SIGNED = re.compile(r"(-?[0-9]{1,10})_[0-9a-f]{24}")


def member(table: Table, token: str | None) -> Member | Refusal:
    """Whose seat `token` opens."""
    found = table.token_holder(tokens.digest(token)) if token else None
    if found is None:
        return refusals.BAD_TOKEN
    return why_gone(table, found.id) if found.gone else found


def owner(table: Table, token: str | None) -> Member | Refusal:
    """The owner, if `token` opens the owner's seat. An acting host's does not count."""
    found = member(table, token)
    return found if isinstance(found, Refusal) or found.id == table.owner else refusals.NOT_OWNER


def why_gone(table: Table, member_id: int) -> Refusal:
    kicked = any(gone.id == member_id and gone.gone == "kicked" for gone in table.former)
    return refusals.KICKED if kicked else refusals.LEFT


def holder(table: Table, token: str | None) -> int | Refusal:
    """Who is asking for the table's cards or record, going by a seat's token, a watcher's pass or neither."""
    if token and token.startswith(_PASS_PREFIX):
        if (watcher := _signer(table, "pass", token.removeprefix(_PASS_PREFIX))) is not None:
            return watcher
    elif not isinstance(found := member(table, token), Refusal):
        return found.id
    return refusals.LOCKED if table.locked else ANYONE


def admit(table: Table, token: str | None, new_watcher: int) -> int | Refusal:
    """Who a new connection is. One without a token, or with a pass that has run out, is a new watcher."""
    if token is not None and not token.startswith(_PASS_PREFIX):
        found = member(table, token)
        return found if isinstance(found, Refusal) else found.id
    watcher = holder(table, token)
    return new_watcher if watcher == ANYONE else watcher


def pass_for(table: Table, watcher: int) -> str:
    return _PASS_PREFIX + _sign(table, "pass", watcher)


def key_for(table: Table, holder_id: int) -> str:
    """A part for the address of an own picture, which is fetched without a header. It opens nothing else."""
    return _sign(table, "key", holder_id)


def key_works(table: Table, key: str) -> bool:
    """Whether `key` is from `key_for`, and its holder may still see the table."""
    return _signer(table, "key", key) is not None


def lock(table: Table, locked: bool, present: frozenset[int]) -> Table:
    """Locking keeps the passes of those who are watching at that moment, and no others."""
    if locked == table.locked:
        return table
    watchers = tuple(sorted(viewer for viewer in present if viewer < 0)) if locked else ()
    return replace(table, locked=locked, admitted=watchers)


def send_watchers_away(table: Table) -> Table:
    return replace(table, watch_round=table.watch_round + 1, admitted=())


def _sign(table: Table, purpose: str, holder_id: int) -> str:
    text = f"{purpose} {holder_id} {table.watch_round if holder_id < 0 else 0}"
    return f"{holder_id}_{hmac.digest(table.secret.encode(), text.encode(), 'sha256').hex()[:24]}"


def _signer(table: Table, purpose: str, signed: str) -> int | None:
    """The holder for whom this was signed, if it is genuine and they may still see the table."""
    found = _SIGNED.fullmatch(signed)
    if found is None or not hmac.compare_digest(signed, _sign(table, purpose, holder_id := int(found[1]))):
        return None
    if holder_id > 0:
        return holder_id if table.member(holder_id) else None
    return holder_id if not table.locked or holder_id in table.admitted else None
