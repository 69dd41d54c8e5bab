"""The painter's command."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import click
from PIL import Image, ImageOps

from workshop.painter.cards import Card, all_cards, cards_named
from workshop.painter.motifs import CACHE
from workshop.painter.publish import DECK, publish, read_index, write_index
from workshop.painter.recipe import Kind
from workshop.painter.sheets import contact_sheet

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("slugs", nargs=-1)
@click.option("--preview", is_flag=True, help="Paint into a labelled contact sheet, and leave the deck alone.")
@click.option("--out", type=FILE, default="preview.jpg", show_default=True, help="Where the preview goes.")
@click.option("--px", type=click.IntRange(1, 12), default=4, show_default=True, help="The preview's pixels a unit.")
@click.option("--sheet", type=FILE, help="Only make a contact sheet of the deck as it was last painted.")
@click.option("--deck", type=FOLDER, default=DECK, help="Where the deck goes, if not into the package.")
@click.option("--cache", type=FOLDER, default=CACHE / "painted", help="Where finished paintings are kept.")
@click.option("--jobs", type=click.IntRange(1), default=1, show_default=True, help="Cards painted at once.")
def main(
    slugs: tuple[str, ...], preview: bool, out: Path, px: int, sheet: Path | None, deck: Path, cache: Path, jobs: int
) -> None:
    """Paint the cards named by SLUGS (or by a folder, such as "objects"), or all of them."""
    try:
        cards = cards_named(list(slugs)) if slugs else all_cards()
    except LookupError as error:
        raise click.UsageError(str(error)) from error
    if sheet:
        _deck_sheet(deck).save(sheet, quality=82)
    elif preview:
        pictures = [_preview(card, cache, px) for card in cards]
        contact_sheet(pictures, 1850, [card.slug for card in cards]).save(out, quality=90)
    else:
        with ProcessPoolExecutor(jobs) as pool:
            painted = list(pool.map(partial(publish, deck=deck, cache=cache), cards))
        entries = write_index(deck, painted, all_cards())
        megabytes = sum(file.stat().st_size for file in deck.iterdir()) / 1e6
        click.echo(f"The deck has {len(entries)} cards in {megabytes:.1f} MB.")


def _preview(card: Card, cache: Path, resolution: int) -> Image.Image:
    """One faulty recipe should not cost the sight of the others."""
    try:
        return card.picture(cache, resolution)
    except Exception as error:
        click.echo(f"{card.slug}: {type(error).__name__}: {error}", err=True)
        return Image.new("RGB", (100 * resolution, 100 * resolution), "#802020")


def _deck_sheet(deck: Path) -> Image.Image:
    entries = sorted(read_index(deck), key=lambda entry: list(Kind).index(Kind(entry["kind"])))
    if not entries:
        raise click.UsageError("the deck is empty: paint it first")
    height, columns = 180, 18
    pictures = [ImageOps.contain(Image.open(deck / entry["small"]), (2 * height, height)) for entry in entries]
    return contact_sheet(pictures, columns * 126 + 6)


if __name__ == "__main__":
    main()
