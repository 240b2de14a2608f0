"""Running the command's own code in this process, so that a keyword does just what its flag does."""

from collections.abc import Mapping, Sequence
from typing import Any

from _slipmaze import native

from ._arguments import arguments
from ._messages import tell, with_keywords
from ._progress import ProgressLine

# For one puzzle, this saves asking the system for its cores.
ONE_THREAD = "--threads=1"


def run(
    use: str,
    keywords: Mapping[str, Any],
    more: Sequence[str] = (),
    *,
    content: bytes = b"",
    content_name: str = "the puzzle",
    excluded: Sequence[native.Batch] = (),
    keeps_puzzles: bool = False,
) -> native.Results:
    """Run the command for `use`, with `more` arguments after its flags. Among those, `-` stands for `content`."""
    # The command's own `--quiet` would hold for the whole process.
    flags = [word for word in arguments(use, keywords) if word != "--quiet"]
    try:
        with ProgressLine(bool(keywords.get("quiet"))) as show:
            results = native.run([*flags, *more], content, content_name, excluded, keeps_puzzles, show)
    except native.Error as error:
        raise type(error)(with_keywords(str(error))) from None
    tell(results.notes, results.warnings)
    return results
