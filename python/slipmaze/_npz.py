"""A data set as a `.npz` file. NumPy alone can read its arrays, and nothing in it is pickled."""

import os
import zipfile
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import numpy as np

from _slipmaze import native

if TYPE_CHECKING:
    from ._dataset import Dataset

_ARRAYS = (
    *("start", "goal", "moves", "canonical_id", "distance", "optimal_actions"),
    *("tiles", "walls", "pieces", "connection_list"),
)

# What zipfile and NumPy raise for a file that is not theirs.
_DAMAGE = (KeyError, ValueError, EOFError, OSError, RuntimeError, SyntaxError, zipfile.BadZipFile, zlib.error)


def is_npz(path: str | os.PathLike[str]) -> bool:
    return Path(path).suffix.lower() == ".npz"


def save(path: str | os.PathLike[str], data: "Dataset") -> None:
    """The file appears whole or not at all."""
    target = Path(path).resolve()
    if not target.parent.is_dir():
        raise FileNotFoundError(f"{os.fspath(path)}: there is no such folder")
    arrays: dict[str, Any] = {"codes": np.frombuffer(data._codes(), np.uint8)}
    if data.seed is not None:
        arrays |= {"seed": np.int64(data.seed), "index": np.array(data._indices, np.int64)}
    for name in _ARRAYS:
        try:
            arrays[name] = getattr(data, name)
        except native.GaveUpError:
            raise
        except native.Error:
            continue  # These puzzles have no such array.
    with TemporaryDirectory(prefix=".slipmaze-", dir=target.parent) as folder:
        pending = Path(folder, "pending.npz")
        np.savez_compressed(pending, **arrays)
        pending.replace(target)


def load(path: str | os.PathLike[str]) -> dict[str, Any]:
    """The state from which a data set is unpickled."""
    with open(path, "rb") as file:
        try:
            with np.lib.npyio.NpzFile(file) as arrays:
                state = {"codes": arrays["codes"].tobytes(), "seed": None, "indices": ()}
                if "seed" in arrays:
                    state |= {"seed": arrays["seed"].item(), "indices": arrays["index"].tolist()}
                return state
        except _DAMAGE as error:
            message = f"{os.fspath(path)}: it is damaged, or `Dataset.save` did not write it; save it again"
            raise native.Error(message) from error
