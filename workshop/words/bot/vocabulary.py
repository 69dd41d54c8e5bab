"""Chooses the English words that the bot understands, and among them the ones that it may say."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

import wordfreq

from parlour.words.associations.vocabulary import Vocabulary
from parlour.words.language import ENGLISH, get_language
from workshop.words.bot import storing
from workshop.words.bot.texts import Texts
from workshop.words.sources import Sources
from workshop.words.wordnet import WordNet

KNOWN_ZIPF = 2.7
SAYABLE_MENTIONS = 3
"""A word that fewer of the project's lists name would never be the best, and only slow every choice."""
TEXTS = Texts(ENGLISH)
_LANGUAGE = get_language(ENGLISH)


@cache
def _key(word: str) -> str:
    return storing.key(_LANGUAGE, word)


def choose(sources: Sources, wordnet: WordNet) -> Vocabulary:
    leads = TEXTS.entries("leads") + TEXTS.entries("bridges")
    clues, pairs = TEXTS.clues(), TEXTS.pairs() + TEXTS.pairs("drawn")
    cards = [card for word_set in _LANGUAGE.sets for card in word_set.words]
    synonyms = dict(TEXTS.entries("synonyms"))
    heads = [*cards, *(row[0] for row in leads), *(each.word for each in clues), *synonyms.values()]
    others = [*(word for row in leads for word in row[1:]), *(cue for each in clues for cue in each.cues)]
    mentions = Counter(map(_key, others))
    mentions.update(SAYABLE_MENTIONS * [_key(word) for word in (*heads, *(word for pair in pairs for word in pair))])
    # TEETH and GLASSES have lists of their own, and so stay apart from their singulars.
    for plural in sorted(mentions.keys() - set(map(_key, heads))):
        if singular := next((base for base in _bases(plural) if base in mentions), None):
            mentions[singular] += mentions.pop(plural)

    dictionary = sources.dictionary("american-english")
    frequent = {word for word in wordfreq.top_n_list(ENGLISH, 60_000) if word.isascii() and word.isalpha()}
    known = {word for word in frequent if _is_worth_knowing(word, wordnet, dictionary)}
    known |= {word for word in dictionary & wordnet.nouns if _zipf(word) >= 2 and not _bases(word)}
    known |= set(_phrases(wordnet, {word for word, count in mentions.items() if count >= SAYABLE_MENTIONS}))
    listed = [word for word in (*others, *(word for pair in pairs for word in pair), *heads) if _key(word) in mentions]
    spellings = {_key(word): word for word in sorted(known)} | _spellings(listed, dictionary)
    spellings |= {_key(word): word for word in (*TEXTS.listed("capitals"), *cards)}
    for word in (*TEXTS.listed("function-words"), *synonyms):
        spellings.pop(_key(word), None)

    unsayable = set(map(_key, (*TEXTS.listed("unsayable"), *sources.npm_json("naughty-words", "en.json"))))
    sayable = {
        key
        for key, word in spellings.items()
        if mentions[key] >= SAYABLE_MENTIONS
        and unsayable.isdisjoint((key, *_bases(key), *word.lower().split(), *inflected_from(key, wordnet)))
    }
    keys = sorted(spellings, key=lambda key: (-mentions[key], key) if key in sayable else (0, key))
    vocabulary = storing.indexed(_LANGUAGE, [spellings[key] for key in keys], len(sayable))
    places = vocabulary.places
    places |= {rarer: places[commoner.lower()] for rarer, commoner in synonyms.items()}
    for place, word in enumerate(vocabulary.words[: len(sayable)]):
        places |= {digits: place for digits in _LANGUAGE.spellings(word) if digits.isdigit() and digits not in places}
    places |= _emoji(vocabulary, sources)
    return vocabulary


def _spellings(written: list[str], dictionary: set[str]) -> dict[str, str]:
    """How to write each word. Many lists are all in lower case, so the dictionary has a say in what is a name."""
    names = {word.lower(): word for word in sorted(dictionary) if word.lower() not in dictionary}
    counts = Counter(names.get(word, word) for word in written)

    def preference(word: str) -> tuple[bool, int, str]:
        return not word.islower() and word.lower() not in dictionary, counts[word], word

    return {_key(word): word for word in sorted(counts, key=preference)}


def _emoji(vocabulary: Vocabulary, sources: Sources) -> dict[str, int]:
    """Each emoji as its name, or as the word of its name or keywords that says most."""
    found: dict[str, int] = {}
    for emoji, (name, *keywords) in sources.npm_json("emojilib", "dist/emoji-en-US.json").items():
        tokens = _LANGUAGE.tokens(emoji)
        if len(tokens) != 1 or tokens[0].isascii():
            continue
        main = [
            word for word in name.partition("_with_")[0].split("_") if word not in ("face", "button", "sign", "symbol")
        ]
        places = (vocabulary.find(word) for word in (name, *reversed(main), *keywords) if word.isascii())
        if (place := next((place for place in places if place is not None), None)) is not None:
            found.setdefault(tokens[0], place)
    return found


def _zipf(word: str) -> float:
    return wordfreq.zipf_frequency(word, ENGLISH)


@cache
def _bases(word: str) -> list[str]:
    """Its singulars and American spellings."""
    return sorted(form for form in _LANGUAGE.spellings(word) - {_key(word)} if form.isalpha())


def _is_worth_knowing(word: str, wordnet: WordNet, dictionary: set[str]) -> bool:
    if len(word) < 2 or _zipf(word) < KNOWN_ZIPF or _bases(word):
        return False
    return word in wordnet.lemmas or (_zipf(word) >= 3.2 and not dictionary.isdisjoint((word, word.title())))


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
    words = [word.lower() for word in vocabulary.words]
    stems = {word: {word, *_bases(word), *inflected_from(word, wordnet)} for word in words}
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
    for place, word in enumerate(words[: vocabulary.sayable]):
        for stem in stems[word]:
            members[stem].add(place)
    return {place: {other for stem in stems[word] for other in members[stem]} for place, word in enumerate(words)}
