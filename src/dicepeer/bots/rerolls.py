"""Solves one step of keeping some dice and rolling the rest, for many goals at once.

An array of values has a row for each sorted roll, or for each keep. Its columns are the goals.
"""

import numpy as np
from numpy.typing import NDArray

from dicepeer.bots.tables import Array
from dicepeer.rules.dice import D6, outcomes, selections


class Rerolls:
    def __init__(self, dice: int) -> None:
        self.rolls = {roll: row for row, (roll, _) in enumerate(outcomes(dice))}
        keeps = [kept for count in range(dice) for kept, _ in outcomes(count)]
        self.keeps = {kept: row for row, kept in enumerate(keeps)}
        """Each leaves at least one die to roll."""

        self._chances = np.zeros((len(self.keeps), len(self.rolls)))
        for kept, row in self.keeps.items():
            for rolled, ways in outcomes(dice - len(kept)):
                roll = self.rolls[tuple(sorted(kept + rolled))]
                self._chances[row, roll] = ways / D6.total ** len(rolled)

        offered = [[self.keeps[kept] for kept in selections(roll)[:-1]] for roll in self.rolls]
        self._offered = np.array([np.resize(rows, 2**dice - 1) for rows in offered]).T.copy()

    def keeping(self, by_roll: Array) -> Array:
        """Gives what each keep is worth, given what each roll that it may lead to is worth."""
        return self._chances @ by_roll

    def rerolling(self, by_keep: Array) -> Array:
        """Gives what each roll is worth to a seat that must roll again, and makes the best keep."""
        best: Array = by_keep[self._offered].max(axis=0)
        return best

    def best_keeps(self, by_keep: Array) -> NDArray[np.int64]:
        """Gives the row of each roll's best keep, for one goal."""
        places = by_keep[self._offered].argmax(axis=0)
        return np.asarray(self._offered[places, np.arange(len(places))])

    def landing(self, keeps: Array) -> Array:
        """Gives the chance of each roll, from the chance of each keep."""
        return keeps @ self._chances

    def afresh(self, by_roll: Array) -> Array:
        """Gives what rolling all the dice is worth."""
        return np.asarray(self._chances[self.keeps[()]] @ by_roll)
