"""Builds the association data that `parlour.words.tables` loads."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import wordfreq

from parlour.words.folding import tokens
from workshop.words import embeddings, learning, links
from workshop.words.embeddings import Floats
from workshop.words.links import Matrix
from workshop.words.sources import Sources
from workshop.words.vocabulary import Vocabulary, choose, families
from workshop.words.wordnet import WordNet

LINKS_A_WORD = {"lists": 100, "edinburgh": 80, "dictionary": 14}


def build(sources: Sources, wordnet: WordNet, folder: Path) -> None:
    vocabulary = choose(sources, wordnet)
    sayable = vocabulary.sayable
    own, edinburgh = links.own(vocabulary), links.edinburgh(vocabulary, sources)
    steps = links.steps(own, edinburgh, links.dictionary(vocabulary, wordnet))
    kept = {name: links.strongest(Matrix(part[:, :sayable]), LINKS_A_WORD[name]) for name, part in steps.items()}

    meanings = embeddings.meanings(vocabulary.words, sources)
    weights = (2 * own.sum(axis=1) + edinburgh.sum(axis=1)).astype(np.float32)
    to_cue, responses = learning.learn(meanings, learning.neighbourhoods(Matrix(sum(steps.values()))), weights, sayable)

    zipf = np.array([wordfreq.zipf_frequency(word, "en") for word in vocabulary.words[:sayable]])
    times_said = [np.log(0.05 + source.sum(axis=0)[:sayable]) for source in (own, edinburgh)]
    _save(
        folder / "links.npz",
        _rows("lists", kept["lists"])
        | _rows("dictionary", kept["dictionary"])
        | _rows("themes", Matrix(links.themes(vocabulary)[:, :sayable]))
        | _rows("relations", Matrix(links.relations(vocabulary, wordnet)[:, :sayable]))
        | _rows("family", _family(vocabulary, wordnet))
        | {"commonness": np.array([zipf, (zipf - 4.5) ** 2, *times_said], np.float32)},
    )
    _save(folder / "edinburgh.npz", _rows("edinburgh", kept["edinburgh"]))
    _save(folder / "vectors.npz", _bytes("meanings", meanings) | _bytes("responses", responses) | {"to_cue": to_cue})
    aliases = {key: place for key, place in vocabulary.places.items() if key != vocabulary.words[place]}
    listing = {"sayable": sayable, "words": vocabulary.words, "aliases": aliases | _emoji(vocabulary, sources)}
    (folder / "vocabulary.json").write_text(
        json.dumps(listing, ensure_ascii=False, separators=(",", ":")), encoding="utf-8"
    )


def _save(target: Path, arrays: dict[str, Any]) -> None:
    np.savez_compressed(target, **arrays)


def _rows(name: str, matrix: Matrix) -> dict[str, Any]:
    matrix.sort_indices()
    return {
        f"{name}_starts": matrix.indptr.astype(np.int32),
        f"{name}_places": matrix.indices.astype(np.uint16),
        f"{name}_values": matrix.data.astype(np.float16),
    }


def _bytes(name: str, vectors: Floats) -> dict[str, Any]:
    # Six bits are as good as eight here, and compress to less.
    scales = np.abs(vectors).max(axis=1) / 31
    return {name: np.round(vectors / scales[:, None]).astype(np.int8), f"{name}_scales": scales}


def _family(vocabulary: Vocabulary, wordnet: WordNet) -> Matrix:
    rows, columns = zip(
        *((word, form) for word, forms in families(vocabulary, wordnet).items() for form in forms), strict=True
    )
    return Matrix((np.ones(len(rows)), (rows, columns)), shape=(len(vocabulary.words), vocabulary.sayable))


def _emoji(vocabulary: Vocabulary, sources: Sources) -> dict[str, int]:
    """Each emoji as its name, or as the word of its name or keywords that says most."""
    found: dict[str, int] = {}
    for emoji, (name, *keywords) in sources.npm_json("emojilib", "dist/emoji-en-US.json").items():
        if len(tokens(emoji)) != 1 or tokens(emoji)[0].isascii():
            continue
        main = [
            word for word in name.partition("_with_")[0].split("_") if word not in ("face", "button", "sign", "symbol")
        ]
        places = (vocabulary.find(word) for word in (name, *reversed(main), *keywords) if word.isascii())
        if (place := next((place for place in places if place is not None), None)) is not None:
            found.setdefault(tokens(emoji)[0], place)
    return found
