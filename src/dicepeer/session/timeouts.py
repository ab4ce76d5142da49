"""Times how long a step has been waited for, and says which apps count as silent."""

from collections.abc import Collection, Iterator, Set

from dicepeer.protocol.ledger import Ledger

GRACE = 5.0
"""Seconds past the limit before a drop is proposed.

By then a live app's bot has moved, and the others' timers have run out too.
"""
ALLOWANCE_WITHOUT_LIMIT = 60.0
"""Seconds after which an app that cannot be reached may be dropped from a game with no limit."""
FORTNIGHT = 14 * 24 * 60 * 60.0


class TurnTimer:
    """Knows how long the open step has been waited for, and whose silence that amounts to."""

    def __init__(self, limit: int, now: float) -> None:
        self._limit, self._allowance = limit, limit or ALLOWANCE_WITHOUT_LIMIT
        self._head, self._since = b"", now
        self._out_of_reach_since: dict[int, float] = {}
        self._held = False

    @property
    def ends_at(self) -> float | None:
        return self._since + self._limit if self._limit and not self._held else None

    @property
    def is_limited(self) -> bool:
        return bool(self._limit)

    def limit_to(self, seconds: int, now: float) -> None:
        """Starts a clock in a game that has none."""
        if not self._limit:
            self._limit, self._allowance, self._since = seconds, seconds, now

    def hold(self, held: bool, now: float) -> None:
        """Stops the clock, or lets it run afresh."""
        if self._held and not held:
            self._since = now
        self._held = held and self.is_limited

    def follow(self, head: bytes, out_of_reach: Collection[int], now: float) -> None:
        """Starts again if the log has moved, and notes who cannot be reached."""
        if head != self._head:
            self._head, self._since = head, now
        known = self._out_of_reach_since
        self._out_of_reach_since = {app: known.get(app, now) for app in out_of_reach}

    def restart(self, now: float) -> None:
        self._since = now

    def absent(self, now: float) -> set[int]:
        """Gives the apps that have been out of reach for longer than a move may take."""
        known = self._out_of_reach_since.items()
        return {app for app, since in known if now >= since + self._allowance + GRACE}

    def silent(self, ledger: Ledger, now: float, grace: float = 0) -> tuple[int, ...]:
        """Gives the apps to drop: those that hold the step up, and any that could not vote."""
        log = ledger.log
        if self._held or log.head != self._head or now < self._since + self._allowance + grace:
            return ()
        others = log.members(log.number) - {ledger.own}
        leaving = others & ledger.notes.keys()
        unreachable = others & self._out_of_reach_since.keys()
        awaited = (others & log.due) - ledger.open.keys() - leaving
        if not (awaited and self._are_late(awaited, unreachable)):
            return ()
        return tuple(sorted(awaited | unreachable | leaving))

    def thresholds(self) -> Iterator[float]:
        """Gives each time at which one of its answers may change."""
        yield self._since + self._allowance
        for since in (self._since, *self._out_of_reach_since.values()):
            yield since + self._allowance + GRACE

    def _are_late(self, awaited: Set[int], unreachable: Set[int]) -> bool:
        return self.is_limited or awaited <= unreachable


class CorrespondenceTimer(TurnTimer):
    """Counts nobody as silent until a fortnight has passed with no move, across restarts."""

    def __init__(self, head: bytes, since: float) -> None:
        super().__init__(0, since)
        self._head, self._allowance = head, FORTNIGHT

    def limit_to(self, seconds: int, now: float) -> None:
        """Starts no clock, whoever asks."""

    def restart(self, now: float) -> None:
        """Goes on counting, since the others had all that time to move."""

    def absent(self, now: float) -> set[int]:
        return {*self._out_of_reach_since} if now >= self._since + FORTNIGHT + GRACE else set()

    def _are_late(self, awaited: Set[int], unreachable: Set[int]) -> bool:
        return True
