"""Opens a profile's database: private to its owner, durable, and brought up to date.

A database appears under its name only once it is whole, with its key in the main file. So one
that is empty, keyless or gone has been harmed, and is reported, never made anew.
"""

import os
import secrets
import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from dicepeer.protocol.crypto import SIZE
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.store.disk import private, put_in_place, sync_folder
from dicepeer.store.schema import MIGRATIONS
from dicepeer.store.scratch import scratch_folder

FILE_NAME = "profile.sqlite3"
LOG_NAME = f"{FILE_NAME}-wal"
"""SQLite's write-ahead log, which holds the latest changes while the app runs or after a crash."""
SIDE_FILES = (LOG_NAME, f"{FILE_NAME}-shm", f"{FILE_NAME}-journal")
LOCK_NAME = "in-use.lock"
APPLICATION_ID = int.from_bytes(b"dice")
CHECKED_WHOLE = 8 * 1024 * 1024
"""In bytes. Checking a larger file would slow the start, so its damage is reported when met."""

_PAGE = 4096
_NOT_WRITABLE = sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN
_LOCKED = sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED
_PRAGMAS = (
    f"page_size = {_PAGE}",
    "synchronous = FULL",
    "fullfsync = ON",  # without it, macOS leaves what was synced in the drive's cache
    "journal_mode = WAL",
    "foreign_keys = ON",
)
_MISSING = translate(
    "store", "{path} is missing, though a profile was here. Put it back, or restore a backup."
)
_CUT_SHORT = translate(
    "store",
    "{path} is empty, cut short or not a database. Put back a whole copy, or restore a backup.",
)
_KEYLESS = translate(
    "store",
    "{path} holds no key. If it is a copy, bring the file that ends in -wal with it. "
    "Otherwise, restore a backup.",
)


class StorageError(Problem):
    """The profile cannot be read or written. Its file is left as it is."""


class Unusable(StorageError):
    """The file is damaged, newer, or another program's. A fresh profile beside it would work."""

    advice = translate(
        "store", "It is left as it is. To start afresh beside it, add --profile fresh."
    )


class Newer(Unusable):
    """A later version of dicepeer wrote it."""


class Database:
    """One connection, which any thread may use, one transaction at a time."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._lock = threading.Lock()
        with reported(self.path):
            if not holds_a_profile(folder):
                _create(folder)
            _check_size(self.path)
            self._db = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
            try:
                _check(self._db, self.path, whole=self.path.stat().st_size <= CHECKED_WHOLE)
                _prepare(self._db)
            except BaseException:
                self._db.close()
                raise
        self.checkpoint()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Runs a block as one transaction. What was written is on disk when the block ends."""
        with self._lock, reported(self.path), self._db:
            self._db.execute("BEGIN")
            yield self._db

    def checkpoint(self) -> None:
        """Copies the log into the main file, so that a copy of that file alone is up to date."""
        with self._lock, suppress(sqlite3.OperationalError):  # the log still has it all
            self._db.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def close(self) -> None:
        with self._lock:
            self._db.close()


def holds_a_profile(folder: Path) -> bool:
    """Says whether there is a database here, or a trace of one that has gone."""
    return any(os.path.lexists(folder / name) for name in (FILE_NAME, *SIDE_FILES, LOCK_NAME))


def copy_database(folder: Path, into: Path) -> None:
    """Copies a database as it is at one moment, and needs no room or right to write where it is."""
    path, copy = folder / FILE_NAME, into / FILE_NAME
    with reported(path):
        _check_size(path)
        source = _reader(path)
    if source is None:  # nor can any other process have it open, so its files are at rest
        copy_files(folder, into)
        return
    with closing(source), closing(sqlite3.connect(copy)) as target:
        target.execute("PRAGMA journal_mode = OFF")
        source.backup(target)


def copy_files(folder: Path, into: Path) -> list[Path]:
    """Copies a database and its log byte for byte, whatever state they are in."""
    copies = [into / name for name in (FILE_NAME, LOG_NAME) if (folder / name).exists()]
    for copy in copies:
        with (folder / copy.name).open("rb") as source, open(copy, "wb", opener=private) as target:
            shutil.copyfileobj(source, target)
    return copies


def check_whole(copy: Path, original: Path) -> None:
    """Checks every page of a copy, and raises `Unusable` in the name of its original."""
    with reported(original), closing(sqlite3.connect(copy)) as db:
        _check(db, original, whole=True)


def replace_database(folder: Path, finished: Path) -> None:
    """Puts a closed database in the place of this folder's. At every moment, one is whole."""
    path = folder / FILE_NAME
    if path.exists():
        with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as db:  # it may be damaged
            db.execute("PRAGMA fullfsync = ON")
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    for name in SIDE_FILES:  # an old log would be played into the new database
        (folder / name).unlink(missing_ok=True)
    sync_folder(folder)
    finished.chmod(0o600)
    put_in_place(finished, path)


@contextmanager
def reported(path: Path) -> Iterator[None]:
    """Turns what SQLite or the system raises into a `StorageError` about this database."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        reason = translate("store", "The profile at {path} cannot be used: {cause}.")
        if isinstance(error, OSError) or _code(error) in _NOT_WRITABLE:
            reason = translate(
                "store",
                "The profile at {path} cannot be used: {cause}. Make that folder writable, "
                "or set DICEPEER_HOME to one that is.",
            )
        kind = Unusable if type(error) is sqlite3.DatabaseError else StorageError
        raise kind(reason.fill(path=str(path), cause=cause)) from error


def _code(error: sqlite3.Error) -> int:
    """Gives SQLite's primary result code, or 0 for an error that it did not raise."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _create(folder: Path) -> None:
    """Makes a new database.

    Of two processes that do this at once, the first wins, and both go on with its key.
    """
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / FILE_NAME
    with scratch_folder(folder) as scratch:
        (draft := scratch / FILE_NAME).touch(0o600)
        with closing(sqlite3.connect(draft, isolation_level=None)) as db:
            _prepare(db)
            db.execute("INSERT INTO identity VALUES (?)", (secrets.token_bytes(SIZE),))
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # closing would hide a failure
        try:
            path.hardlink_to(draft)
        except OSError:
            if not path.exists():  # the file system has no hard links
                draft.rename(path)
    sync_folder(folder)


def _reader(path: Path) -> sqlite3.Connection | None:
    """Connects for reading, unless SQLite cannot make the side files that even a reader needs."""
    if not os.access(path, os.W_OK):
        return None
    db = sqlite3.connect(path)
    try:
        _pragma(db, "schema_version")
    except sqlite3.Error as error:
        db.close()
        if isinstance(error, sqlite3.OperationalError) and _code(error) not in _LOCKED:
            return None
        raise
    return db


def _check_size(path: Path) -> None:
    """Comes before SQLite sees the file, since it takes an empty one as new and deletes its log."""
    if not path.exists():
        raise Unusable(_MISSING.fill(path=str(path)))
    size, log = path.stat().st_size, path.with_name(LOG_NAME)
    torn = size % _PAGE and not log.exists()  # SQLite would make up the rest of the page
    if size < _PAGE or torn:
        raise Unusable(_CUT_SHORT.fill(path=str(path)))


def _check(db: sqlite3.Connection, path: Path, *, whole: bool) -> None:
    version, owner = _pragma(db, "user_version"), _pragma(db, "application_id")
    if owner != APPLICATION_ID and (
        version or db.execute("SELECT 1 FROM sqlite_master").fetchone()
    ):
        raise sqlite3.DatabaseError("it belongs to another program")
    if version > len(MIGRATIONS):
        reason = translate("store", "{path} is from a newer dicepeer. Update to open it.")
        raise Newer(reason.fill(path=str(path)))
    if whole:
        (damage,) = db.execute("PRAGMA quick_check(1)").fetchone()
        if damage != "ok":
            raise sqlite3.DatabaseError(f"it is damaged ({' '.join(damage.split())})")
    if not version or db.execute("SELECT length(secret) FROM identity").fetchone() != (SIZE,):
        raise Unusable(_KEYLESS.fill(path=str(path)))


def _prepare(db: sqlite3.Connection) -> None:
    for pragma in _PRAGMAS:
        db.execute(f"PRAGMA {pragma}")
    if _pragma(db, "user_version") < len(MIGRATIONS):
        with db:
            db.execute("BEGIN IMMEDIATE")
            for statements in MIGRATIONS[_pragma(db, "user_version") :]:
                for statement in statements:
                    db.execute(statement)
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])
