"""Chooses the words that the bot understands, and among them the ones that it may say."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import wordfreq

from parlour.words.cards import SETS
from parlour.words.folding import tokens
from parlour.words.lexicon import Kind, look_up
from workshop.words.sources import Sources, own_associations, own_themes, thesaurus, word_file
from workshop.words.wordnet import WordNet

KNOWN_ZIPF = 2.7
SAYABLE_ZIPF = 3.3
SAYABLE_MENTIONS = 3
"""A word that fewer of the project's lists name would never be the best, and only slow every choice."""
SAYABLE_CUES = 6
"""A word that is in none of the project's lists may be said if this many cues of the thesaurus led to it."""


def key(word: str) -> str:
    return "".join(tokens(word))


@dataclass(frozen=True)
class Vocabulary:
    words: list[str]
    """The sayable ones first."""
    sayable: int

    @cached_property
    def places(self) -> dict[str, int]:
        places = {key(word): place for place, word in enumerate(self.words)}
        return places | {rarer: places[commoner] for rarer, commoner in map(str.split, word_file("synonyms"))}

    def find(self, word: str) -> int | None:
        """The place of a word, or of its singular or American spelling."""
        plain = key(word)
        forms = (plain, *look_up(plain).bases)
        return next((self.places[form] for form in forms if form in self.places), None)


def choose(sources: Sources, wordnet: WordNet) -> Vocabulary:
    own = own_associations()
    cues = {cue for cue, _ in own} | {card.lower() for word_set in SETS for card in word_set.words}
    listed = cues | {word for _, responses in own + own_themes() for word in responses}
    # TEETH and GLASSES have lists of their own, and so stay apart from their singulars.
    listed = {
        word
        for word in listed
        if word in cues or not _bases(word) or (word not in wordnet.lemmas and _base(word) not in listed)
    }

    ordinary = {word for word in sources.dictionary("american-english") if word.islower()} & wordnet.lemmas
    past_tenses = wordnet.irregular("verb").keys() - wordnet.nouns
    responses = Counter(_base(word) for _, said in thesaurus(sources) for word in said)
    common = {
        word
        for word, count in responses.items()
        if count >= SAYABLE_CUES and word in ordinary and len(word) > 2 and _zipf(word) >= SAYABLE_ZIPF
        if word not in past_tenses and not _bases(word)
    }
    unsayable = {key(word) for word in (*word_file("unsayable"), *sources.npm_json("naughty-words", "en.json"))}
    function_words = set(word_file("function-words")) | {line.split()[0] for line in word_file("synonyms")}
    synonyms = {line.split()[1] for line in word_file("synonyms")}
    listed |= synonyms
    mentions = Counter(word for _, responses in own for word in responses)
    rare = {word for word, count in mentions.items() if count < SAYABLE_MENTIONS} - cues - synonyms
    sayable = {
        word
        for word in ((listed - rare) | common) - function_words
        if unsayable.isdisjoint((key(word), _base(word), *word.split(), *inflected_from(word, wordnet)))
    }

    frequent = {word for word in wordfreq.top_n_list("en", 60_000) if word.isascii() and word.isalpha()}
    known = {word for word in frequent if _zipf(word) >= KNOWN_ZIPF and _is_worth_knowing(word, wordnet)}
    known |= {word for word in ordinary if word in wordnet.nouns and _zipf(word) >= 2 and not _bases(word)}
    known |= listed | set(word_file("names")) | set(_phrases(wordnet, sayable))
    by_key = {
        key(word): word
        for word in [*sorted(known - function_words), *sorted(common & sayable), *sorted(listed & sayable)]
    }
    words = sorted(by_key.values(), key=lambda word: (word not in sayable, word))
    return Vocabulary(words, sum(word in sayable for word in words))


def _zipf(word: str) -> float:
    return wordfreq.zipf_frequency(word, "en")


def _bases(word: str) -> tuple[str, ...]:
    return look_up(key(word)).bases


def _base(word: str) -> str:
    return (word, *_bases(word))[-1]


def _is_worth_knowing(word: str, wordnet: WordNet) -> bool:
    if _bases(word) or len(word) < 2:
        return False
    return word in wordnet.lemmas or (_zipf(word) >= 3.2 and look_up(word).kind is not Kind.UNKNOWN)


def _phrases(wordnet: WordNet, everyday: set[str]) -> Iterator[str]:
    """Two-word nouns made of everyday words whose meaning is not in their parts, such as HOT DOG."""
    for phrase in wordnet.nouns:
        parts = phrase.split()
        is_everyday = len(parts) == 2 and everyday.issuperset(parts) and min(map(_zipf, parts)) >= 4.3
        if is_everyday and wordnet.synsets[wordnet.senses[phrase, "n"][0]].topic in wordnet.EVERYDAY_TOPICS:
            yield phrase


def inflected_from(word: str, wordnet: WordNet) -> set[str]:
    """The verbs and adjectives that a word is an inflection of."""
    stems = set()
    for part, letter, endings in (("verb", "v", "ing|ed"), ("adj", "a", "er|est")):
        stems.update(wordnet.irregular(part).get(word, ()))
        if match := re.fullmatch(rf"(.{{3,}})(?:{endings})", word):
            is_noun = letter == "a" and word in wordnet.nouns
            found = [stem for stem in (match[1] + "e", match[1]) if (stem, letter) in wordnet.senses]
            stems.update(found[:1] if not is_noun else ())
    return stems - {word}


def families(vocabulary: Vocabulary, wordnet: WordNet) -> dict[int, set[int]]:
    """For each word, the forms of it that the judge would allow but a good sport avoids: RAN and RUNNER for RUN."""
    stems = {word: {word, *_bases(word), *inflected_from(word, wordnet)} for word in vocabulary.words}
    for word, found in stems.items():
        for ending in ("er", "or", "y", "ly", "ness", "ful", "en", "ish", "ist", "al", "ous", "ic", "ion"):
            stem = word.removesuffix(ending)
            if stem != word and len(stem) >= 3:
                guesses = {
                    stem,
                    stem + "e",
                    stem[:-1] + "y" if stem[-1] == "i" else stem[:-1] if stem[-1] == stem[-2] else stem,
                }
                is_adjective = ending == "y" and (word, "a") in wordnet.senses and len(stem) >= 4
                found |= guesses & (wordnet.nouns if is_adjective else wordnet.derived_with(word))
    members = defaultdict(set)
    for place, word in enumerate(vocabulary.words[: vocabulary.sayable]):
        for stem in stems[word]:
            members[stem].add(place)
    return {
        place: {other for stem in stems[word] for other in members[stem]} for place, word in enumerate(vocabulary.words)
    }
