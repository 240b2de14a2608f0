"""A mistake is an exception or a warning that names the keyword, and never a flag."""

import re
from pathlib import Path

import numpy as np
import pytest

import slipmaze
from slipmaze import Error, GaveUpError, book, dataset, generate, read

ICE = read("rules: ice\n\nS..#\n....\n#.G.")
MAZE = generate(size=3, seed=1)

MISTAKES = [
    (lambda: generate("hedge"), Error, "`kind`"),
    (lambda: generate(sise=4), TypeError, "did you mean `size`"),
    (lambda: generate("maze", unique=True), TypeError, "`unique` for maze"),
    (lambda: generate(size="big"), Error, "`size`"),
    (lambda: generate(size=-3), Error, "`size`"),
    (lambda: generate(size=(1, 2, 3)), TypeError, "`size`"),
    (lambda: generate(size=10**6), Error, "`size`"),
    (lambda: generate(algorithm="wilsen"), Error, "`algorithm`.*wilson"),
    (lambda: generate(seed=2**60), Error, "`seed`"),
    (lambda: generate(start=5), TypeError, "`start`"),
    (lambda: generate(invert_mask=True), Error, "`mask`"),
    (lambda: generate(mask="missing.png"), FileNotFoundError, "missing.png"),
    (lambda: generate("ice", unique="no"), TypeError, "`unique`"),
    (lambda: generate("ice", room=True, from_="a.maze"), Error, "`room`.*`from_`"),
    (lambda: generate("ice", moves=40, budget=10, seed=1), GaveUpError, "`budget`"),
    (lambda: dataset(count=0), Error, "`count`"),
    (lambda: dataset(size=2, count=100, seed=1), GaveUpError, r"count=\d+, allow a larger `size`"),
    (lambda: dataset(count=1, exclude=7), TypeError, "`exclude`"),
    (lambda: read("rules: ice\n\nS.?G"), Error, "line 3, column 3"),
    (lambda: read(""), Error, "the text"),
    (lambda: read(__file__), Error, "pathlib.Path"),
    (lambda: read(Path("missing.maze")), FileNotFoundError, "missing.maze"),
    (lambda: read(7), TypeError, "`source`"),
    (lambda: read(np.zeros((5, 5, 3))), Error, r"\(5, 5, 3\)"),
    (lambda: read(np.zeros((2, 5, 5))), Error, "`start` and `goal`"),
    (lambda: read(np.ones((2, 5, 5)), start=(0, 0), goal=(1, 1)), Error, "last row"),
    (lambda: read([[0, 1], [0]]), Error, "differ in length"),
    (lambda: read([[0, 0.5], [0, np.nan]]), Error, "whole numbers"),
    (lambda: ICE.solve(method="magic"), Error, "`method`"),
    (lambda: ICE.check(None), TypeError, "`answer`"),
    (lambda: ICE.to("jpeg"), Error, "`format`"),
    (lambda: ICE.to("json", theme="dark"), Error, r'for pictures.*save\("out.svg"\)'),
    (lambda: ICE.edit(tiles={(0, 1): 99}), TypeError, "`tiles`"),
    (lambda: ICE.edit(tiles=[1]), TypeError, "`tiles`"),
    (lambda: MAZE.edit(walls={(0, 1): True}), TypeError, "`walls`"),
    (lambda: MAZE.edit(title=3), TypeError, "`title`"),
    (lambda: book("a.pdf", age=(4, 8)), TypeError, "`age`.*4-8"),
    (lambda: book("a.pdf", icons=["mouse", "cheese"]), Error, "for `icons`: "),
    (lambda: MAZE.edit(limit=3), Error, "`limit`"),
    (lambda: ICE.save("a.xyz"), Error, "`format`"),
    (lambda: ICE.save("missing/a.png"), FileNotFoundError, "missing"),
    (lambda: ICE.edit(tiles={(0, 1): "lava"}), Error, "`tiles`.*lava"),
    (lambda: ICE.edit(tiles={(9, 9): "wall"}), Error, "`tiles`"),
    (lambda: ICE.edit(start=(-1, 0)), Error, "`start`"),
    (lambda: ICE.edit(edge="cliff"), Error, "`edge`"),
    (lambda: MAZE.edit(tiles={(0, 1): "wall"}), Error, "`walls`"),
    (lambda: MAZE.edit(walls={((0, 0), "north"): True}), Error, "`walls`.*right"),
    (lambda: book("a.pdf", unique=True), Error, '`unique`.*kind="ice"'),
    (lambda: book("a.pdf", [ICE, read("S#G")]), Error, "index 1.*no solution"),
]


@pytest.mark.parametrize(("mistake", "exception", "words"), MISTAKES, ids=[words for *_, words in MISTAKES])
def test_a_mistake_is_named_and_leaves_no_file(mistake, exception, words, capfd):
    with pytest.raises(exception, match=words) as raised:
        mistake()
    assert not re.search(r"--[a-z]|\s-o |Usage", str(raised.value))
    assert list(Path().iterdir()) == []
    assert capfd.readouterr() == ("", "")


def test_a_failure_does_not_spoil_the_next_call():
    with pytest.raises(GaveUpError):
        dataset("ice", moves=40, budget=10, count=8, threads=2)
    assert len(dataset("ice", count=8, threads=2)) == 8


def test_a_warning_names_the_keywords_and_the_callers_line():
    with pytest.warns(slipmaze.SlipmazeWarning, match="`ends` has no effect: `start` and `goal`") as caught:
        generate(ends="random", start=(0, 0), goal=(1, 1))
    assert caught[0].filename == __file__


def test_a_picture_with_no_route_warns():
    with pytest.warns(slipmaze.SlipmazeWarning, match="No solution"):
        read("S#G").to("svg", solve=True)
