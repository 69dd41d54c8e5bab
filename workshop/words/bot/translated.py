"""Builds the data of a language whose bot thinks through English."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

import numpy as np
import simplemma
import wordfreq

from parlour.words.associations.tables import Relation, Tables, load_tables
from parlour.words.associations.translated import GUESSED, MAIN, MINOR
from parlour.words.associations.vocabulary import Vocabulary
from parlour.words.language import ENGLISH, Language, get_language
from workshop.words.bot import storing
from workshop.words.bot.storing import Floats, Matrix, find
from workshop.words.bot.texts import Clues, Texts
from workshop.words.sources import Sources

KNOWN = 28_000
"""So many words are understood, by their neighbours in the table if they aren't in it."""
FORMS = 20_000
"""So many of the commonest forms are read as their dictionary words."""
COMMONEST_PHRASE = 4.2
"""On the Zipf scale."""
DIMENSIONS = 64
STEP = 12
"""Vectors are rounded to this, which costs them little and halves their size."""
OTHER_WORD = 0.25
"""The weight of a translation that is not the first on its line."""
NEAR = 0.5
"""The least cosine at which a word borrows its neighbour's English."""
JOINTS = ("", "s", "n", "en", "e", "es")
"""What may stand between the parts of a compound."""
Compound = tuple[int, int, int, str]
"""The places of a compound and of its two parts, and what joins them."""


def build(language: Language, sources: Sources) -> Tables:
    from workshop.words.bot import embeddings  # It brings spaCy, which `missing` can do without.

    texts, english = Texts(language.code), load_tables(get_language(ENGLISH)).vocabulary
    table, clues = texts.entries("words"), texts.clues()
    if unknown := [row[0] for row in table if english.find(row[0]) is None]:
        print("Left out, since the English bot doesn't know them:", ", ".join(unknown))
    vocabulary = _vocabulary(language, table, clues)
    words, sayable = vocabulary.words, vocabulary.sayable
    vectors = embeddings.spacy_vectors(words, f"{language.code}_core_news_md", sources)
    has_vector = vectors.any(axis=1, keepdims=True)
    vectors = embeddings.unit(vectors - vectors.mean(axis=0)) * has_vector

    rows = [(find(english, word), [find(vocabulary, each) for each in native]) for word, *native in table]
    pairs = [(word, place, rank) for word, places in rows if word is not None for rank, place in enumerate(places)]
    said = ((word, place, OTHER_WORD if rank else 1) for word, place, rank in pairs)
    translations = storing.matrix(said, (len(english.words), len(words)))[: english.sayable, :sayable].minimum(1)
    compounds = list(_compounds(vocabulary, vectors))
    senses = _senses(vocabulary, english, pairs, clues, compounds, vectors)
    meant = ((place, word, weight) for place, found in senses.items() for word, weight in found.items())

    facts, naming = storing.facts(vocabulary, clues)
    main_senses = [next((word for word in senses.get(at, ()) if word < english.sayable), -1) for at in range(sayable)]
    arrays = (
        naming
        | storing.rows("translations", storing.as_levels(Matrix(translations)))
        | storing.rows("senses", storing.matrix(meant, (len(words), len(english.words))))
        | storing.rows("native", storing.as_levels(Matrix(_links(vocabulary, clues, compounds)[:, :sayable])))
        | storing.rows("relations", Matrix(_relations(vocabulary, compounds)[:, :sayable]))
        | {
            "main_senses": np.array(main_senses, np.int32),
            "frequencies": np.array([15 * _zipf(word, language) for word in words[:sayable]], np.int8),
            "meanings": STEP * storing.as_bytes(embeddings.principal(vectors, DIMENSIONS) / STEP),
        }
    )
    return Tables(vocabulary, facts, arrays)


def _zipf(word: str, language: Language) -> float:
    """How common a word is. A phrase is counted by its parts, which makes AÑO NUEVO look as common as AÑO."""
    zipf: float = wordfreq.zipf_frequency(word, language.code)
    return zipf if word.isalpha() else min(zipf, COMMONEST_PHRASE)


def _cards(language: Language) -> list[str]:
    return [card for word_set in language.sets for card in word_set.words]


def _frequent(language: Language, count: int) -> list[str]:
    """The commonest forms in the spelling of the judge, since the frequency lists write ß as ss."""
    words = (word for word in wordfreq.top_n_list(language.code, count) if word.isalpha() and len(word) > 2)
    return [
        next((form for form in sorted(language.spellings(word)) if form.casefold() == word), word) for word in words
    ]


def _lemmas(language: Language, forms: Iterable[str]) -> dict[str, str]:
    """The dictionary word of each form that is no function word."""
    silent = {*map(str.lower, Texts(language.code).listed("function-words"))}

    def lemma_of(form: str) -> str:
        lemma = simplemma.lemmatize(form, language.code)
        # A much rarer one is a mistake, as WIENERN is for WIENER.
        is_likely = 30 * wordfreq.word_frequency(lemma, language.code) > wordfreq.word_frequency(form, language.code)
        return lemma if is_likely else form

    lemmas = {form: lemma_of(form) for form in forms if form not in silent}
    return {form: lemma for form, lemma in lemmas.items() if lemma.isalpha() and lemma.lower() not in silent}


def _vocabulary(language: Language, table: list[list[str]], clues: list[Clues]) -> Vocabulary:
    """The bot says only what the table and the clues spell out, with their accents and capitals."""
    written = [*(word for row in table for word in row[1:]), *(w for each in clues for w in (each.word, *each.cues))]
    unsayable = {*map(str.lower, Texts(language.code).listed("unsayable"))}
    spellings = {word.lower(): word for word in reversed(written)}
    sayable = [
        spellings[word]
        for word in dict.fromkeys(map(str.lower, written))
        if unsayable.isdisjoint((word, *word.split(), *language.spellings(word)))
    ]
    listed = storing.indexed(language, sayable, len(sayable))
    in_facts = (word for each in clues for word in re.findall(r"\w{3,}", each.fact.lower()))
    lemmas = _lemmas(language, (*in_facts, *_frequent(language, 3 * KNOWN)))
    others = (lemma for form, lemma in lemmas.items() if listed.find(form) is None and listed.find(lemma) is None)
    known = storing.indexed(
        language, [*sayable, *{word.lower(): word for word in others}.values()][:KNOWN], len(sayable)
    )
    forms = {form: known.find(lemma) for form, lemma in islice(lemmas.items(), FORMS) if known.find(form) is None}
    # The DE of a French phrase is not DÉ without its accent.
    silent = set(Texts(language.code).listed("function-words")) - spellings.keys()
    places = {form: place for form, place in (known.places | forms).items() if place is not None and form not in silent}
    return replace(known, places=places)


def _senses(
    vocabulary: Vocabulary,
    english: Vocabulary,
    pairs: list[tuple[int, int | None, int]],
    clues: list[Clues],
    compounds: list[Compound],
    vectors: Floats,
) -> dict[int, dict[int, int]]:
    """For each word, the English words that it means, surest first, with how sure."""
    senses: dict[int, dict[int, int]] = {}
    for word, place, rank in sorted(pairs, key=lambda pair: (pair[2] > 0, pair[0])):
        if place is not None:
            senses.setdefault(place, {}).setdefault(word, MINOR if rank else MAIN)
    translated = sorted(senses)

    def borrowed(places: list[int | None]) -> dict[int, int]:
        return {next(iter(senses[place])): GUESSED for place in places if place in senses}

    # A local word means what its first clues do, a long one that is spelt as in English what it does there, a compound
    # what its parts do, and any other what its nearest neighbours in the table do.
    loans = ((place, english.places.get(word.lower())) for place, word in enumerate(vocabulary.words) if len(word) > 5)
    guesses: dict[int | None, dict[int, int]] = {whole: borrowed([head, tail]) for whole, head, tail, _ in compounds}
    guesses |= {place: {word: GUESSED} for place, word in loans if word is not None}
    guesses |= {find(vocabulary, word): borrowed([find(vocabulary, c) for c in cues[:2]]) for word, _, cues in clues}
    for start in range(0, len(vectors), 1000):
        for place, likeness in enumerate(vectors[start : start + 1000] @ vectors[translated].T, start):
            if likeness.max() >= NEAR and not guesses.get(place):
                guesses[place] = borrowed([translated[at] for at in np.argsort(-likeness)[:2] if likeness[at] >= NEAR])
    return {place: found for place, found in guesses.items() if place is not None} | senses


def _compounds(vocabulary: Vocabulary, vectors: Floats) -> Iterator[Compound]:
    """A compound must be like one of its parts in meaning."""
    places = {word.lower(): place for place, word in enumerate(vocabulary.words[: vocabulary.sayable]) if len(word) > 2}
    for whole, word in enumerate(map(str.lower, vocabulary.words)):
        cuts = ((word[:cut], joint, word[cut:].removeprefix(joint)) for cut in range(len(word)) for joint in JOINTS)
        for head, joint, tail in cuts:
            is_whole = head in places and tail in places and head + joint + tail == word
            if is_whole and (vectors[[places[head], places[tail]]] @ vectors[whole]).max() > 0.3:
                yield whole, places[head], places[tail], joint
                break


def _links(vocabulary: Vocabulary, clues: list[Clues], compounds: list[Compound]) -> Matrix:
    def links() -> Iterator[tuple[int | None, int | None, float]]:
        for word, fact, cues in clues:
            place = find(vocabulary, word)
            for rank, cue in enumerate((*storing.words_of(vocabulary, fact), *(find(vocabulary, c) for c in cues))):
                yield from ((cue, place, 0.5 / (rank + 8)), (place, cue, 0.4 / (rank + 3)))
        for whole, head, tail, _ in compounds:
            yield from ((head, tail, 0.002), (tail, head, 0.002), (head, whole, 0.003), (tail, whole, 0.003))

    return storing.matrix(links(), (len(vocabulary.words),) * 2)


def _relations(vocabulary: Vocabulary, compounds: list[Compound]) -> Matrix:
    found = {}
    for _, head, tail, joint in compounds:
        if not joint:
            found[head, tail], found[tail, head] = Relation.WORD_ENDS_COMPOUND, Relation.WORD_STARTS_COMPOUND
    return storing.matrix(((*link, value) for link, value in found.items()), (len(vocabulary.words),) * 2)


def missing(language: Language, count: int) -> dict[str, list[str]]:
    """What the table lacks: English answers in order of use, the language's cards, and its commonest words."""
    texts, english = Texts(language.code), load_tables(get_language(ENGLISH))
    table = texts.entries("words")
    translated = {english.vocabulary.find(row[0]) for row in table}
    by_use = np.argsort(-english.arrays["priors"][0], kind="stable")[:count]
    vocabulary = _vocabulary(language, table, texts.clues())

    def is_missing(word: str) -> bool:
        return (place := vocabulary.find(word)) is None or place >= vocabulary.sayable

    common = dict.fromkeys(_lemmas(language, _frequent(language, count)).values())
    return {
        "English words to translate": [english.vocabulary.words[at] for at in by_use if at not in translated],
        "Cards": list(filter(is_missing, _cards(language))),
        "Common words": list(filter(is_missing, common)),
    }
