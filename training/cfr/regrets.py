"""Discounted regret matching, floored at zero (DCFR+), over a whole table of situations at once."""

import numpy as np


def shares_of(weights, otherwise):
    """Scales each row to add up to one. A row with no weight is taken from `otherwise`."""
    totals = np.einsum("...m->...", weights)[..., None]
    return np.divide(weights, totals, out=otherwise.copy(), where=totals > 0)


class Regrets:
    """Learns how often to make each move. The last axis is the move, and the others the situation.

    Play `strategy`, and `update` it with what each move would have brought. It is the `average`
    that approaches an equilibrium.
    """

    def __init__(self, legal, dtype=np.float64):
        self.legal, self._updates = legal, 0
        self._even = shares_of(legal.astype(dtype), np.zeros(legal.shape, dtype))
        self._regrets, self._played = np.zeros_like(self._even), np.zeros_like(self._even)
        self.strategy = self._even

    def update(self, values, reach=1):
        """Takes one step.

        `values` are weighted by the chance that the dice and the rivals lead to each situation.
        `reach` is the chance that the seat's own moves do.
        """
        self._updates += 1
        self._played += self.strategy * (self._updates**2 * np.asarray(reach)[..., None])
        expected = np.einsum("...m,...m->...", values, self.strategy)[..., None]
        age = self._updates**1.5
        self._regrets += (values - expected) * self.legal
        self._regrets *= age / (age + 1)
        np.maximum(self._regrets, 0, out=self._regrets)
        self.strategy = shares_of(self._regrets, self._even)

    def average(self):
        """Gives the mean of the strategies played, in which the later ones count for more."""
        return shares_of(self._played, self.strategy)
