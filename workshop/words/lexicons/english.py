"""The English lexicon: the real words, with their singulars and American spellings."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

import wordfreq

from parlour.words.folding import tokens
from parlour.words.lexicon import Entry, Kind
from workshop.words.lexicons.common import NAME_ZIPF, SURE_ZIPF, TYPO_GAP, frequencies, typo_gap
from workshop.words.lexicons.english_roots import find_roots
from workshop.words.sources import Sources, word_file
from workshop.words.wordnet import WordNet

LANGUAGES = ("es", "fr", "de", "it", "pt", "nl")
FOREIGN_ZIPF = 4.0
"""A word of another language is kept if it is met ten times in a million words."""
COGNATE_LENGTH = 7
"""A foreign word this long that is nearly an English one is its translation, like CONFORTABLE, and may match it."""
OBSCURE_GAP = 2.2
"""As `TYPO_GAP`, for a word that only the largest dictionary has."""

BRITISH_ENDINGS = (
    (r"(?<=..)our", "or"),
    (r"(?<=[tbg])re(s?)$", r"er\1"),
    (r"(?<=[tb])red$", "ered"),
    (r"(?<=[tb])re(?=...)", "er"),
    (r"(?<=..[iy])s(?=e|ing|ation|able)", "z"),
    (r"ll(?=ed|ing|er|or|ous|ist|en)", "l"),
    (r"l(?=s?$|ment|ful)", "ll"),
    (r"[ao]e(?=..)", "e"),
    (r"ence", "ense"),
    (r"ogue", "og"),
    (r"mme(?=s?$)", "m"),
    (r"oul(?=[dt])", "ol"),
    (r"(?<=g)e(?=ment|ing)", ""),
    (r"^scep", "skep"),
    (r"grey", "gray"),
    (r"plough", "plow"),
    (r"cheque", "check"),
    (r"sulph", "sulf"),
)
NOT_VARIANTS = frozenset(("timbre", "timbres", "prise", "prises", "prised", "prising", "daemon", "daemons"))


def folded(words: Iterable[str]) -> set[str]:
    return {plain for word in words if (plain := "".join(tokens(word))).isascii() and plain.isalpha()}


def entries(sources: Sources) -> Iterator[Entry]:
    wordnet = WordNet(sources.wordnet)
    american, british = sources.dictionary("american-english"), sources.dictionary("british-english")
    large = sources.dictionary("american-english-large") | sources.dictionary("british-english-large")
    variants = dict(line.split() for line in word_file("variants"))
    english = folded(word for word in large if not word.endswith("'s")) | set(variants) | set(variants.values())
    english |= folded(word_file("names"))
    obscure = folded(word for word in sources.dictionary("american-english-huge") if not word.endswith("'s"))
    other = folded(wordnet.lemmas) | _foreign() | _rare_words(english, obscure)

    nouns = folded(wordnet.nouns) | folded(word[:-2] for word in large if word.endswith("'s")) | set(variants)
    nouns |= folded(word_file("names"))
    proper = folded(word for word in large if word[0].isupper()) - folded(word for word in large if word[0].islower())
    bases = _singulars(english, other, nouns, proper, wordnet)
    spellings = _american_spellings(folded(british), folded(american), wordnet) | variants
    for word in english | other:
        bases[word] += [spellings[form] for form in (word, *bases[word]) if form in spellings]

    roots = find_roots(english, wordnet)
    for word in english | other:
        kind = Kind.COMMON if word in english else Kind.OTHER
        yield Entry(word, kind, tuple(dict.fromkeys(bases[word])), tuple(sorted(roots.get(word, ()))))


def _foreign() -> set[str]:
    words = folded(word for code in LANGUAGES for word, zipf in frequencies(code).items() if zipf >= FOREIGN_ZIPF)
    return {word for word in words if len(word) < COGNATE_LENGTH}


def _rare_words(english: set[str], obscure: set[str]) -> set[str]:
    """Obscure words, names, brands and slang, less those whose frequency shows them to be mostly typos."""
    frequent = {word: zipf for word, zipf in frequencies("en").items() if word.isascii()}
    gap = typo_gap(english, frequent)
    names = {w for w, zipf in frequent.items() if zipf >= SURE_ZIPF or (zipf >= NAME_ZIPF and gap(w) < TYPO_GAP)}
    return names | {word for word in obscure - english if gap(word) < OBSCURE_GAP}


def _regular_singulars(word: str) -> Iterator[str]:
    if word.endswith("s") and not word.endswith("ss"):
        yield word[:-1]
    if re.search(r"(s|x|z|ch|sh|o)es$", word):
        yield word[:-2]
    if word.endswith("ies"):
        yield word[:-3] + "y"
    if word.endswith("men"):
        yield word[:-3] + "man"


def _singulars(
    english: set[str], other: set[str], nouns: set[str], proper: set[str], wordnet: WordNet
) -> dict[str, list[str]]:
    not_plural = set(word_file("not-plurals"))
    listed = defaultdict(list)
    for plural, *singular in map(str.split, word_file("plurals")):
        listed[plural] = singular
    singulars: dict[str, list[str]] = defaultdict(list)
    for word in (english | other) - not_plural:
        if word in listed:
            singulars[word] = listed[word]
            continue
        # OPERA and STAMINA are words of their own, whatever they were in Latin.
        irregular = [] if word in wordnet.nouns else [s for s in wordnet.irregular_plurals.get(word, ()) if s.isalpha()]
        regular = [s for s in _regular_singulars(word) if len(s) > 1 and (s in nouns or word not in english)]
        if word in proper:  # ROMANS are plural, but LUCAS and PARIS are not.
            regular = [s for s in regular if s in wordnet.kinds_of_people or word not in nouns]
        if word.endswith("ics") and word in wordnet.nouns:
            regular = []
        if len(regular) > 1:  # BUSES are not of BUSE, nor COOKIES of COOKY.
            regular = [max(regular, key=lambda s: (s not in proper, wordfreq.zipf_frequency(s, "en")))]
        singulars[word] = [s for s in (*regular, *irregular) if s != word]
    return singulars


def _american_spellings(british: set[str], american: set[str], wordnet: WordNet) -> dict[str, str]:
    spellings = {}
    for word in british - NOT_VARIANTS:
        forms = [word]
        for ending, replacement in BRITISH_ENDINGS:
            forms += [changed for form in forms if (changed := re.sub(ending, replacement, form)) != form]
        found = [form for form in forms[1:] if form in american]
        if found and word in american:  # TRAVELLER is in both dictionaries, but so is FOUR, which is not FOR.
            synonyms = {other for senses in wordnet.synsets_of(word) for synset in senses for other in synset.words}
            found = [form for form in found if form in synonyms]
        if found:
            spellings[word] = found[0]
    return spellings
