"""Private folders for files that are being written, which may hold a copy of the key.

A process that is killed cannot remove its own. So each is locked while it is in use, is named in
plain sight, and is cleared by the next process that finds it unlocked.
"""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from dicepeer.store.disk import Locked, lock

_PREFIX = "dicepeer-unfinished-"
_LOCK = "scratch.lock"
_NOTE = ".where"


@contextmanager
def scratch_folder(parent: Path, noted_in: Path | None = None) -> Iterator[Path]:
    """Makes one in `parent`. A note in the folder `noted_in` leads a sweep from there to it."""
    sweep(parent)
    with ExitStack() as stack:
        folder = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent))
        if noted_in:
            note = noted_in / f"{folder.name}{_NOTE}"
            with suppress(OSError):  # its disk may be full, or read-only
                note.touch(0o600)
                stack.callback(note.unlink, missing_ok=True)
                note.write_bytes(os.fsencode(parent.absolute()))
        stack.callback(shutil.rmtree, folder, ignore_errors=True)
        with suppress(sqlite3.Error):  # some network drives have no locks
            stack.enter_context(closing(lock(folder / _LOCK)))
        yield folder


def sweep(folder: Path) -> None:
    """Clears the scratch folders that killed processes left here, or left a note of here."""
    leftovers = []
    with suppress(OSError):
        leftovers = [*folder.glob(f"{_PREFIX}*")]
    for found in leftovers:
        with suppress(OSError, ValueError, sqlite3.Error, Locked):
            if found.suffix != _NOTE:
                _clear(found)
            elif (parent := Path(os.fsdecode(found.read_bytes()))).is_dir():  # or it is unplugged
                _clear(parent / found.stem)
                if not (parent / found.stem).exists():
                    found.unlink()


def _clear(scratch: Path) -> None:
    """Leaves alone one that holds nothing yet, since its owner may be about to lock it."""
    if scratch.is_dir() and any(entry.name != _LOCK for entry in scratch.iterdir()):
        lock(scratch / _LOCK).close()
        shutil.rmtree(scratch)
