"""Linux: the libraries that the window needs, starting at login, and the usual firewalls."""

import ctypes
import os
import re
from contextlib import suppress
from pathlib import Path

from dicepeer.rules.text import translate
from dicepeer.system.base import FIREWALL, Diagnosis, System, tray_command

_QT = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
}
_X11 = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
_WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libwayland-egl.so.1": "libwayland-egl1",
}
LIBRARIES = _QT | _X11 | _WAYLAND
"""What Qt loads, with the Debian package that has each."""

UFW_SETTINGS, FIREWALLD_RUNNING = Path("/etc/ufw/ufw.conf"), Path("/run/firewalld")
_AUTOSTART = """\
[Desktop Entry]
Type=Application
Name=dicepeer
Icon=org.dicepeer.dicepeer
Exec={command}
"""


class Linux(System):
    def has_display(self) -> bool:
        return any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))

    def missing_packages(self) -> list[str]:
        return _lacking(_QT | next(iter(_ways_to_a_display()), _X11))

    def qt_would_abort(self) -> bool:
        ways = _ways_to_a_display()
        return bool(ways) and all(map(_lacking, ways))

    def starts_at_login(self) -> bool:
        return _autostart_file().exists()

    def start_at_login(self, wanted: bool) -> None:
        if wanted:
            _autostart_file().parent.mkdir(parents=True, exist_ok=True)
            command = " ".join(map(_desktop_quoted, tray_command()))
            _autostart_file().write_text(_AUTOSTART.format(command=command), encoding="utf-8")
        else:
            _autostart_file().unlink(missing_ok=True)

    def notify(self, news: str) -> None:
        import subprocess

        with suppress(OSError):  # not every desktop has the program
            command = "notify-send", "--app-name=dicepeer", "--", news
            subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def check_display(self) -> list[Diagnosis]:
        missing = self.missing_packages()
        if missing:
            detail = translate(
                "doctor", "Some are missing. On Debian or Ubuntu: sudo apt-get install {packages}"
            )
        elif os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
            detail = translate("doctor", "All are installed.")
        else:
            detail = translate(
                "doctor",
                "All are installed, but there is no display, so only the terminal commands work.",
            )
        title = translate("doctor", "Display libraries")
        return [Diagnosis("display", not missing, title, detail.fill(packages=" ".join(missing)))]

    def check_barriers(self, hears_multicast: bool) -> list[Diagnosis]:
        """Says what to type if the firewall is in the way, since only root may read its rules."""
        if _ufw_is_on():
            name, command = "ufw", "sudo ufw allow proto udp from ADDRESS"
        elif FIREWALLD_RUNNING.exists():
            name, command = "firewalld", "sudo firewall-cmd --zone=trusted --add-source=ADDRESS"
        else:
            return []
        detail = translate(
            "doctor",
            "{name} is on. If a friend cannot join your table, let their address in: {command}",
        ).fill(name=name, command=command)
        return [Diagnosis("firewall", hears_multicast, FIREWALL, detail)]


def _autostart_file() -> Path:
    settings = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
    return Path(settings, "autostart", "org.dicepeer.dicepeer.desktop")


def _desktop_quoted(word: str) -> str:
    """Quotes a word of a command, and then escapes that as any value of a desktop entry is."""
    quoted = '"' + re.sub(r'(["`$\\])', r"\\\1", word) + '"'
    return quoted.replace("\\", "\\\\").replace("%", "%%")


def _ways_to_a_display() -> list[dict[str, str]]:
    """Gives the libraries of each display that Qt will try, in its order."""
    chosen = os.environ.get("QT_QPA_PLATFORM") or "wayland;xcb"
    ways = ("wayland", "WAYLAND_DISPLAY", _WAYLAND), ("xcb", "DISPLAY", _X11)
    return [needed for plugin, display, needed in ways if plugin in chosen and os.getenv(display)]


def _lacking(libraries: dict[str, str]) -> list[str]:
    return [package for library, package in libraries.items() if not _loads(library)]


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _ufw_is_on() -> bool:
    with suppress(OSError):
        return b"ENABLED=yes" in UFW_SETTINGS.read_bytes().split()
    return False
