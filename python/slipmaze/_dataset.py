"""Many puzzles, and arrays of them."""

import operator
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple, Self, Unpack, overload

import numpy as np
from numpy.typing import NDArray

from _slipmaze import native

from . import _npz
from ._answers import Answer
from ._command import run
from ._keywords import WriteKeywords
from ._progress import ProgressLine
from ._puzzle import Puzzle, output_arguments
from ._scores import Scores, score


class Work(NamedTuple):
    """The keywords that also hold for a data set's arrays."""

    threads: int | None = None
    budget: int | None = None
    quiet: bool | None = None


class _Job(NamedTuple):
    threads: int
    budget: int | None
    show: ProgressLine


class Dataset(Sequence[Puzzle]):
    """Puzzles, and arrays with a first axis of one item for each. An array is made when it is first asked for.

    `dataset`, `generate` and `read_all` make one, and `Dataset(puzzles)` gathers your own. A slice, a list of
    indices or a mask gives another. Below, there are `n` puzzles of `h` rows and `w` columns.
    """

    seed: int | None = None
    """The seed, if the puzzles were generated."""
    _indices: Sequence[int] = ()
    _work = Work()

    def __init__(self, puzzles: Iterable[Puzzle]) -> None:
        puzzles = list(puzzles)
        for puzzle in puzzles:
            if not isinstance(puzzle, Puzzle):
                raise TypeError(f"a data set holds puzzles, and not {puzzle!r:.60}")
        self._batch = native.Batch([puzzle._native for puzzle in puzzles])

    @classmethod
    def _of(cls, batch: native.Batch, seed: int | None, indices: Sequence[int], work: Work) -> Self:
        self = cls.__new__(cls)
        self._batch, self.seed, self._indices, self._work = batch, seed, indices, work
        return self

    def __len__(self) -> int:
        return len(self._batch)

    @overload
    def __getitem__(self, index: int | np.integer[Any]) -> Puzzle: ...
    @overload
    def __getitem__(self, index: slice | Sequence[int] | NDArray[Any]) -> "Dataset": ...
    def __getitem__(self, index: Any) -> "Puzzle | Dataset":
        if isinstance(index, slice):
            return self._part(range(len(self))[index])
        if np.ndim(index) == 1:
            return self._part(np.arange(len(self))[index].tolist())
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError(f"there is no puzzle {index} among {len(self)}")
        number = operator.index(index) % len(self)
        return Puzzle._of(
            self._batch.get(number), self.seed, self._indices[number] if self._indices else None
        )

    def _part(self, numbers: Sequence[int]) -> "Dataset":
        indices = [self._indices[number] for number in numbers] if self._indices else ()
        batch = native.Batch([self._batch.get(number) for number in numbers])
        return Dataset._of(batch, self.seed, indices, self._work)

    @property
    def next_index(self) -> int | None:
        """The `first` at which a further part of a generated set would begin."""
        return max(self._indices) + 1 if self._indices else None

    @cached_property
    def start(self) -> NDArray[np.int32]:
        """`(n, 2)`: the row and the column."""
        return self._array("start")

    @cached_property
    def goal(self) -> NDArray[np.int32]:
        """`(n, 2)`: the row and the column. Each puzzle must have exactly one goal."""
        return self._array("goal")

    @cached_property
    def moves(self) -> NDArray[np.int32]:
        """`(n,)`: the length of a shortest solution, or -1 if it is proved that there is none."""
        return self._array("moves")

    @cached_property
    def directions(self) -> list[str | None]:
        """A shortest solution of each, such as `"RDL"`, or with several stones `"3,4L 0,2D"`.

        It is `None` if there is none, or the cells are not squares.
        """
        with self._job() as job:
            return self._batch.directions(job)

    @cached_property
    def canonical_id(self) -> NDArray[np.str_]:
        """`(n,)`: sixteen hex digits that a puzzle shares with its turned and mirrored copies."""
        return self._array("canonical_id").astype(np.str_)

    @cached_property
    def distance(self) -> NDArray[np.int32]:
        """`(n, h, w)`: the fewest moves that win from each place, or -1 where there is no way within the limit.

        It is refused for boards on which a move can change a tile or move another piece.
        """
        return self._array("distance")

    @cached_property
    def optimal_actions(self) -> NDArray[np.uint8]:
        """`(n, h, w)`: the moves that begin a shortest route: 1 for up, plus 2 for down, 4 for left and 8 for right.

        It is refused where `distance` is.
        """
        return self._array("optimal_actions")

    @cached_property
    def tiles(self) -> NDArray[np.uint8]:
        """`(n, h, w)`, for boards: each tile's number in `slipmaze.TILES`. See also `walls` and `pieces`."""
        return self._array("tiles")

    @cached_property
    def walls(self) -> NDArray[np.uint8]:
        """`(n, h, w)`: the sides that a maze's wall or a board's fence closes, with the bits of `optimal_actions`."""
        return self._array("walls")

    @cached_property
    def pieces(self) -> NDArray[np.uint8]:
        """`(n, h, w)`: 1 for the player, 2 for another stone and 3 for a crate."""
        return self._array("pieces")

    @cached_property
    def connection_list(self) -> NDArray[np.bool_]:
        """`(n, 2, h, w)`, for square mazes: whether a cell is open downward, and to the right."""
        return self._array("connection_list")

    def pixels(self, *, solve: bool = True) -> NDArray[np.uint8]:
        """`(n, 2h + 1, 2w + 1, 3)`, for square mazes, in maze-dataset's colours. `solve=False` leaves out the route."""
        return self._array("pixels" if solve else "unsolved_pixels")

    def tokens(self, *, solve: bool = True, shuffle: bool = True) -> list[list[str]]:
        """maze-dataset's tokens, for square mazes. `solve=False` ends them before `<PATH_START>`.

        As there, the passages are shuffled and each begins at a random end; here the maze alone decides how.
        """
        with self._job() as job:
            words, mazes = self._batch.tokens(solve, shuffle, job)
        vocabulary = np.array(words, object)
        return [vocabulary[np.frombuffer(numbers, np.uint32)].tolist() for numbers in mazes]

    def score(self, answers: Iterable[Answer | None]) -> Scores:
        """Replay one answer for each puzzle. Any shortest route counts, and nonsense is `unreadable`.

        An answer is letters or words, actions (0 to 3 for U, D, L, R), places, or maze-dataset's tokens. Actions and
        places may be padded with -1. Text must hold the moves and nothing else.
        """
        with self._job() as job:
            return score(self._batch, answers, job)

    def save(
        self, path: str | os.PathLike[str], format: str | None = None, **keywords: Unpack[WriteKeywords]
    ) -> None:
        """Write a file that `read_all` reads back, or a picture of each puzzle if the name has `{n}` in it.

        A `.npz` file has the puzzles and each array that they allow. Other formats are those of `Puzzle.save`.
        """
        if not self:
            raise native.Error("there are no puzzles to save")
        if format != "npz" and (format or not _npz.is_npz(path)):
            run("write", keywords, [*output_arguments(path, format), "-"], content=self._codes())
        elif keywords:
            raise TypeError(f"a .npz file takes no `{next(iter(keywords))}`")
        else:
            _npz.save(path, self)

    @contextmanager
    def _job(self) -> Iterator[_Job]:
        threads, budget, quiet = self._work
        with ProgressLine(bool(quiet)) as show:
            yield _Job(int(threads or os.cpu_count() or 1), None if budget is None else int(budget), show)

    def _array(self, name: str) -> NDArray[Any]:
        with self._job() as job:
            content, number_type, shape = self._batch.array(name, job)
        return np.frombuffer(content, number_type).reshape(len(self), *shape)

    def _codes(self) -> bytes:
        with self._job() as job:
            return bytes(self._batch.codes(job))

    def __getstate__(self) -> dict[str, Any]:
        return {"codes": self._codes(), "seed": self.seed, "indices": self._indices, **self._work._asdict()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.seed, self._indices = state["seed"], state["indices"]
        self._work = Work(*(state.get(name) for name in Work._fields))
        self._batch = native.Batch([])
        if state["codes"]:
            self._batch = run("read", {}, ["-"], content=state["codes"], keeps_puzzles=True).puzzles

    def __deepcopy__(self, _: object) -> Self:
        return self._of(self._batch, self.seed, self._indices, self._work)

    def __repr__(self) -> str:
        return (
            f"<Dataset of {len(self):,} puzzles" + ("" if self.seed is None else f", seed {self.seed}") + ">"
        )
