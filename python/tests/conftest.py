import subprocess
import sysconfig
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def repository():
    return Path(__file__).parents[2]


@pytest.fixture
def program():
    return Path(sysconfig.get_path("scripts"), "slipmaze")


@pytest.fixture
def command(program):
    """Runs the installed command with those words, and gives what it prints."""
    return lambda line: subprocess.run([program, *line.split()], capture_output=True, check=True).stdout
