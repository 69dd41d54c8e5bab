"""Saying no: as a value inside the rules, and as the one exception everywhere else."""

from msgspec import Struct


class Refusal(Struct, frozen=True):
    """Why nothing changed. It depends only on what the sender knows."""

    code: str
    """What the page looks up in its catalogue, as `refusal.CODE`."""
    message: str
    """The same in English, for programs."""
    args: dict[str, str | int] = {}
    """Values for the catalogue's sentence."""

    def error(self) -> "RefusedError":
        """This refusal as an exception to raise."""
        return RefusedError(self.code, self.message, self.args)


class RefusedError(Exception):
    """The rules, a server or a file said no, and nothing changed. `code` is for programs, `message` for people."""

    def __init__(self, code: str, message: str, args: dict[str, str | int] | None = None) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.refusal = Refusal(code, message, args or {})

    def __str__(self) -> str:
        return self.message
