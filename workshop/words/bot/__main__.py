"""Builds and measures the data of Medium's bot. LANGUAGE is a code, and English if it is left out."""

from pathlib import Path
from random import Random

import click
from platformdirs import user_cache_path

from parlour.words.language import ENGLISH, get_language
from workshop.words.bot import scoring
from workshop.words.bot.texts import FOLDER, Texts
from workshop.words.sources import Sources

language_argument = click.argument("language", default=ENGLISH)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@language_argument
@click.option(
    "--sources", "folder", type=Path, default=user_cache_path("parlour") / "words", help="Where downloads are kept."
)
def build(language: str, folder: Path) -> None:
    """Rebuild a language's data. The others are numbered by English, so they are rebuilt after it."""
    from workshop.words.bot import english, storing, translated  # They need the `words` group of packages.

    sources = Sources(folder)
    sources.fetch()
    if language == ENGLISH:
        storing.save(english.build(sources))
    others = sorted(file.parent.name for file in FOLDER.glob("*/words.txt"))
    for code in others if language == ENGLISH else [language]:
        storing.save(translated.build(get_language(code), sources))


@main.command()
@click.argument("language")
@click.option("--count", default=3500, help="How far down each list to look.")
def missing(language: str, count: int) -> None:
    """Print the words that a language's table lacks, most used first."""
    from workshop.words.bot import translated

    for heading, words in translated.missing(get_language(language), count).items():
        click.echo(f"# {heading}: {len(words)}\n{' '.join(word.replace(' ', '_') for word in words)}")


@main.command()
@language_argument
@click.option("--count", default=100)
@click.option("--seed", default=0)
def deal(language: str, count: int, seed: int) -> None:
    """Print random pairs of cards, to be labelled."""
    cards, rng = [card.replace(" ", "_") for each in get_language(language).sets for card in each.words], Random(seed)
    click.echo(", ".join(" ".join(rng.sample(cards, 2)) for _ in range(count)))


@main.command()
@language_argument
@click.option("--misses", is_flag=True, help="Print each miss too, with the bot's word last.")
def score(language: str, misses: bool) -> None:
    """Print how often the bot says the word of each file of pairs that measure it."""
    folder = FOLDER / language
    for file in (file for name in ("held-out/*", "tuning", "fresh") for file in sorted(folder.glob(f"{name}.txt"))):
        pairs = Texts(language).pairs(str(file.relative_to(folder).with_suffix("")))
        found = scoring.agreement(pairs, language)
        click.echo(
            f"{file.stem}: {len(pairs)} pairs, first {found.first:.1%}, in the first five {found.first_five:.1%}"
        )
        if misses:
            click.echo(", ".join(f"{' '.join(pair)}/{word}" for pair, word in found.misses))


main()
