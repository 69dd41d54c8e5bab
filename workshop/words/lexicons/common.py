"""What the builders of all lexicons share."""

import gzip
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

import wordfreq

from parlour.words.language import Language
from parlour.words.lexicon import Entry

NAME_ZIPF = 2.3
"""A word that no dictionary has may be a name if it is met once in five million words."""
SURE_ZIPF = 3.2
"""No typo is as frequent as this."""
TYPO_GAP = 1.3
"""A spelling that is this many powers of ten rarer than a word one edit away is taken for a typo of it."""


def frequencies(code: str) -> dict[str, float]:
    """Each word's frequency on the Zipf scale, where 3 is once in a million words and 6 once in a thousand."""
    bands = enumerate(wordfreq.get_frequency_list(code))
    return {word: 9 - centibels / 100 for centibels, words in bands for word in words if word.isalpha()}


def typo_gap(real: Iterable[str], zipf: Mapping[str, float]) -> Callable[[str], float]:
    """A measure of how much rarer a spelling is than the commonest real word one edit away."""
    # Words one edit apart are the same once a letter is taken from one or both.
    commonest: dict[str, float] = defaultdict(float)
    for word in real:
        for shorter in _with_a_letter_less(word) if word in zipf else ():
            commonest[shorter] = max(commonest[shorter], zipf[word])
    return lambda word: max(commonest.get(shorter, 0) for shorter in _with_a_letter_less(word)) - zipf.get(word, 1)


def _with_a_letter_less(word: str) -> list[str]:
    return [word, *(word[:place] + word[place + 1 :] for place in range(len(word)))]


def write(language: Language, entries: Iterable[Entry]) -> None:
    ordered = sorted(entries, key=lambda entry: (language.rules.key(entry.word), entry.word))
    text = "".join(f"{entry.line()}\n" for entry in ordered)
    Path(str(language.folder), "lexicon.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
