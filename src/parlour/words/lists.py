"""People's own word lists: the cards that a text makes, and all that was dropped or changed on the way."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from parlour.errors import Refusal
from parlour.words.folding import tidy
from parlour.words.language import detect_language, get_language, language_codes
from parlour.words.rows import Sheet, read_rows, read_sheet, separator

MAX_BYTES = 2_000_000
MAX_WORDS = 20_000
MAX_LENGTH = 60
ALL_COLUMNS = "*"

TOO_BIG = Refusal("too_big", f"The list is larger than {MAX_BYTES // 10**6} MB. Split it into shorter lists.")
TOO_MANY = Refusal("too_many", f"The list has more than {MAX_WORDS:,} entries. Split it into shorter lists.")
NOT_UTF8 = Refusal(
    "not_utf8",
    "The file is not UTF-8 text. In Notepad, choose Save As and the encoding UTF-8; "
    'in Excel, the type .xlsx or "CSV UTF-8". Or paste the words.',
)
NOT_TEXT = Refusal("not_text", "The file is neither plain text nor an .xlsx or .ods workbook. Paste the words instead.")
EMPTY = Refusal("empty", "The list has no words. Put one on each line, or part them with commas.")

_BULLETS = "•◦▪▫■□●○‣⁃∙·・►▶➤➢→✓✔☐☑☒\uf0b7\uf0a7"  # The last two are what Word's bullets become when pasted.
_PUNCTUATION = f"-–—_=*.,;:!?'\"`~|/\\()[]{{}}<>… {_BULLETS}"
# A bullet, a checkbox or a number, or two of them. But -40 and 3.14 are words.
_MARKER = re.compile(
    rf"(?:(?:[{_BULLETS}]|[-–—+](?![\d.])|\*(?![\d.]|\S.*\*$)|\[[ xX]?\]|\d{{1,4}}(?:[)）]|[.．](?!\d))) ?){{1,2}}"
)
# Part of the word in "7 dwarfs", "(500) Days of Summer" and "J. Lo", unless the list counts so from its start.
_COUNTER = re.compile(r"\(?(\d{1,4}|[ivx]{1,6}(?=[.)])|[a-z](?=[.)]))(?:[.):]| [-–—])? ", re.I)
_STARTS = (["0", "1"], ["1", "2"], ["a", "b"], ["i", "ii"])
# Excel's note on its separator, and a terminal's colours.
_NOT_CONTENT = re.compile(r"\Asep=.|\x1b\[[\d;]*m")
# Excel's plain CSV writes a question mark for each letter that it cannot save.
_DAMAGE = re.compile(r"\ufffd|\w\?+\w|^\?+\w|^\?[? ]*\?$")


class Why(StrEnum):
    DUPLICATE = "duplicate"
    TOO_LONG = "too_long"
    NO_WORD = "no_word"
    COMMENT = "comment"
    HEADING = "heading"
    LANGUAGE = "language"
    OTHER_COLUMN = "other_column"
    DAMAGED = "damaged"


@dataclass(frozen=True, slots=True)
class Dropped:
    entry: str
    """Cut short if it is too long."""
    line: int
    reason: Why
    kept: str | None = None
    """The earlier entry that a duplicate repeats."""


@dataclass(frozen=True, slots=True)
class Changed:
    entry: str
    line: int
    card: str
    """The entry without its bullet, number or comment."""


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    examples: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class WordList:
    words: tuple[str, ...]
    """Empty only while a column has to be chosen."""
    dropped: tuple[Dropped, ...]
    changed: tuple[Changed, ...]
    language: str
    """The code on its first line, or else the one that `detect_language` gives."""
    columns: tuple[Column, ...]
    """Those to choose from, if there are several."""
    column: str | None


class _Entry(NamedTuple):
    line: int
    typed: str
    why: Why | None = None
    is_quoted: bool = False


def decode(data: bytes) -> str:
    """The text of a list's file. Raises `RefusedError` if it is too large or isn't plain UTF-8."""
    if len(data) > MAX_BYTES:
        raise TOO_BIG.error()
    if data.startswith((b"{\\rtf", b"%PDF", b"<?xml", b"<!DOCTYPE", b"<html")):
        raise NOT_TEXT.error()
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise NOT_UTF8.error() from None
    if "\0" in text:  # UTF-16 can be valid UTF-8 by accident.
        raise NOT_UTF8.error()
    return text


def read_list(text: str, column: str | None = None) -> WordList:
    """The cards that a text makes, in order. Raises `RefusedError` if it has none or too many, or no such column."""
    lines = _NOT_CONTENT.sub("", text).rstrip("\r\n").splitlines()
    if len(lines) > 3 * MAX_WORDS:
        raise TOO_MANY.error()
    headings = {heading for code in language_codes() for heading in get_language(code).rules.headings}
    sheet = read_sheet(lines, headings)
    columns = _columns(sheet) if sheet and len(sheet.columns) > 1 else ()
    if sheet is None:
        column, entries = None, _plain_entries(lines, headings)
    elif (column := _chosen(sheet, column)) is None:
        return WordList((), (), (), detect_language(()), columns, None)
    else:
        entries = _column_entries(sheet, column)
    words, dropped, changed = _cards(entries)
    language = next((note.entry for note in dropped if note.reason is Why.LANGUAGE), None) or detect_language(words)
    return WordList(words, dropped, changed, language, columns, column if columns else None)


def _columns(sheet: Sheet) -> tuple[Column, ...]:
    return tuple(
        Column(name, tuple(_shortened(tidy(row.cell(place))) for row in sheet.body[:3] if row.cell(place)))
        for name, place in sheet.columns.items()
    )


def _chosen(sheet: Sheet, column: str | None) -> str | None:
    if column is None:
        return sheet.words
    names = (*sheet.columns, ALL_COLUMNS)
    if found := [name for name in names if name == column] or [n for n in names if n.lower() == column.lower()]:
        return found[0]
    listed = ", ".join(f'"{name}"' for name in sheet.columns)
    raise Refusal("no_column", f'There is no column "{column}". The columns are {listed}.').error()


def _column_entries(sheet: Sheet, column: str) -> Iterator[_Entry]:
    """Each of the other columns is mentioned once, by its heading."""
    chosen = sheet.columns.get(column)
    # With no column that stands out, a sheet that is wanted whole is a grid of words, from its first row.
    is_grid = chosen is None and sheet.words is None
    for row in [] if is_grid else sheet.headings:
        is_other = chosen is not None and row is sheet.headings[-1] and bool(row.cell(chosen))
        for place, cell in enumerate(row.cells):
            if cell:
                yield _Entry(row.line, cell, Why.OTHER_COLUMN if is_other and place != chosen else Why.HEADING)
    for row in sheet.headings * is_grid + sheet.body:
        cells = [cell for cell in row.cells if cell]
        if len(cells) == 1 and cells[0].startswith("#"):
            yield _Entry(row.line, cells[0], Why.COMMENT)
        elif chosen is None:
            yield from (_Entry(row.line, cell) for cell in cells)
        else:
            yield _Entry(row.line, row.cell(chosen) or cells[0], None if row.cell(chosen) else Why.OTHER_COLUMN)


def _plain_entries(lines: list[str], headings: set[str]) -> Iterator[_Entry]:
    comments = [_comment(line.strip()) for line in lines]
    lines = [line.strip().removesuffix(comment) for line, comment in zip(lines, comments, strict=True)]
    rows = {row.line: row.cells for row in read_rows(lines, separator([line for line in lines if line]))}
    first = next(iter(rows), 0)
    for line, comment in enumerate(comments, 1):
        cells = [cell for cell in rows.get(line, ()) if cell]
        is_quoted = lines[line - 1].startswith('"')
        if comment and not cells:
            yield _Entry(line, comment, Why.COMMENT)
        elif len(cells) == 1 and len(rows) > 1 and (why := _label(cells[0], line == first, headings)):
            yield _Entry(line, cells[0], why)
        elif cells:
            cells[-1] += comment
            yield from (_Entry(line, cell, is_quoted=is_quoted) for cell in cells)


def _comment(line: str) -> str:
    if line.startswith(("#", "```")):
        return line
    return "" if '"' in line else "".join(line.partition(" # ")[1:])


def _label(cell: str, is_first: bool, headings: set[str]) -> Why | None:
    """Why a line says something about the list, and is no card."""
    if is_first and cell in language_codes():
        return Why.LANGUAGE
    is_heading = cell.endswith(":") or (is_first and cell.lower() in headings)
    return Why.HEADING if is_heading else None


def _cards(found: Iterable[_Entry]) -> tuple[tuple[str, ...], tuple[Dropped, ...], tuple[Changed, ...]]:
    entries = []
    for entry in found:
        if typed := tidy(entry.typed):
            entries.append(entry._replace(typed=typed))
        if len(entries) > 2 * MAX_WORDS:
            raise TOO_MANY.error()
    is_counted = _is_counted([entry.typed for entry in entries if not entry.why])
    cards: dict[str, str] = {}
    dropped, changed = [], []
    for line, typed, why, is_quoted in entries:
        card = typed if is_quoted else _unmarked(typed, is_counted)
        if why := why or _fault(card):
            dropped.append(Dropped(_shortened(typed), line, why))
        elif (key := _spelling(card)) in cards:
            dropped.append(Dropped(card, line, Why.DUPLICATE, cards[key]))
        else:
            cards[key] = card
            changed += [Changed(_shortened(typed), line, card)] * (card != typed)
    if not 0 < len(cards) <= MAX_WORDS:
        raise (TOO_MANY if cards else EMPTY).error()
    return tuple(cards.values()), tuple(dropped), tuple(changed)


def _is_counted(entries: list[str]) -> bool:
    counters = [match[1].lower() for entry in entries if (match := _COUNTER.match(entry))]
    return counters[:2] in _STARTS and 2 * len(counters) > len(entries)


def _unmarked(entry: str, is_counted: bool) -> str:
    entry = entry.partition(" # ")[0]
    if marker := (is_counted and _COUNTER.match(entry)) or _MARKER.match(entry):
        entry = entry[marker.end() :] or entry
    return (entry.strip("* ") or entry) if entry[0] == entry[-1] == "*" else entry


def _fault(card: str) -> Why | None:
    if len(card) > MAX_LENGTH:
        return Why.TOO_LONG
    if _DAMAGE.search(card):
        return Why.DAMAGED
    return None if card.strip(_PUNCTUATION) and not _MARKER.fullmatch(card) else Why.NO_WORD


def _spelling(card: str) -> str:
    """Stricter than the judge, since GLASS and GLASSES, or SCHON and SCHÖN, may well be meant as two cards."""
    plain = unicodedata.normalize("NFKC", card).casefold().replace("’", "'")
    return re.sub(r"(?<=\D)[ -](?=\D)", "", plain)


def _shortened(entry: str) -> str:
    return entry if len(entry) <= MAX_LENGTH else f"{entry[:MAX_LENGTH]}…"
