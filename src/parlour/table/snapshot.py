"""A table as bytes."""

import msgspec
from msgspec.structs import replace

from parlour.table.migration import FORMAT, migrate
from parlour.table.state import Table


class UnreadableError(Exception):
    """The snapshot is damaged, or comes from a newer parlour."""


class _Snapshot(msgspec.Struct):
    format: int
    table: Table


_encoder = msgspec.json.Encoder()


def encode(table: Table) -> bytes:
    return _encoder.encode(_Snapshot(FORMAT, table))


def decode(data: bytes) -> Table:
    try:
        stored = msgspec.json.decode(data)
        if not 1 <= stored["format"] <= FORMAT:
            raise UnreadableError(f"it has format {stored['format']!r}, and this parlour reads {FORMAT}")
        migrate(stored["table"], stored["format"])
        table = msgspec.convert(stored["table"], Table, str_keys=True)
        state_type = table.rules.state_type
        if table.match is None:
            return table
        state = msgspec.convert(table.match.state, state_type, str_keys=True)
        return replace(table, match=replace(table.match, state=state))
    except (msgspec.DecodeError, ValueError, KeyError, TypeError) as error:
        raise UnreadableError(type(error).__name__) from error
