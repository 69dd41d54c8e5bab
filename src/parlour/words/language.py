"""A language as a value: all that Medium knows about its words, read from one folder when it is first needed."""

import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources.abc import Traversable

from parlour.words import judge
from parlour.words.cards import WordSet, read_set
from parlour.words.folders import DATA, read_lines
from parlour.words.folding import tidy, tokens
from parlour.words.lexicon import Kind, look_up

ENGLISH = "en"
ANOTHER = "another"
"""The code for any language that has no folder. It has no cards and no dictionary."""
_SAMPLE = 400


@dataclass(frozen=True)
class Language:
    code: str

    @property
    def folder(self) -> Traversable:
        return DATA / self.code

    @cached_property
    def name(self) -> str:
        """What its speakers call it."""
        return str(tomllib.loads((self.folder / "language.toml").read_text(encoding="utf-8"))["name"])

    @cached_property
    def sets(self) -> tuple[WordSet, ...]:
        """Its built-in cards. Without any, it can only be played with an own list."""
        return tuple(map(read_set, read_lines(self.folder / "cards.txt")))

    def tokens(self, text: str) -> list[str]:
        """The words of a phrase, without case, punctuation or the marks that this language's writers leave out."""
        return tokens(text) if self.code == ENGLISH else tidy(text).casefold().split()

    def same(self, a: str, b: str) -> bool:
        """Whether two words match without a vote (M12)."""
        return judge.same(a, b) if self.code == ENGLISH else not self.spellings(a).isdisjoint(self.spellings(b))

    def close(self, a: str, b: str) -> bool:
        """Whether two words are one idea, said in two ways. True wherever `same` is."""
        return self.same(a, b)

    def is_banned(self, word: str, banned: Iterable[str]) -> bool:
        """Whether a word is one of `banned`, or a phrase with one of them in it (M10)."""
        if self.code == ENGLISH:
            return judge.is_banned(word, banned)
        return any(self.same(part, other) for other in banned for part in (word, *word.split()))

    def spellings(self, text: str) -> frozenset[str]:
        """Keys for finding a word among many: texts that share one are the same word. Typos share none."""
        return judge.spellings(text) if self.code == ENGLISH else frozenset(["".join(self.tokens(text))]) - {""}

    def warm(self) -> None:
        """Load the judge's data now, so that the first move doesn't wait for it."""
        judge.warm()


@cache
def language_codes() -> tuple[str, ...]:
    """Every language that has a folder, `another` included."""
    return tuple(sorted(folder.name for folder in DATA.iterdir() if (folder / "language.toml").is_file()))


@cache
def get_language(code: str) -> Language:
    """The language with this code. Raises `ValueError` for one that isn't in `language_codes`."""
    if code not in language_codes():
        raise ValueError(f"There is no language {code!r}. Choose from {', '.join(language_codes())}.")
    return Language(code)


def offered_languages() -> list[Language]:
    """The languages that a table can choose without a list of its own: those that have cards."""
    return [language for language in map(get_language, language_codes()) if language.sets]


def detect_language(cards: Sequence[str]) -> str:
    """The code for a list that names no language: `another` if less than half of it is known English."""
    sample = cards[:: 1 + len(cards) // _SAMPLE]
    known = sum(all(look_up(word).kind is Kind.ENGLISH for word in tokens(card)) for card in sample)
    return ENGLISH if 2 * known >= len(sample) else ANOTHER
