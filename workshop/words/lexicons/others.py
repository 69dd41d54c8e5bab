"""The lexicon of any language but English, from simplemma's forms, wordfreq's frequencies and CLDR's number words.

A language's `language.toml` steers it under `[build]`:

    plural                 a pattern that every plural ends in
    infinitive             a pattern that every verb's lemma ends in
    trust_dictionary       whether the dictionary's singular comes before that of the rules in `plurals`
    nouns_are_capitalised  whether only words with a capital have plurals

`lists/CODE.txt`, if there is one, corrects it. A word alone there is a real word and no plural, and a word followed by
others is their plural or another spelling of them.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from unicode_rbnf import RbnfEngine

from parlour.words.language import Language
from parlour.words.lexicon import Entry, Kind
from workshop.words.lexicons.common import NAME_ZIPF, SURE_ZIPF, TYPO_GAP, frequencies, typo_gap
from workshop.words.sources import LISTS, word_file

FORM_ZIPF = 1.5
"""Inflected forms that are rarer are left out, to keep the lexicon small."""
LONGEST_RARE_LEMMA = 10
"""Longer words are seldom one slip from another, so a rare one needs no protection."""
SHORT = 5
"""A word this short is one edit from a commoner one by chance, so that proves no typo."""
ROOT_ZIPF = 2.8
TWIN_ZIPF = 3.0
"""A word without accents is kept apart from a commoner one with them if it is this frequent, and has forms."""
VERB_GAP = 0.5
"""Two verb forms that differ by an accent are both kept, unless the one without is this much rarer."""
NUMBERS = (*range(101), *range(200, 1001, 100), 10**6)


class Dictionary:
    """simplemma's forms and lemmas in lower case, with what the builder asks of them."""

    def __init__(self, language: Language) -> None:
        self.rules, self.settings = language.rules, language.rules.build
        self._zipf = frequencies(language.code)
        self.lemma_of: dict[str, str] = {}
        self.nouns: set[str] = set()
        """Where capitals don't tell, all words."""
        self.names: set[str] = set()
        forms = DefaultDictionaryFactory(1).get_dictionary(language.code)
        capitals_tell = self.settings.get("nouns_are_capitalised", False)
        for form, lemma in forms.items():
            word = form.lower()
            if word.isalpha() and lemma.isalpha():
                is_usual = form.islower() != capitals_tell
                if is_usual or word not in self.lemma_of:
                    self.lemma_of[word] = lemma.lower()
                if lemma[0].isupper() or not capitals_tell:
                    self.nouns.add(lemma.lower())
                if not capitals_tell and not is_usual and word not in forms:
                    self.names.add(word)
        # A village called Wilki doesn't stop WILKI being the plural of WILK.
        self.inflected = {
            lemma.lower()
            for form, lemma in forms.items()
            if form.lower() != lemma.lower() and self.zipf(form) and (capitals_tell or lemma.islower())
        }
        self.no_nouns = {lemma for lemma in forms.values() if capitals_tell and lemma.islower()}
        self.lemmas = self.inflected | {word for word, lemma in self.lemma_of.items() if word == lemma}

    def zipf(self, word: str) -> float:
        return self._zipf.get(word.casefold(), 0)

    def frequent(self, least: float) -> set[str]:
        return {word for word, zipf in self._zipf.items() if zipf >= least}

    def is_verb(self, lemma: str) -> bool:
        is_noun = self.settings.get("nouns_are_capitalised") and lemma in self.nouns
        return not is_noun and bool(re.search(self.settings["infinitive"], lemma))

    def is_only_a_case(self, word: str, singular: str) -> bool:
        """WEINEN is a verb, and only the dative of WEINE. But ZAHLEN is a plural: its noun has no genitive in S."""
        genitives = (form for form in (f"{singular}s", f"{singular}es") if self.zipf(form) >= FORM_ZIPF)
        has_genitive = singular in map(self.lemma_of.get, genitives)
        return word in self.no_nouns and word.endswith("n") and not singular.endswith("e") and has_genitive

    def is_own_word(self, word: str) -> bool:
        """Whether it is a lemma. But a plural that is also an infinitive, as the Dutch FIETSEN is, doesn't count."""
        if word in self.lemmas and re.search(self.settings["infinitive"], word):
            return self.lemma_of.get(f"{word}s") == word and self.zipf(f"{word}s") > self.zipf(word) - 1.8
        return word in self.lemmas


def entries(language: Language) -> Iterator[Entry]:
    rules, dictionary = language.rules, Dictionary(language)
    has_corrections = (LISTS / f"{language.code}.txt").exists()
    corrected = {word: bases for word, *bases in map(str.split, word_file(language.code) if has_corrections else ())}
    numbers = _number_words(language)
    sure = {*corrected, *chain(*corrected.values()), *numbers}
    words = _real_words(dictionary) | sure
    alike = defaultdict(list)
    for word in sorted(words):
        alike[rules.key(word)].append(word)
    bases = {
        word: [base for base in _singulars(word, dictionary, alike) if not dictionary.is_only_a_case(word, base)]
        for word in words
    } | corrected
    stands_for = {
        word: [twin for twin in alike[rules.key(word)] if _is_way_to_type(word, twin, bases[word], dictionary)]
        for word in words - sure
    }

    def as_listed(forms: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(word for form in forms for word in stands_for.get(form) or [form]))

    for word in (word for word in words if not stands_for.get(word)):
        lemma, zipf = dictionary.lemma_of.get(word, word), dictionary.zipf(word)
        is_form = not bases[word] and word not in dictionary.lemmas and word not in corrected and lemma != word
        yield Entry(
            word,
            Kind.COMMON if zipf or word in sure else Kind.OTHER,
            (*as_listed(bases[word]), *numbers.get(word, ())),
            as_listed([lemma] if is_form and zipf >= ROOT_ZIPF else []),
        )


def _is_way_to_type(word: str, twin: str, bases: list[str], dictionary: Dictionary) -> bool:
    """MUSICA is a rare verb form, and nearly always MÚSICA without its accent. But ANO and AÑO are both words."""
    rules, gap = dictionary.rules, dictionary.zipf(twin) - dictionary.zipf(word)
    if rules.spelt_out(word) == rules.spelt_out(twin):
        return word == rules.spelt_out(word) != twin and (dictionary.zipf(twin) > 0 or not dictionary.zipf(word))
    if rules.plain(word) != rules.plain(twin):
        return False
    if word not in dictionary.lemma_of and word not in dictionary.lemmas:
        return gap > (1 if twin.isascii() else 0) or (word.isascii() and twin in dictionary.lemma_of)
    twin_lemma = dictionary.lemma_of.get(twin, twin)
    if _accents(word) >= _accents(twin):
        return _accents(word) == _accents(twin) and dictionary.lemma_of.get(word) == twin and gap > 0  # PERCHÈ
    # A lemma is never a way to type a mere form of some word: RĘKA is not RĘKĄ, nor IRA IRÁ.
    if gap <= 0 or (word in dictionary.lemmas and twin not in dictionary.lemmas and not dictionary.is_verb(word)):
        return False
    lemmas = {word, *bases} & dictionary.inflected - {twin, twin_lemma}
    if any(dictionary.zipf(lemma) >= TWIN_ZIPF for lemma in lemmas):
        return False
    return gap > VERB_GAP or not dictionary.is_verb(twin_lemma)


def _accents(word: str) -> int:
    return sum(not letter.isascii() for letter in word)


def _real_words(dictionary: Dictionary) -> set[str]:
    forms = {word for word in dictionary.lemma_of if dictionary.zipf(word) >= FORM_ZIPF}
    lemmas = {word for word in dictionary.lemmas if dictionary.zipf(word) or len(word) <= LONGEST_RARE_LEMMA}
    rest = dictionary.frequent(NAME_ZIPF)
    gap = typo_gap(forms, {word: dictionary.zipf(word) for word in chain(forms, rest)})
    names = {word for word in rest if len(word) <= SHORT or dictionary.zipf(word) >= SURE_ZIPF or gap(word) < TYPO_GAP}
    return forms | lemmas | names


def _singulars(word: str, dictionary: Dictionary, alike: dict[str, list[str]]) -> list[str]:
    """The dictionary gives a form just one lemma, often a verb or a rarity, so the rules of plurals have a say too."""
    settings, zipf = dictionary.settings, dictionary.zipf
    if dictionary.is_own_word(word) or word in dictionary.names or not re.search(settings["plural"], word):
        return []
    lemma = dictionary.lemma_of.get(word, word)
    # A word that is a lemma too, or that the dictionary lacks, is no plural of something far rarer.
    least = zipf(word) - (0.7 if word in dictionary.lemmas or lemma == word else 2.5)
    is_listed = lemma != word and lemma in dictionary.nouns and not dictionary.is_verb(lemma) and zipf(lemma) > least
    regular = [
        singular
        for guess in dictionary.rules.singulars(word)
        for singular in _spelt_like(guess, dictionary, alike)
        if len(singular) > 2 and zipf(singular) > max(least, zipf(word) - 1.5)
        if singular in dictionary.nouns or lemma == word or (is_listed and dictionary.lemma_of.get(singular) == lemma)
    ]
    if not is_listed:
        return [max(regular, key=zipf)] if regular else []
    if lemma in regular or not regular or settings.get("trust_dictionary"):
        better = [other for other in regular if other in dictionary.lemmas and zipf(other) > zipf(lemma) + 0.7]
        return [lemma, max(better, key=zipf)] if better and zipf(lemma) < zipf(word) - 0.5 else [lemma]
    return [max(regular, key=zipf)]  # GATAS is of GATA, although its lemma is GATO.


def _spelt_like(guess: str, dictionary: Dictionary, alike: dict[str, list[str]]) -> list[str]:
    """The real words for a guess at a singular, whose accent may move: JOVEN of JÓVENES, CAMIÓN of CAMIONES."""
    words = alike.get(dictionary.rules.key(guess), [])
    if guess in dictionary.inflected or dictionary.settings.get("trust_dictionary"):
        return [word for word in words if word == guess]
    return [word for word in words if word == guess or word in dictionary.lemmas]


def _number_words(language: Language) -> dict[str, list[str]]:
    """Each number's names, written without spaces, and its digits."""
    engine, names = RbnfEngine.for_language(language.code), {}
    for number in NUMBERS:
        for ruleset, text in engine.format_number(number).text_by_ruleset.items():
            words = language.rules.split(text)
            if re.fullmatch("spellout-(numbering|cardinal(-masculine|-feminine|-neuter)?)", ruleset):
                names["".join(words)] = names[words[-1] if number == 10**6 else "".join(words)] = [str(number)]
    return names
