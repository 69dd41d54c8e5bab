"""Commands on people's word lists."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, BinaryIO

import click

if TYPE_CHECKING:
    from parlour.words.lists import WordList

_WHY = {
    "duplicate": 'repeats "{kept}"',
    "too_long": "is too long for a card",
    "no_word": "has no word in it",
    "comment": "is a comment",
    "heading": "looks like a heading",
    "language": "names the list's language",
    "other_column": "is not in the column of words",
    "damaged": "lost some letters when it was saved, and needs typing again",
}


@click.group()
def words() -> None:
    """Your own word lists for Medium."""


@words.command()
@click.argument("file", type=click.File("rb"))
@click.option("--column", metavar="NAME", help="The column that holds the words, or * for all of them.")
def check(file: BinaryIO, column: str | None) -> None:
    """Print the cards that a text, CSV, .xlsx or .ods file makes. What was dropped or changed goes to standard error.

    \b
    Examples:
      parlour words check our-words.txt
      parlour words check films.xlsx --column Title
    """
    from parlour.errors import RefusedError
    from parlour.server.workbooks import text_of
    from parlour.words import lists

    try:
        word_list = lists.read_list(text_of(file.read(lists.MAX_BYTES + 1)), column)
    except RefusedError as error:
        raise click.ClickException(error.message) from None
    if not word_list.words:
        names = ", ".join(f'"{column.name}"' for column in word_list.columns)
        raise click.ClickException(
            f"Which column holds the words? Choose one of {names} with --column NAME, or all with --column '*'."
        )
    click.echo("\n".join(word_list.words))
    click.echo("\n".join(_remarks(word_list)), err=True)


def _remarks(word_list: "WordList") -> Iterator[str]:
    notes = [
        (note.line, f'dropped "{note.entry}", which {_WHY[note.reason].format(kept=note.kept)}')
        for note in word_list.dropped
    ] + [(note.line, f'changed "{note.entry}" to "{note.card}"') for note in word_list.changed]
    yield from (f"Line {line}: {note}." for line, note in sorted(notes, key=lambda note: note[0]))
    if word_list.changed or any(note.reason == "comment" for note in word_list.dropped):
        yield "To keep a line as it is typed, put it in double quotes."
    count = len(word_list.words)
    yield f"{count} card{'s' * (count != 1)}, {len(word_list.dropped)} dropped, {len(word_list.changed)} changed."
