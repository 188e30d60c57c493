"""Asks whether a small embedding model would beat the judge: `python -m bench.judge.embedding`.

Needs `onnxruntime`, `tokenizers<1` and `huggingface_hub`, and downloads the model. Thresholds are
picked on the development set, and the figures come from the held-out set.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from bench.judge.labelled import Labelled, load
from nightstand.games.story.judge import Told, is_right
from nightstand.locales import say

MODEL = "Xenova/all-MiniLM-L6-v2"


class Scored(NamedTuple):
    """A labelled answer, with its scores."""

    right: bool
    matched: bool
    likeness: float
    lead: float
    """Over the story's next likeliest card."""


Rule = Callable[[Scored, float, float], bool]

RULES: dict[str, Rule] = {
    "matching alone": lambda s, _likeness, _lead: s.matched,
    "model alone": lambda s, likeness, lead: s.likeness > likeness and s.lead > lead,
    "either": lambda s, likeness, lead: s.matched or (s.likeness > likeness and s.lead > lead),
    "both": lambda s, likeness, lead: s.matched and s.likeness > likeness and s.lead > lead,
}


@cache
def _model() -> tuple[Any, Any]:
    fetch = import_module("huggingface_hub").hf_hub_download
    return (
        import_module("tokenizers").Tokenizer.from_file(fetch(MODEL, "tokenizer.json")),
        import_module("onnxruntime").InferenceSession(fetch(MODEL, "onnx/model.onnx")),
    )


@cache
def _embed(text: str) -> Any:
    tokenizer, session = _model()
    encoded = tokenizer.encode(text)
    ids = np.array([encoded.ids[: sum(encoded.attention_mask)]])
    inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
    vector = session.run(None, inputs)[0][0].mean(axis=0)
    return vector / np.linalg.norm(vector)


def _likeness(answer: str, told: Told) -> float:
    texts = [say(f"story-card-{told.card.id}.{form}") for form in ("picture", "scene", "the")]
    return max(float(_embed(answer) @ _embed(text)) for text in [*texts, str(told.line)])


def _score(case: Labelled) -> Scored:
    likeness = _likeness(case.answer, case.told)
    lead = likeness - max(_likeness(case.answer, other) for other in case.others)
    return Scored(
        case.right, is_right(case.answer, case.told, case.others, edition=1), likeness, lead
    )


def _errors(rule: Rule, cases: list[Scored], limits: tuple[float, float]) -> list[Scored]:
    return [case for case in cases if rule(case, *limits) != case.right]


def main() -> None:
    """Tunes thresholds on the development set, and reports on the held-out one."""
    development, held_out = ([*map(_score, load(name))] for name in ("development", "held-out"))
    grid = list(product([n / 50 for n in range(50)], [n / 50 for n in range(-25, 25)]))
    for name, rule in RULES.items():
        _, limits = min((len(_errors(rule, development, limits)), limits) for limits in grid)
        errors = _errors(rule, held_out, limits)
        refused = sum(error.right for error in errors)
        print(
            f"{name}: {1 - len(errors) / len(held_out):.1%}, "
            f"{refused} right refused, {len(errors) - refused} wrong accepted"
        )


if __name__ == "__main__":
    main()
