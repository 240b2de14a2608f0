"""The command's flags, and which of them each function takes as keywords."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from keyword import iskeyword

from _slipmaze import native

KINDS = ("maze", "ice", "curling")


@dataclass(frozen=True)
class Flag:
    """One flag, as the command defines it. A switch has no `value_name`."""

    name: str
    aliases: list[str]
    value_name: str | None
    choices: list[str]
    is_repeatable: bool
    is_value_optional: bool
    heading: str

    @property
    def is_pair(self) -> bool:
        """Whether its value is two numbers, as a place is."""
        return self.value_name in ("ROW,COL", "X,Y")

    @property
    def is_list(self) -> bool:
        """Whether its value has several parts with commas between them."""
        return "," in (self.value_name or "")

    @property
    def is_size(self) -> bool:
        return self.name == "size"

    @property
    def is_range(self) -> bool:
        return "A..B" in (self.value_name or "")


def keyword_of(flag_name: str) -> str:
    """`no_traps` for `no-traps`, and `with_` for `with`."""
    return flag_name.replace("-", "_") + "_" * iskeyword(flag_name)


def _is_for_generating(flag: Flag) -> bool:
    return flag.heading not in ("Writing", "Pictures") and flag.name not in ("solve", "method")


def _is_for_one_puzzle(flag: Flag) -> bool:
    return flag.heading not in ("Reading", "Writing", "General")


# For each use: the command, and which of its flags make sense there. Python's own parameters stand for the others.
_USES: dict[str, tuple[list[str], Callable[[Flag], bool]]] = {
    **{kind: (["generate", kind], _is_for_generating) for kind in KINDS},
    "read": (["convert"], lambda flag: flag.heading == "Reading"),
    "solve": (["solve"], lambda flag: flag.name in ("method", "budget")),
    "check": (["check"], lambda flag: flag.name == "budget"),
    "analyze": (["analyze"], _is_for_one_puzzle),
    "write": (["convert"], _is_for_one_puzzle),
    "book": (["book"], lambda flag: flag.name not in ("output", "print-phrases")),
}


def command_of(use: str) -> list[str]:
    return _USES[use][0]


@cache
def flags_of(use: str) -> dict[str, Flag]:
    """The flag of each keyword, and of each of its other spellings."""
    command, is_taken = _USES[use]
    flags = (Flag(**fields) for fields in native.flags(command))
    taken = (flag for flag in flags if is_taken(flag) and flag.name != "help")
    return {keyword_of(name): flag for flag in taken for name in (flag.name, *flag.aliases)}


@cache
def all_flags() -> dict[str, Flag]:
    """Each flag of these commands, by its name."""
    return {
        fields["name"]: Flag(**fields) for command, _ in _USES.values() for fields in native.flags(command)
    }
