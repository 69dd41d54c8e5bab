"""A language as a value: all that Medium knows about its words, read from one folder when it is first needed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources.abc import Traversable

import msgspec

from parlour.words.cards import WordSet, read_set
from parlour.words.closeness import Closeness
from parlour.words.folders import DATA, read_lines
from parlour.words.judge import Judge
from parlour.words.lexicon import Kind, Lexicon
from parlour.words.spelling import Rules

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

    @property
    def name(self) -> str:
        """What its speakers call it."""
        return self.rules.name

    @cached_property
    def rules(self) -> Rules:
        return msgspec.toml.decode((self.folder / "language.toml").read_bytes(), type=Rules)

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.folder / "lexicon.txt.gz", self.rules)

    @cached_property
    def sets(self) -> tuple[WordSet, ...]:
        """Its built-in cards. Without any, it can only be played with an own list."""
        return tuple(map(read_set, read_lines(self.folder / "cards.txt")))

    @cached_property
    def _judge(self) -> Judge:
        return Judge(self.rules, self.lexicon)

    @cached_property
    def _closeness(self) -> Closeness:
        return Closeness(self.rules, self.lexicon, self._judge, read_lines(self.folder / "close.txt"))

    def tokens(self, text: str) -> list[str]:
        """The words of a phrase, without case, punctuation or the marks that this language's writers leave out."""
        return [self.rules.plain(word) for word in self.rules.split(text)]

    def same(self, a: str, b: str) -> bool:
        """Whether two words match without a vote (M12)."""
        return self._judge.same(a, b)

    def close(self, a: str, b: str) -> bool:
        """Whether two words are one idea, said in two ways. True wherever `same` is."""
        return self._closeness.close(a, b)

    def is_banned(self, word: str, banned: Iterable[str]) -> bool:
        """Whether a word is one of `banned`, or a phrase with one of them in it (M10)."""
        return self._judge.is_banned(word, banned)

    def spellings(self, text: str) -> frozenset[str]:
        """Keys for finding a word among many: texts that share one are the same word. Typos share none."""
        return self._judge.reader.phrase(text).keys

    def knows(self, text: str) -> bool:
        """Whether most of a text's words are common words of this language, or numbers."""
        kinds = [self.lexicon.look_up(word).kind for word in self.rules.split(text) if word.isalpha()]
        return 2 * kinds.count(Kind.COMMON) > len(kinds) or not kinds

    def warm(self) -> None:
        """Load the judge's data now, so that the first move doesn't wait for it."""
        self.close("", "")


@cache
def language_codes() -> tuple[str, ...]:
    """Every language that has a folder, `another` included."""
    return tuple(sorted(folder.name for folder in DATA.iterdir() if (folder / "language.toml").is_file()))


def no_such_language(code: str) -> str:
    named = ", ".join(one for one in language_codes() if one != ANOTHER)
    return f"There is no language {code!r}. Choose from {named}. A list of your own may also be in {ANOTHER!r}."


@cache
def get_language(code: str) -> Language:
    """The language with this code. Raises `ValueError` for one that isn't in `language_codes`."""
    if code not in language_codes():
        raise ValueError(no_such_language(code))
    return Language(code)


def offered_languages() -> list[Language]:
    """The languages that a table can choose without a list of its own: those that have cards."""
    return [language for language in map(get_language, language_codes()) if language.sets]


def detect_language(cards: Sequence[str]) -> str:
    """The code for a list that names no language: `another` if less than half of it is known English."""
    sample = cards[:: 1 + len(cards) // _SAMPLE]
    known = sum(map(get_language(ENGLISH).knows, sample))
    return ENGLISH if 2 * known >= len(sample) else ANOTHER
