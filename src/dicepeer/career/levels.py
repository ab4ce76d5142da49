"""XP gives levels, and levels unlock things to look at. None of them is needed for play."""

from dataclasses import dataclass
from math import isqrt

from dicepeer.rules.text import Text, translate

_STEP = 100
"""Level 2 takes this much XP, and each level takes this much more than the one before."""


@dataclass(frozen=True, slots=True)
class Unlock:
    setting: str
    value: str
    name: Text
    level: int


UNLOCKS = (
    Unlock("felt", "green", translate("table", "Green felt"), 1),
    Unlock("dice", "ivory", translate("table", "Ivory dice"), 1),
    Unlock("felt", "wine", translate("table", "Wine felt"), 2),
    Unlock("emblem", "bear", translate("table", "The bear"), 3),
    Unlock("dice", "jade", translate("table", "Jade dice"), 4),
    Unlock("emblem", "stag", translate("table", "The stag"), 5),
    Unlock("felt", "midnight", translate("table", "Midnight felt"), 6),
    Unlock("emblem", "whale", translate("table", "The whale"), 7),
    Unlock("felt", "slate", translate("table", "Slate felt"), 8),
    Unlock("emblem", "ram", translate("table", "The ram"), 9),
    Unlock("dice", "gold", translate("table", "Gold dice"), 10),
)


def xp_for(level: int) -> int:
    return _STEP * level * (level - 1) // 2


def level_at(xp: int) -> int:
    return (1 + isqrt(1 + 8 * (xp // _STEP))) // 2


def level_for(setting: str, value: str) -> int:
    return next(
        (unlock.level for unlock in UNLOCKS if (unlock.setting, unlock.value) == (setting, value)),
        1,
    )
