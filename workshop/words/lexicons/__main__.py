"""Rebuilds the judge's lexicons for the languages named, or for all."""

from pathlib import Path

import click
from platformdirs import user_cache_path

from parlour.words.language import ENGLISH, get_language, language_codes
from workshop.words.lexicons import common, english, others
from workshop.words.sources import Sources


@click.command(help=__doc__)
@click.argument("codes", nargs=-1, type=click.Choice(language_codes()))
@click.option(
    "--sources", "folder", type=Path, default=user_cache_path("parlour") / "words", help="Where downloads are kept."
)
def main(codes: tuple[str, ...], folder: Path) -> None:
    for language in map(get_language, codes or language_codes()):
        if language.code == ENGLISH:
            sources = Sources(folder)
            sources.fetch()
            common.write(language, english.entries(sources))
        elif language.rules.build:
            common.write(language, others.entries(language))


main()
