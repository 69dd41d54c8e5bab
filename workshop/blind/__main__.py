"""Checks the deck and the bots' reasons against what a blind viewer sees: `python -m workshop.blind`."""

import json
from pathlib import Path

import click

from parlour.pictures.deck import KINDS, built_in
from workshop.blind import descriptions, reasons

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


@main.command("reasons")
@click.argument("folder", type=FOLDER)
@click.option("--seed", default=0, help="Another seed is other games.")
@click.option("--count", default=100, show_default=True)
@click.option("--score", "verdicts", type=click.Path(exists=True, path_type=Path), help='As {"1": true, "2": false}.')
def judge_reasons(folder: Path, seed: int, count: int, verdicts: Path | None) -> None:
    """Sheets of the ghost's reasons, or with the same seed the score of the viewer's verdicts on them."""
    links = reasons.given(seed, count)
    if verdicts:
        click.echo("\n".join(reasons.score(links, json.loads(verdicts.read_bytes()))))
    else:
        reasons.draw_sheets(links, folder)


if __name__ == "__main__":
    main()
