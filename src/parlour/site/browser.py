"""What the worker lends to Python, and data that is downloaded only when it is first read."""

import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Protocol, TypeVar

from parlour.errors import Refusal

T = TypeVar("T")

NO_STORAGE = Refusal("no_storage", "This browser can't save a game just now.")
NOT_DOWNLOADED = Refusal("not_downloaded", "That language has not been downloaded yet.")


class Stored(Protocol):
    snapshot: str
    version: int


class Browser(Protocol):
    """The store is shared by all tabs. `load` and `save` raise if it fails."""

    async def load(self, code: str) -> Stored | None: ...

    async def save(self, code: str, snapshot: str, version: int, language: str | None) -> bool:
        """Only on top of the version before, or for version 0 of nothing. False if another tab got in first."""

    async def download(self, language: str, patiently: bool) -> bool:
        """Puts a language's files in their places. If they can't be had, it keeps trying or else gives False."""

    def send(self, connection: int, message: str) -> None: ...

    def close(self, connection: int) -> None: ...


class _Absent(BaseException):
    """It is no `Exception`, or a bot would catch it and play at random."""


class Downloads:
    """Each of a language's heavy files is empty until then, and opening it interrupts the work that wants it.

    That work is pure, so it is simply done again. Nothing here needs to know which move reads which file.
    """

    def __init__(self, browser: Browser, files: Mapping[str, Iterable[str]]) -> None:
        self._browser = browser
        self._absent = {path: language for language, paths in files.items() for path in paths}
        for path in map(Path, self._absent):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        if self._absent:
            sys.addaudithook(self._interrupt)

    def _interrupt(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and (language := self._absent.get(str(arguments[0]))):
            raise _Absent(language)

    async def run(self, work: Callable[[], T], *, patiently: bool = False) -> T | Refusal:
        while True:
            try:
                return work()
            except _Absent as absent:
                (wanted,) = absent.args
            if not await self._browser.download(wanted, patiently):
                return NOT_DOWNLOADED
            self._absent = {path: language for path, language in self._absent.items() if language != wanted}
