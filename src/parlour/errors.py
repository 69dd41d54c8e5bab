"""The one exception of the public API."""


class RefusedError(Exception):
    """The rules or a server said no, and nothing changed. `code` is for programs, `message` for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
