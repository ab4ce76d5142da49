"""Finds what a profile can go back to, and loads it."""

from dataclasses import dataclass, replace

from dicepeer.career.history import Entry
from dicepeer.session.saved import Stored, new_match
from dicepeer.store.profile import Profile
from dicepeer.wire.advert import Advert
from dicepeer.wire.invites import Invite


@dataclass(frozen=True, slots=True)
class Resumable:
    """An unfinished game or, with no match, a room that was left open between games."""

    room: bytes
    match: bytes | None
    game: str
    others: tuple[str, ...]
    """The names of everyone else who is seated there."""
    updated: float


def resumable(profile: Profile, most: int = -1) -> list[Resumable]:
    """Lists what is waiting to be resumed, the latest first."""
    key, entries = profile.identity.key, profile.tables.unfinished(most)
    found = [
        Resumable(e.room, e.terms.table, e.terms.game, e.others(key), e.updated) for e in entries
    ]
    for room in profile.rooms.left_open():
        if all(entry.room != room.id for entry in entries):
            found.append(Resumable(room.id, None, room.game, room.others, room.updated))
    return sorted(found, key=lambda each: each.updated, reverse=True)


def unfinished_room(profile: Profile, way_in: Advert | Invite) -> Entry | None:
    """Finds an unfinished game in the room that this advert or invite leads to."""
    for entry in profile.tables.unfinished():
        if isinstance(way_in, Advert):
            if entry.room == way_in.room:
                return entry
        elif (room := profile.rooms.load(entry.room)) and room.invite:
            if room.invite.secret == way_in.secret:
                return entry
    return None


def as_left(profile: Profile, room_id: bytes) -> Stored | None:
    """Loads a room with its latest match, if this profile has been there."""
    if (room := profile.rooms.load(room_id)) is None:
        return None
    if room.latest is None:
        return Stored(room, None)
    if profile.tables.entry(room.latest.table):
        return Stored(room, profile.tables.load(room.latest.table))
    return Stored(room, new_match(room.secret, room.latest, live=False))  # it had only just begun


def at_match(profile: Profile, room_id: bytes, match_id: bytes) -> Stored | None:
    """Loads a room at one of its matches, whatever was played there since."""
    if (room := profile.rooms.load(room_id)) is None:
        return None
    match = profile.tables.load(match_id)
    if match.filing and match.terms.apps[0].key == profile.identity.key:
        room = replace(room, invite=None)  # it died with the table, whose record is only mended
    return Stored(room.returning_to(match.terms), match)
