"""Ranks the words of another language: the English ones, translated, with what English can't know added."""

from dataclasses import dataclass

import numpy as np

from parlour.words.associations.arithmetic import AMOUNTS, DOUBLING, UNIT, Ints, greatest, levels, products
from parlour.words.associations.english import OUT, POINT, SHORTLIST, English, Ranking
from parlour.words.associations.tables import Tables
from parlour.words.associations.vocabulary import Cue

WEIGHTS = {
    "english": (9, 16),
    "pull": (28, 14),
    "pull_both": (10, 6),
    "link": (17, 20),
    "link_both": (9, 40),
    "meaning": (21, 2),
    "meaning_both": (8, 16),
    "frequency": (125, 0),
    "fact": (112, 128),
}
"""In sixteenths: for most pairs, and for an odd pair, where a common word near both cues would be a bland one."""
_FAMILIAR, _RELATED = 18, 25
MAIN, MINOR, GUESSED = 200, 100, 50
"""How sure it is that a word means an English one."""
_MOST_SENSES = 3
_STRONG_PULL = 150
_RANGE = 12 * DOUBLING
"""How far below the best English word the others count, in levels."""
_FLOOR = 6 * POINT
"""How far below it any word starts, so that one that English lacks can win by its own clues."""


@dataclass(frozen=True, eq=False)
class Translated:
    tables: Tables
    english: English

    def senses(self, cue: Cue) -> Cue:
        """The English words for a cue. Its main sense comes last, as in an English phrase."""
        meant: list[int] = []
        for part in cue:
            senses = self.tables.links("senses").of(part)
            surest = max(senses.values(), default=0)
            meant += sorted(word for word in senses if senses[word] == surest)[: _MOST_SENSES // len(cue)][::-1]
        return tuple(dict.fromkeys(meant))

    def rank(self, a: Cue, b: Cue, barred: Cue = (), lean: int = 0) -> Ranking:
        """The likeliest words, in no order, without the cues or `barred`."""
        is_odd = self._is_odd_pair(a, b)
        weights = {name: both[is_odd] for name, both in WEIGHTS.items()}
        english = self._from_english(a, b, barred, lean * 16 // weights["english"])
        features = self.features(a or b, b or a) | {"english": english}
        scores: Ints = np.array(sum(weights[name] * values for name, values in features.items()) // 16, np.int32)
        scores[[word for word in (*a, *b, *barred) if word < len(scores)]] = OUT
        places = greatest(scores, SHORTLIST)
        return Ranking(places, scores[places])

    def _is_odd_pair(self, a: Cue, b: Cue) -> bool:
        """Whether English knows both cues well, and neither calls up the other. Its ranker is trained on such pairs."""
        return bool(a and b) and all(
            self.english.familiarity(self.senses(cue)) >= _FAMILIAR
            and not self._guesses(cue)
            and all(self.pull(other)[word] < _RELATED for word in cue if word < self.tables.vocabulary.sayable)
            for cue, other in ((a, b), (b, a))
        )

    def _from_english(self, a: Cue, b: Cue, barred: Cue, lean: int) -> Ints:
        """Each word's score from the English words that it translates."""
        barred = tuple(sense for word in barred if word not in (*a, *b) for sense in self.senses((word,)))
        places, scores = self.english.rank(self.senses(a), self.senses(b), barred, lean)
        # English bars what stands in for a cue, but DOG is a good word between DACKEL and KATZE.
        for cue, other in ((a, b), (b, a)):
            stand_ins = np.array([word for word in self._guesses(cue) if word not in barred], np.int32)
            shortfall = np.maximum(_STRONG_PULL - self.english.pull(self.senses(other))[stand_ins], 0)
            places, scores = np.append(places, stand_ins), np.append(scores, scores.max() - 3 * shortfall)
        chances = AMOUNTS[np.maximum(_RANGE + (scores - scores.max()) * DOUBLING // POINT, 0)]
        amounts = self.tables.links("translations").mixed(places, chances, self.tables.vocabulary.sayable)
        found = levels(amounts) * (POINT // DOUBLING)
        return _greatest_of([found, np.full_like(found, found.max() - _FLOOR)])

    def _guesses(self, cue: Cue) -> list[int]:
        """The sayable English words that stand in for a cue which the table lacks."""
        senses = (sense for part in cue for sense in self.tables.links("senses").of(part).items())
        return [word for word, sure in senses if sure == GUESSED and word < self.english.tables.vocabulary.sayable]

    def features(self, a: Cue, b: Cue) -> dict[str, Ints]:
        found = {"frequency": self.tables.arrays["frequencies"].astype(np.int32)}
        if a:
            links, meanings = [self._links(cue) for cue in (a, b)], [self._meanings(cue) for cue in (a, b)]
            pulls, facts = [self.pull(cue) for cue in (a, b)], np.zeros_like(links[0])
            for number in self.tables.facts_naming(a) & self.tables.facts_naming(b):
                facts[self.tables.facts[number].place] = POINT
            found |= {
                "pull": pulls[0] + pulls[1],
                "pull_both": np.minimum(*pulls),
                "link": links[0] + links[1],
                "link_both": np.minimum(*links),
                "meaning": meanings[0] + meanings[1],
                "meaning_both": np.minimum(*meanings),
                "fact": facts,
            }
        return found

    def pull(self, cue: Cue) -> Ints:
        """How strongly a cue calls up each sayable word, on the English scale."""
        main = self.tables.arrays["main_senses"]
        through_english = self.english.pull(self.senses(cue))[main] * (main >= 0)
        return _greatest_of([through_english, 2 * self._links(cue)])

    def _links(self, cue: Cue) -> Ints:
        rows = [self.tables.links("native").row(word, self.tables.vocabulary.sayable) for word in cue]
        return _greatest_of(rows)

    def _meanings(self, cue: Cue) -> Ints:
        vectors = self.tables.arrays["meanings"]
        rows = [products(vectors[: self.tables.vocabulary.sayable], vectors[word]) // UNIT for word in cue]
        return _greatest_of(rows)


def _greatest_of(rows: list[Ints]) -> Ints:
    best: Ints = np.max(rows, axis=0)
    return best
