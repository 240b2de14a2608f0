"""Reading, solving, checking, analysing and editing one puzzle."""

import copy
import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import slipmaze

ICE = "rules: ice\n\nS..#\n....\n#.G."
GRID = [[1, 0, 1, 1, 1], [1, 0, 0, 0, 1], [1, 1, 1, 0, 1], [1, 0, 0, 0, 1], [1, 0, 1, 1, 1]]


def test_text_bytes_and_files_are_read_alike():
    Path("-").write_text(ICE)
    Path("--help").write_bytes(ICE.replace("\n", "\r\n").encode("utf-16"))
    puzzle = slipmaze.read(ICE)
    for source in (ICE.encode(), Path("-"), Path("--help"), puzzle.to("png"), puzzle.to("code")):
        assert slipmaze.read(source) == puzzle
    assert (puzzle.kind, puzzle.width, puzzle.height) == ("ice", 4, 3)
    assert (puzzle.start, puzzle.goals, puzzle.limit) == ((0, 0), [(2, 2)], None)


def test_an_array_of_any_type_is_a_grid():
    grid = np.array(GRID)
    letters = np.array([".", "#"])[grid]
    rows = ["".join(row) for row in letters]
    for source in (
        GRID,
        grid,
        grid.astype(bool),
        grid.astype(np.float32),
        letters,
        letters.astype("S1"),
        rows,
    ):
        puzzle = slipmaze.read(source)
        assert (puzzle.start, puzzle.solve().directions) == ((0, 1), "DRRDDLLD")
    assert slipmaze.read(1 - grid, wall=0, start=(1, 1), goal=(1, 3)).solve().directions == "RR"
    assert "wall" in slipmaze.read(grid).note


def test_a_pack_is_read_whole_or_by_index():
    pack = slipmaze.generate(size=4, count=3, seed=1)
    pack.save("pack.jsonl")
    assert list(slipmaze.read_all(Path("pack.jsonl"))) == list(pack)
    assert slipmaze.read(Path("pack.jsonl"), index=2) == pack[2]
    with pytest.raises(slipmaze.Error, match=r"3 puzzles.*`index`"):
        slipmaze.read(Path("pack.jsonl"))


def test_results_have_the_keys_of_the_command(command):
    puzzle = slipmaze.read(ICE)
    puzzle.save("a.maze")
    results = {
        "solve a.maze --method bfs": puzzle.solve(method="bfs"),
        "check a.maze RD": puzzle.check("RD"),
        "analyze a.maze --suggest --require solvable": puzzle.analyze(suggest=True, require=["solvable"]),
    }
    for line, result in results.items():
        expected = {
            key: it
            for key, it in json.loads(command(line + " --json")).items()
            if key not in ("file", "index")
        }
        assert json.loads(json.dumps(dict(result))) == expected
        assert pickle.loads(pickle.dumps(result)) == result


def test_solving_tells_a_route_from_a_proof_and_from_giving_up():
    solution = slipmaze.read(ICE).solve()
    assert (solution.moves, solution.directions, solution.path) == (2, "RD", [(0, 0), (0, 2), (2, 2)])
    none = slipmaze.read("S#G").solve()
    assert (none.status, none.moves) == ("unsolvable", None)
    assert slipmaze.generate("curling", moves=9, seed=1).solve(method="bfs", budget=2).status == "unknown"


def test_a_solution_names_the_stone_of_each_move():
    puzzle = slipmaze.read("version: 2\nrules: ice\nfinish: stop\n\nS.G.\n###@")
    solution = puzzle.solve()
    assert (solution.directions, solution.from_) == ("UR", [(1, 3), (0, 0)])
    assert puzzle.check(slipmaze.Dataset([puzzle]).directions[0]).shortest


def test_an_answer_may_have_any_form():
    puzzle = slipmaze.read(ICE)
    for answer in (
        "RD",
        ["right", "down"],
        [3, 1],
        np.array([3, 1, -1]),
        [(0, 2), (2, 2)],
        puzzle.solve().path,
    ):
        assert puzzle.check(answer).shortest
    longer, blocked = puzzle.check("RLRD"), puzzle.check("RR")
    assert (longer.wins, longer.shortest, longer.fewest) == (True, False, 2)
    assert (bool(blocked), blocked.move, blocked.at) == (False, 2, (0, 2))


def test_an_edit_gives_a_new_board():
    puzzle = slipmaze.read(ICE)
    moved = puzzle.edit(
        tiles={(0, 0): "wall", (0, 3): "~"}, start=(0, 3), goal=[(1, 0)], limit=4, title="New"
    )
    assert moved == slipmaze.read("title: New\nrules: ice\nlimit: 4\n\n#..S\nG...\n#...")
    assert puzzle == slipmaze.read(ICE)

    fenced = puzzle.edit(walls={((0, 1), "right"): True}, crates=[(1, 3)], tiles={(1, 0): "gem"})
    assert fenced == slipmaze.read("version: 2\nrules: ice\nfence: 0,1 right\n\nS..#\n$..B\n#.G.")
    assert fenced.edit(walls={((0, 2), "left"): False}, crates=[], tiles={(1, 0): "ice"}) == puzzle


def test_an_edit_opens_and_closes_a_maze():
    maze = slipmaze.generate(size=(3, 1), start=(0, 0), goal=(0, 2), seed=1)
    closed = maze.edit(walls={((0, 1), "right"): True})
    assert (maze.solve().moves, closed.solve().status) == (2, "unsolvable")
    assert closed.edit(walls={((0, 2), "left"): False}) == maze


@pytest.mark.parametrize(
    ("kind", "keywords"),
    [
        ("maze", {"shape": "circle", "size": 4}),
        ("ice", {"with_": "crates,fences", "moves": 4}),
        ("curling", {}),
    ],
)
def test_a_puzzle_is_pickled_whole_and_shows_itself(kind, keywords):
    made = slipmaze.generate(kind, seed=1, first=2, **keywords)
    for puzzle in (made, made.edit(title="迷宫 <b>")):
        for restored in (pickle.loads(pickle.dumps(puzzle)), copy.deepcopy(puzzle)):
            assert (restored, restored.seed, restored.index) == (puzzle, puzzle.seed, puzzle.index)
            assert len({restored, puzzle}) == 1
        assert "<svg" in puzzle._repr_svg_()
        assert "<b>" not in puzzle._repr_svg_()
        assert puzzle.id in repr(puzzle)
        assert str(puzzle)


def test_check_takes_the_tokens_that_score_takes():
    data = slipmaze.dataset(size=4, count=1, seed=1)
    assert data[0].check(data.tokens()[0]).shortest


def test_the_numbers_of_tiles_are_for_edit_and_not_for_read():
    with pytest.warns(slipmaze.SlipmazeWarning, match="1, 4 are all read as floor"):
        rink = slipmaze.read([[1, 1, 4, 1, 1], [2] * 5], rules="ice", wall=2, start=(0, 0), goal=(0, 4))
    assert rink.edit(tiles={(0, 2): np.uint8(4)}).solve().status == "unsolvable"
    assert slipmaze.read([[False, True], [False, False]], wall=True, start=(0, 0), goal=(1, 1)).check("DR")


def test_a_book_takes_names_one_puzzle_or_a_saved_data_set():
    slipmaze.book("a.pdf", names=["Zoë", "Al"], seed=1, save="class.maze")
    assert [puzzle.title for puzzle in slipmaze.read_all(Path("class.maze"))] == ["Zoë", "Al"]
    data = slipmaze.dataset(size=4, count=1, seed=1)
    data.save("set.npz")
    for puzzles in (data[0], Path("set.npz")):
        slipmaze.book("a.pdf", puzzles, worksheet=True, save="one.maze")
        assert slipmaze.read(Path("one.maze")) == data[0]
