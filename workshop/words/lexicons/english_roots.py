"""What each English word is one idea with, for `close`: the words that it is made from, and its main meaning."""

import re
from collections import defaultdict
from collections.abc import Iterator

import wordfreq

from workshop.words.sources import word_file
from workshop.words.wordnet import NOUN_PERSON, PARTS_OF_SPEECH, WordNet

INFLECTIONS = {"v": ("ing", "ed"), "a": ("er", "est")}
DERIVATIONS = (
    "ion", "ment", "ness", "ity", "ance", "ence", "ancy", "ency", "acy", "dom", "hood", "ship", "ism", "th", "ure",
    "age", "al", "ful", "ous", "ic", "ive", "y", "ly", "ish", "en", "ize", "ify", "ant", "ent", "ate", "ian", "an",
    "ese",
)  # fmt: skip
FAITHFUL = ("ion", "ness", "ful", "ous")
ADJECTIVES = ("y", "ful", "ous", "en", "al", "ic", "ish")
NOUNS = ("th", "dom", "ty", "ness", "ry")
PEOPLE = ("er", "or", "ist", "ian", "ar")
MAIN_SHARE = 0.2
"""A sense is one of a word's main ones if it has this share of its uses."""
ONLY_SHARE = 0.55
"""And it is what the word means when said alone, if it has this share."""
LEAST_ZIPF = 2.0


def find_roots(english: set[str], wordnet: WordNet) -> dict[str, set[str]]:
    apart = {frozenset(pair.split()) for pair in word_file("not-forms")}
    words = {word for word in english if wordfreq.zipf_frequency(word, "en") >= LEAST_ZIPF}
    parents = {
        word: {
            root
            for root in (*_inflected_from(word, wordnet), *_derived_from(word, wordnet), *_described_by(word, wordnet))
            if root != word and frozenset((word, root)) not in apart
        }
        for word in words
    }
    roots = defaultdict(set, parents)
    for key, synset in wordnet.synsets.items():
        meaning = [word for word in synset.words if _shares(word, wordnet).get(key, 0) >= ONLY_SHARE]
        spellings = {joined for word in meaning if len(joined := "".join(filter(str.isalpha, word))) > 2}
        if len(spellings) > 1 and not spellings.isdisjoint(words) and not any(pair <= spellings for pair in apart):
            for spelling in spellings:
                roots[spelling].add(key)
    return roots


def _shares(word: str, wordnet: WordNet) -> dict[str, float]:
    """How much of a word's use each of its senses has. Where nothing was counted, the first ones are the likeliest."""
    weights = {
        key: wordnet.counts.get((word, key), 0) + (1.5 if letter == "n" else 1) / (place + 1) ** 2
        for letter in PARTS_OF_SPEECH
        for place, key in enumerate(wordnet.senses.get((word, letter), ()))
    }
    return {key: weight / sum(weights.values()) for key, weight in weights.items()}


def _main_senses(word: str, wordnet: WordNet) -> set[str]:
    shares = _shares(word, wordnet)
    return {key for key, share in shares.items() if share >= min(MAIN_SHARE, max(shares.values()))}


def _common_start(a: str, b: str) -> str:
    """The letters that two words both begin with."""
    return next((a[:place] for place, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(a, b))


def _stems(word: str, ending: str) -> list[str]:
    """BAKE of BAKING, RUN of RUNNING, HAPPY of HAPPIER."""
    stem = word.removesuffix(ending)
    if stem == word or len(stem) < 2:
        return []
    respelt = {"y": "ie"} if ending == "ing" else {"i": "y"}  # DYING, HAPPIER
    stems = [stem[:-1] + respelt[stem[-1]]] if stem[-1] in respelt else []
    is_short = len(stem) <= 4 and stem[-1] not in "aeiouwxy" and stem[-2] in "aeiou" and stem[-3:-2] not in "aeiou"
    # HOPING is not of HOP, which would double its letter.
    return [*stems, stem + "e"] if is_short else [*stems, stem, stem + "e", *[stem[:-1]] * (stem[-1] == stem[-2])]


def _inflected_from(word: str, wordnet: WordNet) -> Iterator[str]:
    for letter, endings in INFLECTIONS.items():
        irregular = wordnet.irregular(PARTS_OF_SPEECH[letter]).get(word)
        regular = [stem for ending in endings for stem in _stems(word, ending)]
        if letter == "v" and word.endswith("s") and word not in wordnet.lemmas:
            regular += [word[:-1], word[:-2], word[:-3] + "y"]
        stems = [stem for stem in irregular or regular if (stem, letter) in wordnet.senses]
        # LOWER is an adjective, but NUMBER and OWNER are nouns first. An irregular form, like ROSE, often is too.
        is_own_word = any(key[0] == "n" for key in _main_senses(word, wordnet))
        if stems and not (is_own_word and (letter == "a" or not word.endswith("ing"))):
            yield max(stems, key=lambda stem: wordfreq.zipf_frequency(stem, "en"))


def _derived_from(word: str, wordnet: WordNet) -> Iterator[str]:
    """The shorter words that a main sense of this one is made from: CELEBRATE of CELEBRATION, SUN of SUNNY."""
    for key in _main_senses(word, wordnet):
        synset = wordnet.synsets[key]
        if not word.endswith(PEOPLE if synset.topic == NOUN_PERSON else DERIVATIONS):
            continue
        for symbol, other in synset.pointers:
            for root in wordnet.synsets[other].words if symbol in "+\\" else ():
                shared = len(_common_start(word, root))
                if shared >= max(3, len(root) - 3) and len(root) <= len(word) and root.isalpha():
                    # ERUPTION is of ERUPT in every sense, while an ending like -Y or -AGE may drift far.
                    most = 6 if word.endswith(FAITHFUL) and shared >= max(5, len(root) - 1) else 1
                    senses = {key for part in PARTS_OF_SPEECH for key in wordnet.senses.get((root, part), ())[:most]}
                    if other in senses | _main_senses(root, wordnet):
                        yield root


def _described_by(word: str, wordnet: WordNet) -> Iterator[str]:
    """WordNet doesn't link WOODEN to WOOD or GROWTH to GROW, but its definitions give them away."""
    senses = [wordnet.synsets[key] for part in PARTS_OF_SPEECH for key in wordnet.senses.get((word, part), ())[:2]]
    defining = {part for sense in senses for part in re.findall("[a-z]+", sense.gloss.partition('"')[0])}
    is_adjective = any(key[0] == "a" for key in _main_senses(word, wordnet))
    for ending in ADJECTIVES if is_adjective else NOUNS:
        for stem in _stems(word, ending):
            is_named = not defining.isdisjoint((stem, f"{stem}s", f"{stem}ing", f"{stem[:-1]}ing"))
            if len(stem) > 2 and stem in wordnet.lemmas and (is_named or (ending in FAITHFUL and len(stem) > 4)):
                yield stem
