"""Scores every sayable word against two cues: a log-linear blend of the evidence for each cue, and for both at once."""

import json
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.resources import files

import numpy as np

from parlour.words.tables import Floats, Relation, tables

EVIDENCE = ("step", "lists", "edinburgh", "walk", "learned", "meaning", "theme", "phrase")
COMMONNESS = ("frequency", "frequency_squared", "in_lists", "in_edinburgh")
FIT_BOTH = 1.2
"""People in a study often answer just one cue, and the fitted weights follow them. Partners try harder to fit both."""
_FAIR_FIT = 2.5
_OVERCONFIDENCE = 1.2
"""That bonus makes the best word seem surer than it is. This brings its chance back to what people bear out."""
_WALK_BREADTH = 40


@dataclass(frozen=True)
class Profile:
    """What one cue says about each sayable word."""

    evidence: Floats
    """A row for each of `EVIDENCE`."""

    def __getitem__(self, name: str) -> Floats:
        row: Floats = self.evidence[EVIDENCE.index(name)]
        return row

    @cached_property
    def pull(self) -> Floats:
        """The part of each word's score that this cue gives it, with half of the weight for fitting both."""
        shares = np.array([weights()[name] + weights()[f"{name}_both"] / 2 for name in EVIDENCE], np.float32)
        total: Floats = shares @ self.evidence
        return total


@lru_cache(maxsize=24)
def profile(parts: tuple[int, ...]) -> Profile:
    """The evidence from a cue that is made of these known words."""
    data = tables()
    words = np.array(parts, np.intp)
    equally = np.full(len(parts), 1 / len(parts), np.float32)
    lists, edinburgh = data.lists.mixed(words, equally), data.edinburgh.mixed(words, equally)
    step = lists + edinburgh + data.dictionary.mixed(words, equally)
    nearest = np.argpartition(-step, _WALK_BREADTH)[:_WALK_BREADTH]
    walk = sum(links.mixed(nearest, step[nearest]) for links in (data.lists, data.edinburgh, data.dictionary))
    meaning = np.sum([data.meanings[word] for word in parts], axis=0)
    meaning /= np.linalg.norm(meaning)
    learned = data.responses.times(np.einsum("i,ij->j", meaning, data.to_cue), data.sayable)
    rows = (
        np.log1p(step / 0.003),
        np.log1p(lists / 0.01),
        np.log1p(edinburgh / 0.01),
        np.log1p(walk / 0.0005),
        (learned - learned.mean()) / 2,
        5 * data.meanings.times(meaning, data.sayable),
        data.themes.mixed(words, equally),
        data.relations.row(parts[-1]) == Relation.PHRASE,
    )
    return Profile(np.array(rows, np.float32))


def features(a: Profile, b: Profile) -> dict[str, Floats]:
    """What the blend weighs. The lesser of the two cues' evidence is what favours a word that fits both."""
    found = dict(zip(COMMONNESS, tables().commonness, strict=True))
    for name in EVIDENCE:
        found[name] = a[name] + b[name]
        found[f"{name}_both"] = np.minimum(a[name], b[name])
    return found


@cache
def weights() -> dict[str, float]:
    fitted: dict[str, float] = json.loads((files("parlour.words") / "data" / "weights.json").read_bytes())
    return fitted


def scores(a: Profile, b: Profile) -> Floats:
    """For each sayable word, the logarithm of the chance that a person says it, less a constant."""
    total = FIT_BOTH * np.minimum(np.minimum(a.pull, b.pull), _FAIR_FIT)
    for name, values in features(a, b).items():
        total += weights()[name] * values
    return np.asarray(total / _OVERCONFIDENCE, np.float32)
