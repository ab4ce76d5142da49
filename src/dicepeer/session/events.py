"""Lists what the machines are told of the world outside them."""

from dataclasses import dataclass
from typing import TypeAlias

from dicepeer.career.coins import Balance
from dicepeer.protocol.audit import Verdict
from dicepeer.rules.seats import Seat
from dicepeer.rules.text import Text
from dicepeer.session.saved import Stored
from dicepeer.wire.frames import Frame
from dicepeer.wire.invites import Invite
from dicepeer.wire.reach import Reach


class Idle:
    """Nothing else is waiting. Only now does a machine sign, save, and send what it has saved."""


# From the network


@dataclass(frozen=True, slots=True)
class Linked:
    """The app has a new link to this key. Whatever was sent over an earlier one may be lost."""

    key: bytes


@dataclass(frozen=True, slots=True)
class Unlinked:
    key: bytes


@dataclass(frozen=True, slots=True)
class Received:
    key: bytes
    room: bytes
    """The room's id or a ticket, as the envelope named it."""
    frame: Frame
    nearby: bool
    """The sender is on the LAN."""
    friend: bool = False


@dataclass(frozen=True, slots=True)
class VersionMismatch:
    """A link failed because its two ends are different versions of the app."""

    key: bytes
    reason: Text


@dataclass(frozen=True, slots=True)
class ReachChanged:
    reach: Reach


@dataclass(frozen=True, slots=True)
class EndpointFailed:
    reason: Text


@dataclass(frozen=True, slots=True)
class InviteOpened:
    """The invite's listener now answers callers."""

    invite: Invite


@dataclass(frozen=True, slots=True)
class InviteFailed:
    invite: Invite
    reason: Text


# From the rest of the app


@dataclass(frozen=True, slots=True)
class WalletChanged:
    balance: Balance


@dataclass(frozen=True, slots=True)
class BotMoved:
    table: bytes
    seat: Seat
    position: object
    move: object


# Answers to effects. Each is handled before any other event.


class Saved:
    """The last `SaveRoom` or `SaveMatch` is on disk."""


@dataclass(frozen=True, slots=True)
class SaveFailed:
    reason: Text


@dataclass(frozen=True, slots=True)
class Audited:
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Recalled:
    """This is what the profile holds of a room, and whether another table has it open."""

    stored: Stored | None
    already_open: bool


@dataclass(frozen=True, slots=True)
class ListenerFound:
    key: bytes


@dataclass(frozen=True, slots=True)
class Diagnosed:
    no_network: Text | None
    """Why this computer has no network, if it has none."""
    no_relay: Text
    """Why no relay answers, if none does."""


LinkEvent: TypeAlias = Linked | Unlinked | VersionMismatch | ReachChanged | EndpointFailed
Answer: TypeAlias = Saved | SaveFailed | Audited | Recalled | ListenerFound | Diagnosed
Event: TypeAlias = (
    Idle | Received | LinkEvent | InviteOpened | InviteFailed | WalletChanged | BotMoved | Answer
)
