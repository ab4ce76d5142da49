"""Defines the small interface behind which the real network sits, as the tests' own does."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Protocol

from dicepeer.protocol.crypto import Identity
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import Text, translate
from dicepeer.system.base import Diagnosis
from dicepeer.wire.address import Address
from dicepeer.wire.advert import Advert
from dicepeer.wire.reach import Route

RELAY_PATIENCE = 5.0


class Disconnected(Problem):
    """A connection could not be made, or has ended."""

    def __init__(self, reason: Text | None = None) -> None:
        super().__init__(reason or translate("net", "The connection was lost."))


class Stream(Protocol):
    """Carries ordered, encrypted bytes to and from the proven holder of a key."""

    @property
    def key(self) -> bytes: ...

    @property
    def route(self) -> Route | None: ...

    @property
    def nearby(self) -> bool:
        """Says whether the peer is on the LAN."""

    async def read(self) -> bytes:
        """Gives some bytes. Raises `Disconnected`."""

    async def write(self, data: bytes) -> None: ...

    async def finish(self) -> None:
        """Waits until the peer has all that was written."""

    def close(self) -> None: ...


class Incoming(Protocol):
    """A connection that someone is trying to make."""

    @property
    def relayed_key(self) -> bytes | None:
        """Names a caller who comes through a relay. Any other is unknown until it is answered."""

    async def answer(self) -> Stream: ...

    async def refuse(self) -> None: ...

    async def ignore(self) -> None:
        """Sends nothing back, so that the caller cannot tell that anyone is here."""


class Endpoint(Protocol):
    """Dials and accepts under one key.

    Until it goes online, it neither dials nor answers anyone outside the LAN.
    """

    @property
    def address(self) -> Address:
        """Gives everywhere that it can be reached."""

    @property
    def lan_address(self) -> Address:
        """Gives as much of its address as may be told to the whole LAN."""

    @property
    def port(self) -> int: ...

    @property
    def finds_relays(self) -> bool:
        """Says whether DNS has known the name of one of its relays."""

    def go_online(self) -> None:
        """Answers and dials anyone from now on. The only way back is to bind another."""

    def use_relays(self, urls: Sequence[str]) -> None:
        """Adds these relays. Until it is given one, none is contacted."""

    async def relay_answers(self) -> None:
        """Waits, for ever if need be, until it is connected to a relay."""

    async def follow_interfaces(self) -> None:
        """Looks again at which addresses this computer has."""

    async def dial(self, address: Address, *, lan_only: bool, search: bool = True) -> Stream:
        """Calls an address. A search goes through every relay, and not only the address's own."""

    async def accept(self) -> Incoming:
        """Waits for the next caller."""

    async def close(self) -> None: ...


class Discovery(Protocol):
    def announce(self, advert: Advert | None, interface: str = "") -> None:
        """Sets the advert. With an interface named, the LAN is used on that one alone."""

    async def run(self, found: Callable[[list[Advert] | None], None]) -> None:
        """Reports everyone else after each change, or None with no network, until cancelled."""


class Network(Protocol):
    async def bind(self, identity: Identity, port: int, interface: str = "") -> Endpoint:
        """Opens this port if it is free, or else any. An interface narrows the LAN to it."""

    def discovery(self) -> Discovery: ...

    def interfaces(self) -> list[str]: ...

    def is_connected(self) -> bool:
        """Says whether this computer is on a network of any kind."""

    async def check_lan(self) -> list[Diagnosis]: ...


async def reaches_a_relay(endpoint: Endpoint) -> bool:
    try:
        async with asyncio.timeout(RELAY_PATIENCE):
            await endpoint.relay_answers()
    except TimeoutError:
        return False
    return True
