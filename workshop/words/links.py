"""Each source's links between words, as a sparse matrix with a row for every known word."""

import itertools
import re
from collections.abc import Iterable, Iterator

import numpy as np
from scipy import sparse

from parlour.words.tables import Relation
from workshop.words.sources import Sources, own_associations, own_themes, thesaurus
from workshop.words.vocabulary import Vocabulary
from workshop.words.wordnet import WordNet

Matrix = sparse.csr_array
OWN, DICTIONARY, BACKWARD = 2.0, 0.4, 0.35
"""Weights beside that of the Edinburgh thesaurus, read forwards."""
THEME = 0.12
"""A theme counts like the sixth word of a list."""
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
    links = list(links)
    places = {word: vocabulary.find(word) for word in {word for link in links for word in link[:2]}}
    found = [(places[cue], places[word], weight) for cue, word, weight in links]
    rows, columns, weights = zip(*(link for link in found if None not in link and link[0] != link[1]), strict=True)
    return Matrix((np.array(weights, np.float32), (rows, columns)), shape=(len(vocabulary.words),) * 2)


def shares(matrix: Matrix, padding: float = 1e-9) -> Matrix:
    """Each row as shares of its total. `padding` is added to the totals, so that a thin row stays weak."""
    return Matrix(sparse.diags_array(1 / (matrix.sum(axis=1) + padding)) @ matrix).astype(np.float32)


def own(vocabulary: Vocabulary) -> Matrix:
    # In people's associations the strength falls about as one over the rank.
    links = ((cue, word, 1 / (rank + 2)) for cue, words in own_associations() for rank, word in enumerate(words))
    return shares(_matrix(vocabulary, itertools.chain(links, _theme_links(THEME))), padding=0.6)


def themes(vocabulary: Vocabulary) -> Matrix:
    return _matrix(vocabulary, _theme_links(1)).minimum(1)


def _theme_links(weight: float) -> Iterator[tuple[str, str, float]]:
    return ((thing, theme, weight) for theme, things in own_themes() for thing in things)


def edinburgh(vocabulary: Vocabulary, sources: Sources) -> Matrix:
    links = ((cue, word, count) for cue, responses in thesaurus(sources) for word, count in responses.items())
    return shares(_matrix(vocabulary, links), padding=10)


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

    return shares(_matrix(vocabulary, (link for word in vocabulary.words for link in links(word))), padding=3)


def compounds(vocabulary: Vocabulary, wordnet: WordNet) -> Matrix:
    """Words that make a compound or a set phrase, such as SNOW and BALL: a link from the first to the second."""
    everyday = {word for word in vocabulary.words[: vocabulary.sayable] if len(word) > 2}

    def links() -> Iterator[tuple[str, str, float]]:
        for noun in wordnet.nouns | set(vocabulary.words[: vocabulary.sayable]):
            parts = re.split("[ -]", noun)
            if len(parts) == 2 and everyday.issuperset(parts):
                yield parts[0], parts[1], 1
            elif len(parts) == 1 and len(noun) >= 7 and vocabulary.find(noun) is not None:
                cuts = ((noun[:cut], noun[cut:]) for cut in range(3, len(noun) - 2))
                yield from ((head, tail, 1) for head, tail in cuts if head in everyday and tail in everyday)

    return _matrix(vocabulary, links()).minimum(1)


def relations(vocabulary: Vocabulary, wordnet: WordNet) -> Matrix:
    """The links that have a name, in both directions, as values of `Relation`."""

    def named(*symbols: str) -> Matrix:
        links = (
            (word, wordnet.synsets[key].words[0], 1.0)
            for word in vocabulary.words
            for synset in wordnet.synsets_of(word)[0][:1]
            for symbol, key in synset.pointers
            if symbol in symbols
        )
        return _matrix(vocabulary, links)

    found = Matrix((len(vocabulary.words),) * 2, dtype=np.float32)
    for relation, links in (
        (Relation.PHRASE, compounds(vocabulary, wordnet)),
        (Relation.KIND, named("@", "@i")),
        (Relation.PART, named("#p", "%p")),
    ):
        both_ways = Matrix((links + links.T) > 0).astype(np.float32)
        found = Matrix(found + (both_ways - both_ways.multiply(found > 0)) * int(relation))
    return found


def steps(own: Matrix, edinburgh: Matrix, dictionary: Matrix) -> dict[str, Matrix]:
    """Each source's share of where one step of thought from a word ends. Associations count backwards too."""

    def both_ways(links: Matrix) -> Matrix:
        return Matrix(links + BACKWARD * shares(Matrix(links.T), padding=0.5))

    parts = {"lists": OWN * both_ways(own), "edinburgh": both_ways(edinburgh), "dictionary": DICTIONARY * dictionary}
    scale = sparse.diags_array(1 / (sum(part.sum(axis=1) for part in parts.values()) + 0.1))
    return {name: Matrix(scale @ part).astype(np.float32) for name, part in parts.items()}


def strongest(matrix: Matrix, count: int) -> Matrix:
    """The matrix with only each row's greatest values."""
    kept = matrix.copy()
    for start, end in itertools.pairwise(kept.indptr):
        values = kept.data[start:end]
        values[np.argsort(-values, kind="stable")[count:]] = 0
    kept.eliminate_zeros()
    return kept
