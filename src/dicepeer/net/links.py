"""Answers, holds and reads the links of one endpoint. A peer that misbehaves loses only its link.

The handshake proves a key and no more. Whether that key may do anything is up to the rooms and
the list of friends: a link that none of them needs is closed.
"""

import asyncio
import logging
from collections.abc import Collection, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol

from dicepeer.net.dialler import Dialler
from dicepeer.net.gate import Gate
from dicepeer.net.link import Link
from dicepeer.net.transport import Disconnected, Endpoint, Incoming, Stream
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import Text
from dicepeer.wire.address import Address
from dicepeer.wire.frames import ENVELOPES, Envelope
from dicepeer.wire.reach import Needs, Reach, Route
from dicepeer.wire.versions import Incompatible

MOST_CALLERS = 32
"""Connections that no room has taken up yet."""
ADMISSION = 10.0
"""Seconds for a connection to be made, and for a room to take it up."""
CROSSING = 2.0
"""Two links this close in time mean that both ends dialled at once, not that one has restarted."""

_log = logging.getLogger(__name__)


class Listener(Protocol):
    def locate(self, address: Address) -> Address:
        """Adds whatever is known of where this key is now."""

    def linked(self, key: bytes) -> None: ...

    def unlinked(self, key: bytes) -> None: ...

    async def received(self, key: bytes, envelope: Envelope, *, nearby: bool) -> None:
        """Takes a frame. No more is read from that link until this returns."""

    def version_mismatch(self, key: bytes, reason: Text) -> None: ...

    def reach_changed(self, reach: Reach) -> None: ...

    def routes_changed(self) -> None:
        """Hears that a link has gone from relayed to direct, or back."""

    def endpoint_failed(self, reason: Text) -> None: ...


@dataclass(slots=True)
class _Held:
    link: Link
    since: float
    preferred: bool
    """The lower of its two keys dialled it."""
    taken_up: asyncio.Event


class Links:
    def __init__(self, endpoint: Endpoint, listener: Listener, tasks: asyncio.TaskGroup) -> None:
        self._endpoint, self._listener, self._tasks = endpoint, listener, tasks
        self._own_key, self._now = endpoint.address.key, asyncio.get_running_loop().time
        self._held: dict[bytes, _Held] = {}
        self._needed: set[bytes] = set()
        self._in_use: set[bytes] = set()
        self._gate = Gate()
        self.dialler = Dialler(endpoint, tasks, listener.locate, self._held, self._take_up_call)
        self._callers: set[asyncio.Task[None]] = set()
        self._accepting = tasks.create_task(self._accept())

    @property
    def keys(self) -> list[bytes]:
        return [*self._held]

    @property
    def relayed(self) -> dict[bytes, bool | None]:
        routes = {key: held.link.route for key, held in self._held.items() if key in self._in_use}
        return {key: route.relayed if route else None for key, route in routes.items()}

    def route(self, key: bytes) -> Route | None:
        return self._held[key].link.route if key in self._held else None

    def send(self, envelope: Envelope, *keys: bytes) -> None:
        data = ENVELOPES.encode(envelope)
        for held in filter(None, map(self._held.get, keys)):
            held.link.send(data)

    def serve(self, all_needs: Collection[Needs]) -> None:
        """Dials whoever is wanted, and closes each link that is no longer needed."""
        if self._accepting.cancelling():
            return
        self._gate = Gate(all_needs)
        self._in_use = {key for needs in all_needs for key in needs.in_use}
        self._needed = self._in_use.union(*(needs.sought for needs in all_needs))
        self.dialler.serve(all_needs)
        for key, held in [*self._held.items()]:
            if key in self._needed:
                self._keep(held)
            elif held.taken_up.is_set():
                self.disconnect(key)

    def start_afresh(self) -> None:
        """Replaces the idle links after a sleep, and calls the friends who may have come since."""
        for held in filter(None, map(self._release, self._held.keys() - self._in_use)):
            held.link.abort()
        self.dialler.call_again()

    def turn_away(self, key: bytes) -> None:
        if key not in self._needed:
            self.disconnect(key)

    def disconnect(self, key: bytes) -> None:
        if held := self._release(key):
            self._tasks.create_task(held.link.close())

    def close(self) -> None:
        """Lets each link deliver what it holds, after which the task group ends by itself."""
        self.serve(())
        for task in (self._accepting, *self._callers):
            task.cancel()
        for key in self.keys:
            self.disconnect(key)

    def abort(self) -> None:
        self.dialler.serve(())
        for held in filter(None, map(self._release, self.keys)):
            held.link.abort()

    async def _take_up_call(self, stream: Stream) -> None:
        self._adopt(await self._greet(stream), caller=self._own_key)

    # Being called

    async def _accept(self) -> None:
        while True:
            incoming = await self._endpoint.accept()
            key = incoming.relayed_key
            with suppress(Disconnected):
                if key and not self._gate.admits(key, nearby=False):
                    await incoming.ignore()
                elif len(self._callers) >= MOST_CALLERS:
                    await incoming.refuse()
                else:
                    self._spawn_caller(self._answer(incoming))

    def _spawn_caller(self, answering: Coroutine[Any, Any, None]) -> None:
        self._callers.add(task := self._tasks.create_task(answering))
        task.add_done_callback(self._callers.discard)

    async def _answer(self, incoming: Incoming) -> None:
        held = None
        try:
            async with asyncio.timeout(ADMISSION):
                stream = await incoming.answer()
                if not self._gate.admits(stream.key, nearby=stream.nearby):
                    stream.close()
                    return
                link = await self._greet(stream)
                if held := self._adopt(link, caller=link.key):
                    await held.taken_up.wait()
        except (Problem, TimeoutError) as error:
            _log.debug("a caller was turned away: %s", error)
            if held and self._held.get(held.link.key) is held:
                self.disconnect(held.link.key)

    # Holding a link

    async def _greet(self, stream: Stream) -> Link:
        link = Link(stream)
        try:
            await link.greet()
        except BaseException as error:
            if isinstance(error, Incompatible):
                self._listener.version_mismatch(link.key, error.reason)
                await link.close()  # so that the peer has our version too
            link.abort()
            raise
        return link

    def _adopt(self, link: Link, caller: bytes) -> _Held | None:
        """Lets a new link replace an old one. Of two that cross, both ends keep the lower key's."""
        key = link.key
        old, preferred = self._held.get(key), caller == min(key, self._own_key)
        if old and old.preferred and not preferred and self._now() < old.since + CROSSING:
            self._tasks.create_task(link.close())
            return None
        self._held[key] = held = _Held(link, self._now(), preferred, asyncio.Event())
        if old:
            old.taken_up.set()
            self._tasks.create_task(old.link.close())
        if key in self._needed:
            self._keep(held)
        if caller == key and preferred:
            self.dialler.give_up(key)
        self._tasks.create_task(self._read(held))
        self._listener.linked(key)
        return held

    def _keep(self, held: _Held) -> None:
        held.taken_up.set()
        held.link.set_idle(held.link.key not in self._in_use)

    async def _read(self, held: _Held) -> None:
        link, key = held.link, held.link.key
        try:
            while True:
                envelope = ENVELOPES.decode(await link.receive())
                if self._held.get(key) is held:
                    await self._listener.received(key, envelope, nearby=link.nearby)
        except Problem as problem:
            _log.debug("the link to %s ended: %s", key.hex()[:8], problem)
        finally:
            link.abort()  # before any redial, or iroh would go on trying the old path
        if self._held.get(key) is held:
            self._release(key)

    def _release(self, key: bytes) -> _Held | None:
        """Forgets a link, and dials again if it is wanted."""
        if (held := self._held.pop(key, None)) is None:
            return None
        held.taken_up.set()
        self._listener.unlinked(key)
        self.dialler.lost(key, self._now() - held.since)
        return held
