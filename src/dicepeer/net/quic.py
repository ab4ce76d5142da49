"""Connections by iroh: QUIC, dialled by Ed25519 key, with hole punching and relays."""

import asyncio
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import iroh

from dicepeer.net.hops import ANYWHERE, LAN_ONLY, limit_hops
from dicepeer.net.interfaces import Subnets
from dicepeer.net.probes import Probe, probe, probes
from dicepeer.net.restart import keep_running
from dicepeer.net.transport import Disconnected, Incoming, Stream, reaches_a_relay
from dicepeer.protocol.crypto import Identity
from dicepeer.rules.text import translate
from dicepeer.wire.address import Address, dialable
from dicepeer.wire.reach import Route

ALPN = b"dicepeer"
"""It has no version, so that apps of any two versions can still say who must update."""

_CHUNK = 64 * 1024
_ADDRESS_DISCOVERY_PORT = 7842  # hole punching needs it, and only a relay with TLS serves it


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except iroh.IrohError as error:
        reason = translate("net", "The connection failed: {cause}.")
        raise Disconnected(reason.fill(cause=error.message())) from error


class QuicStream:
    def __init__(
        self,
        connection: iroh.Connection,
        stream: iroh.BiStream,
        on_lan: Callable[[str], bool],
        *,
        began_nearby: bool,
    ) -> None:
        self._on_lan, self._nearby = on_lan, began_nearby
        self.key: bytes = connection.remote_id().to_bytes()
        self._connection = connection  # dropping it would close it
        self._incoming, self._outgoing = stream.recv(), stream.send()

    @property
    def route(self) -> Route | None:
        paths = (path for path in self._connection.paths() if path.is_selected)
        return next((Route(path.is_relay, path.rtt_ms) for path in paths), None)

    @property
    def nearby(self) -> bool:
        """A link that began through a relay may have found a path across the LAN since."""
        if not self._nearby:
            paths = (path for path in self._connection.paths() if path.is_selected and path.is_ip)
            self._nearby = any(self._on_lan(path.remote_addr) for path in paths)
        return self._nearby

    async def read(self) -> bytes:
        with _reported():
            data: bytes = await self._incoming.read(_CHUNK)
        if not data:
            raise Disconnected
        return data

    async def write(self, data: bytes) -> None:
        with _reported():
            await self._outgoing.write_all(data)

    async def finish(self) -> None:
        with _reported():
            await self._outgoing.finish()
            await self._outgoing.stopped()

    def close(self) -> None:
        self._connection.close(0, b"")


class QuicIncoming:
    def __init__(
        self,
        incoming: iroh.Incoming,
        on_lan: Callable[[str], bool],
        relayed_key: bytes | None,
        *,
        nearby: bool,
    ) -> None:
        self.relayed_key = relayed_key
        self._incoming, self._on_lan, self._nearby = incoming, on_lan, nearby

    async def answer(self) -> Stream:
        with _reported():
            connection = await (await self._incoming.accept()).connect()
            return QuicStream(
                connection, await connection.accept_bi(), self._on_lan, began_nearby=self._nearby
            )

    async def refuse(self) -> None:
        with _reported():
            await self._incoming.refuse()

    async def ignore(self) -> None:
        with _reported():
            await self._incoming.ignore()


class QuicEndpoint:
    """Wraps iroh's endpoint.

    iroh asks the router to open its port, and cannot be told not to. So until this goes online,
    it ignores callers from outside the LAN, and keeps iroh's own packets from crossing a router."""

    def __init__(self, endpoint: iroh.Endpoint, interface: str, lan: Subnets) -> None:
        self._endpoint, self._interface, self._lan = endpoint, interface, lan
        self._online = False
        self._relays: dict[str, asyncio.Event] = {}
        """Each is set while iroh has that relay, which is while it is known to be there."""
        self.finds_relays = False
        self._limit_hops()
        self._tasks: list[asyncio.Task[None]] = []

    @classmethod
    async def bind(cls, identity: Identity, port: int, interface: str) -> "QuicEndpoint":
        lan = await asyncio.to_thread(Subnets.of, interface)
        options = iroh.EndpointOptions(
            preset=iroh.preset_minimal(),  # the default would publish our address in public DNS
            relay_mode=iroh.RelayMode.custom(iroh.RelayMap.empty()),
            bind_addr=f"0.0.0.0:{port}",
            secret_key=identity.secret,
            alpns=[ALPN],
        )
        try:
            with _reported():
                endpoint = await iroh.Endpoint.bind(options)
        except Disconnected:
            if port:  # it is taken, and any other will do
                return await cls.bind(identity, 0, interface)
            raise
        bound = cls(endpoint, interface, lan)
        for address in bound._forwarded:
            await endpoint.add_external_addr(address)
        return bound

    @property
    def port(self) -> int:
        return int(self._endpoint.bound_sockets()[0].rpartition(":")[2])

    @property
    def address(self) -> Address:
        known, lan = self._endpoint.addr(), self.lan_address
        # iroh lists none with no LAN, and may be slow to list one that is new or was given to it.
        listed = dialable(known.direct_addresses()) or lan.direct
        direct = dialable(dict.fromkeys((*listed, *self._forwarded))) if self._online else ()
        return Address(lan.key, direct or lan.direct, known.relay_url() or "")

    @property
    def _forwarded(self) -> tuple[str, ...]:
        """Gives the public address, if the player has forwarded this port and said so."""
        return dialable([f"{os.environ.get('DICEPEER_PUBLIC_IP')}:{self.port}"])

    @property
    def lan_address(self) -> Address:
        own, port = self._lan.addresses, self.port
        ips = [ip for ip in own if not ip.startswith("127.")] or own
        return Address(self._endpoint.id().to_bytes(), dialable(f"{ip}:{port}" for ip in ips))

    def go_online(self) -> None:
        self._online = True
        self._limit_hops()

    def use_relays(self, urls: Sequence[str]) -> None:
        for url in urls:
            if url not in self._relays:
                self._relays[url] = asyncio.Event()
                self._tasks.append(
                    asyncio.create_task(keep_running(partial(self._follow_relay, url)))
                )

    async def relay_answers(self) -> None:
        await self._endpoint.online()

    async def follow_interfaces(self) -> None:
        """Limits the hops of the new sockets that iroh opens when the interfaces change."""
        with suppress(OSError):
            self._lan = await asyncio.to_thread(Subnets.of, self._interface)
            self._limit_hops()

    async def dial(self, address: Address, *, lan_only: bool, search: bool = True) -> Stream:
        """Searches every relay at once, since a peer moves to whichever is its fastest.

        iroh takes one relay with each attempt, but sends an attempt to all that it has been told
        of for that key. So each relay that is found starts an attempt in place of the last.
        """
        with _reported():  # a key that was typed may be no key at all
            key = iroh.EndpointId.from_bytes(address.key)
        lan_only = lan_only or not self._online
        direct = [at for at in dialable(address.direct) if not lan_only or self._lan.holds(at)]
        relays = () if lan_only else self._relays_to(address, search=search)
        finding = {asyncio.ensure_future(self._found(url)) for url in relays}
        attempts: list[asyncio.Future[iroh.Connection]] = []

        async def attempt(relay: str | None) -> None:
            where = iroh.EndpointAddr(key, relay, direct)
            connecting = await self._endpoint.connect_pending(where, ALPN)
            for earlier in attempts:
                earlier.cancel()
            attempts.append(asyncio.ensure_future(connecting.connect()))

        try:
            with _reported():
                if direct:
                    await attempt(None)
                while finding or attempts:
                    awaited: list[asyncio.Future[Any]] = [*finding, *attempts[-1:]]
                    await asyncio.wait(awaited, return_when=asyncio.FIRST_COMPLETED)
                    if attempts and attempts[-1].done():
                        connection = attempts[-1].result()
                        return QuicStream(
                            connection,
                            await connection.open_bi(),
                            self._on_lan,
                            began_nearby=lan_only,
                        )
                    for found in [each for each in finding if each.done()]:
                        finding.remove(found)
                        if relay := found.result():
                            await attempt(relay)
            raise Disconnected
        finally:
            await _cancel([*finding, *attempts])

    async def accept(self) -> Incoming:
        while incoming := await self._endpoint.accept_next():
            with suppress(iroh.IrohError):
                caller = await incoming.remote_addr()
                nearby = isinstance(caller, iroh.IncomingAddr.IP) and self._lan.holds(caller.addr)
                if nearby or self._online:
                    return QuicIncoming(incoming, self._on_lan, _relayed_key(caller), nearby=nearby)
                await incoming.ignore()
        raise Disconnected

    async def close(self) -> None:
        await _cancel(self._tasks)
        await self._endpoint.close()

    def _relays_to(self, address: Address, *, search: bool) -> set[str]:
        """Gives the relays to call an address through.

        An endpoint that uses no relay does not use a peer's either.
        """
        wanted = {*self._relays, address.relay} if search else {address.relay}
        return wanted - {""} if self._relays else set()

    async def _found(self, url: str) -> str | None:
        """Waits for a relay of this endpoint's own to be there. A peer's is probed only once."""
        if url in self._relays:
            await self._relays[url].wait()
            return url
        return url if await probe(url) is Probe.ANSWERED else None

    def _limit_hops(self) -> None:
        limit_hops(self._endpoint.bound_sockets(), ANYWHERE if self._online else LAN_ONLY)

    def _on_lan(self, address: str) -> bool:
        return self._lan.holds(address)

    async def _follow_relay(self, url: str) -> None:
        port = _ADDRESS_DISCOVERY_PORT if self._online and url.startswith("https:") else None
        given = self._relays[url]
        async for result in probes(url):
            self.finds_relays |= result is not Probe.NAME_UNKNOWN
            if result is Probe.NAME_UNKNOWN and await self._is_connected_to(url):
                continue  # a connection that stands needs no DNS
            if result is Probe.ANSWERED and not given.is_set():
                await self._endpoint.insert_relay(iroh.RelayConfig(url=url, quic_port=port))
                given.set()
            elif result is not Probe.ANSWERED and given.is_set():
                given.clear()
                await self._endpoint.remove_relay(url)

    async def _is_connected_to(self, url: str) -> bool:
        return self.address.relay == url and await reaches_a_relay(self)


def _relayed_key(caller: iroh.IncomingAddr) -> bytes | None:
    return caller.endpoint_id.to_bytes() if isinstance(caller, iroh.IncomingAddr.RELAY) else None


async def _cancel(tasks: Sequence[asyncio.Future[Any]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
