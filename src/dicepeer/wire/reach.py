"""Says what a room needs of the network, and what the network can give."""

from dataclasses import dataclass
from enum import Enum, auto

from dicepeer.wire.address import Address


@dataclass(frozen=True, slots=True)
class Needs:
    """What one room asks of the app's endpoint, which serves the needs of all its rooms."""

    online: bool = False
    """Callers from outside the LAN are answered, and those in `dial` are sought there too."""
    relays: tuple[str, ...] = ()
    dial: tuple[Address, ...] = ()
    """These are dialled whenever there is no link to them."""
    keep: frozenset[bytes] = frozenset()
    """A link to one of these keys is kept open, though it is not dialled."""


class RelayState(Enum):
    UNUSED = auto()
    TRYING = auto()
    ANSWERS = auto()
    SILENT = auto()


@dataclass(frozen=True, slots=True)
class Reach:
    """Where an endpoint that is open can be reached."""

    address: Address
    lan_address: Address
    """As much of the address as may be told to the whole LAN."""
    relay: RelayState


@dataclass(frozen=True, slots=True)
class Route:
    """The path that a link takes just now."""

    relayed: bool
    round_trip: int
    """In milliseconds."""
