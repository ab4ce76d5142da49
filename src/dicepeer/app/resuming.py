"""Finds what a profile can go back to, and loads it."""

from dataclasses import replace

from dicepeer.career.history import Entry, Resumable
from dicepeer.protocol.crypto import SIZE
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.session.joining import WayIn
from dicepeer.session.room import RoomMachine
from dicepeer.session.room_data import Setup
from dicepeer.session.saved import Stored, new_match
from dicepeer.session.state import RoomState
from dicepeer.store.matches import load_match
from dicepeer.store.profile import Profile
from dicepeer.store.rooms import load_room, recent_rooms
from dicepeer.wire.invites import Invite
from dicepeer.wire.relays import read_relays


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


def refuse_own_invite(profile: Profile, invite: Invite) -> None:
    """Catches an invite that was made here, unless it leads to a group that may have gone on."""
    hosted_here = invite.host is not None and invite.host.key == profile.identity.key
    if hosted_here or invite.fingerprint.hex() in profile.settings.own_invites.split():
        rooms = (r for r in recent_rooms(profile) if r.invite and r.invite.secret == invite.secret)
        others = (m for r in rooms for m in r.lobby.members if m.key != profile.identity.key)
        if not any(member.stays for member in others):
            raise Problem(translate("table", "That is your own invite. Send it to a friend."))


def state_as_stored(profile: Profile, table: Resumable) -> RoomState:
    """Replays a table only to look at it. Raises `Problem`."""
    stored = load(profile, table.room, table.match)
    identity, balance = profile.identity, profile.wallet.balance
    setup = Setup(identity, "", "", read_relays("none"), frozenset(), balance, None, bytes(SIZE))
    return RoomMachine.resuming(setup, stored, now=0).state


def load(profile: Profile, room_id: bytes, match_id: bytes | None) -> Stored:
    """Loads a room as it was left, or at one of its matches. Raises `Problem`."""
    stored = at_match(profile, room_id, match_id) if match_id else as_left(profile, room_id)
    if stored is None:
        raise Problem(translate("gui", "That table is no longer open."))
    return stored


def as_left(profile: Profile, room_id: bytes) -> Stored | None:
    """Loads a room with its latest match, if this profile has been there."""
    if (room := load_room(profile, room_id)) is None:
        return None
    if room.latest_terms is None:
        return Stored(room, None)
    if profile.history.entry(room.latest_terms.table):
        return Stored(room, load_match(profile, room.latest_terms.table))
    # It had only just begun.
    return Stored(room, new_match(room.secret, room.latest_terms, live=False))


def at_match(profile: Profile, room_id: bytes, match_id: bytes) -> Stored | None:
    """Loads a room at one of its matches, whatever was played there since."""
    if (room := load_room(profile, room_id)) is None:
        return None
    match = load_match(profile, match_id)
    if match.filing and match.terms.apps[0].key == profile.identity.key:
        room = replace(room, invite=None)  # it died with the table, whose record is only mended
    return Stored(room.returning_to(match.terms), match)
