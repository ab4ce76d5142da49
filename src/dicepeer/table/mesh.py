"""One link to each other app at a table. A peer that misbehaves loses its link, and no more."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from typing import Protocol

from dicepeer.net.link import Incompatible, Link
from dicepeer.net.network import Address, Disconnected, Endpoint, Knock, Route, Stream
from dicepeer.rules.errors import Problem
from dicepeer.rules.text import Text, translate
from dicepeer.table.frames import FRAMES, Frame, Hello, Refusal, Refused, Welcome, Why
from dicepeer.table.signals import Tasks

MOST_CALLERS = 32
"""Connections that are not yet admitted."""
ADMISSION = 10.0
REDIAL = 0.5
CROSSING = 2.0
"""Two links this close in time mean that both ends dialled at once, not that one has restarted."""

_log = logging.getLogger(__name__)


class NoAnswer(Disconnected):
    def __init__(self) -> None:
        super().__init__(translate("table", "There was no answer. A firewall may be in the way."))


class Listener(Protocol):
    def hello(self, key: bytes) -> Hello:
        """What to say on calling this key."""

    def locate(self, address: Address) -> Address:
        """Adds whatever is known of where this key is now."""

    def admit(self, key: bytes, hello: Hello, *, nearby: bool) -> Welcome:
        """Raises `Refused`. A caller who is nearby is on the LAN."""

    def incompatible(self, key: bytes, reason: Text) -> None:
        """A link failed because its two ends are different versions of the app."""

    def joined(self, key: bytes, address: Address) -> None: ...

    def parted(self, key: bytes) -> None: ...

    async def heard(self, key: bytes, frame: Frame) -> None:
        """A `Problem` ends the link."""


class Mesh:
    def __init__(self, endpoint: Endpoint, listener: Listener) -> None:
        self.endpoint = endpoint
        self._key = endpoint.address.key
        self._listener = listener
        self._links: dict[bytes, Link] = {}
        self._preferred_until: dict[bytes, float] = {}
        self._wanted: dict[bytes, Address] = {}
        self._dialling: dict[bytes, asyncio.Task[None]] = {}
        self._callers = 0
        self._closed = False
        self._tasks = Tasks()
        self._tasks.start(self._answer_knocks())

    @property
    def linked(self) -> Collection[bytes]:
        return self._links.keys()

    def route(self, key: bytes) -> Route | None:
        return self._links[key].route if key in self._links else None

    def send(self, frame: Frame, *keys: bytes) -> None:
        data = FRAMES.encode(frame)
        for link in filter(None, map(self._links.get, keys)):
            link.send(data)

    def drop(self, key: bytes) -> None:
        if link := self._links.pop(key, None):
            self._tasks.start(link.close())

    async def call(self, address: Address) -> None:
        """Dials for a while. Raises a `Problem` that says why there is no link."""
        async with self._calling(address) as (link, welcome):
            self._adopt(link, welcome.address, caller=self._key)

    async def ask(self, address: Address) -> Address:
        """As `call`, but only takes the address that the answer gives."""
        async with self._calling(address) as (link, welcome):
            self._tasks.start(link.close())
            return welcome.address

    def keep_calling(self, addresses: Collection[Address]) -> None:
        """From now on, dials exactly these whenever there is no link to them."""
        self._wanted = {} if self._closed else {address.key: address for address in addresses}
        for key in [key for key in self._dialling if key not in self._wanted]:
            self._dialling.pop(key).cancel()
        for key in self._wanted:
            if key not in self._links and (key not in self._dialling or self._dialling[key].done()):
                self._dialling[key] = self._tasks.start(self._redial(key))

    async def close(self) -> None:
        self._closed = True
        self.keep_calling([])
        links, self._links = self._links, {}
        await asyncio.gather(*(link.close() for link in links.values()))
        await self._tasks.cancel()
        await self.endpoint.close()

    @asynccontextmanager
    async def _calling(self, address: Address) -> AsyncIterator[tuple[Link, Welcome]]:
        link = None
        try:
            async with asyncio.timeout(ADMISSION):
                link = Link(await self._dial(address))
                await link.greet()
                link.send(FRAMES.encode(self._listener.hello(address.key)))
                answer = FRAMES.decode(await link.receive())
            if not isinstance(answer, Welcome):
                raise Refused(answer.why) if isinstance(answer, Refusal) else Disconnected()
            yield link, answer
            link = None
        except TimeoutError:
            raise NoAnswer from None
        finally:
            if link:
                await link.close()

    async def _dial(self, address: Address) -> Stream:
        """Starts afresh after a failure, and whenever there is news of where the peer is."""
        while True:
            where = self._listener.locate(address)
            attempt = self._tasks.start(self._attempt(where))
            try:
                while not attempt.done() and self._listener.locate(address) == where:
                    await asyncio.wait([attempt], timeout=REDIAL)
                if attempt.done() and (stream := attempt.result()):
                    return stream
            finally:
                attempt.cancel()

    async def _attempt(self, address: Address) -> Stream | None:
        try:
            return await self.endpoint.dial(address)
        except Disconnected:
            await asyncio.sleep(REDIAL)
            return None

    async def _redial(self, key: bytes) -> None:
        if self._key > key:
            await asyncio.sleep(REDIAL)  # the other end goes first, so that calls seldom cross
        while key not in self._links:
            try:
                await self.call(self._wanted[key])
            except Problem as problem:
                _log.debug("dialling %s failed: %s", key.hex()[:8], problem)
                if isinstance(problem, Refused):
                    await self._listener.heard(key, Refusal(problem.why))
                elif isinstance(problem, Incompatible):
                    self._listener.incompatible(key, problem.reason)
            await asyncio.sleep(REDIAL)

    async def _answer_knocks(self) -> None:
        while True:
            knock = await self.endpoint.knock()
            if self._callers < MOST_CALLERS:
                self._callers += 1
                self._tasks.start(self._admit(knock))
            else:
                with suppress(Disconnected):
                    await knock.refuse()

    async def _admit(self, knock: Knock) -> None:
        link = None
        try:
            async with asyncio.timeout(ADMISSION):
                link = Link(await knock.answer())
                await link.greet()
                hello = FRAMES.decode(await link.receive())
            if not isinstance(hello, Hello):
                raise Refused(Why.STRANGER)
            link.send(FRAMES.encode(self._listener.admit(link.key, hello, nearby=knock.nearby)))
            self._adopt(link, hello.address, caller=link.key)
            link = None
        except (Problem, TimeoutError) as error:
            _log.debug("a caller was turned away: %s", error)
            if link and isinstance(error, Refused):
                link.send(FRAMES.encode(Refusal(error.why)))
            elif link and isinstance(error, Incompatible):
                self._listener.incompatible(link.key, error.reason)
        finally:
            self._callers -= 1
            if link:
                await link.close()

    def _adopt(self, link: Link, address: Address, caller: bytes) -> None:
        """A new link replaces an old one. Of two that cross, both ends keep the lower key's."""
        key, now = link.key, asyncio.get_running_loop().time()
        preferred = caller == min(key, self._key)
        crossed = key in self._links and now < self._preferred_until[key]
        if self._closed or (crossed and not preferred):
            self._tasks.start(link.close())
            return
        self.drop(key)
        self._links[key], self._preferred_until[key] = link, now + CROSSING * preferred
        if caller == key and preferred and (dialling := self._dialling.pop(key, None)):
            dialling.cancel()
        self._tasks.start(self._listen(link))
        self._listener.joined(key, address)

    async def _listen(self, link: Link) -> None:
        try:
            while True:
                frame = FRAMES.decode(await link.receive())
                if self._links.get(link.key) is link:
                    await self._listener.heard(link.key, frame)
        except Problem as problem:
            _log.debug("the link to %s ended: %s", link.key.hex()[:8], problem)
        finally:
            link.abort()  # before any redial, or iroh would go on trying the old path
            if self._links.get(link.key) is link:
                del self._links[link.key], self._preferred_until[link.key]
                self._listener.parted(link.key)
                self.keep_calling(list(self._wanted.values()))
            await link.close()
