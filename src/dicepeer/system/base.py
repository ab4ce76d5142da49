"""What the app asks of an operating system, with the answers of one that needs nothing special."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from dicepeer.rules.text import Text, translate

FIREWALL = translate("doctor", "Firewall")


@dataclass(frozen=True, slots=True)
class Diagnosis:
    check: str
    passed: bool
    title: Text
    detail: Text
    """What was found or, after a failure, what to fix."""


def tray_command() -> list[str]:
    """Gives the command that starts this very app in the tray, with no console."""
    program, frozen = Path(sys.executable), getattr(sys, "frozen", False)
    if sys.platform == "win32":
        program = program.with_name("dicepeer-app.exe" if frozen else "pythonw.exe")
    return [str(program), *(() if frozen else ("-m", "dicepeer")), "--tray"]


class System:
    def prepare_command(self) -> None:
        """Runs once a command has been imported, and before it starts."""

    def means_no_reader(self, error: Exception) -> bool:
        """Says whether it came of printing into a pipe whose other end is closed."""
        return isinstance(error, BrokenPipeError)

    def prepare_window(self) -> None:
        """Runs before Qt is loaded."""

    def has_display(self) -> bool:
        return True

    def missing_packages(self) -> list[str]:
        """Names the system's packages that the window needs, and that are not installed."""
        return []

    def qt_would_abort(self) -> bool:
        """Says whether a library is missing that Qt loads only once it is too late to explain."""
        return False

    def stay_awake(self, wanted: bool) -> None:
        """Keeps the app's timers on time while its window is hidden."""

    def starts_at_login(self) -> bool:
        raise NotImplementedError

    def start_at_login(self, wanted: bool) -> None:
        """Has the system start the app in the tray, or stop doing so. Raises `OSError`."""
        raise NotImplementedError

    def notify(self, news: str) -> None:
        """Shows a notification on a desktop that has no tray to show it."""

    def connect_locally(self, name: str) -> BinaryIO:
        """Connects to a `QLocalServer` without Qt. Raises `OSError`."""
        import socket

        if sys.platform == "win32":
            raise NotImplementedError
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(name)
            return connection.makefile("wb")  # which keeps it open

    def lower_priority(self) -> None:
        """Lets other programs run before this process."""
        if hasattr(os, "nice"):
            os.nice(5)

    def wants_reduced_motion(self) -> bool:
        """Gives that setting on a system whose Qt cannot."""
        return False

    def sync(self, file: int) -> None:
        """Waits until what was written to a file descriptor is on the drive."""
        os.fsync(file)

    def open_files(self) -> list[int]:
        """Lists this process's file descriptors, its libraries' sockets among them."""
        return [int(file.name) for file in Path("/dev/fd").iterdir()]

    def is_up(self, address: str) -> bool:
        """Says whether the adapter that lists this IPv4 address can use it."""
        return True

    def check_display(self) -> list[Diagnosis]:
        return []

    def check_barriers(self, hears_multicast: bool) -> list[Diagnosis]:
        """Looks at the firewall and the permissions that can hide friends. It may take seconds."""
        return []
