"""Lets a command reach the app that has its profile open, in a window or in the tray.

Each of those listens on a local socket. Its name is random, and is kept in the profile's folder, so
no other user can stand in.
"""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from dicepeer import system
from dicepeer.store.lock import InUse, ProfileLock

WINDOW_FILE, TRAY_FILE = "window", "tray"

_PATIENCE, _LOOK_AGAIN = 20.0, 0.1
"""Seconds. An app that says goodbye to its friends takes a few to close its profile."""


def tell_of_change(profile_folder: Path) -> None:
    """Makes an open app read its list of friends again, by calling it and saying nothing."""
    with suppress(OSError):
        _connect(profile_folder / WINDOW_FILE).close()


@contextmanager
def borrowed_from_tray(profile_folder: Path) -> Iterator[None]:
    """Has an app in the tray close the profile, for as long as this block or this process lasts."""
    with ExitStack() as loan:
        with suppress(OSError):  # there is no such app
            loan.enter_context(_connect(profile_folder / TRAY_FILE))
            _wait_until_free(profile_folder)
        yield


def _connect(name_file: Path) -> BinaryIO:
    return system.this.connect_locally(name_file.read_text(encoding="utf-8"))


def _wait_until_free(profile_folder: Path) -> None:
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        with suppress(InUse):
            ProfileLock(profile_folder).close()
            return
        time.sleep(_LOOK_AGAIN)
