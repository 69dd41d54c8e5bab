"""General-purpose vectors for words, from pretrained models."""

import subprocess

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from spacy.vocab import Vocab
from tokenizers import Tokenizer

from workshop.words.bot.storing import Floats
from workshop.words.sources import Sources

MINILM = "Xenova/all-MiniLM-L6-v2"
BATCH = 256
DIMENSIONS = 192


def unit(vectors: Floats) -> Floats:
    return (vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9)).astype(np.float32)


def principal(vectors: Floats, count: int) -> Floats:
    """The vectors cut to their principal components, and of length one."""
    return unit(vectors @ np.linalg.eigh(vectors.T @ vectors)[1][:, -count:])


def spacy_vectors(words: list[str], model: str, sources: Sources) -> Floats:
    """Vectors from a spaCy model, which is fetched if need be. A word that it lacks has zeros."""
    folder = sources.folder / model
    if not folder.exists():
        package = f"spacy-model-{model}=3.8"
        subprocess.run(
            ["micromamba", "create", "-qy", "-p", folder, "--no-deps", "-c", "conda-forge", package], check=True
        )
    vocabulary = Vocab().from_disk(next(folder.rglob("key2row")).parent)

    def vector(word: str) -> Floats:
        return np.asarray(vocabulary.get_vector(word if vocabulary.has_vector(word) else word.title()))

    return unit(np.array([np.mean([vector(part) for part in word.split()], axis=0) for word in words]))


def minilm_vectors(words: list[str]) -> Floats:
    tokenizer = Tokenizer.from_file(hf_hub_download(MINILM, "tokenizer.json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(MINILM, "onnx/model.onnx"), options)
    encoded = [[token for token in tokenizer.encode(word).ids if token] for word in words]
    vectors = np.zeros((len(words), 384), np.float32)
    for length in set(map(len, encoded)):  # Words of one length need no padding.
        places = [place for place, ids in enumerate(encoded) if len(ids) == length]
        for start in range(0, len(places), BATCH):
            batch = places[start : start + BATCH]
            ids = np.array([encoded[place] for place in batch], np.int64)
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            vectors[batch] = session.run(None, inputs)[0].mean(axis=1)
    return unit(vectors)


def meanings(words: list[str], sources: Sources) -> Floats:
    """Both models' vectors as one, cut to its principal components. Each word's are computed once, and kept."""
    saved = sources.folder / "pretrained.npz"
    known = dict(zip(*np.load(saved).values(), strict=True)) if saved.exists() else {}
    if new := [word for word in words if word not in known]:
        known.update(
            zip(new, np.hstack([spacy_vectors(new, "en_core_web_lg", sources), minilm_vectors(new)]), strict=True)
        )
        np.savez(saved, words=list(known), vectors=list(known.values()))
    vectors = np.array([known[word] for word in words])
    spacy, minilm = np.hsplit(vectors - vectors.mean(axis=0), [300])
    return principal(np.hstack([0.8 * unit(spacy), unit(minilm)]), DIMENSIONS)
