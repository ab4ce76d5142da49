"""Finds what a profile can go back to, and loads it."""

from dataclasses import replace

from dicepeer.career.history import Entry
from dicepeer.session.joining import WayIn
from dicepeer.session.saved import Stored, new_match
from dicepeer.store.matches import load_match
from dicepeer.store.profile import Profile
from dicepeer.store.rooms import load_room
from dicepeer.wire.invites import Invite


def unfinished_room(profile: Profile, way_in: WayIn) -> Entry | None:
    """Finds an unfinished game in the room that a way in leads to."""
    for entry in profile.history.unfinished():
        if not isinstance(way_in, Invite):
            found = entry.room == way_in.room
        else:
            invite = (room := load_room(profile, entry.room)) and room.invite
            found = isinstance(invite, Invite) and invite.secret == way_in.secret
        if found:
            return entry
    return None


def as_left(profile: Profile, room_id: bytes) -> Stored | None:
    """Loads a room with its latest match, if this profile has been there."""
    if (room := load_room(profile, room_id)) is None:
        return None
    if room.latest is None:
        return Stored(room, None)
    if profile.history.entry(room.latest.table):
        return Stored(room, load_match(profile, room.latest.table))
    return Stored(room, new_match(room.secret, room.latest, live=False))  # it had only just begun


def at_match(profile: Profile, room_id: bytes, match_id: bytes) -> Stored | None:
    """Loads a room at one of its matches, whatever was played there since."""
    if (room := load_room(profile, room_id)) is None:
        return None
    match = load_match(profile, match_id)
    if match.filing and match.terms.apps[0].key == profile.identity.key:
        room = replace(room, invite=None)  # it died with the table, whose record is only mended
    return Stored(room.returning_to(match.terms), match)
