"""Counts what the players wish of a game in play: to read first, to have a clock, or to stop.

A wish is not signed, and binds nobody. Each app starts and holds only its own timer, and a game
is called off by a signed ballot that follows once everybody wishes it.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from dicepeer.protocol.log import Log
from dicepeer.wire.match_frames import Wishes

CLOCK = 60
"""Seconds for a move, once a clock has been started in mid-game."""
READING = 180.0
"""Seconds from the start of a game for which a newcomer's reading can hold its clock."""


@dataclass(frozen=True, slots=True)
class Tally:
    """Holds the apps that are still in a game, and those of them that wish each thing."""

    apps: frozenset[int] = frozenset()
    reading: frozenset[int] = frozenset()
    clock: frozenset[int] = frozenset()
    call_off: frozenset[int] = frozenset()

    @staticmethod
    def of(log: Log, wishes: Mapping[int, Wishes]) -> "Tally":
        members = log.members(log.number)
        heard = {app: each for app, each in wishes.items() if app in members}
        return Tally(
            members,
            frozenset(app for app, each in heard.items() if each.reading),
            frozenset(app for app, each in heard.items() if each.clock),
            frozenset(app for app, each in heard.items() if each.call_off),
        )

    @property
    def starts_clock(self) -> bool:
        """Says whether a majority wants a clock, or either of two."""
        return len(self.clock) > (0 if len(self.apps) == 2 else len(self.apps) // 2)

    @property
    def calls_off(self) -> bool:
        return len(self.apps) > 1 and self.call_off == self.apps
