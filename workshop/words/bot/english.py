"""Builds the English bot's data."""

from dataclasses import replace

import numpy as np
import wordfreq

from parlour.words.associations.english import OWN_CUE_STEP
from parlour.words.associations.tables import Tables
from parlour.words.associations.vocabulary import Vocabulary
from workshop.words.bot import embeddings, learning, links, ranker, storing
from workshop.words.bot.storing import Arrays, Floats, Matrix, find
from workshop.words.bot.texts import Pair
from workshop.words.bot.vocabulary import TEXTS, choose, families
from workshop.words.sources import Sources
from workshop.words.wordnet import WordNet

LINKS_A_WORD = {"leads": 160, "bridges": 160, "recalls": 120, "clues": 160, "answers": 250, "dictionary": 14}
RECALLS, DICTIONARY = 0.3, 0.25
"""Weights beside that of a cue's own list."""
BRIDGE_EASE = 8
"""A list of bridges is wide, so its first words stand out less."""
KEPT_BACK = 10
"""The ranker must learn how far to trust the evidence on pairs that are new to it. So it is trained on the drawn pairs
and one in so many of the others, against evidence that lacks them."""


def build(sources: Sources) -> Tables:
    wordnet = WordNet(sources.wordnet)
    vocabulary = choose(sources, wordnet)
    sayable, clues = vocabulary.sayable, TEXTS.clues()
    leads, clued = links.leads(vocabulary, TEXTS.entries("leads")), links.clues(vocabulary, clues)
    bridges = links.leads(vocabulary, TEXTS.entries("bridges"), ease=BRIDGE_EASE)
    listed = {
        "leads": leads,
        "bridges": bridges,
        "recalls": RECALLS * links.shares(Matrix(leads.T + bridges.T + clued), padding=0.5),
        "clues": clued,
        "dictionary": DICTIONARY * links.dictionary(vocabulary, wordnet),
    }
    # An answer is a cue in the next attempt, and then its clues are what it leads to.
    listed["leads"] = Matrix(leads + 0.4 * links.shares(Matrix(clued.T), padding=0.3))
    meanings = embeddings.meanings([word.lower() for word in vocabulary.words], sources)
    facts, naming = storing.facts(vocabulary, clues)
    forms = ((word, form, 1) for word, family in families(vocabulary, wordnet).items() for form in family)
    fixed = (
        naming
        | storing.rows("relations", Matrix(links.relations(vocabulary, wordnet)[:, :sayable]))
        | storing.rows("family", storing.matrix(forms, (len(vocabulary.words), sayable)))
        | {"meanings": storing.as_bytes(meanings)}
    )

    drawn = _placed(vocabulary, TEXTS.pairs("drawn"))
    pairs = _placed(vocabulary, TEXTS.pairs()) | drawn
    back = {example[:2] for example in (*drawn, *list(pairs)[::KEPT_BACK])}
    early = _evidence(
        vocabulary, meanings, listed, {each: pair for each, pair in pairs.items() if each[:2] not in back}
    )
    tables = Tables(vocabulary, facts, fixed | early)
    weights = ranker.train(tables, [example for example in pairs if example[:2] in back])
    return replace(tables, arrays=fixed | weights | _evidence(vocabulary, meanings, listed, pairs))


def _placed(vocabulary: Vocabulary, pairs: list[Pair]) -> dict[tuple[int, int, int], Pair]:
    """The labelled pairs by their words' places, without any whose cues are among those held out."""

    def cues(pair: Pair) -> list[int]:
        return sorted(find(vocabulary, cue) or 0 for cue in pair[:2])

    held_out = {tuple(cues(pair)) for pair in TEXTS.pairs("held-out")}
    found = {}
    for pair in pairs:
        places = [find(vocabulary, word) for word in pair]
        if None not in places and max(places) < vocabulary.sayable and len(set(places)) == 3:
            found[*cues(pair), places[2]] = pair
    return {example: pair for example, pair in found.items() if example[:2] not in held_out}


def _evidence(
    vocabulary: Vocabulary, meanings: Floats, listed: dict[str, Matrix], pairs: dict[tuple[int, int, int], Pair]
) -> Arrays:
    """All that depends on the labelled pairs."""
    sayable = vocabulary.sayable
    sources = listed | {"answers": links.answers(vocabulary, list(pairs.values()))}
    arrays: Arrays = {"examples": np.array(sorted(pairs), np.uint16).T.copy()}
    for name, chances in sources.items():
        kept = links.strongest(Matrix(chances[:, :sayable]), LINKS_A_WORD[name])
        arrays |= storing.rows(name, storing.as_levels(kept))

    step = links.shares(Matrix(sum(sources.values())), padding=0.1)
    weights = np.minimum(
        (sources["leads"] + sources["bridges"] + sources["clues"] + 3 * sources["answers"]).sum(axis=1), 4
    )
    paired = np.bincount(arrays["examples"][:2].ravel(), minlength=len(weights))
    weights = (weights * (weights > 0.1) * (1 + paired / 50)).astype(np.float32)
    to_cue, own_cues, responses = learning.learn(meanings, learning.neighbourhoods(step), weights, sayable)
    # Scaled so that `learned` is in levels, after the bot's two shifts by eight bits.
    scale = 8 / responses.std()
    arrays["responses"] = np.round(np.clip(scale * responses, -127, 127)).astype(np.int8)
    cue_scale = 2**8 * 8 / np.log(2) / scale
    arrays["to_cue"] = np.round(to_cue * cue_scale * 2**8 / 100).astype(np.int32)
    arrays["own_cues"] = np.round(np.clip(own_cues * cue_scale / OWN_CUE_STEP, -127, 127)).astype(np.int8)

    words = vocabulary.words[:sayable]
    said = np.bincount(arrays["examples"][2], minlength=sayable) * 30_000 / len(pairs)
    listings = sources["leads"].sum(axis=0)[:sayable]
    priors = [
        8 * np.log2(1 + said + 10 * listings),
        8 * np.log2(1 + said),
        8 * np.log2(1 + 50 * listings),
        8 * np.log2(1 + 50 * sources["clues"].sum(axis=0)[:sayable]),
        [15 * wordfreq.zipf_frequency(word, "en") for word in words],
        [50 * (not word.islower()) for word in words],
        [50 * (" " in word) for word in words],
    ]
    return arrays | {"priors": np.round(priors).astype(np.int16)}
