import re
import runpy
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import parlour
from parlour.games.registry import GAMES
from tests.games.test_random_play import PROBES

EVERY_COUNT = [(name, players) for name, game in GAMES.items() for players in game.players]


# A dictionary with a mask is PettingZoo's own convention, though it warns of it for games that aren't on its list.
@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize(("name", "players"), EVERY_COUNT)
def test_pettingzoo_s_own_checks(name, players):
    make = getattr(parlour.env, name)
    api_test(make(players), num_cycles=60)
    seed_test(lambda: make(players), num_cycles=30)


def choose(env, rng):
    """At random, but a psychic who peeks at the ghost's answers, so that games reach the finale."""
    info, mask = env.infos[env.agent_selection], env.observe(env.agent_selection)["action_mask"]
    if info.get("psychic") is not None:
        answers = env.infos["player_0"]["answers"][info["psychic"]]
        return np.flatnonzero(mask)[[card in answers for card in info["candidates"]].index(True)]
    return rng.choice(np.flatnonzero(mask).tolist())


@pytest.mark.parametrize(("name", "players"), [("medium", 3), ("mysterium", 2), ("mysterium", 3), ("mysterium", 7)])
def test_a_game_ends_with_a_reward_and_observations_hold_no_secret(name, players):
    env, rng, rewards = getattr(parlour.env, name)(players, render_mode="ansi"), Random(0), 0
    env.reset(seed=3)
    while not all(env.terminations.values()):
        seat = rng.randrange(players)
        for world in PROBES[name].other_worlds(env._state, seat, rng):
            seen = [env._spaces.features(GAMES[name].view(state, seat), ()) for state in (env._state, world)]
            assert np.array_equal(*seen)
        env.step(choose(env, rng))
        rewards += sum(env.rewards.values())
    assert rewards >= players * 0.999
    assert re.match("Turn|Hour", env.render())


def test_infos_name_real_pictures_and_a_masked_action_changes_nothing():
    env = parlour.env.mysterium(4)  # It is dealt even before a reset.
    assert [Path(path).is_file() for path in env.infos["player_0"]["hand"]] == [True] * 7
    assert env.infos["player_1"]["hand"] == env.infos["player_1"]["answers"] == []
    before = env.observe("player_0")
    with pytest.raises(parlour.RefusedError, match="mask"):
        env.step(np.flatnonzero(before["action_mask"] == 0)[0])
    assert np.array_equal(env.observe("player_0")["observation"], before["observation"])


def test_the_example_policy_beats_random_play(capsys):
    runpy.run_path(str(Path(__file__).parents[2] / "examples" / "search_policy.py"), run_name="__main__")
    (chance, doubt), (found, more_doubt) = (
        map(float, pair) for pair in re.findall(r"([\d.]+) ± ([\d.]+)", capsys.readouterr().out)
    )
    assert found - more_doubt > chance + doubt
