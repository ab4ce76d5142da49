"""Keeps one endpoint open for as long as anything needs it, and as far online as anything does."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable, Iterable
from contextlib import suppress

from dicepeer.net.links import Links, Listener
from dicepeer.net.restart import keep_running
from dicepeer.net.transport import Disconnected, Endpoint, reaches_a_relay
from dicepeer.wire.frames import Envelope
from dicepeer.wire.reach import Needs, Reach, RelayState, Route

LOOK_AGAIN, LOOK_AGAIN_IDLE = 1.0, 5.0
"""Seconds between looks at the endpoint's addresses. iroh's own notice comes on another thread."""
SLEPT = 15.0
"""Seconds. A look that comes this late means that the computer was asleep."""
BIND_AGAIN = 3.0


class PeerPool:
    """Holds one link to each key, which every room shares. It opens no socket until needed."""

    def __init__(self, bind: Callable[[], Awaitable[Endpoint]], listener: Listener) -> None:
        self.reach: Reach | None = None
        self.endpoint: Endpoint | None = None
        self._bind, self._listener = bind, listener
        self._needs: dict[Hashable, Needs] = {}
        self._links: Links | None = None
        self._relay = RelayState.UNUSED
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
        if self._task is None and needs and needs.opens_endpoint and not self._closing:
            self._task = asyncio.create_task(keep_running(self._run))

    def send(self, envelope: Envelope, *keys: bytes) -> None:
        """Sends to those of these keys that are linked. It never waits."""
        if self._links and keys:
            self._links.send(envelope, *keys)

    def call_again(self, keys: Iterable[bytes]) -> None:
        """Dials these friends now, though they did not answer before."""
        if self._links:
            self._links.dialler.call_again(keys)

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
            if not any(needs.opens_endpoint for needs in self._needs.values()):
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
        """Returns when the endpoint must close, which is the only way to leave a relay."""
        online, routes, used = False, links.relayed, set[str]()
        watching: asyncio.Task[None] | None = None
        self._relay = RelayState.UNUSED
        links.serve(self._needs.values())
        while not (self._closing or self._goes_too_far(online, used)):
            if not online and any(needs.online for needs in self._needs.values()):
                online = True
                endpoint.go_online()
            if relays := [url for needs in self._needs.values() for url in needs.relays]:
                endpoint.use_relays([*dict.fromkeys(relays)])
                used.update(relays)
                if watching is None:
                    self._relay = RelayState.TRYING
                    watching = tasks.create_task(self._watch_relay(endpoint))
            if self.reach != (reach := Reach(endpoint.address, endpoint.lan_address, self._relay)):
                if self.reach and _has_moved(self.reach, reach):
                    links.dialler.call_again()
                self.reach = reach
                self._listener.reach_changed(reach)
            if routes != (routes := links.relayed):
                self._listener.routes_changed()
            since = time.time()  # the loop's own clock stands still in a sleep
            if not await self._wait(self._pause):
                await endpoint.follow_interfaces()
            if time.time() > since + LOOK_AGAIN_IDLE + SLEPT:
                links.start_afresh()
        if watching:
            watching.cancel()

    def _goes_too_far(self, online: bool, relays: set[str]) -> bool:
        """Says whether the endpoint is online, or on a relay, when nothing needs that any more.

        It stays on a spare relay for as long as leaving would cut off a table that is online.
        """
        all_needs = self._needs.values()
        spare = relays.difference(*(needs.relays for needs in all_needs))
        if spare and not any(needs.online and needs.in_use for needs in all_needs):
            return True
        return online and not any(needs.online for needs in all_needs)

    @property
    def _pause(self) -> float:
        idle = all(needs.idle for needs in self._needs.values())
        return LOOK_AGAIN_IDLE if idle else LOOK_AGAIN

    async def _watch_relay(self, endpoint: Endpoint) -> None:
        while True:
            answers = await reaches_a_relay(endpoint)
            earlier, self._relay = self._relay, RelayState.ANSWERS if answers else RelayState.SILENT
            if self._relay is not earlier:
                self._changed.set()
            await asyncio.sleep(self._pause if answers else 0)

    async def _wait(self, seconds: float | None) -> bool:
        """Waits for a change of needs, for at most this long, and says whether there was one."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()
        changed = self._changed.is_set()
        self._changed.clear()
        return changed


def _has_moved(earlier: Reach, now: Reach) -> bool:
    """Says whether calls that failed may now get through. Learning of an address is no move."""
    was, is_now = ({*each.address.direct, each.address.relay} - {""} for each in (earlier, now))
    back_online = earlier.relay is RelayState.SILENT and now.relay is RelayState.ANSWERS
    return back_online or earlier.lan_address != now.lan_address or not was <= is_now
