"""Keeps one endpoint open for as long as anything needs it, and as far online as anything does."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress

from dicepeer.net.links import Links, Listener
from dicepeer.net.restart import keep_running
from dicepeer.net.transport import Disconnected, Endpoint, reaches_a_relay
from dicepeer.wire.frames import Envelope
from dicepeer.wire.reach import Needs, Reach, RelayState, Route

LOOK_AGAIN = 1.0
"""Seconds between looks at the endpoint's addresses. iroh's own notice comes on another thread."""
BIND_AGAIN = 3.0


class PeerPool:
    """Holds one link to each key, which every room shares. It opens no socket until needed."""

    def __init__(self, bind: Callable[[], Awaitable[Endpoint]], listener: Listener) -> None:
        self.reach: Reach | None = None
        self.endpoint: Endpoint | None = None
        self._bind, self._listener = bind, listener
        self._needs: dict[Hashable, Needs] = {}
        self._links: Links | None = None
        self._changed, self._closing = asyncio.Event(), False
        self._task: asyncio.Task[None] | None = None

    @property
    def linked(self) -> list[bytes]:
        return self._links.keys if self._links else []

    def route(self, key: bytes) -> Route | None:
        return self._links.route(key) if self._links else None

    def need(self, owner: Hashable, needs: Needs | None) -> None:
        """Says what one owner needs from now on."""
        if needs == self._needs.get(owner):
            return
        if needs is None:
            del self._needs[owner]
        else:
            self._needs[owner] = needs
        if self._links:
            self._links.serve(self._needs.values())
        self._changed.set()
        if self._task is None and not self._closing:
            self._task = asyncio.create_task(keep_running(self._run))

    def send(self, envelope: Envelope, *keys: bytes) -> None:
        """Sends to those of these keys that are linked. It never waits."""
        if self._links and keys:
            self._links.send(envelope, *keys)

    def turn_away(self, key: bytes) -> None:
        """Closes the link to a caller, once all that was sent has gone, unless it is needed."""
        if self._links:
            self._links.turn_away(key)

    def disconnect(self, key: bytes) -> None:
        if self._links:
            self._links.disconnect(key)

    async def close(self) -> None:
        """Waits briefly for each peer to have all that was sent to it."""
        self._closing = True
        self._changed.set()
        if self._task:
            if self._links is None:
                self._task.cancel()
            await asyncio.wait([self._task])

    async def _run(self) -> None:
        while not self._closing:
            if not self._needs:
                await self._wait(None)
                continue
            try:
                endpoint = await self._bind()
            except Disconnected as failure:
                self._listener.endpoint_failed(failure.reason)
                await self._wait(BIND_AGAIN)
            else:
                await self._serve(endpoint)

    async def _serve(self, endpoint: Endpoint) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                self.endpoint, self._links = endpoint, Links(endpoint, self._listener, tasks)
                await self._follow_needs(endpoint, self._links, tasks)
                self._links.close()
        finally:
            links, self.endpoint, self.reach = self._links, None, None
            if links:
                links.abort()
            await endpoint.close()
            self._links = None

    async def _follow_needs(
        self, endpoint: Endpoint, links: Links, tasks: asyncio.TaskGroup
    ) -> None:
        """Returns when the endpoint must close, which is also the only way back from online."""
        online, relay, routes = False, RelayState.UNUSED, links.relayed
        watching: asyncio.Task[None] | None = None

        async def watch_relay() -> None:
            nonlocal relay
            while True:
                answers = await reaches_a_relay(endpoint)
                earlier, relay = relay, RelayState.ANSWERS if answers else RelayState.SILENT
                if relay is not earlier:
                    self._changed.set()
                await asyncio.sleep(LOOK_AGAIN if answers else 0)

        while not self._closing and (not online or any(n.online for n in self._needs.values())):
            if not online and any(needs.online for needs in self._needs.values()):
                online = True
                endpoint.go_online()
            if relays := [url for needs in self._needs.values() for url in needs.relays]:
                endpoint.use_relays([*dict.fromkeys(relays)])
                if watching is None:
                    relay, watching = RelayState.TRYING, tasks.create_task(watch_relay())
            if self.reach != (reach := Reach(endpoint.address, endpoint.lan_address, relay)):
                self.reach = reach
                self._listener.reach_changed(reach)
            links.serve(self._needs.values())
            if routes != (routes := links.relayed):
                self._listener.routes_changed()
            if not await self._wait(LOOK_AGAIN):
                await endpoint.follow_interfaces()
        if watching:
            watching.cancel()

    async def _wait(self, seconds: float | None) -> bool:
        """Waits for a change of needs, for at most this long, and says whether there was one."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()
        changed = self._changed.is_set()
        self._changed.clear()
        return changed
