"""The Gymnasium environments."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import slipmaze

NAMES = [f"slipmaze/{kind}-v0" for kind in ("Maze", "Ice", "Curling")]


@pytest.mark.parametrize("name", NAMES)
def test_it_passes_check_env(name):
    check_env(gymnasium.make(name).unwrapped)


@pytest.mark.parametrize("name", NAMES)
def test_a_shortest_route_counts_the_distance_down(name):
    env = gymnasium.make(name)
    for seed in range(10):
        _, info = env.reset(seed=seed)
        route = env.unwrapped.puzzle.solve().directions
        assert info["distance"] == len(route)
        for left, letter in zip(reversed(range(len(route))), route, strict=True):
            assert info["action_mask"]["UDLR".index(letter)]
            _, reward, terminated, _, info = env.step("UDLR".index(letter))
            assert (info["distance"], reward, terminated, info["is_success"]) == (left, *[left == 0] * 3)


@pytest.mark.parametrize("kind", ["maze", "ice"])
def test_the_distance_is_that_of_the_data_set_after_any_moves(kind):
    data = slipmaze.dataset(kind, size=7, count=10, seed=1)
    env = gymnasium.make(f"slipmaze/{kind.title()}-v0", puzzles=data)
    env.action_space.seed(1)
    for number, puzzle in enumerate(data):
        env.reset(options={"puzzle": puzzle})
        for _ in range(30):
            observation, _, terminated, _, info = env.step(env.action_space.sample())
            assert [info["distance"]] == data.distance[number][observation[2] == 1].tolist()
            assert np.array_equal(observation[1], data.walls[number])
            if terminated:
                break


def test_curling_shows_broken_blocks_and_ends_with_a_fall():
    env = gymnasium.make(
        "slipmaze/Curling-v0", puzzles=[slipmaze.read("rules: curling\n\n#S.#G")], render_mode="ansi"
    )
    env.reset()
    assert env.step(2)[4]["moves_left"] == 10
    observation, *_, info = env.step(3)
    assert [slipmaze.TILES[it] for it in observation[0, 0]] == ["block", "ice", "ice", "ice", "ice"]
    assert (env.render().split(), info["distance"], info["moves_left"]) == (list("*~S~G"), 1, 9)
    _, reward, terminated, _, info = env.step(0)
    assert (reward, terminated, info["distance"]) == (0, True, -1)


def test_environments_run_in_other_processes():
    envs = gymnasium.make_vec("slipmaze/Ice-v0", 2, vectorization_mode="async", size=(6, 5), moves=3)
    observations, info = envs.reset(seed=1)
    envs.close()
    assert (observations.shape, info["distance"].tolist()) == ((2, 4, 5, 6), [3, 3])


@pytest.mark.parametrize(
    ("name", "keywords"), [(NAMES[0], {"shape": "hex"}), (NAMES[1], {"with_": "stones"})]
)
def test_what_four_actions_cannot_play_is_refused(name, keywords):
    with pytest.raises(slipmaze.Error, match="four actions"):
        gymnasium.make(name, **keywords)


def test_a_copy_goes_on_from_the_same_position():
    env = gymnasium.make("slipmaze/Curling-v0")
    env.reset(seed=1)
    first, *others = ("UDLR".index(letter) for letter in env.unwrapped.puzzle.solve().directions)
    env.step(first)
    for twin in (copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env):
        assert [twin.step(action)[4]["distance"] for action in others] == list(range(len(others)))[::-1]


def test_every_episode_leaves_out_what_is_excluded():
    seen = slipmaze.dataset("maze", size=3, ends="random", count=300, seed=1)
    env = gymnasium.make("slipmaze/Maze-v0", size=3, exclude=(puzzle for puzzle in seen))
    for seed in range(30):
        env.reset(seed=seed)
        assert env.unwrapped.puzzle.canonical_id not in seen.canonical_id


@pytest.mark.parametrize(
    ("name", "keywords"),
    [
        (NAMES[0], {"algorithm": "scatter"}),
        (NAMES[0], {"start": (0, 0), "goal": (3, 3)}),
        (NAMES[1], {"size": 4}),
        (NAMES[2], {"size": 4}),
    ],
)
def test_a_default_gives_way_to_a_keyword(name, keywords):
    env = gymnasium.make(name, **keywords)
    assert all(env.reset(seed=seed)[1]["distance"] > 0 for seed in range(10))
