"""An X server of a test's own, on which programs that are installed open their windows."""

import os
import subprocess
from concurrent import futures
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from dicepeer.store.profile import Profile
from tests.network.lab import PATIENCE
from tests.packaging.trial import AUTO
from tests.ui.robot import settle_in

SEARCHES = 10
EXPORT_BUTTON, JOIN_BUTTON = ("1220", "32"), ("1114", "451")
"""Where they are in a window that fills this screen: over a record, and on a nearby table."""


class Desktop:
    def __init__(self, lab):
        self.lab = lab
        server = "Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"
        self._server = lab.start([*server, "-noreset"])
        self.display = f":{self._server.next_line().strip()}"
        lab.callback(self._stop)

    def _stop(self):
        self._server.terminate()  # so that it removes its socket
        self._server.wait(PATIENCE)

    def machine(self):
        machine = self.lab.machine()
        machine.environment |= {"DISPLAY": self.display, "QT_QPA_PLATFORM": "xcb", "PYTHONPATH": ""}
        return machine

    def xdotool(self, *arguments):
        environment = os.environ | {"DISPLAY": self.display}
        command = "xdotool", *arguments
        return subprocess.check_output(command, env=environment, text=True, timeout=PATIENCE)

    def wait_for_window(self, *which):
        for _ in range(SEARCHES):
            with suppress(subprocess.CalledProcessError):  # another window went as it was looked at
                return self.xdotool("search", "--sync", "--onlyvisible", *which)
        raise AssertionError(f"no window was found with {which}")

    def keep_trying(self, act, wait, *arguments):
        """Acts again and again, as on a button that is yet to appear, until `wait` returns."""
        with futures.ThreadPoolExecutor(1) as pool:
            waiting = pool.submit(wait, *arguments)
            while not futures.wait([waiting], timeout=1).done:
                act()
            return waiting.result()

    def open(self, machine, *command):
        """Returns once its window is on the screen."""
        app = machine.start(*command)
        self.wait_for_window("--pid", str(app.pid))
        return app

    def try_out(self, program, record):
        """Experts, who think in the bots' own process, play a game, and the window opens on it.

        Exporting it shows Qt's own file dialog, which needs more of Qt than the app does.
        """
        machine = self.machine()
        with closing(Profile(Path(machine.environment["DICEPEER_HOME"]))) as profile:
            settle_in(profile)
        game = machine.start(
            program, "host", "shut-the-box", "--bots", "expert", "--record", record, *AUTO
        )
        assert game.events()[-1]["verdict"] == "verified"
        assert game.complaints == ""
        assert machine.start(program, "--version").finish().startswith("dicepeer ")
        window = self.open(machine, program, record)
        assert machine.start(program, record).finish() == "", "it is handed to the open window"
        click = partial(self.xdotool, "mousemove", *EXPORT_BUTTON, "click", "1")
        self.keep_trying(click, self.wait_for_window, "--name", "Export record")
        window.terminate()
        window.finish()
        assert ".qml" not in window.complaints
