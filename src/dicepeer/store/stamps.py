"""Tells a table that was last saved right here from one that was restored, copied or synced.

Each save makes an empty file, stores its identity with the table, and then deletes the file before
it. No copy of a file has the identity of the original, and an older database names a file that is
gone. Whatever else disturbs a stamp only makes the table pass for a copy, which is safe.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


class Stamps:
    def __init__(self, profile_folder: Path) -> None:
        self._folder = profile_folder / "stamps"

    def holds(self, stamp: str | None) -> bool:
        return stamp is not None and stamp == self._identity(stamp.partition(" ")[0])

    @contextmanager
    def renewing(self, table_id: bytes, *, wanted: bool) -> Iterator[str | None]:
        """Gives a new stamp to store. Once that is done, the table's other stamps go."""
        prefix = table_id[:16].hex()
        name = f"{prefix}-{os.urandom(8).hex()}"
        if wanted:
            with suppress(OSError):
                self._folder.mkdir(mode=0o700, exist_ok=True)
                (self._folder / name).touch(0o600)
        yield self._identity(name)
        with suppress(OSError):
            for file in self._folder.iterdir():
                if file.name.startswith(prefix) and file.name != name:
                    file.unlink()

    def _identity(self, name: str) -> str | None:
        try:
            status = (self._folder / name).stat()
        except OSError:
            return None
        return f"{name} {status.st_ino} {status.st_ctime_ns}"
