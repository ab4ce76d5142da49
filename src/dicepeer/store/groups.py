"""Saves and loads the groups that a player has kept, with their members and their options."""

import time
from dataclasses import dataclass

from dicepeer.protocol.codec import codec
from dicepeer.store.database import Database
from dicepeer.wire.evening import Entrant
from dicepeer.wire.lobby import Hints


@dataclass(frozen=True, slots=True)
class Habits:
    """How a group last played."""

    game: str
    time_limit: int
    private: bool
    play_chips: bool
    hints: Hints
    options: tuple[tuple[str, tuple[tuple[str, bool | int | str], ...]], ...]
    """For each game that it has played."""


@dataclass(frozen=True, slots=True)
class Group:
    id: bytes
    name: str
    members: tuple[Entrant, ...]
    """The others who have kept it too."""
    habits: Habits
    latest_evening: bytes
    has_left: bool = False
    """The player has. It is remembered so that its members can be told."""


def load_groups(database: Database) -> list[Group]:
    """Lists them, the one that met last first."""
    with database.transaction() as db:
        rows = db.execute("SELECT saved FROM groups ORDER BY updated DESC").fetchall()
    return [codec(Group).decode(saved) for (saved,) in rows]


def save_group(database: Database, group: Group) -> None:
    with database.transaction() as db:
        row = group.id, codec(Group).encode(group), group.name, group.has_left, time.time()
        db.execute("INSERT OR REPLACE INTO groups VALUES (?, ?, ?, ?, ?)", row)
