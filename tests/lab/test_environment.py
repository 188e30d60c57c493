import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from examples.learn import play, train
from nightstand import RefusedError, make_env

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


def episode(env, seed):
    env.reset(seed=seed)
    seen, rewards = [], {}
    for agent in env.agent_iter():
        observation, rewards[agent], ended, _, _ = env.last()
        seen.append(observation["observation"].tobytes())
        env.step(None if ended else np.flatnonzero(observation["action_mask"])[-1])
    return seen, rewards


@pytest.mark.parametrize("game", ["duel", "bedtime"])
def test_pettingzoo_accepts_the_environment(game):
    api_test(make_env(game), num_cycles=300)
    seed_test(lambda: make_env(game), num_cycles=100)


def test_a_seed_changes_only_the_deal():
    env = make_env("bedtime", seats=3, options={"draw": "lucky_dip"}, render_mode="ansi")
    first, other, again = (episode(env, seed) for seed in (1, 2, 1))
    assert first == again != other
    assert sorted(other[1].values()) == [0, 0, 1]
    assert '"draw": "lucky_dip"' in env.render()


def test_a_duel_has_a_winner_and_a_loser():
    _, rewards = episode(make_env("duel", decks=["tides", "toybox"]), 0)
    assert sorted(rewards.values()) == [-1, 1]


def test_a_masked_action_is_refused():
    env = make_env("duel")
    env.reset(seed=0)
    with pytest.raises(RefusedError):
        env.step(np.flatnonzero(env.last()[0]["action_mask"] == 0)[0])


def test_there_is_no_story_environment():
    with pytest.raises(RefusedError, match="duel and bedtime"):
        make_env("story")


def test_the_example_learns_to_beat_random():
    env, rng = make_env("duel"), np.random.default_rng(0)
    weights = train(env, rng, games=200)
    assert sum(play(env, weights, rng)[0] > 0 for _ in range(100)) > 65
