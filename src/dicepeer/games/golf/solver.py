"""Perfect play: the fewest strokes that a hole takes on average, worked out exactly.

Every stroke brings a ball nearer to being picked up, so the search ends without any cut-off.
"""

from dataclasses import dataclass
from fractions import Fraction

from dicepeer.games.golf.course import Feet, Hole, Terrain
from dicepeer.games.golf.shots import (
    MOST_OVER_PAR,
    Ball,
    Club,
    Landing,
    boldest,
    clubs_for,
    landings,
    played,
)
from dicepeer.rules.dice import D6

HAZARDS = (Terrain.SAND, Terrain.WATER)


@dataclass(frozen=True, slots=True)
class LayUp:
    """The best club stays short of a hazard that the boldest one would take on."""

    club: Club
    instead_of: Club
    saves: Fraction


class Solver:
    """Solves one hole, and remembers each ball that it has met."""

    def __init__(self, hole: Hole) -> None:
        self.hole = hole
        # Counting in these parts of a stroke, every average over a die is a whole number.
        self._parts: int = D6.total ** (hole.par + MOST_OVER_PAR)
        self._bags: dict[Feet, dict[Club, list[Landing]]] = {}
        self._solved: dict[Ball, int] = {}

    def average(self, ball: Ball) -> Fraction:
        """Gives the hole's score under perfect play from here, with the strokes taken so far."""
        return Fraction(self._least(ball), self._parts)

    def averages(self, ball: Ball) -> dict[Club, Fraction]:
        """Gives that score after taking each club that is allowed."""
        bag = self._bag(ball.at)
        return {club: Fraction(self._mean(ball, bag[club]), self._parts) for club in bag}

    def best(self, ball: Ball) -> Club:
        averages = self.averages(ball)
        return min(averages, key=averages.__getitem__)

    def lay_up(self, ball: Ball) -> LayUp | None:
        """Gives the lay-up, if one is right for a ball on its way to the green."""
        best, bold = self.best(ball), boldest(self.hole, ball.at)
        bag, averages = self._bag(ball.at), self.averages(ball)
        beyond = range(bag[best][-1].at + 1, min(bag[bold][-1].at, self.hole.pin) + 1)
        if averages[best] < averages[bold] and any(self.hole.terrain(f) in HAZARDS for f in beyond):
            return LayUp(best, bold, averages[bold] - averages[best])
        return None

    def _least(self, ball: Ball) -> int:
        if ball.finish:
            return ball.strokes * self._parts
        if ball not in self._solved:
            self._solved[ball] = min(self._mean(ball, die) for die in self._bag(ball.at).values())
        return self._solved[ball]

    def _mean(self, ball: Ball, die: list[Landing]) -> int:
        return sum(self._least(played(self.hole, ball, landing)) for landing in die) // len(die)

    def _bag(self, at: Feet) -> dict[Club, list[Landing]]:
        if at not in self._bags:
            hole = self.hole
            self._bags[at] = {club: landings(hole, at, club) for club in clubs_for(hole, at)}
        return self._bags[at]
