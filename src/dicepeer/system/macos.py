"""macOS: App Nap, motion, syncing, logging in, the Local Network permission and the firewall."""

import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from dicepeer.rules.text import translate
from dicepeer.system.base import FIREWALL, Diagnosis, System, tray_command

FIREWALL_TOOL = "/usr/libexec/ApplicationFirewall/socketfilterfw"
_PATIENCE = 5
_AGENT = "org.dicepeer.dicepeer"


class MacOS(System):
    def __init__(self) -> None:
        self._activity: object = None

    def stay_awake(self, wanted: bool) -> None:
        """Holds off App Nap, which would delay a hidden window's heartbeats for too long."""
        if wanted == (self._activity is not None):
            return
        from Foundation import NSActivityUserInitiatedAllowingIdleSystemSleep, NSProcessInfo

        process = NSProcessInfo.processInfo()
        if wanted:
            kind = NSActivityUserInitiatedAllowingIdleSystemSleep
            self._activity = process.beginActivityWithOptions_reason_(kind, "At a table")
        else:
            process.endActivity_(self._activity)
            self._activity = None

    def wants_reduced_motion(self) -> bool:
        from AppKit import NSWorkspace

        return bool(NSWorkspace.sharedWorkspace().accessibilityDisplayShouldReduceMotion())

    def starts_at_login(self) -> bool:
        return _agent_file().exists()

    def start_at_login(self, wanted: bool) -> None:
        import plistlib

        if wanted:
            agent = {"Label": _AGENT, "ProgramArguments": tray_command(), "RunAtLoad": True}
            _agent_file().parent.mkdir(parents=True, exist_ok=True)
            _agent_file().write_bytes(plistlib.dumps(agent))
        else:
            _agent_file().unlink(missing_ok=True)

    def sync(self, file: int) -> None:
        """Flushes the drive's cache too, where `fsync` alone would leave the data."""
        super().sync(file)
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # not every file system has it
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)

    def check_barriers(self, hears_multicast: bool) -> list[Diagnosis]:
        return [_check_permission(hears_multicast), _check_firewall()]


def _agent_file() -> Path:
    return Path.home() / "Library/LaunchAgents" / f"{_AGENT}.plist"


def _check_permission(hears_multicast: bool) -> Diagnosis:
    """Guesses at the Local Network permission.

    No call tells whether it was given. Without it multicast fails, except in Terminal.
    """
    if hears_multicast:
        detail = translate(
            "doctor",
            "If nobody appears, see that dicepeer is turned on in System Settings > "
            "Privacy & Security > Local Network. Terminal needs no such permission.",
        )
    else:
        detail = translate(
            "doctor",
            "macOS seems to be refusing it. Turn on dicepeer in System Settings > "
            "Privacy & Security > Local Network, and then open dicepeer again.",
        )
    title = translate("doctor", "Local Network permission")
    return Diagnosis("permission", hears_multicast, title, detail)


def _check_firewall() -> Diagnosis:
    state = _ask_firewall("--getglobalstate")
    if "State = 0" in state:
        return Diagnosis("firewall", True, FIREWALL, translate("doctor", "It is turned off."))
    if "State = 2" in state or "set to enabled" in _ask_firewall("--getblockall"):
        fix = translate(
            "doctor",
            "It lets nobody in. In System Settings > Network > Firewall > Options, turn off "
            "“Block all incoming connections”.",
        )
        return Diagnosis("firewall", False, FIREWALL, fix)
    program = Path(sys.executable).resolve()
    app = next((folder for folder in program.parents if folder.suffix == ".app"), program)
    blocked = bool(re.search(r"\bis blocked", _ask_firewall("--getappblocked", str(app))))
    if blocked:
        detail = translate(
            "doctor",
            "It blocks dicepeer. In System Settings > Network > Firewall > Options, set dicepeer "
            "to “Allow incoming connections”.",
        )
    else:
        detail = translate(
            "doctor",
            "If macOS asks whether dicepeer may accept incoming connections, choose Allow.",
        )
    return Diagnosis("firewall", not blocked, FIREWALL, detail)


def _ask_firewall(*question: str) -> str:
    """Gives its answer, which is always in English, or nothing if it gives none."""
    command = FIREWALL_TOOL, *question
    try:
        return subprocess.run(command, capture_output=True, text=True, timeout=_PATIENCE).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""
