"""An .xlsx or .ods workbook as the text that a person would get by copying its cells.

The library lays a sheet out whole, so a few kilobytes with one far-off cell can ask for all the memory there is. It
therefore runs in a process of its own, with limits.
"""

import csv
import io
import subprocess
import sys
from contextlib import suppress
from itertools import zip_longest

from parlour.words import lists

_MEMORY = 400_000_000
_SECONDS = 10
_NOT_A_WORKBOOK = 3


def is_workbook(data: bytes) -> bool:
    """Whether the file is a zip, as both kinds are, or in Excel's old format."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def text_of(data: bytes) -> str:
    """The text of a list's file, be it a workbook or not. Raises `RefusedError`."""
    if len(data) > lists.MAX_BYTES or not is_workbook(data):
        return lists.decode(data)
    try:
        done = subprocess.run([sys.executable, "-P", "-m", __name__], input=data, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise lists.TOO_BIG.error() from None
    if done.returncode:
        raise (lists.NOT_TEXT if done.returncode == _NOT_A_WORKBOOK else lists.TOO_BIG).error()
    return lists.decode(done.stdout)


def _convert(data: bytes) -> str:
    """A line a row, with tabs between its cells. Several sheets stand side by side, so that any can be chosen."""
    from python_calamine import CalamineWorkbook

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = [rows for name in book.sheet_names if (rows := book.get_sheet_by_name(name).to_python())]
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for parts in zip_longest(*sheets):
        cells = [cell for sheet, part in zip(sheets, parts, strict=True) for cell in part or [""] * len(sheet[0])]
        shown = [str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell) for cell in cells]
        if len(shown) == 1 and any(mark in shown[0] for mark in ",;"):
            text.write('"{}"\n'.format(shown[0].replace('"', '""')))  # Or the cell would be read as several.
        else:
            writer.writerow(shown if any(shown) else [])
    return text.getvalue()


def _main() -> None:
    from python_calamine import CalamineError

    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS may refuse.
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    try:
        sys.stdout.buffer.write(_convert(sys.stdin.buffer.read()).encode()[: lists.MAX_BYTES + 1])
    except CalamineError as error:
        sys.exit(1 if "limit" in str(error) else _NOT_A_WORKBOOK)


if __name__ == "__main__":
    _main()
