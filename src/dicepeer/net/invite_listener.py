"""Answers at an endpoint whose key derives from an invite's secret, and tells where the room is.

So a short code needs to hold no address, and no mailbox server is needed either.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from hmac import compare_digest

from dicepeer.net.peers import PeerPool
from dicepeer.net.restart import keep_running
from dicepeer.net.transport import Disconnected, Network
from dicepeer.rules.text import Text
from dicepeer.wire.address import Address
from dicepeer.wire.advert import Advert
from dicepeer.wire.frames import Envelope, Join, Redirect, Refusal, RefusalReason
from dicepeer.wire.invites import Invite
from dicepeer.wire.reach import Needs, Reach


@dataclass(frozen=True, slots=True)
class Leader:
    """The room that a listener answers for."""

    address: Callable[[], Address]
    opened: Callable[[], None]
    version_mismatch: Callable[[bytes, Text], None]


class InviteListener:
    def __init__(self, network: Network, interface: str, invite: Invite, leader: Leader) -> None:
        self._network, self._interface = network, interface
        self._invite, self._leader = invite, leader
        self._lan = network.discovery()  # apart from the player's own advert, and nameless
        self._failed: asyncio.Future[None] = asyncio.Future()

    async def run(self, relays: tuple[str, ...]) -> None:
        """Answers callers until it is cancelled. Raises `Disconnected` if it cannot open."""
        identity = await asyncio.to_thread(self._invite.listener)
        self._key = identity.key
        self._pool = PeerPool(partial(self._network.bind, identity, 0, self._interface), self)
        self._pool.need(self, Needs(online=True, relays=relays))
        announcing = asyncio.create_task(keep_running(partial(self._lan.run, lambda _: None)))
        try:
            await self._failed
        finally:
            announcing.cancel()
            await asyncio.gather(announcing, self._pool.close(), return_exceptions=True)

    async def received(self, key: bytes, envelope: Envelope, *, nearby: bool) -> None:
        invited = compare_digest(envelope.room, self._invite.ticket(key, self._key))
        if invited and isinstance(envelope.frame, Join):
            self._pool.send(Envelope(envelope.room, Redirect(self._leader.address())), key)
        else:
            self._pool.send(Envelope(envelope.room, Refusal(RefusalReason.STRANGER)), key)
        self._pool.turn_away(key)

    def reach_changed(self, reach: Reach) -> None:
        self._lan.announce(Advert(reach.lan_address), self._interface)
        self._leader.opened()

    def endpoint_failed(self, reason: Text) -> None:
        if not self._failed.done():
            self._failed.set_exception(Disconnected(reason))

    def version_mismatch(self, key: bytes, reason: Text) -> None:
        self._leader.version_mismatch(key, reason)

    # It calls nobody, and keeps no link.

    def locate(self, address: Address) -> Address:
        return address

    def linked(self, key: bytes) -> None:
        pass

    def unlinked(self, key: bytes) -> None:
        pass

    def routes_changed(self) -> None:
        pass
