"""Tells friends that the player is online and what they play, and hears the same from them.

Whenever anything changes, it works out afresh whom to call and what each should have been told,
and sends whatever differs from the last time.
"""

import asyncio
import secrets
import socket
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto

from dicepeer.app.app import App
from dicepeer.app.friend_requests import FriendRequests
from dicepeer.app.signals import Signal
from dicepeer.net.peers import PeerPool
from dicepeer.protocol.crypto import derive
from dicepeer.rules.text import Text
from dicepeer.session.commands import WithdrawInvitation
from dicepeer.session.friendship import Contact, Relation, after_their_presence
from dicepeer.session.presence import OnlineFriend, activity, invitations
from dicepeer.store.database import StorageError
from dicepeer.wire import friend_frames as frames
from dicepeer.wire.address import Address
from dicepeer.wire.advert import MOST_ASKED, short_key
from dicepeer.wire.frames import Envelope
from dicepeer.wire.reach import Needs

_TOKEN_SIZE = 8


class OtherCopy(Enum):
    """What is known of this profile being open on another computer."""

    EARLIER = auto()
    LATER = auto()
    """It was opened after this one, which has given way to it."""


class FriendsOnline:
    def __init__(self, app: App, pool: PeerPool) -> None:
        self.online: dict[bytes, OnlineFriend] = {}
        self.outdated: dict[bytes, Text] = {}
        """Friends whose apps are another version, each with who must update."""
        self.other_copy: OtherCopy | None = None
        self.requests = FriendRequests(app, pool)
        self.changed: Signal[[]] = Signal()
        self.turned_down: Signal[[bytes]] = Signal()
        """Gives the key of a friend who will not let the player join."""
        self._app, self._friends, self._pool = app, app.friends, pool
        self._to_all, self._sought = False, frozenset[bytes]()
        self._told: dict[bytes, Envelope] = {}
        self._neighbours: set[Address] = set()
        self._due: asyncio.Handle | None = None
        self._closed = False
        where = socket.gethostname(), str(app.profile.folder)
        self._computer = derive(app.profile.identity.secret, "computer", *where)[:_TOKEN_SIZE]
        self._run = secrets.token_bytes(_TOKEN_SIZE)
        app.friends.changed.connect(self.refresh)
        app.groups.changed.connect(self.refresh)
        app.tables_changed.connect(self.refresh)
        app.settings_changed.connect(self.refresh)
        app.lan.changed.connect(self._follow_lan)
        self.refresh()

    async def close(self) -> None:
        self._closed = True
        self._note_seen(self.online.keys())
        await self.requests.close()

    # What the player asks

    def appear(self) -> None:
        """Shows the player to all their friends, unless the settings say otherwise."""
        self._to_all = True
        self.refresh()

    def seek(self, keys: Collection[bytes]) -> None:
        """Calls these friends until they answer, and shows the player to them in any case."""
        self._sought = frozenset(keys)
        self.refresh()

    def take_over(self) -> None:
        """Makes this the copy that friends reach, in place of one on another computer."""
        if self.other_copy is OtherCopy.LATER:
            self._run = secrets.token_bytes(_TOKEN_SIZE)
        self.other_copy = None
        self.refresh()
        self.changed.emit()

    def ask_to_join(self, key: bytes) -> None:
        if (friend := self.online.get(key)) and (at := friend.presence.activity):
            friend.asked_to_join = at.room
            self.refresh()
            self.changed.emit()

    def decline(self, key: bytes, room: bytes) -> None:
        """Says no to a friend's invitation to a room, or to their request to join one."""
        if friend := self.online.get(key):
            friend.declined.add(room)
            self.refresh()
            self.changed.emit()

    # What the network brings

    def linked(self, key: bytes) -> None:
        self._told.pop(key, None)
        self.outdated.pop(key, None)
        self.refresh()

    def unlinked(self, key: bytes) -> None:
        self._told.pop(key, None)
        self._part(key)

    def version_mismatch(self, key: bytes, reason: Text) -> None:
        if key in self._friends.contacts and self.outdated.get(key) != reason:
            self.outdated[key] = reason
            self.changed.emit()

    def received(self, key: bytes, frame: frames.FriendFrame) -> None:
        match frame:
            case frames.FriendRequest():
                self.requests.take(key, frame)
                self._told.pop(key, None)
            case frames.Presence():
                self._hear(key, replace(frame, person=frame.person.sanitized(key)))
            case frames.NotAFriend():
                self.requests.take_denial(key)
            case frames.Offline():
                self._part(key)
            case frames.OpenElsewhere(replaced) if self._friends.is_friend(key):
                self.other_copy = OtherCopy.LATER if replaced else OtherCopy.EARLIER
                self.changed.emit()
        asks = isinstance(frame, frames.FriendRequest | frames.Presence)
        if asks and not self._friends.is_friend(key):
            self._pool.send(Envelope(b"", frames.NotAFriend()), key)
            self._pool.turn_away(key)
        self.refresh()

    def _hear(self, key: bytes, presence: frames.Presence) -> None:
        if not ((contact := self._friends.contacts.get(key)) and contact.is_wanted):
            return
        if (friend := self.online.get(key)) is None:
            self._save([_as_seen(after_their_presence(contact), presence)])
            self.online[key], declined, asked = OnlineFriend(presence), set[bytes](), b""
        else:
            declined, asked = {*friend.presence.declined}, friend.asked_to_join
            if warning := friend.hear(presence):
                self._pool.send(Envelope(b"", warning), key)
        for group in presence.groups_left:
            self._app.groups.note_leaving(key, group)
        for room in {*self.online[key].presence.declined} - declined:
            if room == asked:
                self.turned_down.emit(key)
            for table in self._app.running:
                if table.state.id == room:
                    table.submit(WithdrawInvitation(key, declined=True))
        self.changed.emit()

    def _part(self, key: bytes) -> None:
        if key in self.online:
            self._note_seen([key])
            del self.online[key]
            self.changed.emit()

    def _note_seen(self, keys: Collection[bytes]) -> None:
        known = (self._friends.contacts[key] for key in keys if self._friends.is_friend(key))
        self._save([_as_seen(each, self.online[each.key].presence) for each in known])

    def _save(self, contacts: list[Contact]) -> None:
        with suppress(StorageError):  # the same is learnt again at the next meeting
            self._friends.save(contacts)

    def _follow_lan(self) -> None:
        earlier, self._neighbours = self._neighbours, {a.address for a in self._app.lan.peers}
        self._pool.call_again(address.key for address in self._neighbours - earlier)
        self.refresh()

    # Going on

    def refresh(self) -> None:
        """Acts on whatever has changed: once, when all that is in hand has been taken."""
        if self._due is None:
            self._due = asyncio.get_event_loop().call_soon(self._act)

    def _act(self) -> None:
        self._due = None
        if self._closed:
            return
        for key in [key for key in self.online if not self._friends.is_friend(key)]:
            self._pool.send(Envelope(b"", frames.NotAFriend()), key)
            self._told.pop(key, None)
            self._part(key)
        audience = self._audience()
        waiting = [each for each in audience.values() if each.awaits_request]
        listeners = self.requests.carry(waiting)
        self.requests.listen(self._app.relays.urls if self._shown_to_all else ())
        self._app.ask_on_lan(self._to_ask_on_lan(waiting))
        self._tell({*audience, *(address.key for address in listeners)})
        self._pool.need(self, self._needs(audience, listeners))

    @property
    def _shown_to_all(self) -> bool:
        hidden = self._app.profile.settings.appear_offline or self.other_copy is OtherCopy.LATER
        return self._to_all and not hidden

    @property
    def _urgent(self) -> set[bytes]:
        rooms = (table.state for table in self._app.running if not table.state.correspondence)
        return {*self._sought, *(key for room in rooms for key in room.seat_holders)}

    def _audience(self) -> dict[bytes, Contact]:
        """Gives the friends, and would-be friends, who may know that the player is online."""
        invited = {key for table in self._app.running for key in table.state.invited}
        return {
            key: contact
            for key, contact in self._friends.contacts.items()
            if contact.is_wanted and (self._shown_to_all or key in self._sought or key in invited)
        }

    def _tell(self, audience: set[bytes]) -> None:
        presences = self._presences()
        for key in self._pool.linked:
            told = self._told.get(key)
            if key not in audience:
                if self._told.pop(key, None):
                    self._pool.send(Envelope(b"", frames.Offline()), key)
            elif (due := self.requests.request_for(key) or presences.get(key)) is None:
                self._told.pop(key, None)
            elif due != told:
                self._told[key] = due
                self._pool.send(due, key)

    def _presences(self) -> dict[bytes, Envelope]:
        """Gives what there is to say to each friend who is connected."""
        app, reach = self._app, self._pool.reach
        if reach is None:
            return {}
        rooms = [table.state for table in app.running]
        person = frames.Person(app.name, app.emblem, reach.address)
        doing, invited = activity(rooms), invitations(rooms)

        def presence_for(key: bytes) -> frames.Presence:
            friend = self.online.get(key)
            return frames.Presence(
                person,
                self._computer,
                self._run,
                doing,
                invited.get(key),
                friend.asked_to_join if friend else b"",
                tuple(sorted(friend.declined)) if friend else (),
                app.groups.left_with(key),
            )

        friends = filter(self._friends.is_friend, self._pool.linked)
        return {key: Envelope(b"", presence_for(key)) for key in friends}

    def _needs(self, audience: dict[bytes, Contact], listeners: list[Address]) -> Needs | None:
        friends, urgent = self._friends, self._urgent
        blocked = frozenset(each.key for each in friends.having(Relation.BLOCKED))
        code_is_open = self._shown_to_all and friends.code is not None
        callers = self._callers_on_lan(code_is_open=code_is_open)
        if not (audience or code_is_open or callers):
            return Needs(blocked=blocked, idle=True, opens_endpoint=False) if blocked else None
        relays = self._app.relays.urls if audience or code_is_open else ()
        latest_first = sorted(audience.values(), key=lambda each: -(each.last_seen or time.time()))
        to_call = [each.address for each in latest_first if not each.delivered]
        everyone = (*friends.contacts, *friends.played) if self._shown_to_all else audience
        return Needs(
            online=bool(relays),
            relays=relays,
            dial=tuple(address for address in to_call if address.key in urgent),
            call=(*listeners, *to_call, *callers),
            known=frozenset(everyone),
            blocked=blocked,
            idle=not urgent,
        )

    # On the LAN, an app with no friend and no table has no endpoint until it is asked to open one.

    def _to_ask_on_lan(self, waiting: list[Contact]) -> tuple[str, ...]:
        here = {address.key for address in self._neighbours}
        asked = (each.key for each in waiting if each.key in here or each.code_secret)
        return tuple(map(short_key, asked))[-MOST_ASKED:]

    def _callers_on_lan(self, *, code_is_open: bool) -> list[Address]:
        if not (self._shown_to_all and (code_is_open or self._app.profile.settings.visible)):
            return []
        asking = (a for a in self._app.lan.peers if short_key(self._app.key) in a.asking)
        return [
            Address(a.address.key) for a in asking if a.address.key not in self._friends.contacts
        ]


def _as_seen(contact: Contact, presence: frames.Presence) -> Contact:
    person = presence.person
    contact = replace(contact, address=person.address, last_seen=time.time())
    return replace(contact, own_name=person.name, emblem=person.emblem)
