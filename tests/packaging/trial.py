"""Tries dicepeer on any system, with no network namespace.

python -m tests.packaging.trial PROGRAM

The workflow runs it on each package. It opens real endpoints, and iroh may ask the router for a
port, so the tests on Linux run it in a namespace all the same.
"""

import os
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from tests.network.lab import PATIENCE, Process

AUTO = ("--auto", "expert", "--relay", "none", "--json")


def eventually(holds):
    """Waits for what another process does, of which there is no other sign."""
    deadline = time.monotonic() + PATIENCE
    while not (found := holds()):
        assert time.monotonic() < deadline, f"{holds} never held"
        time.sleep(0.1)
    return found


def wait_until_open(window, home):
    """A window names its socket once it has drawn its first frame."""
    eventually(lambda: (home / "window").exists() or window.poll() is not None)
    assert window.poll() is None, window.complaints


def try_out(program, folder, stack):
    def start(player, *arguments):
        own = {"DICEPEER_HOME": str(folder / player), "DICEPEER_PUBLIC_IP": "127.0.0.1"}
        process = Process([*program, *arguments], env=os.environ | own)
        stack.callback(process.end, verbose=True)
        return process

    record = folder / "game.dicepeer"
    host = start("host", "host", "poker-dice", "--private", "--free", "--record", record, *AUTO)
    guest = start("guest", "join", host.next_event("invite")["link"], *AUTO)
    end = host.events()[-1]
    assert (end["verdict"], guest.events()[-1]) == ("verified", end)

    window = start("host")
    wait_until_open(window, folder / "host")
    assert start("host", record).finish() == "", "it is handed to the open window"
    assert window.poll() is None
    assert ".qml" not in window.complaints
    assert not (folder / "host/errors.log").exists()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, ExitStack() as stack:
        try_out(sys.argv[1:], Path(folder), stack)
    print("Two copies played a verified game, and the window opened.")
