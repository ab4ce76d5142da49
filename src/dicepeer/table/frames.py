"""What apps send each other. The connection proves the sender."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeAlias

from dicepeer.net.network import Address
from dicepeer.protocol.codec import Codec, codec_of
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import translate
from dicepeer.table.game_frames import Messages, Status
from dicepeer.table.lobby import Lobby, Wish


@dataclass(frozen=True, slots=True)
class Hello:
    """A caller's first frame. It is answered by `Welcome` or a `Refusal`."""

    name: str
    emblem: str
    address: Address
    ticket: bytes
    """Proof that the caller holds the invite, or nothing."""
    watching: bool


@dataclass(frozen=True, slots=True)
class Welcome:
    address: Address
    """Of whoever answered or, from a door, of its table."""


class Why(StrEnum):
    FULL = auto()
    STARTED = auto()
    REMOVED = auto()
    DISMISSED = auto()
    """Removed as a watcher, which any player may do."""
    STRANGER = auto()


@dataclass(frozen=True, slots=True)
class Refusal:
    why: Why


@dataclass(frozen=True, slots=True)
class Agree:
    """From a guest to the host."""

    wish: Wish
    nonce: bytes
    coins: int


@dataclass(frozen=True, slots=True)
class Company:
    """From a guest to the host: everyone who is to share the guest's computer."""

    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Start:
    """From the host: play begins on this lobby's terms."""

    lobby: Lobby


@dataclass(frozen=True, slots=True)
class Chat:
    text: str
    unreached: tuple[bytes, ...] = ()
    """Those to whom the speaker has no link. The host passes it on to them."""


@dataclass(frozen=True, slots=True)
class PassedChat:
    """From the host: what someone said who has no link to this app."""

    speaker: bytes
    text: str


@dataclass(frozen=True, slots=True)
class RemoveWatcher:
    """From a player to the other players."""

    key: bytes


@dataclass(frozen=True, slots=True)
class Goodbye:
    pass


Frame: TypeAlias = (
    Hello
    | Welcome
    | Refusal
    | Lobby
    | Agree
    | Company
    | Start
    | Messages
    | Status
    | Chat
    | PassedChat
    | RemoveWatcher
    | Goodbye
)
FRAMES: Codec[Frame] = codec_of(Frame)

_REFUSALS = {
    Why.FULL: translate("table", "That table is full."),
    Why.STARTED: translate("table", "That game has already started. You can still watch it."),
    Why.REMOVED: translate("table", "The host has removed you from the table."),
    Why.DISMISSED: translate("table", "The players have removed you from the table."),
    Why.STRANGER: translate("table", "That player is not hosting a table."),
}


class Refused(Problem):
    def __init__(self, why: Why) -> None:
        super().__init__(_REFUSALS[why])
        self.why = why
