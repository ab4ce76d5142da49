"""How long the open step has been waited for, and whose silence that amounts to."""

import asyncio
from collections.abc import Collection

from dicepeer.protocol.ledger import Ledger

GRACE = 5.0
"""Seconds past the limit before a drop is proposed. A live app's bot has moved by then, and the
others' clocks have run out too."""
UNLIMITED = 60.0
"""With no time limit, only apps that cannot be reached may be dropped, and only after this."""


class Clock:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._limit = ledger.log.terms.time_limit
        self._head, self._since = ledger.log.head, asyncio.get_running_loop().time()
        self._last_reached = dict.fromkeys(range(len(ledger.log.terms.apps)), self._since)

    def wind(self) -> None:
        """Starts again if the log has moved."""
        if self._ledger.log.head != self._head:
            self.restart()

    def restart(self) -> None:
        self._head, self._since = self._ledger.log.head, asyncio.get_running_loop().time()

    @property
    def waited(self) -> float:
        moved = self._ledger.log.head != self._head
        return 0 if moved else asyncio.get_running_loop().time() - self._since

    @property
    def left(self) -> float | None:
        return max(0, self._limit - self.waited) if self._limit else None

    def note_reachable(self, apps: Collection[int]) -> None:
        self._last_reached |= dict.fromkeys(apps, asyncio.get_running_loop().time())

    def absent(self, reachable: Collection[int]) -> set[int]:
        """The other apps that have been out of reach for longer than a move may take."""
        since = asyncio.get_running_loop().time() - (self._limit or UNLIMITED) - GRACE
        long_ago = {app for app, at in self._last_reached.items() if at <= since}
        return long_ago - {self._ledger.own, *reachable}

    def silent(self, reachable: Collection[int], grace: float = 0) -> tuple[int, ...]:
        """The apps to drop: those that hold the step up, and any others that could not vote."""
        ledger, log = self._ledger, self._ledger.log
        others = log.members(log.number) - {ledger.own}
        leaving = others & ledger.notes.keys()
        unreachable = others.difference(reachable)
        awaited = (others & log.due) - ledger.open.keys() - leaving
        overdue = self.waited >= (self._limit or UNLIMITED) + grace
        if not (awaited and overdue and (self._limit or awaited <= unreachable)):
            return ()
        return tuple(sorted(awaited | unreachable | leaving))
