"""Answers the holders of a code, at an endpoint whose key derives from the code's secret.

So a short code needs to hold no address, the app's own key need not answer strangers for a friend
code's sake, and no mailbox server is needed for either.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from hmac import compare_digest

from dicepeer.net.peers import PeerPool
from dicepeer.net.restart import keep_running
from dicepeer.net.transport import Disconnected, Network
from dicepeer.protocol.crypto import Identity
from dicepeer.rules.text import Text
from dicepeer.wire.address import Address
from dicepeer.wire.advert import Advert
from dicepeer.wire.frames import Envelope, Frame, Join, Redirect, Refusal, RefusalReason
from dicepeer.wire.friend_codes import FriendCode, code_listener, code_ticket
from dicepeer.wire.friend_frames import FriendRequest, NotAFriend
from dicepeer.wire.invites import Invite
from dicepeer.wire.reach import Needs, Reach


class CodeListener:
    """Gives each caller one answer and hangs up. It calls nobody, and keeps no link."""

    def __init__(self, network: Network, interface: str) -> None:
        self._network, self._interface = network, interface
        self._failed: asyncio.Future[None] = asyncio.Future()

    def answer(self, key: bytes, envelope: Envelope) -> Frame:
        raise NotImplementedError

    async def _serve(self, identity: Identity, needs: Needs) -> None:
        """Answers callers until it is cancelled. Raises `Disconnected` if it cannot open."""
        self._pool = PeerPool(partial(self._network.bind, identity, 0, self._interface), self)
        self._pool.need(self, needs)
        try:
            await self._failed
        finally:
            await self._pool.close()

    async def received(self, key: bytes, envelope: Envelope, *, nearby: bool) -> None:
        self._pool.send(Envelope(envelope.room, self.answer(key, envelope)), key)
        self._pool.turn_away(key)

    def endpoint_failed(self, reason: Text) -> None:
        if not self._failed.done():
            self._failed.set_exception(Disconnected(reason))

    def locate(self, address: Address) -> Address:
        return address

    def reach_changed(self, reach: Reach) -> None:
        pass

    def version_mismatch(self, key: bytes, reason: Text) -> None:
        pass

    def linked(self, key: bytes) -> None:
        pass

    def unlinked(self, key: bytes) -> None:
        pass

    def routes_changed(self) -> None:
        pass


@dataclass(frozen=True, slots=True)
class Leader:
    """The room that an invite's listener answers for."""

    address: Callable[[], Address]
    opened: Callable[[], None]
    version_mismatch: Callable[[bytes, Text], None]


class InviteListener(CodeListener):
    """Tells whoever holds an invite where its room is."""

    def __init__(self, network: Network, interface: str, invite: Invite, leader: Leader) -> None:
        super().__init__(network, interface)
        self._invite, self._leader = invite, leader
        self._lan = network.discovery()  # apart from the player's own advert, and nameless
        self._lan.announce(None, interface)

    async def run(self, relays: tuple[str, ...], *, online: bool) -> None:
        identity = await asyncio.to_thread(self._invite.listener)
        self._key = identity.key
        announcing = asyncio.create_task(keep_running(partial(self._lan.run, lambda _: None)))
        try:
            await self._serve(identity, Needs(online, relays, invite_open=True))
        finally:
            announcing.cancel()
            await asyncio.wait([announcing])

    def answer(self, key: bytes, envelope: Envelope) -> Frame:
        invited = compare_digest(envelope.room, self._invite.ticket(key, self._key))
        if invited and isinstance(envelope.frame, Join):
            return Redirect(self._leader.address())
        return Refusal(RefusalReason.STRANGER)

    def reach_changed(self, reach: Reach) -> None:
        self._lan.announce(Advert(reach.lan_address), self._interface)
        self._leader.opened()

    def version_mismatch(self, key: bytes, reason: Text) -> None:
        self._leader.version_mismatch(key, reason)


class FriendCodeListener(CodeListener):
    """Takes a request from whoever holds the player's friend code."""

    def __init__(
        self,
        network: Network,
        interface: str,
        code: FriendCode,
        take: Callable[[bytes, FriendRequest], None],
    ) -> None:
        super().__init__(network, interface)
        self._code, self._take = code, take

    async def run(self, relays: tuple[str, ...], blocked: frozenset[bytes]) -> None:
        needs = Needs(online=True, relays=relays, invite_open=True, blocked=blocked, idle=True)
        await self._serve(code_listener(self._code.key, self._code.secret), needs)

    def answer(self, key: bytes, envelope: Envelope) -> Frame:
        holds_code = compare_digest(envelope.room, code_ticket(self._code.secret, key))
        if not (holds_code and isinstance(envelope.frame, FriendRequest)):
            return Refusal(RefusalReason.STRANGER)
        self._take(key, envelope.frame)
        return NotAFriend()
