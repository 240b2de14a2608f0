"""The command's own messages in Python's terms. Those of the library already name keywords."""

import logging
import re
import sys
import warnings
from types import FrameType

from ._flags import all_flags, keyword_of

_LOG = logging.getLogger("slipmaze")

# Text in backticks is spelled already, or is a command to type.
_FLAG = re.compile(
    r"""`[^`]*` | (?<![\w-])-o\ '?(?P<file>[^\s',;]+)'?
    | '?(?<![\w-])--(?P<name>[a-z][a-z-]*) (?:\[?[=\ ]\[?<[^>]*>\]?)? (?:'|(?:\ (?P<next>\w[\w-]*))?)""",
    re.VERBOSE,
)


class SlipmazeWarning(UserWarning):
    """A doubt about how something was read, or a keyword that has no effect."""


def with_keywords(message: str) -> str:
    """`message` with keywords for its flags, and without the command line's usage."""
    message = re.split(r"\n\n(?:Usage:|For more information)", message.removeprefix("error: "))[0]
    message = re.sub(r"^the puzzle(, line 1, column 1)?: ", "", message)
    return _FLAG.sub(_spell, re.sub(r"\s*\n\s*", " ", message))


def _spell(match: re.Match[str]) -> str:
    if match["file"]:
        return f'save("{match["file"]}")'
    flag, word = all_flags().get(match["name"]), match["next"]
    if flag is None:
        return match[0]
    keyword = keyword_of(flag.name)
    if word in flag.choices:
        return f'{keyword}="{word}"'
    if word and (word.isdigit() or word == flag.value_name):
        return f"{keyword}={word}"
    return f"`{keyword}`" + (f" {word}" if word else "")


def tell(notes: list[str], doubts: list[str]) -> None:
    """Log the notes, and warn of the doubts at the caller's line."""
    for note in notes:
        _LOG.info("%s", with_keywords(note))
    frame: FrameType | None = sys._getframe()
    level = 1
    while doubts and frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    for doubt in doubts:
        warnings.warn(with_keywords(doubt), SlipmazeWarning, stacklevel=level)
