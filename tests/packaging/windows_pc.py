"""A Windows computer on the lab's LAN, as Wine provides one, with a screen of its own."""

import shlex
from contextlib import closing

from wine import Wine, windows_path

from dicepeer.store.profile import Profile
from tests.packaging.desktop import Desktop
from tests.packaging.trial import wait_until_open
from tests.ui.robot import settle_in


def _on_pipes(command):
    """The lab sends errors to a file, on which Python fails under Wine."""
    return "bash", "-c", 'exec "$@" 2> >(cat >&2)', "bash", *command


def _on_a_terminal(command):
    """Wine gives a program a Windows console when it is started on one."""
    sized = f"stty columns 200 rows 50; exec {shlex.join(command)}"
    return "script", "--quiet", "--return", "--command", sized, "/dev/null"


class WindowsPC:
    def __init__(self, lab, setup):
        self.desktop, self._setup = Desktop(lab), setup
        self._machine = lab.machine()
        wine = Wine(lab.folder / "wine", self._machine.enter)
        lab.enter_context(wine.running(self.desktop.display))
        # Windows has none of the variables that the tests set, and finds the profile by itself.
        self._machine.environment = wine.environment | {"DICEPEER_HOME": "", "PYTHONPATH": ""}
        (self.user,) = (f for f in wine.prefix.glob("drive_c/users/*") if f.name != "Public")
        self.folder = self.user / "AppData/Local/Programs/dicepeer"
        self.home = self.user / "AppData/Local/dicepeer"
        self.started = []

    def start(self, *command, through=_on_pipes, **variables):
        settings = (f"{name}={value}" for name, value in variables.items())
        words = ["env", *settings, "wine", *map(str, command)]
        self.started.append(self._machine.start(*through(words)))
        return self.started[-1]

    def dicepeer(self, *arguments):
        return self.start(self.folder / "dicepeer.exe", *arguments)

    def dicepeer_in_a_console(self, *arguments):
        return self.start(self.folder / "dicepeer.exe", *arguments, through=_on_a_terminal)

    def install(self, status=0, **variables):
        setup = self.start(self._setup, "/S", **variables)
        setup.finish(status)
        return setup

    def registry(self, key):
        """Gives a key with all that is under it, or nothing if there is none."""
        query = self.start("reg", "query", key, "/s")
        listed = "".join(iter(query.next_line, ""))
        return "" if query.wait() else listed

    def open_window(self):
        with closing(Profile(self.home)) as profile:
            settle_in(profile)
        # With no console, Qt would give its warnings only to a debugger. Wine hands on a
        # variable of Qt's only if its name has this prefix.
        window = self.start(self.folder / "dicepeer-app.exe", WINEQT_FORCE_STDERR_LOGGING=1)
        wait_until_open(window, self.home)
        self._window = self.desktop.wait_for_window("--name", "^dicepeer$").split()[0]
        self.desktop.xdotool("windowmove", self._window, "0", "0", "windowfocus", self._window)
        return window

    def click(self, x, y):
        self.desktop.xdotool("mousemove", "--window", self._window, x, y, "click", "1")

    def double_click(self, link_or_file):
        """Opens it as Explorer would. Wine heeds only the file types of the whole computer."""
        for name in ("dicepeer", ".dicepeer", "dicepeer.record"):
            keys = (rf"{root}\Software\Classes\{name}" for root in ("HKCU", "HKLM"))
            self.start("reg", "copy", *keys, "/s", "/f").finish()
        words = link_or_file if isinstance(link_or_file, str) else windows_path(link_or_file)
        self.start("start", "/wait", words).finish()
