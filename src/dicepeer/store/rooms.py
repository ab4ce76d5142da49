"""Stores the rooms that this profile has been in, so that a seat outlives the app's process."""

import json
import time
from dataclasses import dataclass

from dicepeer.session.saved import SavedRoom
from dicepeer.store.database import Database

LIFETIME = 24 * 60 * 60
"""Seconds for which a room can be returned to between games. Its games are kept for ever."""


@dataclass(frozen=True, slots=True)
class OpenRoom:
    """A room that the app never closed, because it was killed or failed."""

    id: bytes
    game: str
    others: tuple[str, ...]
    """The names of everyone else who is seated there."""
    updated: float


class Rooms:
    def __init__(self, database: Database, own_key: bytes) -> None:
        self._database, self._own_key = database, own_key

    def save(self, room: SavedRoom, *, is_open: bool) -> None:
        """Saves a room, and forgets any old one in which no game was played."""
        own, now = room.lobby.member(self._own_key), time.time()
        names = json.dumps([each.name for each in room.lobby.seats if each and each != own])
        with self._database.transaction() as db:
            row = room.id, room.write(), is_open, room.lobby.game, names, now
            db.execute("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?)", row)
            if room.latest is None and not is_open:
                unused = (
                    "DELETE FROM rooms WHERE updated < ? AND id NOT IN (SELECT room FROM tables)"
                )
                db.execute(unused, (now - LIFETIME,))

    def load(self, room_id: bytes) -> SavedRoom | None:
        with self._database.transaction() as db:
            row = db.execute("SELECT saved FROM rooms WHERE id = ?", (room_id,)).fetchone()
        return row and SavedRoom.read(room_id, row[0])

    def left_open(self) -> list[OpenRoom]:
        """Lists the rooms that can be returned to, the latest first."""
        with self._database.transaction() as db:
            rows = db.execute(
                "SELECT id, game, others, updated FROM rooms WHERE open AND updated > ? "
                "ORDER BY updated DESC",
                (time.time() - LIFETIME,),
            ).fetchall()
        return [OpenRoom(room, game, (*json.loads(names),), at) for room, game, names, at in rows]
