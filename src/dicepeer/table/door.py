"""The door: an endpoint, keyed by an invite's secret, that tells where the table is.

So a short code needs to hold no address, and no mailbox server is needed either.
"""

import asyncio
from collections.abc import Callable, Sequence
from hmac import compare_digest

from dicepeer.net.network import Address, Advert
from dicepeer.rules.text import Text
from dicepeer.table.club import Club
from dicepeer.table.frames import Frame, Hello, Refused, Welcome, Why
from dicepeer.table.invites import Invite
from dicepeer.table.mesh import Mesh
from dicepeer.table.signals import Tasks

ADDRESS_CHECK = 1.0


class Door:
    """It is open for as long as `stand` runs."""

    def __init__(
        self,
        club: Club,
        invite: Invite,
        table: Callable[[], Address],
        incompatible: Callable[[bytes, Text], None],
    ) -> None:
        self.incompatible = incompatible
        self._club, self._invite, self._table = club, invite, table
        self._mesh: Mesh | None = None

    async def stand(self, relays: Sequence[str], opened: Callable[[], None]) -> None:
        """Answers callers until it is cancelled. Raises `Disconnected` if it cannot open."""
        identity = await asyncio.to_thread(self._invite.door)
        interface, tasks = self._club.profile.settings.interface, Tasks()
        endpoint = await self._club.network.bind(identity, 0, interface)
        self._mesh = Mesh(endpoint, self)
        try:
            endpoint.go_online()
            endpoint.use_relays(relays)
            lan = self._club.network.discovery()  # apart from the player's advert, and nameless
            lan.announce(Advert(endpoint.lan_address), interface)
            tasks.start(lan.run(lambda _: None))
            opened()
            while True:
                await asyncio.sleep(ADDRESS_CHECK)
                lan.announce(Advert(endpoint.lan_address), interface)
        finally:
            await asyncio.gather(tasks.cancel(), self._mesh.close())

    def admit(self, key: bytes, hello: Hello, *, nearby: bool) -> Welcome:
        assert self._mesh is not None
        if not compare_digest(
            hello.ticket, self._invite.ticket(key, self._mesh.endpoint.address.key)
        ):
            raise Refused(Why.STRANGER)
        return Welcome(self._table())

    def joined(self, key: bytes, address: Address) -> None:
        assert self._mesh is not None
        self._mesh.drop(key)

    # A door calls nobody, and has nothing more to hear.

    def hello(self, key: bytes) -> Hello:
        raise AssertionError("a door calls nobody")

    def locate(self, address: Address) -> Address:
        return address

    def parted(self, key: bytes) -> None:
        pass

    async def heard(self, key: bytes, frame: Frame) -> None:
        pass
