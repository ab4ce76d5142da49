"""A player's profile: the key that signs for them, their settings, tables and wallet."""

import json
import os
import re
import unicodedata
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from dicepeer.protocol.crypto import Identity
from dicepeer.rules.errors import Problem
from dicepeer.rules.letters import is_sign
from dicepeer.rules.text import translate
from dicepeer.store.database import Database
from dicepeer.store.history import History
from dicepeer.store.lock import ProfileLock
from dicepeer.store.scratch import sweep
from dicepeer.store.wallet import Wallet

_PROFILE_NAME = re.compile(r"\w[\w -]{0,31}")
_DEVICE_NAME = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
"""Windows has no folders of these names, and a profile must be able to move there."""


@dataclass(frozen=True, slots=True)
class Settings:
    """Each is stored under the name of its field, so one that is renamed needs a migration."""

    name: str = ""
    """Empty until the first run has asked for one."""
    emblem: str = ""
    theme: str = "system"
    dice: str = "ivory"
    felt: str = "green"
    pace: str = "normal"
    text_size: str = "usual"
    language: str = "system"
    sound: bool = True
    auto_throw: bool = False
    visible: bool = True
    """Announce this player on the LAN. An open table is always announced."""
    appear_offline: bool = False
    on_close: str = "ask"
    """Whether closing the window quits, or leaves the app in the tray."""
    interface: str = ""
    """The one on which to look for the LAN. With none named, all are used."""
    relay: str = "public"
    port: int = 0
    """The one last used."""
    own_invites: str = ""
    """The fingerprints of the latest, separated by spaces."""
    walkthroughs_seen: str = ""
    """Game ids, separated by spaces."""
    switches: str = ""
    """Those that are on, each as `game/key`, separated by spaces."""


def profile_folder(name: str | None = None) -> Path:
    if name is None:
        home = os.environ.get("DICEPEER_HOME") or user_data_path("dicepeer", appauthor=False)
        return Path(home).expanduser()
    composed = unicodedata.normalize("NFC", name)
    letters = "".join(c for c in composed if not is_sign(c))
    if not _PROFILE_NAME.fullmatch(letters):
        reason = translate(
            "store", "A profile's name is up to 32 letters and digits, not “{name}”."
        )
        raise Problem(reason.fill(name=name))
    if os.path.isdir(folder := other_profiles() / name):  # noqa: PTH112 (it never raises)
        return folder
    if _DEVICE_NAME.fullmatch(composed := composed.strip()):
        reason = translate("store", "Windows keeps the name “{name}” for itself. Choose another.")
        raise Problem(reason.fill(name=name))
    return other_profiles() / composed


def other_profiles() -> Path:
    return profile_folder() / "profiles"


def _read(stored: str, usual: object) -> Any:
    try:
        value = json.loads(stored)
    except (ValueError, TypeError):
        return None
    return value if type(value) is type(usual) else None


class Profile:
    def __init__(self, folder: Path) -> None:
        sweep(folder)
        self.database = Database(folder)
        self.folder = folder
        self._lock: ProfileLock | None = None
        self.wallet = Wallet(self.database)
        with self.database.transaction() as db:
            self.identity = Identity(db.execute("SELECT secret FROM identity").fetchone()[0])
            stored = dict(db.execute("SELECT key, value FROM settings"))
        self.history = History(self.database, self.identity.key)
        usual = asdict(Settings())
        read = {key: _read(stored[key], usual[key]) for key in usual if key in stored}
        self.unreadable = [key for key, value in read.items() if value is None]
        """Settings whose stored values make no sense, and which have their usual ones."""
        self.settings = Settings(**{key: v for key, v in read.items() if v is not None})

    def lock(self) -> None:
        """Makes this process the only one that signs with this profile. Raises `InUse`."""
        self._lock = ProfileLock(self.folder)
        self.wallet.recount()  # the copy before may have played since it was read

    def change(self, **changes: Any) -> None:
        settings = replace(self.settings, **changes)
        with self.database.transaction() as db:
            rows = [(key, json.dumps(value)) for key, value in changes.items()]
            db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", rows)
        self.database.checkpoint()
        self.settings = settings

    def close(self) -> None:
        self.database.close()
        if self._lock is not None:
            self._lock.close()
