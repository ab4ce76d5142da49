"""Lists what the machines ask to have done. A `Table` performs these in the order given."""

from dataclasses import dataclass
from typing import TypeAlias

from dicepeer.bots.levels import Level
from dicepeer.career.coins import Account
from dicepeer.protocol.ledger import Ledger
from dicepeer.rules.runner import AnyRunner
from dicepeer.rules.seats import Seat
from dicepeer.session.saved import SavedMatch, SavedRoom
from dicepeer.session.state import RoomState
from dicepeer.wire.frames import Frame
from dicepeer.wire.invites import Invite
from dicepeer.wire.members import Member
from dicepeer.wire.reach import Needs


@dataclass(frozen=True, slots=True)
class Send:
    frame: Frame
    keys: tuple[bytes, ...]
    room: bytes | None = None
    """What the envelope names, if not the room's own id."""


@dataclass(frozen=True, slots=True)
class Disconnect:
    """Ends the link to a peer that has sent something forged."""

    key: bytes


@dataclass(frozen=True, slots=True)
class UseNetwork:
    """Replaces what the room asks of the app's endpoint."""

    needs: Needs | None


@dataclass(frozen=True, slots=True)
class ListenForInvite:
    """Keeps a listener open for this invite, and for no other."""

    invite: Invite | None
    relays: tuple[str, ...]
    online: bool


@dataclass(frozen=True, slots=True)
class Reserve:
    """Sets how many coins the room has reserved in the wallet."""

    coins: int


@dataclass(frozen=True, slots=True)
class Think:
    """Has a bot choose a move, which comes back as `BotMoved`."""

    table: bytes
    rulebook: str
    runner: AnyRunner
    seat: Seat
    level: Level


@dataclass(frozen=True, slots=True)
class ShowChat:
    speaker: Member
    text: str


@dataclass(frozen=True, slots=True)
class ShowNudge:
    name: str


@dataclass(frozen=True, slots=True)
class Publish:
    """Hands a new state to the window or the terminal."""

    state: RoomState


@dataclass(frozen=True, slots=True)
class WakeAt:
    """Asks for an `Idle` at this time, in place of any that was asked for before."""

    time: float | None


# Requests, which are answered before the machine is told anything else


@dataclass(frozen=True, slots=True)
class SaveRoom:
    room: SavedRoom
    is_open: bool
    """The room has not been closed for good."""


@dataclass(frozen=True, slots=True)
class SaveMatch:
    changes: SavedMatch
    """Its journal, sealed moves and deposits are only those that are new."""
    written: int
    """How many messages are on disk already. With none, it replaces whatever is there."""
    account: Account
    reserved: int
    """The coins that stay reserved once the account is on disk."""


@dataclass(frozen=True, slots=True)
class Audit:
    ledger: Ledger


@dataclass(frozen=True, slots=True)
class Recall:
    """Asks whether this profile has been in a room before."""

    room: bytes


@dataclass(frozen=True, slots=True)
class FindListener:
    """Asks for the key of a short code's listener, which is slow to derive."""

    invite: Invite


class Diagnose:
    """Asks why a call may have had no answer."""


Request: TypeAlias = SaveRoom | SaveMatch | Audit | Recall | FindListener | Diagnose
Action: TypeAlias = (
    Send
    | Disconnect
    | UseNetwork
    | ListenForInvite
    | Reserve
    | Think
    | ShowChat
    | ShowNudge
    | Publish
    | WakeAt
)
Effect: TypeAlias = Request | Action
