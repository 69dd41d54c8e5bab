"""Bullets and numbering, told apart from words that only begin like them."""

import re

BULLETS = "•◦▪▫■□●○‣⁃∙·・►▶➤➢→✓✔☐☑☒\uf0b7\uf0a7"  # The last two are what Word's bullets become when pasted.
_MARKER = re.compile(
    rf"""(?: [{BULLETS}]
           | [*+](?!\d\S*$) | [-–—](?:\s|(?![\d.]))     # But -40 is a word.
           | \[[ xX]?\]
           | \(?\d{{1,4}}(?:[)）、]|[.．](?!\d))(?=\s*\S)  # But so is 3.14.
           | \(?[a-zA-Z]\)\s
         )\s*""",
    re.VERBOSE,
)
# Part of the word in "2001: A Space Odyssey" or "J. Lo", and numbering when they count from the start.
_COUNTERS = tuple(map(re.compile, (r"(\d{1,4})(?::(?!\d)|\s[-–—]\s)\s*(?=\S)", r"([a-zA-Z]|[ivx]+|[IVX]+)[.)]\s+")))
_STARTS = (["0", "1"], ["1", "2"], ["a", "b"], ["i", "ii"])
# Part of the word in "7 dwarfs", and the list's own when every line has one.
_SHARED_MARKERS = tuple(map(re.compile, (r"\d{1,4}[.)-]?\s*(?=\S)", r"[-–—>]\s*", r"o\s+")))


def strip_markers(lines: dict[int, str]) -> bool:
    """Take bullets and numbering off the lines, and say whether most had some."""
    before = dict(lines)
    for marker in (*_COUNTERS, *_SHARED_MARKERS):
        found = {number: match for number, line in lines.items() if (match := marker.match(line))}
        matches = list(found.values())
        if _counts_from_the_start(matches) if marker in _COUNTERS else _is_shared(matches, len(lines)):
            lines.update({number: lines[number][match.end() :] for number, match in found.items()})
            break
    lines.update({number: unmarked(line) for number, line in lines.items()})
    return 2 * sum(before[number] != line for number, line in lines.items()) > len(lines) > 1


def _counts_from_the_start(matches: list[re.Match[str]]) -> bool:
    return [match[1].lower() for match in matches[:2]] in _STARTS


def _is_shared(matches: list[re.Match[str]], lines: int) -> bool:
    if len(matches) < max(2, lines - 1):
        return False
    marks = [match[0].strip(" \t.)-") for match in matches]
    parted = all(not match[0].isdigit() for match in matches)  # 1ST and 2ND are words.
    return not marks[0].isdigit() or (parted and count_up(marks, len(matches)))


def count_up(marks: list[str], rows: int) -> bool:
    """Whether these are the numbers of the rows, a heading aside."""
    numbers = [int(mark) for mark in marks if mark.isascii() and mark.isdigit() and len(mark) <= 4]
    return len(numbers) >= max(2, rows - 1) and numbers[0] <= 1 and numbers == sorted(set(numbers))


def unmarked(entry: str) -> str:
    for _ in range(2):  # "- [ ] milk" has two.
        if (marker := _MARKER.match(entry)) and marker.end() < len(entry):
            is_emphasis = entry.startswith("*") and entry.endswith("*")
            entry = entry.strip("*") or entry if is_emphasis else entry[marker.end() :]
    return entry
