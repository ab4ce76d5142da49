"""One process at a time signs with a profile. Another can leave it something to open."""

import os
import secrets
import time
from contextlib import suppress
from pathlib import Path

from dicepeer.rules.text import translate
from dicepeer.store.database import CLAIM_NAME, FILE_NAME, StorageError, reported
from dicepeer.store.disk import Locked, lock

_LONGEST_WORDS = 8192
_LOOK_AGAIN = 0.05


class InUse(StorageError):
    """Another process has the claim."""


class Claim:
    """The right to sign with a profile. It lasts until it is closed or its process dies."""

    def __init__(self, folder: Path) -> None:
        try:
            with reported(folder / FILE_NAME):
                self._lock = lock(folder / CLAIM_NAME)
        except Locked as error:
            reason = translate(
                "store",
                "This profile is open in another copy of dicepeer. "
                "For a second player on this computer, add --profile NAME.",
            )
            raise InUse(reason) from error

    def close(self) -> None:
        self._lock.close()


class Inbox:
    """A folder in the profile's, and as private, through which words reach the open window."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "inbox"
        self.path.mkdir(mode=0o700, exist_ok=True)

    def hand_over(self, words: str, patience: float = 10) -> bool:
        """Says whether a window took them. If none did, they are taken back.

        It is patient, since a window that is still opening on a slow computer has the claim too.
        """
        draft = self.path / secrets.token_hex(8)
        draft.write_bytes(os.fsencode(words))
        letter, deadline = draft.rename(draft.with_suffix(".words")), time.monotonic() + patience
        while letter.exists() and time.monotonic() < deadline:
            time.sleep(_LOOK_AGAIN)
        try:
            letter.unlink()
        except (FileNotFoundError, PermissionError):  # on Windows, the window is reading it now
            return True
        return False

    def collect(self) -> list[str]:
        found = []
        for letter in self.path.glob("*.words"):
            with suppress(OSError):  # its sender has just given up
                words = os.fsdecode(letter.read_bytes()[:_LONGEST_WORDS])
                letter.unlink()
                found.append(words)
        return found
