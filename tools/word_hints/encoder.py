"""Sentence-transformers' MiniLM models on numpy alone, which spares installing PyTorch."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

Matrix: TypeAlias = NDArray[np.float32]

ENGLISH: Final = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL: Final = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_CACHE: Final = Path(__file__).parents[2] / "build" / "word-hints"
_HEADS: Final = 12
_WIDTH: Final = 384
_BATCH: Final = 64


def embed(model: str, texts: Sequence[str]) -> Matrix:
    """A unit vector for each text. They are slow to make, and so are kept under `build/`."""
    digest = hashlib.sha256("\n".join([model, *texts]).encode()).hexdigest()
    kept = _CACHE / f"{digest[:16]}.npy"
    if not kept.exists():
        _CACHE.mkdir(parents=True, exist_ok=True)
        np.save(kept, _Encoder(model).embed(texts))
    vectors: Matrix = np.load(kept)
    return vectors


class _Encoder:
    """A BERT encoder with mean pooling."""

    def __init__(self, model: str) -> None:
        fetch = import_module("huggingface_hub").hf_hub_download
        load_weights = import_module("safetensors.numpy").load_file
        self._weights: dict[str, Matrix] = load_weights(fetch(model, "model.safetensors"))
        tokenizer_file = fetch(model, "tokenizer.json")
        self._tokenizer = import_module("tokenizers").Tokenizer.from_file(tokenizer_file)
        self._tokenizer.no_padding()
        self._layers = sum(name.endswith("query.bias") for name in self._weights)

    def embed(self, texts: Sequence[str]) -> Matrix:
        """Texts of one length go together, so that none needs padding."""
        tokens = [self._tokenizer.encode(text).ids for text in texts]
        by_length = defaultdict(list)
        for row, ids in enumerate(tokens):
            by_length[len(ids)].append(row)
        vectors = np.zeros((len(texts), _WIDTH), np.float32)
        for rows in by_length.values():
            for start in range(0, len(rows), _BATCH):
                batch = rows[start : start + _BATCH]
                vectors[batch] = self._pooled(np.array([tokens[row] for row in batch]))
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def _pooled(self, ids: NDArray[np.int64]) -> Matrix:
        state = self._weights["embeddings.word_embeddings.weight"][ids]
        state += self._weights["embeddings.position_embeddings.weight"][: ids.shape[1]]
        state += self._weights["embeddings.token_type_embeddings.weight"][0]
        state = self._normed("embeddings", state)
        for number in range(self._layers):
            layer = f"encoder.layer.{number}"
            attended = self._attended(f"{layer}.attention.self", state)
            state += self._dense(f"{layer}.attention.output.dense", attended)
            state = self._normed(f"{layer}.attention.output", state)
            wide = self._dense(f"{layer}.intermediate.dense", state)
            wide *= 0.5 + 0.5 * np.tanh(wide * (0.7978846 + 0.0356774 * wide * wide))  # GELU
            state += self._dense(f"{layer}.output.dense", wide)
            state = self._normed(f"{layer}.output", state)
        pooled: Matrix = state.mean(axis=1)
        return pooled

    def _attended(self, name: str, state: Matrix) -> Matrix:
        query, key, value = (
            self._dense(f"{name}.{part}", state)
            .reshape(*state.shape[:2], _HEADS, -1)
            .swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(2, 3) / (_WIDTH / _HEADS) ** 0.5
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        shares /= shares.sum(axis=-1, keepdims=True)
        attended: Matrix = (shares @ value).swapaxes(1, 2).reshape(state.shape)
        return attended

    def _dense(self, name: str, state: Matrix) -> Matrix:
        flat = state.reshape(-1, state.shape[-1]) @ self._weights[f"{name}.weight"].T
        flat += self._weights[f"{name}.bias"]
        return flat.reshape(*state.shape[:2], -1)

    def _normed(self, name: str, state: Matrix) -> Matrix:
        centred = state - state.mean(axis=-1, keepdims=True)
        centred /= np.sqrt((centred * centred).mean(axis=-1, keepdims=True) + 1e-12)
        centred *= self._weights[f"{name}.LayerNorm.weight"]
        centred += self._weights[f"{name}.LayerNorm.bias"]
        normed: Matrix = centred
        return normed
