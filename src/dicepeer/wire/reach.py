"""Says what a room, or the list of friends, needs of the network, and what the network can give."""

from dataclasses import dataclass
from enum import Enum, auto

from dicepeer.wire.address import Address


@dataclass(frozen=True, slots=True)
class Needs:
    """Holds what one user of the app's endpoint asks of it. The endpoint serves them all."""

    online: bool = False
    """The keys that are named here are sought, and answered, outside the LAN too."""
    relays: tuple[str, ...] = ()
    dial: tuple[Address, ...] = ()
    """These are dialled whenever there is no link to them."""
    keep: frozenset[bytes] = frozenset()
    """A link to one of these keys is kept open, though it is not dialled."""
    call: tuple[Address, ...] = ()
    """These are dialled now and then, and their links are kept with no keep-alives."""
    known: frozenset[bytes] = frozenset()
    """These are answered, though no link to them is kept."""
    invite_open: bool = False
    """Anyone at all is answered, since they may hold an invite."""
    blocked: frozenset[bytes] = frozenset()
    opens_endpoint: bool = True
    """The endpoint is opened for this. Otherwise it applies only while it is open anyway."""
    idle: bool = False
    """Nobody waits on the network, so a change in it may be noticed a little late."""

    @property
    def in_use(self) -> set[bytes]:
        """Gives the keys whose links must be watched closely."""
        return {*self.keep, *(address.key for address in self.dial)}

    @property
    def sought(self) -> set[bytes]:
        return {address.key for address in (*self.dial, *self.call)}

    @property
    def expected(self) -> set[bytes]:
        return self.sought | self.keep | self.known


class RelayState(Enum):
    UNUSED = auto()
    TRYING = auto()
    ANSWERS = auto()
    SILENT = auto()


@dataclass(frozen=True, slots=True)
class Reach:
    """Says where an open endpoint can be reached."""

    address: Address
    lan_address: Address
    """As much of the address as may be told to the whole LAN."""
    relay: RelayState


@dataclass(frozen=True, slots=True)
class Route:
    """Describes the path that a link takes just now."""

    relayed: bool
    round_trip: int
    """The time there and back, in milliseconds."""
