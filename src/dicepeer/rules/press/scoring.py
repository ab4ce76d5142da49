"""A table of what dice are worth, and what follows from it."""

from abc import ABC, abstractmethod
from fractions import Fraction
from functools import lru_cache

from dicepeer.rules.dice import Faces, outcomes, selections

DICE = 6
SINGLES = {1: 100, 5: 50}


class Scoring(ABC):
    """A subclass is a frozen dataclass, so that positions hash."""

    __slots__ = ()

    @abstractmethod
    def points(self, kept: Faces) -> int | None:
        """Gives what a sorted set is worth, or None if one of its dice scores nothing."""


def triple(face: int) -> int:
    return 1000 if face == 1 else 100 * face


@lru_cache(maxsize=4096)
def scoring_sets(scoring: Scoring, roll: Faces) -> tuple[tuple[Faces, int], ...]:
    """Lists the sets that may be kept from a sorted roll, each with its points."""
    return tuple((kept, worth) for kept in selections(roll) if (worth := scoring.points(kept)))


@lru_cache(maxsize=64)
def bust_chance(scoring: Scoring, dice: int) -> Fraction:
    busts = sum(ways for roll, ways in outcomes(dice) if not scoring_sets(scoring, roll))
    return Fraction(busts, 6**dice)
