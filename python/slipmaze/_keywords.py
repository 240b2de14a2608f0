"""The keywords of each function, for type checkers. `.ci/python --write-keywords` writes this file."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeAlias, TypedDict

if TYPE_CHECKING:
    from ._dataset import Dataset
    from ._puzzle import Puzzle

Value: TypeAlias = int | float | str
Pair: TypeAlias = tuple[int, int] | str
Span: TypeAlias = int | range | Pair
File: TypeAlias = str | os.PathLike[str]
Excluded: TypeAlias = "Puzzle | File | Iterable[Dataset | Puzzle | File]"


class GenerateKeywords(TypedDict, total=False):
    algorithm: str | None
    allow_unsolvable: bool | None
    braid: Value | None
    budget: Value | None
    density: Value | None
    difficulty: str | None
    distinct: bool | None
    edge: str | None
    encoding: Value | None
    ends: str | None
    exclude: Excluded | None
    finish: str | None
    first: Value | None
    font: File | Sequence[File] | None
    from_: File | None
    goal: Pair | Sequence[Pair] | None
    invert_mask: bool | None
    limit: Value | None
    mask: File | None
    minimal: bool | None
    moves: Span | None
    no_traps: bool | None
    obstacles: Value | None
    outline: File | Sequence[File] | None
    pick: Value | None
    plain: bool | None
    quiet: bool | None
    ramp: bool | Value | None
    random: bool | None
    room: bool | None
    seed: Value | None
    shape: str | None
    size: int | Pair | None
    start: Pair | None
    teach: bool | Value | None
    text: Value | None
    threads: Value | None
    unique: bool | None
    with_: str | Sequence[str] | None


class ReadKeywords(TypedDict, total=False):
    edge: str | None
    encoding: Value | None
    finish: str | None
    goal: Pair | Sequence[Pair] | None
    goal_pixel: Pair | None
    index: Value | None
    input_format: str | None
    limit: Value | None
    lines: Span | None
    rules: str | None
    start: Pair | None
    start_pixel: Pair | None
    wall: Value | None
    width: Value | None


class SolveKeywords(TypedDict, total=False):
    budget: Value | None
    method: str | None


class AnalyzeKeywords(TypedDict, total=False):
    budget: Value | None
    require: Value | Sequence[Value] | None
    suggest: bool | None


class WriteKeywords(TypedDict, total=False):
    animate: str | None
    budget: Value | None
    cell_size: Value | None
    color: str | Sequence[str] | Mapping[str, str] | None
    colour: str | Sequence[str] | Mapping[str, str] | None
    dpi: Value | None
    heat_map: bool | None
    heatmap: bool | None
    line_width: Value | None
    method: str | None
    solve: bool | None
    theme: str | None
    transparent: bool | None


class BookKeywords(TypedDict, total=False):
    age: str | None
    algorithm: str | None
    answers: str | None
    author: Value | None
    belongs_to: bool | Value | None
    braid: Value | None
    budget: Value | None
    copyright: Value | None
    count: Value | None
    cover: File | None
    density: Value | None
    difficulty: str | None
    distinct: bool | None
    edge: str | None
    encoding: Value | None
    ends: str | None
    exclude: Excluded | None
    finish: str | None
    font: File | Sequence[File] | None
    from_: File | None
    goal: Pair | Sequence[Pair] | None
    goal_pixel: Pair | None
    icons: bool | str | tuple[File, ...] | Sequence[bool | str | tuple[File, ...]] | None
    index: Value | None
    input_format: str | None
    invert_mask: bool | None
    keep_order: bool | None
    kind: str | Sequence[str] | None
    lang: str | None
    limit: Value | None
    lines: Span | None
    mask: File | None
    minimal: bool | None
    moves: Span | None
    names: File | Sequence[str] | None
    no_bookmarks: bool | None
    no_traps: bool | None
    obstacles: Value | None
    outline: File | Sequence[File] | None
    page_thickness: Value | None
    pages: Value | None
    paper: str | None
    per_page: Value | None
    phrases: File | None
    pick: Value | None
    quiet: bool | None
    room: bool | None
    rules: str | None
    save: File | None
    seed: Value | None
    shape: str | Sequence[str] | None
    size: Span | None
    start: Pair | None
    start_pixel: Pair | None
    text: Value | None
    theme: str | None
    threads: Value | None
    title: Value | None
    unique: bool | None
    wall: Value | None
    width: Value | None
    with_: str | Sequence[str] | None
    worksheet: bool | None
