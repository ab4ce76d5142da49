"""A network inside one process, for tests and screenshots. It opens no socket."""

import asyncio
from collections.abc import Callable, Sequence

from dicepeer.net.network import (
    Address,
    Advert,
    Disconnected,
    Discovery,
    Endpoint,
    Knock,
    Route,
    Stream,
)
from dicepeer.protocol.crypto import Identity
from dicepeer.system.base import Diagnosis


class MemoryNetwork:
    def __init__(self) -> None:
        self.endpoints: dict[bytes, MemoryEndpoint] = {}
        self.streams: list[MemoryStream] = []
        self.browsers: dict[MemoryDiscovery, Callable[[list[Advert] | None], None]] = {}
        self.parted: set[frozenset[bytes]] = set()
        self.far_away: set[bytes] = set()
        """Keys that are on nobody's LAN."""
        self.connected = True
        self.relays_up = True
        self.relays_used: dict[bytes, list[str]] = {}

    async def bind(self, identity: Identity, port: int = 0, interface: str = "") -> Endpoint:
        self.endpoints[identity.key] = MemoryEndpoint(self, identity.key)
        return self.endpoints[identity.key]

    def interfaces(self) -> list[str]:
        return ["memory"]

    def is_connected(self) -> bool:
        return self.connected

    def discovery(self) -> Discovery:
        return MemoryDiscovery(self)

    async def check_lan(self) -> list[Diagnosis]:
        return []

    def part(self, one: bytes, other: bytes) -> None:
        """Cuts two keys off from each other, until the pair is taken out of `parted`."""
        self.parted.add(frozenset({one, other}))
        for stream in self.streams:
            if {stream.key, stream.peer.key} == {one, other}:
                stream.close()

    def spread_adverts(self) -> None:
        for browser, found in list(self.browsers.items()):
            found([each.advert for each in self.browsers if each.advert and each is not browser])


class MemoryStream:
    """One end of a connection. Until it is answered, it is also the knock."""

    peer: "MemoryStream"
    route = Route(relayed=False, round_trip=0)
    nearby = True

    def __init__(self, key: bytes) -> None:
        self.key = key
        self._chunks: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._closed = False

    async def read(self) -> bytes:
        chunk = await self._chunks.get()
        if chunk is None:
            self._chunks.put_nowait(None)
            raise Disconnected
        return chunk

    async def write(self, data: bytes) -> None:
        if self._closed:
            raise Disconnected
        self.peer._chunks.put_nowait(data)

    async def finish(self) -> None:
        """What was written has arrived already."""

    def close(self) -> None:
        for end in (self, self.peer):
            end._closed = True
            end._chunks.put_nowait(None)

    async def answer(self) -> Stream:
        return self

    async def refuse(self) -> None:
        self.close()


class MemoryEndpoint:
    def __init__(self, network: MemoryNetwork, key: bytes) -> None:
        self.address, self.lan_address, self.port = Address(key), Address(key), 0
        self.online = self.finds_relays = False
        self._network = network
        self._knocks: asyncio.Queue[Knock] = asyncio.Queue()

    def go_online(self) -> None:
        self.online = True

    def use_relays(self, urls: Sequence[str]) -> None:
        if urls:
            self._network.relays_used[self.address.key] = [*urls]
            self.finds_relays = True
            self.address = Address(self.address.key, (), urls[0] if self._network.relays_up else "")

    async def relay_answers(self) -> None:
        if not self.address.relay:
            await asyncio.Future()

    async def dial(self, address: Address) -> Stream:
        endpoint, ends = self._network.endpoints.get(address.key), {address.key, self.address.key}
        if endpoint is None or ends in self._network.parted:
            raise Disconnected
        nearby = not ends & self._network.far_away
        if not (nearby or (self.online and endpoint.online)):
            raise Disconnected
        near, far = MemoryStream(address.key), MemoryStream(self.address.key)
        near.peer, far.peer, far.nearby = far, near, nearby
        self._network.streams.append(near)
        endpoint._knocks.put_nowait(far)
        return near

    async def knock(self) -> Knock:
        return await self._knocks.get()

    async def close(self) -> None:
        del self._network.endpoints[self.address.key]
        while not self._knocks.empty():
            await self._knocks.get_nowait().refuse()


class MemoryDiscovery:
    def __init__(self, network: MemoryNetwork) -> None:
        self.advert: Advert | None = None
        self._network = network

    def announce(self, advert: Advert | None, interface: str = "") -> None:
        if advert != self.advert:
            self.advert = advert
            self._network.spread_adverts()

    async def run(self, found: Callable[[list[Advert] | None], None]) -> None:
        self._network.browsers[self] = found
        self._network.spread_adverts()
        try:
            await asyncio.Future()
        finally:
            del self._network.browsers[self]
            self._network.spread_adverts()
