"""Describes who can have a place in a room: members, those who share their computers, and bots."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeAlias

from dicepeer import games
from dicepeer.protocol.plaintext import NAME_LENGTH, plain
from dicepeer.rules.tags import tagged
from dicepeer.wire.address import Address
from dicepeer.wire.emblems import known_emblem, suggested_name


class Intent(StrEnum):
    UNDECIDED = "undecided"
    PLAY = "play"
    """They are ready or, after a game, ask for a rematch."""
    ANOTHER_GAME = "another_game"


@tagged("stance")
@dataclass(frozen=True, slots=True)
class Stance:
    """Holds what a member tells the leader of themselves, for all to see."""

    sits_out: bool = False
    reading: bool = False
    """They are reading how to play, or are not ready for some other reason."""
    vote: str = ""
    """The game that they would like next."""
    online: bool = False
    """Their room is open beyond the LAN, so they could keep its invite working."""
    keeps_group: bool = False
    """They have saved the group, to meet it again."""
    fixture: int = -1
    """The number of the tournament's game at whose table they are."""
    under_way: bool = False
    """That game has begun, and their rival is within reach."""

    def sanitized(self) -> "Stance":
        return self if self.vote in games.IDS else replace(self, vote="")


@tagged("member")
@dataclass(frozen=True, slots=True)
class Member:
    """Describes the owner of an app in the room, who plays or watches."""

    address: Address
    name: str
    emblem: str
    connected: bool = True
    """The leader is connected to them. Losing the link changes this, and not their seat."""
    intent: Intent = Intent.UNDECIDED
    nonce: bytes = b""
    """Giving a fresh one is consent to sit at one game."""
    stake: int = 0
    """The stake that they had seen when they consented."""
    coins: int = 0
    """What they say that they can bring."""
    stays: bool = False
    """They are here for the evening rather than for one game, and so may wait, and may lead."""
    arrival: int = 0
    """It is higher for those who came later."""
    stance: Stance = Stance()

    @property
    def key(self) -> bytes:
        return self.address.key

    def sanitized(self) -> "Member":
        """Makes what a peer has sent safe to show and to dial."""
        emblem = known_emblem(self.emblem)
        name = plain(self.name, NAME_LENGTH) or suggested_name(emblem)
        address, stance = self.address.sanitized(), self.stance.sanitized()
        return replace(self, address=address, name=name, emblem=emblem, stance=stance)

    def without_consent(self) -> "Member":
        return replace(self, intent=Intent.UNDECIDED, nonce=b"", stake=0, coins=0)

    def as_stored(self) -> "Member":
        """Leaves out all that does not outlast a connection. Addresses are stored apart."""
        stance = Stance(self.stance.sits_out, online=self.stance.online)
        lasting = Member(Address(self.key), self.name, self.emblem, stance=stance)
        return replace(lasting, stays=self.stays, arrival=self.arrival)


@tagged("bot")
@dataclass(frozen=True, slots=True)
class Bot:
    name: str
    emblem: str
    level: str

    def sanitized(self) -> "Bot":
        name, level = plain(self.name, NAME_LENGTH), plain(self.level, NAME_LENGTH)
        return Bot(name, known_emblem(self.emblem), level)


@tagged("local-player")
@dataclass(frozen=True, slots=True)
class LocalPlayer:
    """Describes someone who shares a member's computer. That member's app answers for both."""

    name: str
    emblem: str
    app: bytes
    """The key of that member."""

    def sanitized(self) -> "LocalPlayer":
        return LocalPlayer(plain(self.name, NAME_LENGTH), known_emblem(self.emblem), self.app)


Occupant: TypeAlias = Member | LocalPlayer | Bot | None
"""None is an open seat."""
