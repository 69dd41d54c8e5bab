"""The one way in which work on pictures fails."""


class PictureError(Exception):
    """Why a file, a deck or the image model can't be used, in the three parts of a refusal.

    The values for the catalogue's sentence are in `details`, since an exception's `args` is always a tuple.
    """

    def __init__(self, code: str, message: str, args: dict[str, str | int] | None = None) -> None:
        super().__init__(code, message, args)
        self.code = code
        self.message = message
        self.details = args or {}

    def __str__(self) -> str:
        return self.message


def file_error(code: str, name: str, reason: str, **details: str | int) -> PictureError:
    """An error that names its file. `reason` goes on from the name: "is empty"."""
    return PictureError(code, f"{name} {reason}.", {"name": name, **details})
