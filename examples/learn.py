"""Learns the duel against a random player, by REINFORCE on a linear policy.

Run it with the extra `learn` installed: python examples/learn.py
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

import nightstand

Array = NDArray[np.float64]

LEARNER = "player_0"
LEARNING_RATE = 0.1


def play(env: Any, weights: Array, rng: np.random.Generator) -> tuple[float, Array]:
    """One game: the learner's reward, and the direction that makes its moves likelier."""
    env.reset(seed=int(rng.integers(2**32)))
    direction, result = np.zeros_like(weights), 0.0
    for agent in env.agent_iter():
        seen, reward, ended, _, _ = env.last()
        if ended:
            result = reward if agent == LEARNER else result
            env.step(None)
            continue
        legal = np.flatnonzero(seen["action_mask"])
        if agent != LEARNER:
            env.step(rng.choice(legal))
            continue
        features = np.append(seen["observation"] / np.linalg.norm(seen["observation"]), 1)
        scores = weights[legal] @ features
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        action = rng.choice(legal, p=chances)
        direction[legal] += np.outer((legal == action) - chances, features)
        env.step(action)
    return result, direction


def train(env: Any, rng: np.random.Generator, games: int) -> Array:
    inputs = env.observation_space(LEARNER)["observation"].shape[0] + 1
    weights, usual = np.zeros((env.action_space(LEARNER).n, inputs)), 0.0
    for _ in range(games):
        reward, direction = play(env, weights, rng)
        weights += LEARNING_RATE * (reward - usual) * direction
        usual += 0.02 * (reward - usual)
    return weights


def main() -> None:
    env, rng = nightstand.make_env("duel"), np.random.default_rng(0)
    for games in (0, 3000):
        weights = train(env, rng, games)
        wins = sum(play(env, weights, rng)[0] > 0 for _ in range(500))
        print(f"After {games} games of training, it beats random in {wins} of 500.")


if __name__ == "__main__":
    main()
