"""Defines what apps tell each other about friendship. These frames belong to no room.

Each says how things stand, and not what has changed, so any of them can be sent again.
"""

from dataclasses import dataclass, replace
from typing import TypeAlias

from dicepeer.protocol.plaintext import NAME_LENGTH, plain
from dicepeer.rules.tags import tagged
from dicepeer.wire.address import Address
from dicepeer.wire.emblems import known_emblem


@tagged("person")
@dataclass(frozen=True, slots=True)
class Person:
    """Holds what somebody says to introduce themselves."""

    name: str
    emblem: str
    address: Address

    def sanitized(self, key: bytes) -> "Person":
        """Makes what the holder of this key has sent safe to show and to dial."""
        address = replace(self.address, key=key).sanitized()
        return Person(plain(self.name, NAME_LENGTH), known_emblem(self.emblem), address)


@tagged("friend-request")
@dataclass(frozen=True, slots=True)
class FriendRequest:
    person: Person


@tagged("not-a-friend")
@dataclass(frozen=True, slots=True)
class NotAFriend:
    """Answers a request that has arrived but is not accepted, or the presence of a non-friend."""


@tagged("activity")
@dataclass(frozen=True, slots=True)
class Activity:
    """Describes the table that a friend is at."""

    game: str
    room: bytes = b""
    """Only the table's leader gives its room, and whether it has begun or is private."""
    begun: bool = False
    private: bool = False


@tagged("invitation")
@dataclass(frozen=True, slots=True)
class Invitation:
    room: bytes
    game: str
    holds_seat: bool
    """The friend will get a seat. Otherwise the game has begun, and they may only watch."""
    correspondence: bool = False
    group: bytes = b""


@tagged("presence")
@dataclass(frozen=True, slots=True)
class Presence:
    """Says that the sender is a friend and is online, and all that it has to say to this friend."""

    person: Person
    computer: bytes
    run: bytes
    """This and `computer` tell two copies of one profile apart, and mean nothing else."""
    activity: Activity | None = None
    invitation: Invitation | None = None
    asks_to_join: bytes = b""
    """The friend's room, if the sender would like a seat in it."""
    declined: tuple[bytes, ...] = ()
    """The rooms that the sender will not come to, or will not let this friend into."""
    groups_left: tuple[bytes, ...] = ()
    """The groups that the sender was in with this friend, and is in no longer."""


@tagged("offline")
@dataclass(frozen=True, slots=True)
class Offline:
    """Withdraws a presence, over a link that a room keeps open."""


@tagged("open-elsewhere")
@dataclass(frozen=True, slots=True)
class OpenElsewhere:
    """Tells a friend that another computer is online under its key."""

    replaced: bool
    """The other one came later, so this one must give way."""


FriendFrame: TypeAlias = FriendRequest | NotAFriend | Presence | Offline | OpenElsewhere


@dataclass(frozen=True, slots=True)
class FriendsTable:
    """Says how to reach the room that a friend leads."""

    address: Address
    room: bytes
