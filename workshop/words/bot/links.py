"""Each source's links between English words, as a sparse matrix with a row for every known word."""

import itertools
import re
from collections.abc import Iterable, Iterator

import numpy as np
from scipy import sparse

from parlour.words.associations.tables import Relation
from parlour.words.associations.vocabulary import Vocabulary
from workshop.words.bot.storing import Matrix, find, matrix, words_of
from workshop.words.bot.texts import Clues, Pair
from workshop.words.wordnet import WordNet

RELATIONS = {
    "@": 1.0,
    "@i": 1.0,
    "~": 0.3,
    "!": 1.0,
    "&": 0.5,
    "+": 0.4,
    "=": 0.7,
    ";c": 0.7,
    "\\": 0.5,
} | dict.fromkeys(("#p", "#m", "#s", "%p", "%m", "%s"), 0.6)
"""How much each of WordNet's pointers counts, by its symbol in wninput(5)."""


def _matrix(vocabulary: Vocabulary, links: Iterable[tuple[str, str, float]]) -> Matrix:
    found = ((find(vocabulary, cue), find(vocabulary, word), weight) for cue, word, weight in links)
    return matrix((link for link in found if link[0] != link[1]), (len(vocabulary.words),) * 2)


def shares(links: Matrix, padding: float = 1e-9) -> Matrix:
    """Each row as shares of its total. `padding` is added to the totals, so that a thin row stays weak."""
    return Matrix(sparse.diags_array(1 / (links.sum(axis=1) + padding)) @ links).astype(np.float32)


def leads(vocabulary: Vocabulary, lists: list[list[str]], ease: int = 3) -> Matrix:
    # In people's associations the strength falls about as one over the rank.
    links = ((cue, word, 1 / (rank + ease)) for cue, *words in lists for rank, word in enumerate(words))
    return shares(_matrix(vocabulary, links), padding=0.5)


def clues(vocabulary: Vocabulary, lines: list[Clues]) -> Matrix:
    """From each clue to its word. The words of a fact count most, and then the first clues."""

    def links() -> Iterator[tuple[str, str, float]]:
        for word, fact, cues in lines:
            yield from ((vocabulary.words[place], word, 0.04) for place in words_of(vocabulary, fact))
            yield from ((cue, word, 0.4 / (rank + 10)) for rank, cue in enumerate(cues))

    return _matrix(vocabulary, links())


def answers(vocabulary: Vocabulary, pairs: list[Pair]) -> Matrix:
    """From each cue to the words that were said for it and another."""
    return shares(_matrix(vocabulary, ((cue, said, 1) for *cues, said in pairs for cue in cues)), padding=30)


def dictionary(vocabulary: Vocabulary, wordnet: WordNet) -> Matrix:
    """Synonyms, kinds, parts and the words of definitions. A word's first senses count most."""

    def links(word: str) -> Iterator[tuple[str, str, float]]:
        for senses in wordnet.synsets_of(word):
            for rank, synset in enumerate(senses[:4]):
                weight = 1 / (rank + 1) ** 1.5
                yield from ((word, other, weight) for other in synset.words)
                yield from (
                    (word, other, 0.6 * weight)
                    for other in re.findall(r"[a-z]+", synset.gloss.partition('"')[0].lower())
                )
                for symbol, key in synset.pointers:
                    if symbol in RELATIONS:
                        yield word, wordnet.synsets[key].words[0], RELATIONS[symbol] * weight

    return shares(_matrix(vocabulary, (link for word in vocabulary.words for link in links(word.lower()))), padding=3)


def relations(vocabulary: Vocabulary, wordnet: WordNet) -> Matrix:
    """The links that have a name, in both directions, as values of `Relation`."""
    found: dict[tuple[int | None, int | None], int] = {}

    def add(first: str, second: str, relation: Relation) -> None:
        x, y = find(vocabulary, first), find(vocabulary, second)
        if x != y and (x, y) not in found:
            found[x, y], found[y, x] = relation, relation + 1

    words = [word.lower() for word in vocabulary.words]
    everyday = {word for word in words[: vocabulary.sayable] if len(word) > 2}
    for phrase in (*words, *sorted(wordnet.nouns)):
        parts = re.split("[ -]", phrase)
        if len(parts) == 2 and everyday.issuperset(parts):
            add(*parts, Relation.WORD_ENDS_PHRASE)
        elif len(phrase) >= 7 and find(vocabulary, phrase) is not None:
            for cut in range(3, len(phrase) - 2):
                if phrase[:cut] in everyday and phrase[cut:] in everyday:
                    add(phrase[:cut], phrase[cut:], Relation.WORD_ENDS_COMPOUND)
    named = {"@": Relation.CUE_IS_KIND, "#p": Relation.CUE_IS_PART}
    for word in words:
        for synset in wordnet.synsets_of(word)[0][:1]:
            for symbol, key in synset.pointers:
                if symbol in named:
                    add(word, wordnet.synsets[key].words[0], named[symbol])
    return matrix(((*link, value) for link, value in found.items()), (len(words),) * 2)


def strongest(links: Matrix, count: int) -> Matrix:
    """The links with only each row's greatest values."""
    kept = links.copy()
    for start, end in itertools.pairwise(kept.indptr):
        values = kept.data[start:end]
        values[np.argsort(-values, kind="stable")[count:]] = 0
    kept.eliminate_zeros()
    return kept
