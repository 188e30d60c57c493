"""A PettingZoo environment for any game that declares `Learning`."""

import json
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from nightstand.engine.capabilities import Features, Learning
from nightstand.engine.inputs import listed_actions
from nightstand.engine.refusal import RefusedError
from nightstand.engine.schemas import Json
from nightstand.lab.lineup import Lineup


class Environment(AECEnv):  # type: ignore[misc]
    """Each agent observes its own seat's view. The game declares the rewards."""

    def __init__(self, lineup: Lineup, render_mode: str | None = None) -> None:
        super().__init__()
        self.metadata = {
            "name": f"nightstand_{lineup.game_name}_v0",
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(len(lineup.seats))]
        self._lineup = lineup
        features = self._features
        self.action_spaces = {
            agent: spaces.Discrete(features.ACTION_COUNT) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (features.OBSERVATION_SIZE,), np.float32),
                action_mask=spaces.Box(0, 1, (features.ACTION_COUNT,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._deals = np.random.default_rng()

    @property
    def _learning(self) -> Learning:
        learning = self._lineup.game.capabilities.learning
        assert learning is not None
        return learning

    @property
    def _features(self) -> Features:
        """Looked up at each use, since an environment must pickle and a module does not."""
        return self._learning.features.load()

    def action_space(self, agent: str) -> Any:
        """The numbers that stand for actions."""
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        """The shape of what `observe` returns."""
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """Deals a new game. A seed fixes this deal and later ones. `options` is ignored."""
        if seed is not None:
            self._deals = np.random.default_rng(seed)
        self._match = self._lineup.deal(self._deals.bytes(16).hex())
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self._hand_on()

    def observe(self, agent: str) -> Json:
        """The agent's view as a vector, and a mask of its legal actions."""
        seat = self.possible_agents.index(agent)
        mask = np.zeros(self._features.ACTION_COUNT, np.int8)
        if agent == self.agent_selection:
            mask[list(self._open)] = 1
        view = self._view if agent == self.agent_selection else self._view_of(seat)
        vector = np.array(self._features.observe(view, seat), np.float32)
        return {"observation": vector, "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Plays the selected agent's action. Raises `RefusedError` if it is masked."""
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._open:
            raise RefusedError("not-open")
        self._match.play(self.possible_agents.index(agent), self._open[int(action)])
        self._hand_on()
        if (outcome := self._match.outcome) is not None:
            self._reward(outcome["winner"])

    def render(self) -> str | None:
        """The public view as JSON text, in the `ansi` mode."""
        return json.dumps(self._view_of(None)) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _view_of(self, seat: int | None) -> Any:
        return self._match.game.view(self._match.state, seat)

    def _hand_on(self) -> None:
        game, state = self._match.game, self._match.state
        seat = next((s for s in range(len(self.possible_agents)) if game.actions(state, s)), 0)
        self.agent_selection = self.possible_agents[seat]
        self._view = self._view_of(seat)
        index = self._features.action_index
        self._open = {
            index(self._view, seat, move): move for move in listed_actions(game, state, seat)
        }

    def _reward(self, winner: int | None) -> None:
        loss = 0 if winner is None else self._learning.loser_reward
        self.rewards = {
            agent: 1 if seat == winner else loss for seat, agent in enumerate(self.possible_agents)
        }
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()
