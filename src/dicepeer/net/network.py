"""The small interface behind which the real network and the in-memory one both sit."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from dicepeer.protocol.crypto import Identity
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import Text, translate
from dicepeer.system.base import Diagnosis

RELAY_PATIENCE = 5.0


class Disconnected(Problem):
    """A connection could not be made, or has ended."""

    def __init__(self, reason: Text | None = None) -> None:
        super().__init__(reason or translate("net", "The connection was lost."))


@dataclass(frozen=True, slots=True)
class Address:
    """Only the key says who is there. The rest are hints of where to try."""

    key: bytes
    direct: tuple[str, ...] = ()
    """Each as `ip:port`."""
    relay: str = ""


@dataclass(frozen=True, slots=True)
class Route:
    relayed: bool
    round_trip: int
    """In milliseconds."""


@dataclass(frozen=True, slots=True)
class Advert:
    """What an app says of itself on the LAN. None of it is proven until its key is dialled."""

    address: Address
    name: str = ""
    """An invite's door has none."""
    emblem: str = ""
    game: str = ""
    """What it is hosting or playing, if it says."""
    seats: int = 0
    """Only a host gives these."""
    free: int = 0
    invited: tuple[str, ...] = ()
    """The tags of the friends whom it invites."""
    private: bool = False


def tag(key: bytes) -> str:
    return key[:6].hex()


class Stream(Protocol):
    """Ordered, encrypted bytes to and from the proven holder of a key."""

    @property
    def key(self) -> bytes: ...

    @property
    def route(self) -> Route | None: ...

    async def read(self) -> bytes:
        """Some bytes, or `Disconnected`."""

    async def write(self, data: bytes) -> None: ...

    async def finish(self) -> None:
        """Waits until the peer has all that was written."""

    def close(self) -> None: ...


class Knock(Protocol):
    """Someone is trying to connect."""

    @property
    def nearby(self) -> bool:
        """The caller is on the LAN."""

    async def answer(self) -> Stream: ...

    async def refuse(self) -> None: ...


class Endpoint(Protocol):
    """Until it goes online, it neither dials nor answers anyone outside the LAN."""

    @property
    def address(self) -> Address:
        """Everywhere that it can be reached."""

    @property
    def lan_address(self) -> Address:
        """As much of its address as may be told to the whole LAN."""

    @property
    def port(self) -> int: ...

    @property
    def finds_relays(self) -> bool:
        """DNS has known the name of one of its relays."""

    def go_online(self) -> None:
        """There is no way back, but to close it and bind another."""

    def use_relays(self, urls: Sequence[str]) -> None:
        """Until this is given one, no relay is contacted."""

    async def relay_answers(self) -> None:
        """Waits, for ever if need be, until it is connected to a relay."""

    async def dial(self, address: Address) -> Stream: ...

    async def knock(self) -> Knock:
        """Waits for the next caller."""

    async def close(self) -> None: ...


class Discovery(Protocol):
    def announce(self, advert: Advert | None, interface: str = "") -> None:
        """With an interface named, the LAN is used on that one alone."""

    async def run(self, found: Callable[[list[Advert] | None], None]) -> None:
        """Reports everyone else after each change, or None with no network, until cancelled."""


class Network(Protocol):
    async def bind(self, identity: Identity, port: int, interface: str = "") -> Endpoint:
        """On this port if it is free, and otherwise on any. An interface narrows the LAN to it."""

    def discovery(self) -> Discovery: ...

    def interfaces(self) -> list[str]: ...

    def is_connected(self) -> bool:
        """This computer is on a network of any kind."""

    async def check_lan(self) -> list[Diagnosis]: ...


async def reaches_a_relay(endpoint: Endpoint) -> bool:
    try:
        async with asyncio.timeout(RELAY_PATIENCE):
            await endpoint.relay_answers()
    except TimeoutError:
        return False
    return True
