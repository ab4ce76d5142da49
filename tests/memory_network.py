"""A network inside one process, for tests and screenshots. It opens no socket."""

import asyncio

from dicepeer.net.transport import Disconnected
from dicepeer.wire.address import Address
from dicepeer.wire.reach import Route


class MemoryNetwork:
    def __init__(self, *, copies=False):
        """With `copies`, a key may be open on several computers, and the latest gets its calls."""
        self.open_endpoints, self.streams, self.browsers = [], [], {}
        self.parted = set()
        self.far_away = set()
        """Keys that are on nobody's LAN."""
        self.connected = self.relays_up = True
        self.relays_used = {}
        self.relayed = False
        """Callers from afar come through a relay, which names them before they are answered."""
        self.dials = self.ignored = self.written = 0
        self.can_bind = True
        self._copies = copies

    @property
    def endpoints(self):
        return {endpoint.address.key: endpoint for endpoint in self.open_endpoints}

    async def bind(self, identity, port=0, interface=""):
        assert self._copies or identity.key not in self.endpoints, "one key has two endpoints"
        if not self.can_bind:
            raise Disconnected
        self.open_endpoints.append(MemoryEndpoint(self, identity.key))
        return self.open_endpoints[-1]

    def interfaces(self):
        return ["memory"]

    def is_connected(self):
        return self.connected

    def discovery(self):
        return MemoryDiscovery(self)

    async def check_lan(self):
        return []

    def links_between(self, one, other):
        return [s for s in self.streams if {s.key, s.peer.key} == {one, other} and not s.closed]

    def part(self, one, other):
        """Cuts two keys off from each other, until the pair is taken out of `parted`."""
        self.parted.add(frozenset({one, other}))
        for stream in self.links_between(one, other):
            stream.close()

    def spread_adverts(self):
        for browser, found in list(self.browsers.items()):
            adverts = [each.advert for each in self.browsers if each.advert and each is not browser]
            found([each for each in adverts if each.address.key not in self.far_away])


class MemoryStream:
    """One end of a connection. Until it is answered, it is also what is incoming."""

    route = Route(relayed=False, round_trip=0)
    relayed_key = None

    def __init__(self, key, nearby=True, network=None):
        self._network = network or MemoryNetwork()
        self.key, self.nearby, self.peer = key, nearby, None
        self.closed = False
        self._chunks = asyncio.Queue()

    async def read(self):
        chunk = await self._chunks.get()
        if chunk is None:
            self._chunks.put_nowait(None)
            raise Disconnected
        return chunk

    async def write(self, data):
        if self.closed:
            raise Disconnected
        self._network.written += len(data)
        self.peer._chunks.put_nowait(data)

    async def finish(self):
        """What was written has arrived already."""

    def close(self):
        for end in (self, self.peer):
            end.closed = True
            end._chunks.put_nowait(None)

    async def answer(self):
        return self

    async def refuse(self):
        self.close()

    async def ignore(self):
        self._network.ignored += 1
        self.close()


class MemoryEndpoint:
    def __init__(self, network, key):
        self.address, self.lan_address, self.port = Address(key), Address(key), 0
        self.online = self.finds_relays = False
        self._network, self._incoming = network, asyncio.Queue()

    def go_online(self):
        self.online = True

    def use_relays(self, urls):
        if urls and not self.finds_relays:
            self._network.relays_used[self.address.key] = [*urls]
            self.finds_relays = True
            self.address = Address(self.address.key, (), urls[0] if self._network.relays_up else "")

    async def relay_answers(self):
        if not self.address.relay:
            await asyncio.Future()

    async def follow_interfaces(self):
        pass

    async def dial(self, address, *, lan_only=False, search=True):
        self._network.dials += 1
        endpoint, ends = self._network.endpoints.get(address.key), {address.key, self.address.key}
        if endpoint is None or ends in self._network.parted:
            raise Disconnected
        nearby = not ends & self._network.far_away
        if not (nearby or (self.online and endpoint.online and not lan_only)):
            raise Disconnected
        near, far = (MemoryStream(a.key, nearby, self._network) for a in (address, self.address))
        far.relayed_key = far.key if self._network.relayed and not nearby else None
        near.peer, far.peer = far, near
        self._network.streams.append(near)
        endpoint._incoming.put_nowait(far)
        return near

    async def accept(self):
        return await self._incoming.get()

    async def close(self):
        self._network.open_endpoints.remove(self)
        while not self._incoming.empty():
            await self._incoming.get_nowait().refuse()


class MemoryDiscovery:
    def __init__(self, network):
        self.advert, self._network = None, network

    def announce(self, advert, interface=""):
        if advert != self.advert:
            self.advert = advert
            self._network.spread_adverts()

    async def run(self, found):
        self._network.browsers[self] = found
        self._network.spread_adverts()
        try:
            await asyncio.Future()
        finally:
            del self._network.browsers[self]
            self._network.spread_adverts()
