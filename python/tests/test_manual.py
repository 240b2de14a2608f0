"""The manual, the docstrings and the type stubs say what the package does."""

import doctest
import inspect
import runpy
from importlib.resources import files

import pytest

import slipmaze


@pytest.mark.parametrize("page", ["docs/python.md", "python/README.md"])
def test_the_examples_print_what_they_show(repository, page):
    text = (repository / page).read_text(encoding="utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted > 0
    assert result.failed == 0


def test_the_tables_of_lengths_and_ends_are_as_measured(repository):
    """The polished generators would take minutes in a test build, and are left out."""
    tool = runpy.run_path(str(repository / "python/tools/distributions.py"))
    rows = tool["algorithm_rows"]() + [tool["ends_row"](*request) for request in tool["ENDS_REQUESTS"]]
    lines = (repository / "docs/python.md").read_text(encoding="utf-8").splitlines()
    assert [row for row in rows if row not in lines] == [], "run python/tools/distributions.py"


def test_the_types_have_every_flag(repository):
    expected = runpy.run_path(str(repository / "python/tools/write_keywords.py"))["source"]()
    shipped = files("slipmaze").joinpath("_keywords.py").read_text(encoding="utf-8")
    assert shipped == expected, "run .ci/python --write-keywords"
    assert files("slipmaze").joinpath("py.typed").is_file()


def test_every_public_name_has_a_docstring():
    assert doctest.testmod(slipmaze) == (0, 3)
    for name in set(slipmaze.__all__) - {"TILES"}:
        public = getattr(slipmaze, name)
        own = vars(public) if inspect.isclass(public) else {}
        members = [
            it for key, it in own.items() if key[0] != "_" and it and not inspect.ismemberdescriptor(it)
        ]
        assert all(it.__doc__ for it in [public, *members]), name
