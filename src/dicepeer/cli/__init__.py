"""The commands. Status 0 is success, 1 a negative result, and 2 bad usage or input."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from dicepeer import system
from dicepeer.cli import parser
from dicepeer.protocol.plaintext import harmless
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate

_UNEXPECTED = 70
_INTERRUPTED = 130
_NO_READER = 141


def run(arguments: Sequence[str]) -> int:
    wanted = parser.read_command(arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = None if stream.isatty() else "utf-8"  # a code page would lose letters
            stream.reconfigure(encoding=encoding, errors="replace", line_buffering=True)
    module, function = wanted.run
    try:
        if record := getattr(wanted, "record", None):
            _check_record(record)
        command = getattr(import_module(f"{__name__}.{module}"), function)
        system.this.prepare_command()
        return int(command(wanted))
    except Problem as problem:
        complain(f"{problem} {problem.advice or ''}".strip())
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        if system.this.means_no_reader(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exiting would flush
            return _NO_READER
        from dicepeer.app.error_log import ErrorLog
        from dicepeer.store.profile import profile_folder

        ErrorLog(profile_folder()).note(error, function)
        return _UNEXPECTED


def _check_record(path: Path) -> None:
    """Finds out before the game whether `--record` can be written after it."""
    from dicepeer.store.files import check_can_save

    if os.path.isdir(path) or not os.path.isdir(path.parent):  # noqa: PTH112 (it never raises)
        reason = translate(
            "cli", "The record cannot be written to {path}: name a file in a folder that exists."
        )
        raise Problem(reason.fill(path=str(path)))
    check_can_save(path)


def complain(reason: object) -> None:
    """Prints a reason to standard error.

    A reason may quote a file or a peer, so nothing in it may drive the terminal.
    """
    print("dicepeer:", harmless(str(reason)), file=sys.stderr)
