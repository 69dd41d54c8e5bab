"""Refusing a file by its name."""

from parlour.errors import RefusedError


def file_error(code: str, name: str, reason: str, **details: str | int) -> RefusedError:
    """An error that names its file. `reason` goes on from the name: "is empty"."""
    name = name.encode(errors="replace").decode()  # A name from the disk need not be valid text.
    return RefusedError(code, f"{name} {reason}.", {"name": name, **details})
