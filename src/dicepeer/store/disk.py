"""Makes changes to files last: locks that die with their process, and renames that are synced."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from dicepeer import system


class Locked(Exception):
    """Says that another holder has the lock."""


def lock(path: Path) -> sqlite3.Connection:
    """Holds a lock until it is closed or its process dies. SQLite's works on every platform."""
    held = sqlite3.connect(path, timeout=0)
    try:
        held.execute("PRAGMA journal_mode = OFF")  # so that it needs no room on the disk
        held.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        held.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Locked from error
        raise
    return held


def put_in_place(finished: Path, path: Path) -> None:
    """Renames a file so that, even after a power cut, `path` is the old file or the new one."""
    sync_file(finished)
    finished.replace(path)
    sync_folder(path.parent)


def sync_file(path: Path) -> None:
    """Waits until a file's contents are on the drive."""
    with path.open("r+b") as file:
        system.this.sync(file.fileno())


def sync_folder(folder: Path) -> None:
    """Waits until a folder's names are on the drive. Windows and some file systems cannot."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def private(path: str, flags: int) -> int:
    """Opens a file that only its owner can read. It is an `opener` for `open`."""
    return os.open(path, flags, 0o600)
