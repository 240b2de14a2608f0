"""The arrays and the scores, against plain Python."""

import numpy as np
import pytest

import slipmaze
from slipmaze import Dataset, dataset

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

# .-.-G
# |   |
# S . .     The middle cell of the lower row is joined to the one on its right.
SMALL = """\
{"version":1,"kind":"maze","shape":"square","size":[3,2],"cells":[[0,0],[0,1],[0,2],[1,0],[1,1],[1,2]],
 "passages":[[0,1],[1,2],[0,3],[2,5],[4,5]],"doors":[],"start":[1,0],"goals":[[0,2]]}"""


def walk(connections, place, step):
    beyond = (place[0] + step[0], place[1] + step[1])
    first = min(place, beyond)
    return beyond if min(first) >= 0 and connections[(step[0] == 0) * 1, *first] else place


def slide(is_wall, goal, place, step):
    while True:
        beyond = (place[0] + step[0], place[1] + step[1])
        if not all(0 <= it < len(is_wall) for it in beyond) or is_wall[beyond]:
            return place
        place = beyond
        if place == goal:
            return place


def assert_labels(data, number, moves):
    """`moves` has, for each free place, where its four moves end."""
    distance, known, goal = np.full(data.distance.shape[1:], -1), 0, tuple(data.goal[number])
    distance[goal] = 0
    while found := [
        at for at, ends in moves.items() if distance[at] < 0 and any(distance[it] == known for it in ends)
    ]:
        known += 1
        distance[tuple(np.transpose(found))] = known
    actions = np.zeros_like(distance)
    for at, ends in moves.items():
        actions[at] = sum(1 << bit for bit, end in enumerate(ends) if 0 <= distance[end] == distance[at] - 1)
    assert np.array_equal(data.distance[number], distance)
    assert np.array_equal(data.optimal_actions[number], actions)
    assert data.moves[number] == distance[tuple(data.start[number])] == len(data.directions[number])


def test_the_labels_of_mazes():
    data = dataset("maze", size=(7, 5), braid=0.7, ends="random", count=70, seed=1)
    for number, connections in enumerate(data.connection_list):
        moves = {at: [walk(connections, at, step) for step in STEPS] for at in np.ndindex(5, 7)}
        assert_labels(data, number, moves)
        for at, ends in moves.items():
            assert data.walls[number][at] == sum(1 << bit for bit, end in enumerate(ends) if end == at)


def test_the_labels_of_ice():
    data = dataset("ice", size=7, moves=(2, 9), count=70, seed=1)
    for number, is_wall in enumerate(data.tiles == slipmaze.TILES.index("wall")):
        free, goal = [at for at in np.ndindex(7, 7) if not is_wall[at]], tuple(data.goal[number])
        assert_labels(data, number, {at: [slide(is_wall, goal, at, step) for step in STEPS] for at in free})
    assert data.canonical_id.tolist() == [puzzle.canonical_id for puzzle in data]


def test_pieces_and_fences_have_arrays():
    data = slipmaze.read_all("version: 2\nrules: ice\nfence: 0,0 down\n\nS@#\nB$G")
    assert [[slipmaze.TILES[it] for it in row] for row in data.tiles[0]] == [
        ["ice", "ice", "wall"],
        ["ice", "gem", "ice"],
    ]
    assert data.pieces.tolist() == [[[1, 2, 0], [3, 0, 0]]]
    assert data.walls.tolist() == [[[2, 0, 0], [1, 0, 0]]]


def test_no_solution_is_minus_one():
    data = slipmaze.read_all("S#G")
    assert (data.moves.tolist(), data.directions, data.distance.tolist()) == ([-1], [None], [[[-1, -1, 0]]])


def test_the_layouts_of_maze_dataset():
    data = slipmaze.read_all(SMALL)
    assert data.connection_list.tolist() == [[[[1, 0, 1], [0, 0, 0]], [[1, 1, 0], [0, 1, 0]]]]

    colours = {"#": [0, 0, 0], " ": [255] * 3, "S": [0, 255, 0], "E": [255, 0, 0], "X": [0, 0, 255]}
    rows = ["#######", "#XXXXE#", "#X### #", "#S#   #", "#######"]
    assert data.pixels().tolist() == [[[colours[it] for it in row] for row in rows]]
    assert data.pixels(solve=False).tolist() == [
        [[colours[it] for it in row.replace("X", " ")] for row in rows]
    ]

    question = (
        "<ADJLIST_START> (0,0) <--> (1,0) ; (0,0) <--> (0,1) ; (0,1) <--> (0,2) ; (0,2) <--> (1,2) ; (1,1) <--> (1,2) ;"
        " <ADJLIST_END> <ORIGIN_START> (1,0) <ORIGIN_END> <TARGET_START> (0,2) <TARGET_END>"
    )
    assert data.tokens(solve=False, shuffle=False) == [question.split()]
    assert data.tokens(shuffle=False) == [
        f"{question} <PATH_START> (1,0) (0,0) (0,1) (0,2) <PATH_END>".split()
    ]


def test_a_connection_list_is_read_back():
    data = dataset("maze", size=(6, 4), braid=0.5, ends="random", count=10, seed=1)
    arrays = zip(data.connection_list, data.start, data.goal, strict=True)
    read = Dataset(slipmaze.read(connections, start=start, goal=goal) for connections, start, goal in arrays)
    assert np.array_equal(read.pixels(), data.pixels())


def test_shuffled_tokens_have_the_same_passages_and_depend_on_the_maze_alone():
    data = dataset("maze", size=5, count=200, seed=1)
    lists = [data.tokens(shuffle=shuffle) for shuffle in (False, True)]
    ordered, shuffled = (
        [list(zip(it[1:97:4], it[3:97:4], strict=True)) for it in tokens] for tokens in lists
    )
    assert [set(map(frozenset, it)) for it in ordered] == [set(map(frozenset, it)) for it in shuffled]
    assert 0.45 < np.mean([first < second for passages in shuffled for first, second in passages]) < 0.55
    assert len({passages[0][0] for passages in shuffled}) == 25
    assert data[7:8].tokens() == lists[1][7:8]


ANSWERS = [
    ("RD", "wins", True),
    ("down, right", "wins", True),
    ([1, 3], "wins", True),
    (np.array([3, 1, -1, -1]), "wins", True),
    (np.array([[0, 0], [1, 0], [1, 1], [-1, -1]]), "wins", True),
    (["<PATH_START>", "(0,0)", "(0,1)", "(1,1)", "<PATH_END>", "<PADDING>"], "wins", True),
    ("(0,1) (1,1) <PATH_END>", "wins", True),
    ("RLDR", "wins", False),
    ("RDL", "fails", False),
    ("U", "fails", False),
    ([(1, 1)], "fails", False),
    ("R", "unfinished", False),
    ("", "unfinished", False),
    *(
        (nonsense, "unreadable", False)
        for nonsense in ("RD or DR", "banana", "\ud800\0", "(9" + "9" * 30 + ",1)")
    ),
    *(
        (nonsense, "unreadable", False)
        for nonsense in (None, 3.5, [3, 9], [3, -1, 1], [None], {}, [[1, 2, 3]], b"RD")
    ),
]


def test_each_answer_gets_a_verdict():
    answers, status, shortest = zip(*ANSWERS, strict=True)
    scores = Dataset([slipmaze.read("S.\n.G")] * len(answers)).score(answers)
    assert list(zip(scores.status, scores.shortest, strict=True)) == list(zip(status, shortest, strict=True))
    assert scores.wins.tolist() == [it == "wins" for it in status] == [it is None for it in scores.reason]
    assert scores.moves[6:9].tolist() == [2, 4, -1]


@pytest.mark.parametrize("kind", ["maze", "ice", "curling"])
def test_scores_agree_with_the_checker(kind):
    data, random = dataset(kind, size=4, moves=(2, 3), count=150, seed=1), np.random.default_rng(1)
    answers = [it if random.random() < 0.2 else random.integers(4, size=3) for it in data.directions]
    verdicts = [puzzle.check(answer) for puzzle, answer in zip(data, answers, strict=True)]
    scores = data.score(answers)
    assert scores.status.tolist() == [it.status for it in verdicts]
    assert scores.shortest.tolist() == [bool(it.shortest) for it in verdicts]
    with pytest.raises(slipmaze.Error, match="`answers` has 149 for 150"):
        data.score(answers[1:])


def test_a_mazes_own_tokens_are_a_shortest_answer():
    data = dataset("maze", size=12, count=20, seed=1)
    assert data.score(data.tokens()).shortest.all()
    assert not data.score(data.tokens(solve=False)).wins.any()
