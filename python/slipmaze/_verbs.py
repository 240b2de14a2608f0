"""Making puzzles, data sets and books."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Unpack, overload

from _slipmaze import native

from . import _npz
from ._arguments import path_argument
from ._command import run
from ._dataset import Dataset, Work
from ._flags import KINDS
from ._keywords import BookKeywords, GenerateKeywords
from ._puzzle import Puzzle
from ._reading import read_all


@overload
def generate(kind: str = "maze", *, count: None = None, **keywords: Unpack[GenerateKeywords]) -> Puzzle: ...
@overload
def generate(kind: str = "maze", *, count: int, **keywords: Unpack[GenerateKeywords]) -> Dataset: ...
def generate(
    kind: str = "maze", *, count: int | None = None, **keywords: Unpack[GenerateKeywords]
) -> Puzzle | Dataset:
    """Make a `maze`, `ice` or `curling` puzzle, or with `count` a `Dataset` of them.

    The keywords are the flags of `slipmaze generate KIND`, and a seed gives the same puzzles as there:

        generate("maze", size=(20, 10), algorithm="wilson", seed=7)  # 20 wide and 10 high
        generate("ice", moves=(8, 12), unique=True, with_=["portals", "keys"])
    """
    data = _generate(kind, {"count": count, **keywords})
    return data[0] if count is None else data


def dataset(kind: str = "maze", *, count: int, **keywords: Unpack[GenerateKeywords]) -> Dataset:
    """As `generate`, with `distinct=True` and, for ice and curling, `plain=True` unless you say otherwise.

    No puzzle is then a turned or mirrored copy of another, or of one in `exclude`. That takes data sets, puzzles and
    files. The result is the same on any number of `threads`. `first` is the index to begin at, for a shard.
    """
    defaults = {"distinct": True}
    if kind != "maze" and not keywords.get("random"):
        defaults["plain"] = True
    given = {keyword: value for keyword, value in keywords.items() if value is not None}
    return _generate(kind, {**defaults, "count": count, **given})


def book(
    path: str | os.PathLike[str],
    puzzles: Puzzle | Iterable[Puzzle] | os.PathLike[str] | None = None,
    **keywords: Unpack[BookKeywords],
) -> None:
    """Write a puzzle book or worksheets as a PDF, with answers. It has new puzzles, unless you give `puzzles`.

    The keywords are the flags of `slipmaze book`:

        book("book.pdf", count=50, kind=["maze", "ice"], title="Slippery")
        book("class.pdf", names=["Olivia", "José"])  # or the name of a file
    """
    flags, excluded = _split_exclude(keywords)
    more, content = [f"--output={path_argument(path)}"], b""
    if puzzles is not None and excluded:
        raise native.Error("`exclude` is for new puzzles, and cannot be used with `puzzles`")
    if isinstance(puzzles, str | os.PathLike) and _npz.is_npz(puzzles):
        puzzles = read_all(Path(puzzles))
    content_name = "`puzzles`"
    if isinstance(puzzles, str | os.PathLike):
        more += ["--", path_argument(puzzles)]
    elif puzzles is not None:
        more, content = [*more, "-"], Dataset([puzzles] if isinstance(puzzles, Puzzle) else puzzles)._codes()
    elif isinstance(flags.get("names"), list | tuple):
        content, content_name = "\n".join(map(str, flags["names"])).encode(errors="replace"), "`names`"
        flags["names"] = "-"
    run("book", flags, more, content=content, content_name=content_name, excluded=excluded)


def _generate(kind: str, keywords: Mapping[str, Any]) -> Dataset:
    if kind not in KINDS:
        raise native.Error(f"`kind` cannot be {kind!r}; use one of {', '.join(KINDS)}")
    flags, excluded = _split_exclude(keywords)
    results = run(kind, flags, excluded=excluded, keeps_puzzles=True)
    work = Work(*(keywords.get(name) for name in Work._fields))
    return Dataset._of(results.puzzles, results.seed, results.indices, work)


def _split_exclude(keywords: Mapping[str, Any]) -> tuple[dict[str, Any], list[native.Batch]]:
    """Leave in `exclude` only the files that the command reads, and give the other puzzles apart."""
    given = keywords.get("exclude")
    if given is None:
        return dict(keywords), []
    files, sets = files_and_sets(given)
    return {**keywords, "exclude": files}, [data._batch for data in sets]


def files_and_sets(given: Any) -> tuple[list[Path], list[Dataset]]:
    """What `exclude` names: the files that the command reads, and all other puzzles."""
    is_one = isinstance(given, str | Dataset) or not isinstance(given, Iterable)
    files, puzzles, sets = [], [], []
    for item in [given] if is_one else given:
        if isinstance(item, Dataset):
            sets.append(item)
        elif isinstance(item, Puzzle):
            puzzles.append(item)
        elif not isinstance(item, str | os.PathLike):
            raise TypeError(f"`exclude` takes data sets, puzzles and files, and not {item!r:.60}")
        elif _npz.is_npz(item):
            sets.append(read_all(Path(item)))
        else:
            files.append(Path(item))
    return files, [data for data in (*sets, Dataset(puzzles)) if data]
