"""Saves and loads the rooms that a profile has been in, so that a seat outlives its process."""

import json
import time

from dicepeer.session.saved import SavedRoom
from dicepeer.store.history import ROOM_LIFETIME
from dicepeer.store.profile import Profile

_FORGET_UNUSED = (
    "DELETE FROM rooms WHERE updated < ? "
    "AND id NOT IN (SELECT room FROM tables UNION SELECT room FROM waiting_tables)"
)


def save_room(profile: Profile, room: SavedRoom, *, is_open: bool) -> None:
    """Saves a room. As one closes with no game played, any old ones like it are forgotten."""
    own, now = room.lobby.member(profile.identity.key), time.time()
    present = (*room.lobby.seats, *room.lobby.bench)
    others = json.dumps([each.name for each in present if each and each != own])
    with profile.database.transaction() as db:
        row = room.id, room.write(), is_open, room.lobby.game, others, now
        db.execute("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?)", row)
        if room.latest_terms is None and not is_open:
            db.execute(_FORGET_UNUSED, (now - ROOM_LIFETIME,))


def load_room(profile: Profile, room_id: bytes) -> SavedRoom | None:
    with profile.database.transaction() as db:
        row = db.execute("SELECT saved FROM rooms WHERE id = ?", (room_id,)).fetchone()
    return SavedRoom.read(room_id, row[0]) if row else None


def recent_rooms(profile: Profile) -> list[SavedRoom]:
    with profile.database.transaction() as db:
        query = "SELECT id, saved FROM rooms WHERE updated > ? AND game != ''"
        rows = db.execute(query, (time.time() - ROOM_LIFETIME,)).fetchall()
    return [SavedRoom.read(room_id, saved) for room_id, saved in rows]
