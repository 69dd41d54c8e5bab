"""People's own word lists, read as they keep them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from parlour.words.folding import tidy
from parlour.words.markers import BULLETS, count_up, strip_markers, unmarked
from parlour.words.sheets import Sheet, read_sheet

MAX_BYTES = 200_000
MAX_WORDS = 2_000
MAX_LENGTH = 60


class ListError(ValueError):
    """The list cannot be used at all. `message` names the cause and the fix, in English.

    `code` is one of `too_big`, `too_many`, `not_utf8`, `not_text` and `empty`.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class Why(StrEnum):
    DUPLICATE = "duplicate"
    TOO_LONG = "too_long"
    NO_WORD = "no_word"
    HEADING = "heading"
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
class WordList:
    words: tuple[str, ...]
    dropped: tuple[Dropped, ...]


_Entry = tuple[int, str, Why | None]
"""The number of its line, its text, and any reason to drop it."""

_COMMENT = re.compile(r"(?:^\s*\"?#|\s#\s|^```).*")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_CELL_OF_LINES = re.compile(r'^"[^"\r\n]{1,60}(?:\r?\n[^"\r\n]{1,60}){1,2}"(?=[,;\t]*\r?$)', re.MULTILINE)
_HEADING = re.compile(
    r"(?:my |our |the )?(?:words?|word ?list|cards?|entry|entries|terms?|phrases?|items?|column ?1)", re.I
)
_LABEL = re.compile(r"([^\d:]{2,30}:) (.+)")
_LAST_OF_A_SENTENCE = re.compile(r"(?:and |or |& )?([^.]+?)(?:(?<=[a-z]{3})\.)?")
_WIDE_SEPARATORS = str.maketrans("，、،；؛", ",,,;;")
_QUOTES = {'"': '"', "“": "”", "„": "“", "«": "»", "'": "'", "‘": "’"}
_TOO_MANY = f"The list has more than {MAX_WORDS:,} entries. Split it into shorter lists."
_SAVE_AS_TEXT = 'In Notepad, choose Save As and the encoding UTF-8; in Excel, the type "CSV UTF-8". Or paste the words.'


def read_list(data: bytes) -> WordList:
    """The cards that a pasted or saved list makes, in order, and what was left out. Raises `ListError`."""
    words: list[str] = []
    dropped: list[Dropped] = []
    seen: dict[str, str] = {}
    for place, (line, entry, fault) in enumerate(_entries(_decode(data))):
        if place >= 2 * MAX_WORDS or len(words) > MAX_WORDS:
            break
        if fault:
            dropped.append(Dropped(entry if len(entry) <= MAX_LENGTH else f"{entry[:MAX_LENGTH]}…", line, fault))
            continue
        if kept := seen.get(key := _spelling(entry)):
            dropped.append(Dropped(entry, line, Why.DUPLICATE, kept))
        else:
            words.append(entry)
            seen[key] = entry
    if len(words) > MAX_WORDS or len(words) + len(dropped) >= 2 * MAX_WORDS:
        raise ListError("too_many", _TOO_MANY)
    if not words:
        why = f" {_remark(dropped[0])}" if dropped else ""
        raise ListError("empty", f"The list has no words. Put one on each line, or part them with commas.{why}")
    return WordList(tuple(words), tuple(dropped))


def remarks(word_list: WordList) -> list[str]:
    """What was dropped and why, then how many cards there are: a line each, in English."""
    count = len(word_list.words)
    return [*map(_remark, word_list.dropped), f"{count} card{'s' * (count != 1)}, {len(word_list.dropped)} dropped."]


def _remark(dropped: Dropped) -> str:
    why = {
        Why.DUPLICATE: f'repeats "{dropped.kept}"',
        Why.TOO_LONG: f"is longer than {MAX_LENGTH} characters",
        Why.NO_WORD: "has no word in it",
        Why.HEADING: "looks like a heading",
        Why.OTHER_COLUMN: "is not in the column of words",
        Why.DAMAGED: "lost some letters when it was saved, and needs typing again",
    }
    return f'Line {dropped.line}: dropped "{dropped.entry}", which {why[dropped.reason]}.'


def _spelling(entry: str) -> str:
    """Stricter than the judge, since GLASS and GLASSES, or SCHON and SCHÖN, may well be meant as two cards."""
    return re.sub(r"(?<=\D)[\s-]+(?=\D)", "", unicodedata.normalize("NFKC", entry).casefold().replace("’", "'"))


def _decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise ListError("too_big", f"The list is larger than {MAX_BYTES // 1000} kB. Split it into shorter lists.")
    not_utf8 = f"The file is not UTF-8 text: it is in another encoding, or is a workbook or document. {_SAVE_AS_TEXT}"
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ListError("not_utf8", not_utf8) from error
    if "\0" in text:  # UTF-16 can be valid UTF-8 by accident.
        raise ListError("not_utf8", not_utf8)
    if text.startswith(("{\\rtf", "%PDF", "<?xml", "<!DOCTYPE", "<html")):
        raise ListError("not_text", "The file is a formatted document. Save it as plain text, or paste the words.")
    return text


def _fault(entry: str) -> Why | None:
    if len(entry) > MAX_LENGTH:
        return Why.TOO_LONG
    # Excel's plain CSV writes a question mark for each letter that it cannot save.
    if "\ufffd" in entry or re.search(r"\w\?+\w|^\?+\w|^\?[? ]*\?$", entry):
        return Why.DAMAGED
    if re.fullmatch(rf"[-–—_=*.,;:!?'\"`~|/\\()\[\]{{}}<>…\s{BULLETS}]+|\d+[.)]", entry):
        return Why.NO_WORD
    return None


def _entries(text: str) -> Iterator[_Entry]:
    text = _COLOUR_CODE.sub("", text)
    sheet = read_sheet(text)
    return _column_entries(sheet) if sheet else _typed_entries(text)


def _column_entries(sheet: Sheet) -> Iterator[_Entry]:
    """Each of the other columns is mentioned once, by its heading."""
    for line, cells in sheet.rows:
        if line == sheet.header_line:
            for place, cell in enumerate(cells):
                if cell:
                    yield line, cell, Why.HEADING if place == sheet.column else Why.OTHER_COLUMN
        elif cells[0].startswith(("#", "sep=")) and (sheet.column == 0 or not any(cells[1:])):
            continue
        elif line < sheet.header_line:
            yield line, next(filter(None, cells)), Why.HEADING
        elif word := unmarked("".join(cells[sheet.column : sheet.column + 1])):
            yield line, word, _fault(word)
        else:
            yield line, next(filter(None, cells)), Why.OTHER_COLUMN


def _typed_entries(text: str) -> Iterator[_Entry]:
    text = _CELL_OF_LINES.sub(_on_one_line, text)
    numbered = enumerate((_COMMENT.sub("", line).strip() for line in text.splitlines()), 1)
    lines = {number: line for number, line in numbered if tidy(line.strip(",;")) and not re.fullmatch("sep=.", line)}
    if len(lines) > 2 * MAX_WORDS:
        raise ListError("too_many", _TOO_MANY)
    is_bulleted = strip_markers(lines)
    separators = _separators(list(lines.values()), is_bulleted)
    rows = {number: _cells(line, separators) for number, line in lines.items()}
    has_row_numbers = count_up([row[0] for row in rows.values() if len(row) > 1], len(rows))
    rows = {number: row[has_row_numbers and len(row) > 1 :] for number, row in rows.items() if row}
    header = _header_line(rows)
    labels = {number: label for number, row in rows.items() if len(row) > 1 and (label := _LABEL.match(row[0]))}
    for number, row in rows.items():
        # One "Star Wars: A New Hope, Jaws" has no label.
        if (label := labels.get(number)) and (len(labels) > 1 or label[2].islower()):
            yield number, label[1], Why.HEADING
            row[0] = label[2]
        if len(row) > 2 and (last := _LAST_OF_A_SENTENCE.fullmatch(row[-1])):
            row[-1] = last[1]
        for cell in row:
            is_heading = number <= header or (len(row) == 1 and len(cell) > 1 and cell.endswith(":"))
            yield number, cell, Why.HEADING if is_heading else _fault(cell)


def _header_line(rows: dict[int, list[str]]) -> int:
    """The line that names a single column of words, or 0. A title and a blank line may come first."""
    for place, (number, row) in enumerate(list(rows.items())[:-1][:4]):
        if place == 0 and len(row) == 1 and _HEADING.fullmatch(row[0]):
            return number
        # CARD could be a card, so in any other place only the plainest name will do.
        if number - 1 not in rows and row in (["Word"], ["Words"], ["WORD"], ["WORDS"]):
            return number
    return 0


def _on_one_line(cell: re.Match[str]) -> str:
    """A spreadsheet's cell with line breaks in it. They move to its end, so that later lines keep their numbers."""
    return " ".join(cell[0].split()) + "\n" * cell[0].count("\n")


def _separators(lines: list[str], is_bulleted: bool) -> str:
    """The marks that part entries within a line.

    A tab always does. A comma or semicolon does unless the list is line by line, where it belongs to its entry.
    """
    lines = [line.translate(_WIDE_SEPARATORS) for line in lines]
    widths = {mark: [len(_split(line, mark)) for line in lines] for mark in ",;\t"}
    separators = "\t"
    for mark in ";,":
        parted = [line for line, width in zip(lines, widths[mark], strict=True) if width > 1]
        if not parted or 2 * len(parted) < len(lines) or (is_bulleted and max(widths[mark]) <= 3):
            continue
        # In "Paris, Texas; Rome; Oslo" the commoner mark does the parting.
        if any(sum(widths[other]) > sum(widths[mark]) for other in separators):
            continue
        # A comma and a space between two words prove nothing, unless on every line, and not before a name.
        is_punctuation = all(line.count(mark) == line.count(f"{mark} ") == 1 for line in parted)
        are_names = len(lines) > 2 and all(line.partition(f"{mark} ")[2][:1].isupper() for line in parted)
        if not is_punctuation or (len(parted) == len(lines) and not are_names):
            separators += mark
    return separators


def _cells(line: str, separators: str) -> list[str]:
    """A line's entries."""
    plain = line.translate(_WIDE_SEPARATORS)
    marks = {*separators, *(mark for mark in ",;" if _is_row(plain, mark))}
    cells = [plain if any(mark in plain for mark in marks - {"\t"}) else line]
    for mark in sorted(marks):
        cells = [part for cell in cells for part in _split(cell, mark)]
    return [word for cell in cells if (word := _unquoted(unmarked(_unquoted(_trimmed(cell)))))]


def _trimmed(cell: str) -> str:
    """Without the separators of empty cells around it. The semicolon of "&amp;" is the entry's own."""
    text = tidy(cell)
    return text if re.search(r"&\w{2,8};$", text) else text.strip(",; ")


def _is_row(line: str, mark: str) -> bool:
    """Whether a line is a row of entries even in a line-by-line list, as "cat,,dog," is."""
    cells = _split(line, mark)
    bare_marks = line.strip(mark).count(mark) - line.count(f"{mark} ")
    return len(cells) >= 5 or (len(cells) >= 2 and bare_marks >= 2)


def _split(cell: str, mark: str) -> list[str]:
    """Part a cell at a mark, except within quotes, as in CSV, and within a number such as 1,000."""
    return re.findall(rf'\s*"(?:[^"]|"")*+" *(?={mark}|$)|(?:[^{mark}]|(?<=\d),(?=000|\d{{3}} ))+', cell)


def _unquoted(cell: str) -> str:
    if len(cell) < 2 or _QUOTES.get(cell[0]) != cell[-1]:
        return cell
    inside = cell[1:-1]
    if cell[0] == '"' and '"' not in inside.replace('""', ""):
        return inside.replace('""', '"').strip()
    return cell if cell[-1] in inside else inside.strip()
