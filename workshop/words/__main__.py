"""Rebuilds `src/parlour/words/data`."""

from pathlib import Path

import click
from platformdirs import user_cache_path

import parlour.words
from workshop.words import fit, tables
from workshop.words.sources import Sources
from workshop.words.wordnet import WordNet

DATA = Path(parlour.words.__file__).parent / "data"


@click.command(help=__doc__)
@click.option(
    "--sources", "folder", type=Path, default=user_cache_path("parlour") / "words", help="Where downloads are kept."
)
@click.option("--fit", "answers", type=Path, multiple=True, help="Fit the blend's weights to this file of answers too.")
def main(folder: Path, answers: tuple[Path, ...]) -> None:
    sources = Sources(folder)
    sources.fetch()
    wordnet = WordNet(sources.wordnet)
    tables.build(sources, wordnet, DATA)
    if answers:
        fit.fit(answers, DATA / "weights.json")


main()
