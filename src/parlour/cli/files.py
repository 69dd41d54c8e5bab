"""Commands on people's files."""

from pathlib import Path
from typing import BinaryIO

import click

_RECORD_BYTES = 5_000_000
_CONTROLS = dict.fromkeys([*range(32), *range(127, 160)], " ")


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


@click.command()
@click.argument("file", type=click.File("rb"))
def replay(file: BinaryIO) -> None:
    """Print a saved game's record, for a person to read.

    \b
    Example:
      parlour replay mysterium-KXM4P.json
    """
    import json

    import msgspec

    from parlour.games.record import FORMAT, Record
    from parlour.games.registry import GAMES, STORIES

    data = file.read(_RECORD_BYTES + 1)
    if len(data) > _RECORD_BYTES:
        raise click.ClickException(f"{file.name} is too large to be a game's record.")
    try:
        saved = json.loads(data)
        if isinstance(saved, dict) and isinstance(saved.get("format"), int) and saved["format"] > FORMAT:
            raise click.ClickException(f"{file.name} was saved by a newer parlour; upgrade to read it.")
        record = msgspec.convert(saved, Record)
        recap = msgspec.convert(record.recap, GAMES[record.game].recap_type)
        lines = list(STORIES[record.game](recap, record.names, record.earlier))
    except (ValueError, RecursionError) as error:
        raise click.ClickException(f"{file.name} is not a game's record: {error}") from None
    except LookupError:
        raise click.ClickException(f"{file.name} names a game, seat or card that isn't there.") from None
    # A file can come from anyone, and must not steer the terminal.
    click.echo("\n".join(line.translate(_CONTROLS) for line in lines))
