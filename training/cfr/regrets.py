"""Discounted regret matching (DCFR+, or linear CFR), over a whole table of situations at once."""

import numpy as np

_TRACE = 1e-20
"""The least regret of a legal move, so that a seat with no regrets plays evenly."""


def shares_of(weights, otherwise):
    """Scales each row to add up to one. A row with no weight is taken from `otherwise`."""
    totals = weights.sum(axis=-1, keepdims=True)
    return np.divide(weights, totals, out=otherwise.copy(), where=totals > 0)


class Regrets:
    """Learns how often to make each move. The last axis is the move, and the others the situation.

    Play `strategy`, and `update` it with what each move would have brought. It is the `average`
    that approaches an equilibrium. Large tables are fastest when the move is the outermost axis in
    memory, as in the transpose of an array by move.
    """

    def __init__(self, legal, dtype=np.float64, *, floored=True):
        """Every situation needs a legal move.

        Regrets that are `floored` at zero learn fastest from exact values. Values that are mostly
        luck need them unfloored, or a poor move comes back after each lucky game.
        """
        self.legal, self.updates, self._floored = legal, 0, floored
        self._least = legal.astype(dtype) * _TRACE
        self._regrets, self._played = np.zeros_like(self._least), np.zeros_like(self._least)
        self.strategy = self._least / self._least.sum(axis=-1, keepdims=True)

    def update(self, values, reach=1):
        """Takes one step.

        `values` are weighted by the chance that the dice and the rivals lead to each situation.
        `reach` is the chance that the seat's own moves do.
        """
        self.updates += 1
        regrets, age = self._regrets, self.updates ** (1.5 if self._floored else 1)
        self._played += (
            self.strategy * np.asarray(self.updates**2 * reach, regrets.dtype)[..., None]
        )
        regrets += values
        regrets -= np.einsum("...m,...m->...", values, self.strategy)[..., None]
        regrets *= self.legal
        regrets *= age / (age + 1)
        positive = np.maximum(regrets, self._least, out=regrets if self._floored else None)
        self.strategy = positive / positive.sum(axis=-1, keepdims=True)

    def average(self):
        """Gives the mean of the strategies played, in which the later ones count for more."""
        return shares_of(self._played, self.strategy)
