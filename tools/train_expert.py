"""Learns the weights of the duel's `expert` from self-play.

    python -m tools.train_expert play FOLDER --games 30000 --by normal
    python -m tools.train_expert fit FOLDER
    python -m tools.train_expert play FOLDER --games 10000 --by planner
    python -m tools.train_expert fit FOLDER

`play` adds a file of positions to the folder, and `fit` learns from all of them and rewrites
`weights.json`. `planner` is the expert with the weights so far and little effort.
"""

import argparse
import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nightstand.games.duel.bots.expert.network import FORMAT, SCALE
from tools.expert_games import BY, SelfPlay
from tools.native import SOURCE

WEIGHTS = SOURCE / "nightstand/games/duel/bots/expert/weights.json"
HIDDEN = 32
BATCH = 512
TRACE = 0.5
"""The λ of TD(λ), for each turn: how much a target trusts later turns over the next one."""
DECAY = 0.2
POINTS = 200
"""The `Evaluator`'s points are divided by this, which makes them about log-odds."""

Floats = NDArray[np.float32]


class Positions(NamedTuple):
    """Each seat's positions of each game, in the order of play."""

    names: list[str]
    amounts: NDArray[np.uint8]
    points: Floats
    results: Floats
    """How the game went for the seat, from 0 to 1."""
    following: NDArray[np.int64]
    """The row where the next turn starts, or -1 if the game ends first."""
    explored: NDArray[np.bool_]
    """A random move comes before that row, so what follows says little of this position."""


def play(folder: Path, games: int, by: str, seed: str) -> None:
    """Plays games, and saves their positions."""
    self_play = SelfPlay(by, seed)
    rows = [row for number in range(games) for row in self_play.game(number)]
    steps = np.array([row.rows_to_next_turn for row in rows])
    folder.mkdir(parents=True, exist_ok=True)
    np.savez(
        folder / f"{by}-{seed}.npz",
        names=self_play.columns.names,
        amounts=np.frombuffer(b"".join(row.amounts for row in rows), np.uint8),
        points=np.array([row.points for row in rows], np.float32),
        results=np.array([row.result for row in rows], np.float32),
        steps=steps,
        explored=np.array([row.explored for row in rows]),
    )
    print(f"{len(rows):,} positions from {games:,} games")


def load(folder: Path) -> Positions:
    """All of the folder's positions, in one set of columns though the pool may have changed."""
    parts = [dict(np.load(path)) for path in sorted(folder.glob("*.npz"))]
    names = list(dict.fromkeys(str(name) for part in parts for name in part["names"]))
    points, results, steps, explored = (
        np.concatenate([part[key] for part in parts])
        for key in ("points", "results", "steps", "explored")
    )
    amounts, start = np.zeros((len(results), len(names)), np.uint8), 0
    for part in parts:
        rows = part.pop("amounts").reshape(-1, len(part["names"]))
        order = np.full(len(names), -1)
        order[[names.index(name) for name in part["names"]]] = range(rows.shape[1])
        amounts[start : start + len(rows)] = rows.take(order, axis=1) * (order >= 0)
        start += len(rows)
    following = np.where(steps > 0, np.arange(len(steps)) + steps, -1)
    return Positions(names, amounts, points / POINTS, results, following, explored)


class Model:
    """The network in floating point, trained by AdamW."""

    def __init__(self, positions: Positions, rng: np.random.Generator) -> None:
        some = positions.amounts[:: max(1, len(positions.amounts) // 20_000)].astype(np.float32)
        self.mean = some.mean(axis=0)
        self.spread = np.maximum(some.std(axis=0), 0.7)
        """Inputs are divided by this. Its floor keeps a rare feature's weights small."""
        shapes = [(len(self.mean), HIDDEN), (HIDDEN,), (HIDDEN,), (1,), (1,)]
        self.weights = [
            rng.normal(0, size, shape).astype(np.float32)
            for shape, size in zip(shapes, (0.02, 0.1, 0.1, 0, 0), strict=True)
        ]
        self.weights[4] += 0.5
        self._moments = [[np.zeros_like(each), np.zeros_like(each)] for each in self.weights]
        self._steps = 0

    def _first_layer(self) -> tuple[Floats, Floats]:
        inputs = self.weights[0] / self.spread[:, None]
        return inputs, self.weights[1] - self.mean @ inputs

    def _forward(self, amounts: Floats, points: Floats) -> tuple[Floats, Floats]:
        inputs, bias = self._first_layer()
        hidden = np.maximum(amounts @ inputs + bias, 0)
        odds = hidden @ self.weights[2] + self.weights[3] + points * self.weights[4]
        return hidden, 1 / (1 + np.exp(-odds))

    def chances(self, positions: Positions) -> Floats:
        """The chance of winning in each position."""
        parts = [slice(start, start + BATCH) for start in range(0, len(positions.points), BATCH)]
        inputs = ((positions.amounts[n].astype(np.float32), positions.points[n]) for n in parts)
        return np.concatenate([self._forward(*each)[1] for each in inputs])

    def learn(self, amounts: Floats, points: Floats, targets: Floats, rate: float) -> None:
        """Takes one step down the cross-entropy."""
        hidden, chances = self._forward(amounts, points)
        error = (chances - targets) / len(targets)
        back = np.outer(error, self.weights[2]) * (hidden > 0)
        of_bias = back.sum(axis=0)
        of_inputs = (amounts.T @ back - np.outer(self.mean, of_bias)) / self.spread[:, None]
        slopes = [of_inputs, of_bias, error @ hidden, error.sum(), error @ points]
        self._steps += 1
        for weight, slope, (mean, square) in zip(self.weights, slopes, self._moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            size = np.sqrt(square / (1 - 0.999**self._steps)) + 1e-4
            weight -= rate * (mean / size + DECAY * weight)

    def stored(self, names: list[str]) -> str:
        """The text of `weights.json`, with a line for each feature."""

        def whole(numbers: Floats) -> Any:
            return np.rint(numbers * SCALE).astype(int).tolist()

        inputs, bias = self._first_layer()
        head = {
            "format": FORMAT,
            "offset": whole(self.weights[3])[0],
            "per_point": round(float(self.weights[4][0]) / POINTS, 6),
            "output": whole(self.weights[2]),
            "bias": whole(bias),
        }
        rows = {name: whole(inputs[n]) for n, name in enumerate(names) if self.mean[n] > 0}
        text = json.dumps(head | {"inputs": dict(sorted(rows.items()))}, separators=(",", ":"))
        return text.replace('],"', '],\n"') + "\n"


def targets_of(positions: Positions, chances: Floats) -> Floats:
    """TD(λ) returns, which do not look past a random move."""
    following, results = positions.following, positions.results
    trace = np.where(positions.explored[following], 0, TRACE).astype(np.float32)
    ahead = (1 - trace) * chances[following]
    targets = results
    for _ in range(20):
        targets = np.where(following < 0, results, ahead + trace * targets[following])
    return targets


def batches(rows: NDArray[np.int64], rng: np.random.Generator) -> Iterator[NDArray[np.int64]]:
    """The rows in random groups."""
    yield from np.array_split(rng.permutation(rows), len(rows) // BATCH + 1)


def fit(folder: Path, epochs: int, output: Path) -> None:
    """Learns new weights. The last fiftieth of the positions is kept back, and scored."""
    positions, rng = load(folder), np.random.default_rng(0)
    model, targets = Model(positions, rng), positions.results
    split = len(targets) * 49 // 50
    rows = np.flatnonzero(~positions.explored[:split])
    for epoch in range(epochs):
        groups = list(batches(rows, rng))
        for step, batch in enumerate(groups):
            rate = 0.004 * (1 - (epoch + step / len(groups)) / epochs)
            amounts = positions.amounts[batch].astype(np.float32)
            model.learn(amounts, positions.points[batch], targets[batch], rate)
        chances = model.chances(positions)
        targets = targets_of(positions, chances)
        brier = np.mean((chances[split:] - positions.results[split:]) ** 2)
        print(f"Epoch {epoch + 1}: Brier score {brier:.4f}", flush=True)
    output.write_text(model.stored(positions.names), "utf-8")


def main() -> None:
    """Runs `play` or `fit`."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["play", "fit"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--by", choices=BY, default="planner")
    parser.add_argument("--seed", default=f"training-{random.getrandbits(32)}")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    if given.step == "play":
        play(given.folder, given.games, given.by, given.seed)
    else:
        fit(given.folder, given.epochs, given.output)


if __name__ == "__main__":
    main()
