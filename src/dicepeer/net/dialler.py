"""Dials each key that is wanted and has no link: urgently for a room, seldom for a friend.

Whoever comes online calls their friends, so one who is offline need hardly be called again. A call
through the relay where a friend was last seen is cheap. A search of every relay costs several times
as much, so few are made at once.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from dicepeer.net.transport import Endpoint, Stream
from dicepeer.rules.errors import Problem
from dicepeer.wire.address import Address
from dicepeer.wire.reach import Needs
from dicepeer.wire.versions import Incompatible

PATIENCE = 10.0
"""Seconds for one call to be answered."""
BRIEF_PATIENCE = 3.0
"""The same for a call through a friend's last relay alone, which others may be queuing behind."""
REDIAL, LONGEST_REDIAL = 0.5, 4.0
"""Seconds between urgent calls. They grow for as long as a peer answers and then hangs up."""
CALL_BACK, LONGEST_CALL_BACK = 5.0, 3600.0
"""Seconds between calls to a friend whose link was lost. They grow fourfold."""
SHORT_LINK, SHORT_VISIT = 2.0, 60.0
"""Seconds. A room's link, or a friend's, that ends sooner was hung up on."""
MOST_CALLS_AT_ONCE, MOST_SEARCHES_AT_ONCE = 20, 3

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Wanted:
    address: Address
    online: bool
    """It may be sought beyond the LAN."""
    urgent: bool
    pause: float | None = None
    """The latest wait before a call. None until a link has been lost."""
    task: asyncio.Task[None] | None = None
    news: asyncio.Event = field(default_factory=asyncio.Event)

    def stop(self) -> None:
        if self.task:
            self.task.cancel()
        self.task = None


class Dialler:
    def __init__(
        self,
        endpoint: Endpoint,
        tasks: asyncio.TaskGroup,
        locate: Callable[[Address], Address],
        linked: Collection[bytes],
        take_up: Callable[[Stream], Awaitable[None]],
    ) -> None:
        """`take_up` makes a link of each call that is answered, and `linked` then has its key."""
        self._endpoint, self._tasks, self._locate = endpoint, tasks, locate
        self._linked, self._take_up = linked, take_up
        self._own_key = endpoint.address.key
        self._wanted: dict[bytes, _Wanted] = {}
        self._calls = asyncio.Semaphore(MOST_CALLS_AT_ONCE)
        self._searches = asyncio.Semaphore(MOST_SEARCHES_AT_ONCE)

    def serve(self, all_needs: Collection[Needs]) -> None:
        """Dials whoever is wanted, and nobody else."""
        online = {key for needs in all_needs if needs.online for key in needs.sought}
        addresses = {a.key: a for needs in all_needs for a in needs.call}
        urgent = {a.key: a for n in sorted(all_needs, key=lambda n: n.online) for a in n.dial}
        addresses |= urgent
        for key, wanted in [*self._wanted.items()]:
            if key not in addresses or wanted.urgent != (key in urgent):
                self._wanted.pop(key).stop()
        for key, address in addresses.items():
            wanted = self._wanted.setdefault(key, _Wanted(address, key in online, key in urgent))
            if key in online and not wanted.online:
                wanted.news.set()
            wanted.address, wanted.online = address, key in online
            self._start(key)

    def call_again(self, keys: Iterable[bytes] | None = None) -> None:
        """Calls these friends, or all, without waiting any longer."""
        for key in self._wanted if keys is None else keys:
            if wanted := self._wanted.get(key):
                wanted.news.set()

    def give_up(self, key: bytes) -> None:
        """Ends a call to a key whose own call has come through."""
        if wanted := self._wanted.get(key):
            wanted.stop()

    def lost(self, key: bytes, lasted: float) -> None:
        """Dials again once a link has ended: later, if it was a short one."""
        if (wanted := self._wanted.get(key)) is None:
            return
        if lasted >= (SHORT_LINK if wanted.urgent else SHORT_VISIT):
            wanted.pause = REDIAL if self._own_key > key else 0  # so that calls seldom cross
        elif wanted.urgent:
            wanted.pause = min(max(2 * (wanted.pause or 0), REDIAL), LONGEST_REDIAL)
        else:
            wanted.pause = _longer(wanted.pause or 0)
        wanted.news.clear()
        self._start(key)

    def _start(self, key: bytes) -> None:
        wanted = self._wanted[key]
        if key not in self._linked and (wanted.task is None or wanted.task.done()):
            calling = self._call_urgently if wanted.urgent else self._call_now_and_then
            wanted.task = self._tasks.create_task(calling(key, wanted))

    async def _call_urgently(self, key: bytes, wanted: _Wanted) -> None:
        await asyncio.sleep(wanted.pause or 0)
        while key not in self._linked:
            if failure := await self._call(wanted):
                await asyncio.sleep(LONGEST_REDIAL if isinstance(failure, Incompatible) else REDIAL)

    async def _call_now_and_then(self, key: bytes, wanted: _Wanted) -> None:
        wait = wanted.pause or 0
        while key not in self._linked:
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await wanted.news.wait()
            routine = wait == LONGEST_CALL_BACK and not wanted.news.is_set()
            if not await self._reaches_friend(wanted, routine=routine):
                wait = LONGEST_CALL_BACK if wanted.pause is None else _longer(wanted.pause)
                wanted.pause = wanted.pause if wanted.pause is None else wait

    async def _reaches_friend(self, wanted: _Wanted, *, routine: bool) -> bool:
        """Tries the last known relay first, if a search would have to wait or is not worth it."""

        async def answers(turn: asyncio.Semaphore, *, search: bool) -> bool:
            async with turn:
                wanted.news.clear()
                linked = wanted.address.key in self._linked
                return linked or not await self._call(wanted, search=search)

        if not wanted.address.relay:
            return await answers(self._calls, search=True)
        if (routine or self._searches.locked()) and await answers(self._calls, search=False):
            return True
        return not routine and await answers(self._searches, search=True)

    async def _call(self, wanted: _Wanted, *, search: bool = True) -> Exception | None:
        """Calls once, and gives the reason if that fails."""
        try:
            async with asyncio.timeout(PATIENCE if search else BRIEF_PATIENCE):
                await self._take_up(await self._dial(wanted, search=search))
        except (Problem, TimeoutError) as error:
            _log.debug("dialling %s failed: %s", wanted.address.key.hex()[:8], error)
            return error
        return None

    async def _dial(self, wanted: _Wanted, *, search: bool) -> Stream:
        """Dials, and starts afresh whenever there is news of where the peer is."""

        def whereabouts() -> tuple[Address, bool]:
            return self._locate(wanted.address), wanted.online

        while True:
            address, online = aim = whereabouts()
            dialling = self._endpoint.dial(address, lan_only=not online, search=search)
            attempt = asyncio.ensure_future(dialling)
            try:
                while not attempt.done() and whereabouts() == aim:
                    await asyncio.wait([attempt], timeout=REDIAL)
                if attempt.done():
                    return attempt.result()
            finally:
                if not attempt.cancel() and not attempt.cancelled():
                    attempt.exception()  # or asyncio would log a failure that nobody read


def _longer(pause: float) -> float:
    return min(max(4 * pause, CALL_BACK), LONGEST_CALL_BACK)
