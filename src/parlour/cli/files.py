"""Commands on people's files."""

from pathlib import Path
from typing import BinaryIO

import click


@click.group()
def words() -> None:
    """Your own word lists for Medium."""


@words.command()
@click.argument("file", type=click.File("rb"))
def check(file: BinaryIO) -> None:
    """Print a list as it is understood, an entry a line. Remarks go to standard error.

    \b
    Example:
      parlour words check our-words.csv
    """
    from parlour.words import lists

    try:
        word_list = lists.read_list(file.read(lists.MAX_BYTES + 1))
    except lists.ListError as error:
        raise click.ClickException(error.message) from None
    click.echo("\n".join(word_list.words))
    for remark in lists.remarks(word_list):
        click.echo(remark, err=True)


@click.group()
def pictures() -> None:
    """Picture decks for Mysterium."""


@pictures.command("export")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def export_pictures(folder: Path) -> None:
    """Write the built-in deck, in the layout that your own deck takes too.

    \b
    Example:
      parlour pictures export deck
    """
    from parlour.pictures.export import export

    try:
        click.echo(f"Wrote {export(folder)} cards to {folder}.")
    except OSError as error:
        raise click.ClickException(f"Can't write to {folder} ({error.strerror}).") from None
