"""Which puzzles a data set has, and keeping it."""

import multiprocessing
import pickle
from pathlib import Path

import numpy as np
import pytest

import slipmaze
from slipmaze import Dataset, dataset

SMALL = {"size": 4, "moves": (2, 3)}


def copies(data):
    """For each board, all that it looks like when it is turned or mirrored."""
    for tiles, start, goal in zip(data.tiles, data.start, data.goal, strict=True):
        picture = tiles.copy()
        picture[tuple(start)], picture[tuple(goal)] = 100, 101
        yield frozenset(
            np.rot90(side, turns).tobytes() for side in (picture, picture.T) for turns in range(4)
        )


def test_no_puzzle_repeats_or_is_excluded():
    assert len(set(copies(dataset("ice", **SMALL, count=300, seed=1, distinct=False)))) < 300
    test = dataset("ice", **SMALL, count=300, seed=1)
    test.save("test.npz")
    test.save("test.maze")
    assert set(copies(dataset("ice", **SMALL, count=300, seed=2))) & set(copies(test))
    for exclude in (test, list(test), [test[:100], test[100:]], Path("test.npz"), "test.maze"):
        train = dataset("ice", **SMALL, count=300, seed=2, exclude=exclude)
        assert len(set(copies(train)) | set(copies(test))) == 600


def test_mazes_that_differ_only_in_their_doors_are_repeats():
    def pictures(data):
        return {
            min(np.rot90(side, turns).tobytes() for side in (picture, picture[::-1]) for turns in range(4))
            for picture in data.pixels(solve=False)
        }

    test = dataset("maze", size=3, ends="random", count=300, seed=1)
    ends = zip(test.connection_list, test.start, test.goal, strict=True)
    doorless = [slipmaze.read(connections, start=start, goal=goal) for connections, start, goal in ends]
    train = dataset("maze", size=3, ends="random", count=300, seed=1, exclude=doorless)
    assert len(pictures(test) | pictures(train)) == 600


def test_threads_change_nothing():
    one, many = (dataset("ice", **SMALL, count=300, seed=1, threads=threads) for threads in (1, 5))
    assert (list(one), one.next_index) == (list(many), many.next_index)
    for name in ("tiles", "moves", "distance", "optimal_actions", "canonical_id"):
        assert np.array_equal(getattr(one, name), getattr(many, name))


def test_shards_make_up_the_whole():
    whole = dataset("ice", **SMALL, count=300, seed=1)
    head = dataset("ice", **SMALL, count=100, seed=1)
    tail = dataset("ice", **SMALL, count=200, seed=1, first=head.next_index, exclude=head)
    assert [*head, *tail] == list(whole)
    last = whole[-1]
    assert slipmaze.generate("ice", **SMALL, plain=True, seed=last.seed, first=last.index) == last


def shard(first):
    return dataset(size=6, count=10, seed=1, first=first, distinct=False, threads=2)


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_shards_are_made_in_other_processes(method, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent)
    whole = dataset(size=6, count=30, seed=1, distinct=False)
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert [puzzle for part in pool.map(shard, [0, 10, 20]) for puzzle in part] == list(whole)


def test_it_is_indexed_as_an_array_is():
    data = dataset(size=5, count=20, seed=1)
    for index in (slice(3, 15, 2), [4, -1, 4], np.array([1, 2]), data.moves > 8):
        assert np.array_equal(data[index].connection_list, data.connection_list[index])
        assert [puzzle.index for puzzle in data[index]] == np.arange(20)[index].tolist()
    assert data[np.int64(-1)] == data[19]
    assert (
        len(data[:0])
        == len(data[[]])
        == len(data[:0].moves)
        == len(pickle.loads(pickle.dumps(data[:0])))
        == 0
    )
    with pytest.raises(IndexError):
        data[20]


@pytest.mark.parametrize(
    ("kind", "arrays"),
    [
        ("maze", {"connection_list", "distance", "optimal_actions"}),
        ("ice", {"tiles", "distance", "optimal_actions"}),
        ("curling", {"tiles"}),
    ],
)
def test_it_is_saved_and_pickled_whole(kind, arrays):
    data = dataset(kind, size=7, count=20, seed=1, first=5)
    data.save("set.npz")
    arrays = arrays | {"start", "goal", "moves", "canonical_id", "walls", "pieces"}
    with np.load("set.npz") as saved:
        assert set(saved) == arrays | {"codes", "seed", "index"}
        assert all(np.array_equal(saved[name], getattr(data, name)) for name in arrays)
    for restored in (slipmaze.read_all(Path("set.npz")), pickle.loads(pickle.dumps(data))):
        assert (list(restored), restored.seed, restored[0].index) == (list(data), 1, 5)
    assert [path.name for path in Path().iterdir()] == ["set.npz"]


def test_a_damaged_or_foreign_file_is_refused():
    dataset(size=4, count=5, seed=1).save("set.npz")
    whole = Path("set.npz").read_bytes()
    np.savez("other.npz", mazes=np.zeros(3))
    for content in (
        b"",
        whole[: len(whole) // 2],
        whole[:60] + bytes(40) + whole[100:],
        Path("other.npz").read_bytes(),
    ):
        Path("bad.npz").write_bytes(content)
        with pytest.raises(slipmaze.Error, match=r"bad\.npz"):
            slipmaze.read_all(Path("bad.npz"))


@pytest.mark.parametrize(
    ("make", "array", "words"),
    [
        (lambda: dataset("curling", count=3, seed=1), "distance", "change a block"),
        (
            lambda: dataset("ice", with_="crates", size=6, moves=4, count=1, seed=1),
            "optimal_actions",
            "crate",
        ),
        (lambda: dataset("ice", count=3, seed=1), "connection_list", "`tiles`"),
        (lambda: dataset("maze", count=3, seed=1), "tiles", "`connection_list`"),
        (lambda: dataset("maze", shape="hex", count=3, seed=1), "distance", "hex"),
        (lambda: dataset("maze", goal=[(0, 0), (1, 1)], count=3, seed=1), "goal", "2 goals"),
        (lambda: Dataset(slipmaze.generate(size=size) for size in (3, 4)), "walls", "`size`"),
    ],
)
def test_an_array_that_would_mislead_is_refused(make, array, words):
    data = make()
    with pytest.raises(slipmaze.Error, match=words):
        getattr(data, array)
