"""Ranks the English words between two cues: evidence from each cue picks a shortlist, and a small network orders it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from parlour.words.associations.arithmetic import AMOUNTS, DOUBLING, UNIT, Ints, greatest, levels, products
from parlour.words.associations.tables import Relation, Tables
from parlour.words.associations.vocabulary import Cue

SOURCES = ("leads", "bridges", "recalls", "clues", "answers", "dictionary")
"""The links from a cue to a word: the cue's list has the word; so has its wider list of ways to another cue; the word's
list has the cue; the cue is among the word's clues; the word was said for the cue and another; WordNet joins them."""
STEP, WALK, LEARNED, MEANING, PHRASE, PULL = range(len(SOURCES), len(SOURCES) + 6)
"""The other rows of a cue's evidence."""
SHORTLIST = 80
POINT = 64
"""A word that scores this much more is twice as likely."""
WEIGHT_BITS = 12
OWN_CUE_STEP = 8
"""A cue's own vector is stored in steps of this size, to fit a byte."""
OUT = -(2**24)
_WALK_BREADTH = 30
_REMEMBERED = 3 * POINT


class Ranking(NamedTuple):
    places: Ints
    scores: Ints


@dataclass(frozen=True, eq=False)
class English:
    tables: Tables

    def rank(self, a: Cue, b: Cue, barred: Cue = (), lean: int = 0) -> Ranking:
        """The likeliest words, in no order, without any form of the cues or of `barred`."""
        places = self.shortlist(a or b, b or a, barred)
        if not (a and b):
            return Ranking(places, self._rough(a or b, a or b)[places])
        arrays = self.tables.arrays
        # Floats multiply much faster, and these sums are far too small to be rounded.
        sums = (self.features(a, b, places).astype(np.float64) @ arrays["hidden"]).astype(np.int64)
        sums += arrays["hidden_bias"]
        scores = (np.maximum(sums, 0).sum(axis=0) @ arrays["output"]) >> 2 * WEIGHT_BITS
        scores += _REMEMBERED * np.isin(places, self._said_before(a, b))
        scores += lean * (self.pull(b) - self.pull(a))[places] // POINT
        return Ranking(places, scores.astype(np.int32))

    def pull(self, cue: Cue) -> Ints:
        """How strongly a cue calls up each sayable word: about 0 if unrelated, and 200 for the first to mind."""
        return self.evidence(cue)[PULL].astype(np.int32) if cue else np.zeros(self.tables.vocabulary.sayable, np.int32)

    def familiarity(self, cue: Cue) -> int:
        """How many words were said for a cue in the labelled pairs: if few, then a missing one means little."""
        starts = self.tables.links("answers").starts
        return max((int(starts[word + 1] - starts[word]) for word in cue), default=0)

    def shortlist(self, a: Cue, b: Cue, barred: Cue = ()) -> Ints:
        rough = self._rough(a, b)
        for word in (*a, *b, *barred):
            rough[list(self.tables.links("family").of(word))] = OUT
        return greatest(rough, SHORTLIST)

    def _rough(self, a: Cue, b: Cue) -> Ints:
        first, second = self.pull(a), self.pull(b)
        rough: Ints = first + second + np.minimum(first, second) + self.tables.arrays["priors"][0] // 2
        return rough

    def evidence(self, cue: Cue) -> Ints:
        """A row for each kind of evidence, and a column for each sayable word. A phrase has the best of its words'."""
        rows: Ints = _evidence(self, cue[0]) if len(cue) == 1 else np.max([_evidence(self, word) for word in cue], 0)
        return rows

    def features(self, a: Cue, b: Cue, places: Ints) -> Ints:
        """What the network reads of each word: once with each cue first, so that their order doesn't matter."""
        first, second = (self._with_familiarity(cue, places) for cue in (a, b))
        both = np.minimum(first, second)
        words, arrays = self.tables.vocabulary.words, self.tables.arrays
        rough = self._rough(a, b)[places]
        shared_facts = self.tables.facts_naming(a) & self.tables.facts_naming(b)
        spellings = [words[place].lower() for place in places]
        holds = sum(np.array([words[cue[-1]].lower() in word for word in spellings], np.int32) for cue in (a, b))
        likeness = int(arrays["meanings"][a[-1]].astype(np.int32) @ arrays["meanings"][b[-1]]) // UNIT
        common = np.vstack(
            [
                both,
                arrays["priors"][:, places],
                (rough - rough.max()) // 4,
                self._analogy(a, b, places),
                50 * np.isin(places, [self.tables.facts[number].place for number in shared_facts]),
                50 * (holds == 1),
                50 * (holds == 2),
                np.full(len(places), likeness),
                np.full(len(places), both[PULL].max()),
            ]
        )
        return np.array([np.vstack([first, second, common]).T, np.vstack([second, first, common]).T], np.int32)

    def _with_familiarity(self, cue: Cue, places: Ints) -> Ints:
        return np.vstack([self.evidence(cue)[:, places], levels(np.full(len(places), self.familiarity(cue)))])

    def _analogy(self, a: Cue, b: Cue, places: Ints) -> Ints:
        """How often each of some words was said between cues that are like these two."""
        examples = self.tables.arrays["examples"]
        is_wanted = np.zeros(self.tables.vocabulary.sayable, np.bool_)
        is_wanted[places] = True
        left, right, said = examples.take(np.flatnonzero(is_wanted.take(examples[2])), axis=1).astype(np.intp)
        like_a, like_b = (np.clip(self.evidence(cue)[MEANING] - 10, 0, 60).astype(np.int32) ** 2 for cue in (a, b))
        votes = like_a[left] * like_b[right] + like_a[right] * like_b[left]
        return levels(np.bincount(said, votes, len(is_wanted))[places].astype(np.int64) >> 14)

    def _said_before(self, a: Cue, b: Cue) -> Ints:
        left, right, said = self.tables.arrays["examples"]
        words: Ints = said[(left == min(*a, *b)) & (right == max(*a, *b))]
        return words


@lru_cache(maxsize=32)
def _evidence(english: English, word: int) -> Ints:
    tables, sayable = english.tables, english.tables.vocabulary.sayable
    arrays = tables.arrays
    direct = np.array([tables.links(name).row(word, sayable) for name in SOURCES])
    step = AMOUNTS[direct].sum(axis=0, dtype=np.int32)
    nearest = greatest(step, _WALK_BREADTH)
    reached = sum(tables.links(name).mixed(nearest, step[nearest], sayable) for name in SOURCES[:-1])
    as_cue = (arrays["meanings"][word].astype(np.int32) @ arrays["to_cue"]) >> 8
    if word < sayable:
        as_cue += OWN_CUE_STEP * arrays["own_cues"][word].astype(np.int32)
    learned = products(arrays["responses"], np.clip(as_cue, -1000, 1000)) >> 8
    learned -= int(learned.sum(dtype=np.int64)) // sayable
    meaning = products(arrays["meanings"][:sayable], arrays["meanings"][word]) // UNIT
    relation = tables.links("relations").row(word, sayable)
    phrase = 5 * DOUBLING * ((relation > 0) & (relation <= Relation.WORD_STARTS_PHRASE))
    step, walk = levels(step), levels(np.asarray(reached) >> 12)
    pull = (4 * step + 2 * walk + 3 * learned + meaning + phrase) // 4
    return np.array([*direct, step, walk, learned, meaning, phrase, pull], np.int16)
