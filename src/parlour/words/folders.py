"""Where the languages' data is, and how its text files are read."""

from importlib.resources import files
from importlib.resources.abc import Traversable

DATA = files("parlour.words") / "data"
"""Holds a folder for each language, named by its code."""


def read_lines(file: Traversable) -> list[str]:
    """The lines of a text file, without comments and empty ones. A file that isn't there has none."""
    lines = file.read_text(encoding="utf-8").splitlines() if file.is_file() else []
    return [line.strip() for line in lines if line.strip() and not line.startswith("#")]
