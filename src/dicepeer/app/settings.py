"""Says what each setting may be, and resets one that makes no sense."""

from contextlib import suppress
from dataclasses import asdict

from dicepeer.career.levels import UNLOCKS, level_for
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import Text, translate
from dicepeer.store.database import StorageError
from dicepeer.store.profile import Profile, Settings
from dicepeer.wire.emblems import EMBLEMS, suggested_name
from dicepeer.wire.relays import read_relays

LANGUAGES = ("en", "de", "es")
CHOICES = {
    "theme": ("system", "dark", "light"),
    "pace": ("slow", "normal", "fast", "still", "instant"),
    "text_size": ("usual", "large"),
    "language": ("system", *LANGUAGES),
    "dice": tuple(unlock.value for unlock in UNLOCKS if unlock.setting == "dice"),
    "felt": tuple(unlock.value for unlock in UNLOCKS if unlock.setting == "felt"),
    "on_close": ("ask", "tray", "quit"),
    "port": range(65536),
}
_OWN_INVITES_KEPT = 20
_PRIVATE_DEFAULTS = {"relay": "none", "visible": False, "appear_offline": True}
"""Whatever the player had chosen, these contact nobody whom they did not."""


def reset_invalid(profile: Profile) -> Text | None:
    """Resets the settings that make no sense, and says which they were."""
    now, usual = asdict(profile.settings), asdict(Settings()) | _PRIVATE_DEFAULTS
    broken = [key for key in now if key in profile.unreadable or not _is_sound(key, now[key])]
    if not broken:
        return None
    profile.change(**{key: usual[key] for key in broken})
    profile.unreadable = []
    text = translate(
        "table", "A broken setting was reset: {keys}. You can choose it again under Settings."
    )
    return text.fill(keys=tuple(broken))


def _is_sound(key: str, value: object) -> bool:
    if key == "relay":
        with suppress(Problem):
            return read_relays(str(value)) is not None
        return False
    return key not in CHOICES or value in CHOICES[key]


def name_and_emblem(profile: Profile) -> tuple[str, str]:
    """Gives the player's own. Until they have chosen, their key picks an animal."""
    first = [emblem for emblem in EMBLEMS if level_for("emblem", emblem) == 1]
    emblem = profile.settings.emblem or first[profile.identity.key[0] % len(first)]
    return profile.settings.name or suggested_name(emblem), emblem


def note_own_invite(profile: Profile, fingerprint: bytes) -> None:
    """Remembers an invite that was made here, so that pasting it here is caught."""
    kept = dict.fromkeys([*profile.settings.own_invites.split(), fingerprint.hex()])
    with suppress(StorageError):
        profile.change(own_invites=" ".join([*kept][-_OWN_INVITES_KEPT:]))
