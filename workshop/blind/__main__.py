"""Draws the sheets for a blind viewer, and scores its answers: `python -m workshop.blind`."""

import json
from pathlib import Path

import click

from parlour.pictures.deck import KINDS, built_in
from parlour.simulation.rates import rate_and_interval
from workshop.blind import descriptions, trials

ANSWERS = Path(__file__).with_name("answers.json")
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
@click.argument("folder", type=FOLDER)
@click.option("--seed", default=1000, show_default=True)
def quiz(folder: Path, seed: int) -> None:
    """Sheets for both trials. The viewers' answers go into answers.json, by sheet."""
    trials.bot_hints(seed, folder / "guess")
    trials.viewer_hints(seed + 1000, folder / "hint")


@main.command()
def score() -> None:
    """The weakest links of the deck, and the trials' results."""
    links = descriptions.links()
    for kind in KINDS:
        counts = sorted(
            (min(links[card.id].values()), card.description) for card in built_in().values() if card.kind == kind
        )
        click.echo(f"{kind}: median {counts[len(counts) // 2][0]} links, and the fewest:")
        click.echo("\n".join(f"  {count}  {description[:90]}" for count, description in counts[:4]))
    answers = json.loads(ANSWERS.read_text(encoding="utf-8"))
    for name, was_right in (("guess", trials.viewer_was_right), ("hint", trials.bot_was_right)):
        results = [(int(was_right(int(seed), answer)), 1) for seed, answer in answers[name].items()]
        rate, (low, high) = rate_and_interval(results)
        click.echo(f"The viewer's turn to {name}: {rate:.0%} right of {len(results)} ({low:.0%} to {high:.0%})")


if __name__ == "__main__":
    main()
