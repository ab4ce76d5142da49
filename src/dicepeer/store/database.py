"""Opens a profile's database: private to its owner, durable, and brought up to date."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.store.schema import MIGRATIONS

FILE_NAME = "profile.sqlite3"
APPLICATION_ID = int.from_bytes(b"dice")
CHECKED_WHOLE = 8 * 1024 * 1024
"""In bytes. Checking a larger file would slow the start, so its damage is reported when met."""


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
        self._turn = threading.Lock()
        with self._reported():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            os.close(os.open(self.path, os.O_CREAT | os.O_RDWR, 0o600))
            self._db = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """What was written is on disk when the block ends."""
        with self._turn, self._reported(), self._db:
            self._db.execute("BEGIN")
            yield self._db

    def snapshot(self) -> bytes:
        """The whole database, as it is at one moment."""
        with self._turn, self._reported():
            return self._db.serialize()

    def close(self) -> None:
        with self._turn:
            self._db.close()

    def _prepare(self) -> None:
        version, owner = self._pragma("user_version"), self._pragma("application_id")
        if owner != APPLICATION_ID and (version or self._pragma("schema_version")):
            raise sqlite3.DatabaseError("it belongs to another program")
        if version > len(MIGRATIONS):
            reason = translate("store", "{path} is from a newer dicepeer. Update to open it.")
            raise Newer(reason.fill(path=str(self.path)))
        if self.path.stat().st_size <= CHECKED_WHOLE:
            (damage,) = self._db.execute("PRAGMA quick_check(1)").fetchone()
            if damage != "ok":
                raise sqlite3.DatabaseError(f"it is damaged ({' '.join(damage.split())})")
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            self._db.execute(f"PRAGMA {pragma}")
        if version < len(MIGRATIONS):
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                for statements in MIGRATIONS[self._pragma("user_version") :]:
                    for statement in statements:
                        self._db.execute(statement)
                self._db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                self._db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _pragma(self, name: str) -> int:
        return int(self._db.execute(f"PRAGMA {name}").fetchone()[0])

    @contextmanager
    def _reported(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            reason = translate("store", "The profile at {path} cannot be used: {cause}.")
            if isinstance(error, OSError) or "readonly" in cause or "unable to open" in cause:
                reason = translate(
                    "store",
                    "The profile at {path} cannot be used: {cause}. Make that folder writable, "
                    "or set DICEPEER_HOME to one that is.",
                )
            kind = Unusable if type(error) is sqlite3.DatabaseError else StorageError
            raise kind(reason.fill(path=str(self.path), cause=cause)) from error
