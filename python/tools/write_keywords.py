"""Print `slipmaze/_keywords.py` from the flags of the installed package. `.ci/python --write-keywords` runs it."""

from slipmaze._flags import KINDS, Flag, flags_of

HEAD = '''\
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
'''

# Each class, the uses whose keywords it has, and those that are parameters of their own.
CLASSES = {
    "GenerateKeywords": (KINDS, ["count"]),
    "ReadKeywords": (["read"], []),
    "SolveKeywords": (["solve"], []),
    "AnalyzeKeywords": (["analyze"], []),
    "WriteKeywords": (["write"], []),
    "BookKeywords": (["book"], []),
}


def type_of_one(flag: Flag) -> str:
    if flag.value_name is None:
        return "bool"
    if flag.is_value_optional:
        return "bool | str | tuple[File, ...]" if flag.is_list else "bool | Value"
    if flag.is_pair:
        return "Pair"
    if flag.is_range:
        return "Span"
    if flag.is_size:
        return "int | Pair"
    if "FILE" in flag.value_name or flag.value_name == "SKETCH":
        return "File"
    return "str" if flag.choices and not flag.choices[0].isdigit() else "Value"


def type_of(flag: Flag) -> str:
    one = type_of_one(flag)
    if flag.name == "exclude":
        return "Excluded"
    if flag.name == "names":
        return "File | Sequence[str]"
    if "=" in (flag.value_name or ""):
        return "str | Sequence[str] | Mapping[str, str]"
    return f"{one} | Sequence[{one}]" if flag.is_repeatable else one


def source() -> str:
    text = HEAD
    for name, (uses, own) in CLASSES.items():
        flags = {keyword: flag for use in uses for keyword, flag in flags_of(use).items()}
        text += f"\n\nclass {name}(TypedDict, total=False):\n"
        text += "".join(
            f"    {key}: {type_of(flags[key])} | None\n" for key in sorted(flags) if key not in own
        )
    return text


if __name__ == "__main__":
    print(source(), end="")
