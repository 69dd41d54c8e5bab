"""Checks the deck against what a blind viewer saw in it: `python -m workshop.blind`."""

from pathlib import Path

import click

from parlour.pictures.deck import KINDS, built_in
from workshop.blind import descriptions

FOLDER = click.Path(file_okay=False, path_type=Path)


@click.group()
def main() -> None:
    """Give the viewer nothing but the sheets."""


@main.command()
@click.argument("folder", type=FOLDER)
@click.argument("cards", nargs=-1)
def describe(folder: Path, cards: tuple[str, ...]) -> None:
    """Sheets of all cards, or of those with these ids. The viewer's answers go into seen.json."""
    descriptions.draw_sheets(cards or list(built_in()), folder)


@main.command()
def score() -> None:
    """The weakest links of the deck."""
    links = descriptions.links()
    if unseen := sorted(built_in().keys() - links.keys()):
        click.echo(f"No blind description: {' '.join(unseen)}")
    for kind in KINDS:
        counts = sorted(
            (min(links[card.id].values()), card.description)
            for card in built_in().values()
            if card.kind == kind and card.id in links
        )
        click.echo(f"{kind}: median {counts[len(counts) // 2][0]} links, and the fewest:")
        click.echo("\n".join(f"  {count}  {description[:90]}" for count, description in counts[:4]))


if __name__ == "__main__":
    main()
