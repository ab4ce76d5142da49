"""Lists the games that a profile has sat at, whom it has played, and the rooms left open."""

import json
import time
from dataclasses import replace
from typing import Any

from dicepeer.bots.units import Unit
from dicepeer.career.history import Entry, Filing, Grade, Resumable, Unproven
from dicepeer.protocol.codec import codec
from dicepeer.protocol.findings import Finding
from dicepeer.protocol.terms import Terms
from dicepeer.store.database import Database

ROOM_LIFETIME = 24 * 60 * 60
"""Seconds for which a room can be returned to between games. Its games are kept for ever."""


class History:
    def __init__(self, database: Database, own_key: bytes) -> None:
        self._database, self._own_key = database, own_key

    def grade(self, table_id: bytes, grade: Grade) -> None:
        """Keeps a game's grade, unless that game is not this profile's."""
        with self._database.transaction() as db:
            insert = "INSERT OR REPLACE INTO grades SELECT id, ?, ? FROM tables WHERE id = ?"
            db.execute(insert, (grade.unit, grade.cost, table_id))

    def players(self) -> list[tuple[bytes, str]]:
        """Lists each key that has sat at a table here, with each name that it has used."""
        with self._database.transaction() as db:
            return db.execute("SELECT key, name FROM players").fetchall()

    def entries(self, most: int = -1, skip: int = 0) -> list[Entry]:
        """Lists the games, the latest first."""
        return self._entries("1", most=most, skip=skip)

    def unfinished(self) -> list[Entry]:
        return self._entries("verdict IS NULL")

    def entry(self, table_id: bytes) -> Entry | None:
        return next(iter(self._entries("id = ?", table_id)), None)

    def shared_with(self, key: bytes) -> list[Entry]:
        return self._entries("instr(terms, ?)", key)

    def _open_rooms(self) -> list[Resumable]:
        with self._database.transaction() as db:
            rows = db.execute(
                "SELECT id, game, others, updated FROM rooms WHERE open "
                "AND (updated > ? OR id IN (SELECT room FROM waiting_tables))",
                (time.time() - ROOM_LIFETIME,),
            ).fetchall()
        return [
            Resumable(room, None, game, (*json.loads(names),), at) for room, game, names, at in rows
        ]

    def resumable(self) -> list[Resumable]:
        """Lists the unfinished games, and the other rooms that were left open, the latest first."""
        found = [
            Resumable(e.room, e.terms.table, e.terms.game, e.others(self._own_key), e.updated)
            for e in self.unfinished()
        ]
        playing = {each.room for each in found}
        found += (room for room in self._open_rooms() if room.room not in playing)
        with self._database.transaction() as db:
            unhurried = {room for (room,) in db.execute("SELECT room FROM waiting_tables")}
        found = [replace(each, correspondence=each.room in unhurried) for each in found]
        return sorted(found, key=lambda each: each.updated, reverse=True)

    def group_names(self) -> dict[bytes, str]:
        """Names the groups that the player has kept, without loading any."""
        with self._database.transaction() as db:
            return dict(db.execute("SELECT id, name FROM groups WHERE NOT has_left"))

    def has_standings(self, group: bytes, evening: bytes) -> bool:
        with self._database.transaction() as db:
            query = "SELECT 1 FROM evenings WHERE group_id = ? AND id = ?"
            return db.execute(query, (group, evening)).fetchone() is not None

    def steps_seen(self, table_id: bytes) -> int | None:
        """Says how far the player had watched a game when they last looked away."""
        with self._database.transaction() as db:
            row = db.execute("SELECT seen FROM tables WHERE id = ?", (table_id,)).fetchone()
        return row[0] if row else None

    def note_seen(self, table_id: bytes, steps: int) -> None:
        with self._database.transaction() as db:
            db.execute("UPDATE tables SET seen = ? WHERE id = ?", (steps, table_id))

    def _entries(
        self, condition: str, *values: object, most: int = -1, skip: int = 0
    ) -> list[Entry]:
        with self._database.transaction() as db:
            rows = db.execute(
                "SELECT terms, room, started, updated, unit, cost, verdict, places, dice, unproven "
                f"FROM tables LEFT JOIN grades ON table_id = id WHERE {condition} "
                "ORDER BY updated DESC LIMIT ? OFFSET ?",
                (*values, most, skip),
            ).fetchall()
        return [_entry(*row) for row in rows]


def read_filing(verdict: str | None, places: str, dice: str, unproven: str | None) -> Filing | None:
    if verdict is None:
        return None
    counts = {who: tuple(faces) for who, faces in json.loads(dice).items()}
    how = Unproven(unproven) if unproven else None
    return Filing(Finding(verdict), tuple(json.loads(places)), counts, how)


def _entry(
    terms: bytes,
    room: bytes,
    started: float,
    updated: float,
    unit: str | None,
    cost: float | None,
    *filed: Any,
) -> Entry:
    listed = codec(Terms).decode(terms), room, started, updated
    grade = Grade(Unit(unit), cost) if unit else None
    if (it := read_filing(*filed)) is None:
        return Entry(*listed, None, (), {}, grade)
    return Entry(*listed, it.finding, it.places, it.dice, grade, it.unproven)
