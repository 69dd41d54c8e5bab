"""A spreadsheet of several columns, one of which is headed as the words."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from parlour.words.folding import tidy

_WORDS = re.compile(r"words?", re.I)
_BESIDE_WORDS = re.compile(
    r"|#|no\.?|nr\.?|number|id|index|categor(?:y|ies)|theme|topic|type|kind|set|group|tags?|notes?|comments?|hints?"
    r"|clues?|meaning|definition|description|translation|language|difficulty|level|count|score|points|added by",
    re.I,
)
_TITLE_LINES = 6


class Sheet(NamedTuple):
    header_line: int
    column: int
    rows: list[tuple[int, list[str]]]
    """Every row that isn't blank, the header and any title too, with the line on which it starts."""


def read_sheet(text: str) -> Sheet | None:
    for delimiter in ",;\t":
        with suppress(csv.Error):
            for line, cells in islice(_rows(text, delimiter), _TITLE_LINES):
                if (column := _word_column(cells)) is not None:
                    rows = list(_rows(text, delimiter))
                    return Sheet(line, column, rows) if rows[-1][0] > line else None
                if sum(map(bool, cells)) > 2 and not cells[0].startswith("#"):
                    break  # Too much for a title, so a WORD further down is a card.
    return None


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # Strict, or a quote that is never closed would swallow the rest of the list.
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    for typed in reader:
        if any(cells := [tidy(cell) for cell in typed]):
            yield line, cells
        line = reader.line_num + 1


def _word_column(cells: list[str]) -> int | None:
    """WORD could be a card in a row of cards, so it must come first and capitalised, or beside another heading."""
    column = next((place for place, cell in enumerate(cells) if _WORDS.fullmatch(cell)), None)
    if column is None or len(cells) < 2:
        return None
    others = [cell for place, cell in enumerate(cells) if place != column]
    if column == 0 and cells[0][0].isupper():
        return column
    named = [cell for cell in others if cell] or others
    return column if 2 * sum(bool(_BESIDE_WORDS.fullmatch(cell)) for cell in named) >= len(named) else None
