"""Lets only one process at a time sign with a profile."""

from pathlib import Path

from dicepeer.rules.text import translate
from dicepeer.store.database import FILE_NAME, LOCK_NAME, StorageError, reported
from dicepeer.store.disk import Locked, lock


class InUse(StorageError):
    """Says that another process has the lock."""


class ProfileLock:
    """The right to sign with a profile. It lasts until it is closed or its process dies."""

    def __init__(self, folder: Path) -> None:
        try:
            with reported(folder / FILE_NAME):
                self._lock = lock(folder / LOCK_NAME)
        except Locked as error:
            reason = translate(
                "store",
                "This profile is open in another copy of dicepeer. "
                "For a second player on this computer, add --profile NAME.",
            )
            raise InUse(reason) from error

    def close(self) -> None:
        self._lock.close()
