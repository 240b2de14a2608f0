"""One puzzle."""

import os
from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any, Literal, Self, Unpack, overload

from _slipmaze import native

from ._answers import Answer, answer_text
from ._arguments import path_argument, place_text, place_texts
from ._command import ONE_THREAD, run
from ._keywords import AnalyzeKeywords, SolveKeywords, WriteKeywords
from ._results import Analysis, Place, Solution, Verdict

TILES: tuple[str, ...] = tuple(name for name, _ in native.tiles())
"""The name of each number in `Dataset.tiles`. A later release may add to its end."""

_BINARY_FORMATS = ("png", "pdf", "gif")

# A larger picture would slow a notebook down.
_MOST_CELLS_SHOWN = 100 * 100


class Puzzle:
    """A maze of cells or a board of tiles. `generate` and `read` make one. It never changes; `edit` gives another.

    A place is `(row, column)`, counted from `(0, 0)` at the top left.
    """

    __slots__ = ("_native", "index", "note", "seed")

    _native: native.Puzzle
    seed: int | None
    """The seed, if it was generated."""
    index: int | None
    """The `first` that gives it again from that seed."""
    note: str | None
    """What had to be guessed, if it was read."""

    def __init__(self, *_: object) -> None:
        raise TypeError("make a puzzle with slipmaze.generate() or slipmaze.read()")

    @classmethod
    def _of(
        cls, puzzle: native.Puzzle, seed: int | None = None, index: int | None = None, note: str | None = None
    ) -> Self:
        self = cls.__new__(cls)
        self._native, self.seed, self.index, self.note = puzzle, seed, index, note
        return self

    @property
    def id(self) -> str:
        """Sixteen hex digits that depend on the content alone."""
        return self._native.id()

    @property
    def canonical_id(self) -> str:
        """As `id`, but the same for its turned and mirrored copies."""
        return self._native.canonical_id()

    @property
    def kind(self) -> str:
        """`maze` for a maze of cells. For a board, the nearest of the rules `walk`, `ice` and `curling`."""
        return self._native.kind()

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._native.width()

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._native.height()

    @property
    def start(self) -> Place:
        """Where a route begins."""
        return self._native.start()

    @property
    def goals(self) -> list[Place]:
        """Where a route may end. A board with gems may have none."""
        return self._native.goals()

    @property
    def limit(self) -> int | None:
        """The most moves that a win may take."""
        return self._native.limit()

    @property
    def title(self) -> str | None:
        """Its title, if it has one."""
        return self._native.title()

    def solve(self, **keywords: Unpack[SolveKeywords]) -> Solution:
        """Find a shortest route, or prove that there is none. `method` chooses a textbook search instead."""
        return Solution._from_json(self._run("solve", keywords, "--json"))

    def check(self, answer: Answer, *, budget: int | None = None) -> Verdict:
        """Replay letters such as `"RDL"`, actions (0 to 3 for U, D, L, R), places, tokens or a program's output."""
        text = answer_text(answer)
        if text is None:
            raise TypeError(f"`answer` takes text, actions from 0 to 3 or places, and not {answer!r:.60}")
        moves = native.path_in_tokens(text)
        return Verdict._from_json(self._run("check", {"budget": budget}, "--json", f"--answer={moves}"))

    def analyze(self, **keywords: Unpack[AnalyzeKeywords]) -> Analysis:
        """Count the solutions, find traps and rate the difficulty."""
        return Analysis._from_json(self._run("analyze", keywords, "--json"))

    def edit(
        self,
        *,
        tiles: Mapping[Place, str | int] | None = None,
        walls: Mapping[tuple[Place, str], bool] | None = None,
        start: Place | None = None,
        goal: Place | Sequence[Place] | None = None,
        stones: Sequence[Place] | None = None,
        crates: Sequence[Place] | None = None,
        title: str | None = None,
        edge: str | None = None,
        finish: str | None = None,
        limit: int | str | None = None,
    ) -> "Puzzle":
        """A copy with those changes.

        `tiles={(2, 3): "wall"}` takes the names in `slipmaze.TILES`, or their numbers.
        `walls={((2, 3), "right"): False}` removes or builds a maze's walls, or a board's fences. `goal`, `stones` and
        `crates` replace all that there are.
        """
        if not isinstance(tiles, Mapping | None):
            raise TypeError('`tiles` takes a dict such as {(2, 3): "wall"}')
        if not isinstance(walls, Mapping | None) or not all(map(_is_side, walls or ())):
            raise TypeError('`walls` takes a dict such as {((2, 3), "right"): False}')
        if not isinstance(title, str | None):
            raise TypeError(f"`title` takes text, and not {title!r:.60}")
        edits = {
            "tiles": [
                (place_text("tiles", place), _tile_name(tile)) for place, tile in (tiles or {}).items()
            ],
            "walls": [
                (place_text("walls", at), side, bool(has)) for (at, side), has in (walls or {}).items()
            ],
            "start": None if start is None else place_text("start", start),
            "goals": None if goal is None else place_texts("goal", goal),
            "stones": None if stones is None else place_texts("stones", stones),
            "crates": None if crates is None else place_texts("crates", crates),
            "title": title,
        }
        edited = self._native.edit(edits)
        rules = {"edge": edge, "finish": finish, "limit": limit}
        if given := [f"`{keyword}`" for keyword, rule in rules.items() if rule is not None]:
            if self.kind == "maze":
                raise native.Error(f"{given[0]} is for boards of tiles, and this is a maze of cells")
            edited = _from_code(edited.code(), rules)
        return Puzzle._of(edited)

    @overload
    def to(self, format: Literal["png", "pdf", "gif"], **keywords: Unpack[WriteKeywords]) -> bytes: ...  # type: ignore[overload-overlap]
    @overload
    def to(self, format: str, **keywords: Unpack[WriteKeywords]) -> str: ...
    def to(self, format: str, **keywords: Unpack[WriteKeywords]) -> str | bytes:
        """The puzzle in any format of `slipmaze convert`, such as `maze`, `json`, `code`, `text`, `svg` or `png`.

        `solve=True` adds the route. PNG, PDF and GIF are `bytes`.
        """
        output = self._run("write", keywords, f"--format={format}")
        return output if format in _BINARY_FORMATS else output.decode()

    def save(
        self, path: str | os.PathLike[str], format: str | None = None, **keywords: Unpack[WriteKeywords]
    ) -> None:
        """Write a file in the format of its extension, or in `format`. The keywords are those of `to`."""
        self._run("write", keywords, *output_arguments(path, format))

    def _run(self, use: str, keywords: Mapping[str, Any], *more: str) -> bytes:
        return run(use, keywords, [*more, ONE_THREAD, "-"], content=self._native.code().encode()).output

    def __eq__(self, other: object) -> bool:
        return self._native == other._native if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._native)

    def __getstate__(self) -> dict[str, Any]:
        return {"code": self._native.code(), "seed": self.seed, "index": self.index, "note": self.note}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._native = _from_code(state["code"], {})
        self.seed, self.index, self.note = state["seed"], state["index"], state["note"]

    def __str__(self) -> str:
        return self.to("text").removeprefix("the puzzle: ").rstrip("\n")

    def __repr__(self) -> str:
        shape = "" if self._native.shape() == "square" else self._native.shape() + " "
        return f"<Puzzle {self.id}: {self.width}×{self.height} {shape}{self.kind}>"

    def _repr_svg_(self) -> str | None:
        return self.to("svg") if self.width * self.height <= _MOST_CELLS_SHOWN else None


def output_arguments(path: str | os.PathLike[str], format: str | None) -> list[str]:
    return [f"--output={path_argument(path)}", *([f"--format={format}"] if format else [])]


def _is_side(key: object) -> bool:
    return isinstance(key, tuple) and len(key) == 2 and isinstance(key[1], str)


def _tile_name(tile: object) -> str:
    if isinstance(tile, str):
        return tile
    if isinstance(tile, Integral) and not isinstance(tile, bool) and 0 <= int(tile) < len(TILES):
        return TILES[int(tile)]
    raise TypeError(f"`tiles` takes the names or the numbers of slipmaze.TILES, and not {tile!r:.60}")


def _from_code(code: str, rules: Mapping[str, Any]) -> native.Puzzle:
    return run("read", rules, [ONE_THREAD, "-"], content=code.encode(), keeps_puzzles=True).puzzles.get(0)
