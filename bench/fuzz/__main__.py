"""Fuzzes one parser with atheris, starting from the tests' sample files.

    pip install atheris
    python -m bench.fuzz decklist|cardset|saved [SECONDS]

It goes on after a fault, and keeps one input for each place that failed under `build/fuzz/`.
Once mended, an input belongs in `tests/files/fuzzed/`, under its target's name.
"""

import sys
import traceback
from hashlib import sha1
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Final

from bench.fuzz.mutations import mutated_json

_ROOT: Final = Path(__file__).parents[2]
_SAMPLES: Final = {
    "decklist": ["games/duel/decks/samples/*", "files/samples/*"],
    "cardset": ["stored/*/cards.*", "games/duel/cardsets/samples/*"],
    "saved": ["stored/*/story.json", "stored/*/duel.json", "stored/*/bedtime.json"],
}


def main() -> None:
    """Runs until the time is up."""
    target, seconds = [*sys.argv[1:], "60"][:2]
    atheris = import_module("atheris")
    with atheris.instrument_imports(include=["nightstand"]):
        from bench.fuzz.targets import attempt

    folder = _ROOT / "build" / "fuzz"
    corpus = folder / f"{target}-corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    for pattern in (*_SAMPLES[target], f"files/fuzzed/{target}-*"):
        for sample in (_ROOT / "tests").glob(pattern):
            (corpus / sample.name).write_bytes(sample.read_bytes())
    failed: set[str] = set()

    def one(data: bytes) -> None:
        try:
            attempt(target, data)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            last = [frame for frame in frames if "site-packages" not in frame.filename][-1]
            place = f"{type(error).__name__} at {Path(last.filename).name}:{last.lineno}"
            if place not in failed:
                failed.add(place)
                kept = folder / f"{target}-{sha1(data).hexdigest()[:8]}"
                kept.write_bytes(data)
                print(f"FAULT {kept.name}: {place}: {str(error)[:200]!a}", flush=True)

    def mutate(data: bytes, most: int, seed: int) -> bytes:
        chance = Random(seed)
        changed = mutated_json(data, chance) if chance.random() < 0.9 else None
        return (changed or atheris.Mutate(data, most))[:most]

    flags = [f"-max_total_time={seconds}", "-timeout=30", f"-artifact_prefix={folder}/"]
    flags += ["-max_len=200000"] if target == "saved" else []
    atheris.Setup([sys.argv[0], *flags, str(corpus)], one, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
