"""Puzzles from text, files and arrays."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias, Unpack

import numpy as np
from numpy.typing import NDArray

from _slipmaze import native

from . import _npz
from ._arguments import path_argument
from ._command import ONE_THREAD, run
from ._dataset import Dataset, Work
from ._keywords import ReadKeywords
from ._messages import tell, with_keywords
from ._puzzle import Puzzle

Source: TypeAlias = str | bytes | os.PathLike[str] | NDArray[Any] | Sequence[Sequence[Any]]


def read(source: Source, **keywords: Unpack[ReadKeywords]) -> Puzzle:
    """Read one puzzle, in any format that the command reads.

    A `str` or `bytes` is the content itself, and a `pathlib.Path` names a file. A 2-D array is a grid of tiles, in
    which `wall=` says what the walls are. An array of `(2, h, w)` is a `connection_list`, and needs `start` and `goal`.

    What had to be guessed is in the puzzle's `note`, and a doubt that may change the answer is a `SlipmazeWarning`.
    """
    results = _read(source, keywords)
    if len(results.puzzles) != 1:
        count = len(results.puzzles)
        raise native.Error(f"there are {count} puzzles; choose one with `index`, or use slipmaze.read_all()")
    return Puzzle._of(results.puzzles.get(0), note="; ".join(map(with_keywords, results.notes)) or None)


def read_all(source: Source, **keywords: Unpack[ReadKeywords]) -> Dataset:
    """As `read`, for every puzzle of a pack. It also reads a `.npz` file that `Dataset.save` wrote."""
    if not (isinstance(source, os.PathLike) and _npz.is_npz(source)):
        return Dataset._of(_read(source, keywords).puzzles, None, (), Work())
    if keywords:
        raise TypeError(f"a .npz file takes no `{next(iter(keywords))}`")
    data = Dataset([])
    data.__setstate__(_npz.load(source))
    return data


def _read(source: Source, keywords: Mapping[str, Any]) -> native.Results:
    if isinstance(source, os.PathLike):
        if _npz.is_npz(source):
            raise native.Error(f"{os.fspath(source)}: this is a data set; use slipmaze.read_all()")
        return run("read", keywords, [ONE_THREAD, "--", path_argument(source)], keeps_puzzles=True)
    if isinstance(source, str):
        if "\n" not in source and os.path.isfile(source):
            raise native.Error(f"a str is the puzzle itself; for that file, give pathlib.Path({source!r})")
        content, name = source.encode(errors="replace"), "the text"
    elif isinstance(source, bytes | bytearray | memoryview):
        content, name = bytes(source), "the bytes"
    else:
        if isinstance(keywords.get("wall"), bool | np.bool_):
            keywords = {**keywords, "wall": int(keywords["wall"])}
        content, name = _array_text(source, keywords).encode(), "the array"
    return run("read", keywords, [ONE_THREAD, "-"], content=content, content_name=name, keeps_puzzles=True)


def _array_text(source: Any, keywords: Mapping[str, Any]) -> str:
    """The array as text that the library reads. Truth values and whole floats become integers."""
    try:
        grid = np.asarray(source)
    except ValueError:
        raise native.Error("the rows of the array differ in length") from None
    if grid.ndim == 0:
        raise TypeError(f"`source` takes a str, bytes, a Path or a 2-D array, and not {source!r:.60}")
    if grid.ndim == 1 and grid.dtype.kind == "U":
        return "\n".join(grid.tolist())
    if grid.ndim == 3 and len(grid) == 2 and np.isin(grid, (0, 1)).all():
        return _maze_json(grid, keywords)
    if grid.ndim != 2:
        raise native.Error(f"an array must have rows and columns, and this one has the shape {grid.shape}")
    if grid.dtype.kind in "SU":
        return json.dumps(grid.astype(np.str_).tolist(), ensure_ascii=False)
    if grid.dtype.kind not in "biuf" or not np.all(np.isfinite(grid) & (grid == np.floor(grid))):
        raise native.Error("an array must hold whole numbers, truth values or letters")
    grid = grid.astype(np.int64)
    _warn_of_several_floors(grid, keywords)
    return json.dumps(grid.tolist())


def _warn_of_several_floors(grid: NDArray[np.int64], keywords: Mapping[str, Any]) -> None:
    """With the walls and the ends given, every other number is floor. That would flatten the array `Dataset.tiles`."""
    if any(keywords.get(name) is None for name in ("wall", "start", "goal")):
        return
    walls = re.findall(r"-?\d+", str(keywords["wall"]))
    floors = [str(value) for value in np.unique(grid) if str(value) not in walls]
    if len(floors) > 1:
        doubt = f"{', '.join(floors[:5])} are all read as floor, and not as the numbers of slipmaze.TILES"
        tell([], [f"{doubt}; set other tiles with edit(), or make them one number"])


def _maze_json(connections: NDArray[Any], keywords: Mapping[str, Any]) -> str:
    """The maze of a `connection_list`. Its ends are only placeholders, which the keywords replace."""
    if connections[0, -1:].any() or connections[1, :, -1:].any():
        raise native.Error("a connection list cannot be open below its last row or right of its last column")
    if keywords.get("start") is None or keywords.get("goal") is None:
        raise native.Error("a connection list does not show the ends; give `start` and `goal`")
    _, height, width = connections.shape
    downward, rightward = (np.flatnonzero(plane).tolist() for plane in connections)
    maze = {
        "version": 1,
        "kind": "maze",
        "shape": "square",
        "size": [width, height],
        "cells": list(np.ndindex(height, width)),
        "passages": [(cell, cell + width) for cell in downward] + [(cell, cell + 1) for cell in rightward],
        "doors": [],
        "start": [0, 0],
        "goals": [[0, 0]],
    }
    return json.dumps(maze)
