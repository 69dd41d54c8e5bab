"""Text as rows of cells, and the columns that they make if they come from a spreadsheet."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from parlour.words.folding import tidy

_SEPARATORS = "\t;,，、،"
_THOUSANDS = re.compile(r"(?<=\d),(?=000|\d{3} )")
_LINES_IN_A_ROW = 20
"""The most that a quoted cell may span, so that a quote left open doesn't swallow the list."""
_TITLE_ROWS = 6
_MOST_COLUMNS = 100


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


class Sheet(NamedTuple):
    headings: list[Row]
    """Any title, then the row that names the columns."""
    body: list[Row]
    columns: dict[str, int]
    """The place of each column that isn't empty, by its first cell."""
    words: str | None
    """The column that is plainly the words."""


def separator(lines: Sequence[str]) -> str | None:
    """The mark that parts the entries on most lines. The comma of "Paris, Texas" is part of its entry."""
    for mark in _SEPARATORS:
        parted = [line for line in lines if mark in line]
        if not parted or 2 * len(parted) < len(lines):
            continue
        is_punctuation = mark != "\t" and all(line.count(mark) == line.count(f"{mark} ") == 1 for line in parted)
        are_names = len(lines) > 1 and all(line.partition(f"{mark} ")[2][:1].isupper() for line in parted)
        if not is_punctuation or (len(parted) == len(lines) and not are_names):
            return mark
    return None


def read_rows(lines: Sequence[str], mark: str | None) -> Iterator[Row]:
    """The rows that aren't blank. Without a `mark`, only a tab, or a comma with no space after it, parts a line."""
    start = 0
    while start < len(lines):
        line, used = lines[start], 1
        delimiter = mark or ("," if "\t" not in line and re.search(r",[^\s\d]", line) else "\t")
        cells = [cell.replace("\0", ",") for cell in _THOUSANDS.sub("\0", line).split(delimiter)]
        if '"' in line:
            ahead = (f"{text.rstrip(' ')}\n" for text in lines[start : start + _LINES_IN_A_ROW])
            reader = csv.reader(ahead, delimiter=delimiter, skipinitialspace=True, strict=True)
            with suppress(csv.Error):  # Then the quotes are the entry's own, as in "Weird Al" Yankovic.
                cells, used = next(reader), reader.line_num
        if any(cells := [cell.strip() for cell in cells]):
            yield Row(start + 1, cells)
        start += used


def read_sheet(lines: Sequence[str], headings: Collection[str]) -> Sheet | None:
    """The lines as columns, unless they are a plain list. `headings` are the names for a column of words."""
    filled = [line for line in lines if line.strip() and not line.startswith("# ")]
    mark = next((mark for mark in _SEPARATORS if 2 * sum(mark in line for line in filled) > len(filled) > 1), None)
    rows = list(read_rows(lines, mark)) if mark else []
    widths = Counter(len(row.cells) for row in rows)
    if len(rows) < 2 or not 1 < max(widths) <= _MOST_COLUMNS:
        return None
    # A person types a space after each comma, and a spreadsheet doesn't.
    is_typed = mark != "\t" and all(line.count(f"{mark} ") == line.rstrip().count(mark or "") for line in filled[:50])
    start, named = _first_row(rows, {*map(str.capitalize, headings), *map(str.upper, headings)}, headings, is_typed)
    first, rest = rows[start], rows[start + 1 :]
    places = [place for place in range(max(widths)) if first.cell(place) or any(row.cell(place) for row in rest)]
    wordy = [place for place in places if _holds_words([row.cell(place) for row in rest])]
    figures = [place for place in places if place not in wordy]
    width, count = widths.most_common(1)[0]
    if named is None and (width < 2 or count < 2 or 2 * count < len(rows) or (is_typed and not figures)):
        return None
    has_heading = named is not None or (
        any(_holds_words([first.cell(place)]) for place in figures)
        if figures
        else len(places) > 1 and all(map(first.cell, places))
    )
    names = _names(first, places)
    words = names[named] if named is not None else names[wordy[0]] if len(wordy) == 1 else None
    cut = start + has_heading
    return Sheet(rows[:cut], rows[cut:], {name: place for place, name in names.items()}, words)


def _first_row(
    rows: list[Row], capitalised: set[str], plain: Collection[str], is_typed: bool
) -> tuple[int, int | None]:
    """Where the columns start, below any title, and the place of a heading such as "Word" there."""
    counts = [sum(map(bool, row.cells)) for row in rows]
    usual = Counter(counts).most_common(1)[0][0]
    start = next((index for index, count in enumerate(counts[:_TITLE_ROWS]) if count >= usual), 0)
    for index, row in enumerate(rows[:-1][:_TITLE_ROWS]):
        for place, cell in enumerate(row.cells):
            if cell in capitalised or (cell in plain and index <= start and not is_typed):
                return index, place
    return start, None


def _holds_words(cells: list[str]) -> bool:
    """Whether a column is mostly words, and not numbers, dates or bullets."""
    return 2 * sum(any(map(str.isalpha, cell)) for cell in cells) > sum(map(bool, cells))


def _names(first: Row, places: list[int]) -> dict[int, str]:
    """A different name for each column: its first cell, or else its number."""
    names: dict[int, str] = {}
    for place in places:
        name = tidy(first.cell(place)[:60]) or str(place + 1)
        names[place] = f"{name} ({place + 1})" if name in names.values() else name
    return names
