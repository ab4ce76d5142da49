"""Defines what apps send each other. The link proves the sender, and the envelope names the room.

Any change to a tag, or to the fields of anything that a frame holds, needs a new `LINK_VERSION`.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from dicepeer.protocol.codec import codec
from dicepeer.rules.tags import tag_of, tagged
from dicepeer.rules.text import Text, translate
from dicepeer.wire.address import Address
from dicepeer.wire.chat_frames import Chat, ChatHeld
from dicepeer.wire.friend_frames import FriendFrame
from dicepeer.wire.lobby import Lobby
from dicepeer.wire.match_frames import Messages, Status
from dicepeer.wire.members import Intent, Stance
from dicepeer.wire.result_frames import ResultFrame

ROOM_ID_SIZE = 16


@tagged("join")
@dataclass(frozen=True, slots=True)
class Join:
    """Asks to be connected in a room, for the first time or over a new link."""

    name: str
    emblem: str
    address: Address
    watching: bool
    stays: bool = False
    """The caller joins the group for the evening, and will wait for a seat."""


@tagged("welcome")
@dataclass(frozen=True, slots=True)
class Welcome:
    """Answers a `Join`, and gives the room's id to a caller who knew only an invite."""

    room: bytes
    address: Address


@tagged("redirect")
@dataclass(frozen=True, slots=True)
class Redirect:
    """Answers a holder of the invite who has called anyone but the leader, with its address."""

    leader: Address


class RefusalReason(StrEnum):
    FULL = "full"
    GROUP_FULL = "group_full"
    STARTED = "started"
    REMOVED = "removed"
    DISMISSED = "dismissed"
    """A player has removed this watcher."""
    STRANGER = "stranger"
    """There is no such room, or the caller may not know that there is."""

    @property
    def words(self) -> Text:
        return _REFUSALS[self]


@tagged("refusal")
@dataclass(frozen=True, slots=True)
class Refusal:
    """Answers a `Join`, or tells a member that it is one no longer."""

    reason: RefusalReason


@tagged("ready")
@dataclass(frozen=True, slots=True)
class Ready:
    """Gives the leader a guest's consent to one game."""

    intent: Intent
    nonce: bytes
    stake: int
    """The stake that the guest has seen. It has reserved as much of that as it has."""
    coins: int


@tagged("local-players")
@dataclass(frozen=True, slots=True)
class LocalPlayers:
    """Names to the leader everyone who is to share a guest's computer."""

    names: tuple[str, ...]


@tagged("allegiance")
@dataclass(frozen=True, slots=True)
class Allegiance:
    """Says whom the sender follows in a group, which is itself if it leads."""

    leader: bytes
    hears_it: bool
    """The sender is connected to that leader."""
    followers: int = 0
    """Only a leader gives its followers and its arrival."""
    arrival: int = 0
    members: tuple[bytes, ...] = ()
    """Those in the sender's half of the group, for the leader of any other half to admit."""


@tagged("nudge")
@dataclass(frozen=True, slots=True)
class Nudge:
    """Tells a player that the sender is waiting for them."""


@tagged("remove-watcher")
@dataclass(frozen=True, slots=True)
class RemoveWatcher:
    """Tells the other players that one of them has removed a watcher."""

    key: bytes


@tagged("goodbye")
@dataclass(frozen=True, slots=True)
class Goodbye:
    """Says that the sender has closed the room, though the link may stay open for another."""

    returning: bool


@tagged("unexpected")
@dataclass(frozen=True, slots=True)
class Unexpected:
    """Refuses a frame that does not fit the state of the room, and names both."""

    frame: str
    state: str


Frame: TypeAlias = (
    Join
    | Welcome
    | Redirect
    | Refusal
    | Lobby
    | Ready
    | LocalPlayers
    | Messages
    | Status
    | Chat
    | ChatHeld
    | Stance
    | Allegiance
    | Nudge
    | RemoveWatcher
    | Goodbye
    | Unexpected
    | FriendFrame
    | ResultFrame
)


@dataclass(frozen=True, slots=True)
class Envelope:
    room: bytes
    """The room's id or, until the caller has learnt that, its ticket from an invite.

    A frame between friends has none, unless it is the ticket from a friend code.
    """
    frame: Frame


ENVELOPES = codec(Envelope)

_REFUSALS = {
    RefusalReason.FULL: translate("table", "That table is full."),
    RefusalReason.GROUP_FULL: translate("table", "That group is full: it has 16 players."),
    RefusalReason.STARTED: translate(
        "table", "That game has already started. You can still watch it."
    ),
    RefusalReason.REMOVED: translate("table", "The host has removed you from the table."),
    RefusalReason.DISMISSED: translate("table", "The players have removed you from the table."),
    RefusalReason.STRANGER: translate("table", "That player is not hosting a table."),
}


def refusal_of(frame: Frame, state: str) -> Frame | None:
    """Gives the answer to a frame that does not fit. No refusal is itself refused."""
    if isinstance(frame, Join):
        return Refusal(RefusalReason.STRANGER)
    if isinstance(frame, Refusal | Goodbye | Unexpected):
        return None
    return Unexpected(tag_of(type(frame)), state)
