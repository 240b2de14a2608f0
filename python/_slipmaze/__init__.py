"""The native part of slipmaze. It is a package of its own, so that the command starts without importing NumPy."""

import glob
import os
import signal
import sys

from . import native


def main() -> None:
    """Run the `slipmaze` command."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    arguments = sys.argv[1:]
    if os.name == "nt":
        # The shell leaves patterns such as levels/*.maze to the program.
        arguments = [name for word in arguments for name in sorted(glob.glob(word)) or [word]]
    native.main(["slipmaze", *arguments])
