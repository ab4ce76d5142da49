"""The boat, the pegs on it, and every play that a throw allows them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from dicepeer.rules.dice import Faces
from dicepeer.rules.plays import Hop, Place, Play

DAL = 1
CAPTURED = 0


class Pegs(NamedTuple):
    """The holes that a seat's pegs are in, numbered along its own path."""

    asleep: frozenset[Place]
    awake: frozenset[Place] = frozenset()

    @property
    def holes(self) -> frozenset[Place]:
        return self.asleep | self.awake

    def without(self, hole: Place) -> "Pegs":
        return Pegs(self.asleep - {hole}, self.awake - {hole})


class Boat(NamedTuple):
    """As the mover sees it: its own row, then the middle row, then the enemy's."""

    size: int
    """The holes in an outer row. The middle row has one more."""
    mine: Pegs
    theirs: Pegs

    @property
    def path(self) -> range:
        return range(1, 3 * self.size + 2)

    @property
    def circuit(self) -> int:
        """Gives the length of the loop that a peg runs for ever: the middle row and the enemy's."""
        return 2 * self.size + 1

    def ahead(self, hole: Place, length: int) -> Place:
        end = hole + length
        return end - self.circuit if end > self.size + self.circuit else end

    def across(self, hole: Place) -> Place:
        """Gives the other seat's number for a hole.

        The middle row has the same numbers for both.
        """
        if hole <= self.size:
            return hole + self.circuit
        return hole - self.circuit if hole > self.circuit else hole

    def has_enemy(self, hole: Place) -> bool:
        return self.across(hole) in self.theirs.holes

    def hops(self, dice: Faces, resting: Place | None = None) -> Iterator[Hop]:
        """Lists each move of one peg by the sum of these dice, foremost peg first."""
        own, length = self.mine.holes, sum(dice)
        for start in sorted(own if DAL in dice else self.mine.awake, reverse=True):
            if start != resting and (end := self.ahead(start, length)) not in own:
                yield Hop(start, end)

    def after(self, hop: Hop) -> "Boat":
        asleep, awake = self.mine.without(hop.start)
        return Boat(
            self.size, Pegs(asleep, awake | {hop.end}), self.theirs.without(self.across(hop.end))
        )

    def turned(self) -> "Boat":
        return Boat(self.size, self.theirs, self.mine)


def launched(size: int) -> Boat:
    crew = Pegs(frozenset(range(1, size + 1)))
    return Boat(size, crew, crew)


@lru_cache(maxsize=16)
def by_both_dice(boat: Boat, dice: Faces) -> dict[Boat, Play]:
    """Gives the plays of both dice: one move of their sum, or two different pegs in turn."""
    found: dict[Boat, Play] = {boat.after(hop): (hop,) for hop in boat.hops(dice)}
    for one, other in dict.fromkeys((dice, dice[::-1])):
        for first in boat.hops((one,)):
            between = boat.after(first)
            for second in between.hops((other,), resting=first.end):
                found.setdefault(between.after(second), (first, second))
    return found


def by_one_die(boat: Boat, dice: Faces) -> dict[Boat, Play]:
    return {boat.after(hop): (hop,) for die in dice for hop in boat.hops((die,))}


def results(boat: Boat, dice: Faces) -> dict[Boat, Play]:
    """Gives each position that a legal play leads to, with one such play."""
    return by_both_dice(boat, dice) or by_one_die(boat, dice)
