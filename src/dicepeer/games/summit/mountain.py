"""The columns, the ways in which four dice pair up, and which of their sums can be played."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import TypeAlias

from dicepeer.rules.dice import Faces, outcomes

DICE = 4
ROLLS = 1296
RUNNERS = 3
TO_WIN = 3
HEIGHTS = dict(zip(range(2, 13), (3, 5, 7, 9, 11, 13, 11, 9, 7, 5, 3), strict=True))

Sums: TypeAlias = tuple[int, ...]
"""One or two columns, in ascending order."""

Cells: TypeAlias = tuple[int, ...]
"""A cell for each column, indexed by the column's own number. 0 is below the first cell."""

FOOT: Cells = (0,) * 13


def pairings(faces: Faces) -> tuple[tuple[Faces, Faces], ...]:
    """Gives the three ways to pair the dice, each with its lower sum first."""
    a, b, c, d = sorted(faces)
    middle = ((a, d), (b, c)) if a + d <= b + c else ((b, c), (a, d))
    return ((a, b), (c, d)), ((a, c), (b, d)), middle


def sums(faces: Faces) -> tuple[Sums, ...]:
    return tuple((sum(low), sum(high)) for low, high in pairings(faces))


class Obstacle(Enum):
    CLOSED = auto()
    AT_THE_TOP = auto()
    NO_RUNNER = auto()


@dataclass(frozen=True, slots=True)
class Climb:
    """The mountain as it stands for the seat whose turn it is."""

    markers: Cells
    runners: Cells
    closed: frozenset[int]

    @property
    def running(self) -> tuple[int, ...]:
        return tuple(column for column, cell in enumerate(self.runners) if cell)

    @property
    def spare(self) -> int:
        return RUNNERS - len(self.running)

    @property
    def topped(self) -> tuple[int, ...]:
        """Gives the columns that stopping would claim."""
        return tuple(column for column in self.running if not self.room(column))

    @property
    def steps(self) -> int:
        """Counts the steps of this turn, which a bust would lose."""
        return sum(self.runners[column] - self.markers[column] for column in self.running)

    def reached(self, column: int) -> int:
        return self.runners[column] or self.markers[column]

    def room(self, column: int) -> int:
        return HEIGHTS[column] - self.reached(column)

    def obstacle(self, column: int) -> Obstacle | None:
        if column in self.closed:
            return Obstacle.CLOSED
        if not self.room(column):
            return Obstacle.AT_THE_TOP
        return None if self.runners[column] or self.spare else Obstacle.NO_RUNNER

    def after(self, played: Sums) -> "Climb":
        runners = [*self.runners]
        for column in played:
            runners[column] = (runners[column] or self.markers[column]) + 1
        return Climb(self.markers, tuple(runners), self.closed)

    def plays(self, pair: Sums) -> tuple[Sums, ...]:
        """Gives both sums if both can be played, and otherwise each one that can."""
        singles = tuple((column,) for column in dict.fromkeys(pair) if not self.obstacle(column))
        both = pair[:1] in singles and not self.after(pair[:1]).obstacle(pair[1])
        return (pair,) if both else singles

    @property
    def live(self) -> frozenset[int]:
        return frozenset(column for column in HEIGHTS if not self.obstacle(column))


@cache
def rolls() -> tuple[tuple[tuple[Sums, ...], int], ...]:
    """Gives the sums that a roll can offer, with how many of the 1296 rolls do."""
    ways: Counter[tuple[Sums, ...]] = Counter()
    for faces, count in outcomes(DICE):
        ways[sums(faces)] += count
    return tuple(ways.items())


@cache
def busts(live: frozenset[int]) -> int:
    """Counts the rolls that offer none of these columns."""
    return sum(ways for pairs, ways in rolls() if all(map(live.isdisjoint, pairs)))
