"""Reads the trained strategy of Royal's Die, in the terms of `situations`."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicepeer.bots.cups import KEEPS
from dicepeer.bots.strategies import ALWAYS
from dicepeer.bots.tables import Array, stored_tables
from dicepeer.games.royals_die.situations import DRAW_KEEP, HIGHEST, RUNGS


class Strategy:
    """How seats play a round among this many, whatever their tokens."""

    def __init__(self, seats: int) -> None:
        def table(name: str) -> NDArray[Any]:
            return stored_tables("royals-die")[f"{name}{seats}"]

        self.seats = seats
        self.counts = table("counts")
        """By the floor and the cup: the weight of rerolling each number of dice."""
        self.keeps = table("keeps")
        """By the floor, the number rerolled and the cup: what to keep."""
        self.doubts = table("doubts")
        """By the floor, the number rerolled, the place before the last and the call: the weight
        of a challenge."""
        self.suspicions = table("suspicions")
        """By the floor, what the holder should have kept and the call: the weight of a challenge
        from the last place."""
        self.losers = table("losers")
        """By the floor and the cup received: the weight of each place's losing the round."""
        self._calls = table("calls")

        # Calls are stored only for the draws that the strategy can come to.
        kept = np.zeros((RUNGS, len(KEEPS)), bool)
        floors, cups, counts = np.nonzero(self.counts)
        kept[floors, self.keeps[floors, counts, cups]] = True
        self._stored = kept[:, DRAW_KEEP]
        self._rows = self._stored.cumsum(dtype=np.int32).reshape(self._stored.shape) - 1

    def calls(self, floor: int, draws: int | slice = slice(None)) -> Array:
        """Gives the weight of each call after these draws, or none after a keep it never makes."""
        return np.asarray(self._calls[self._rows[floor, draws]] * self._stored[floor, draws, None])

    def calling(self, floor: int, rung: int) -> Array:
        """Gives the chance of this call after each draw."""
        return np.asarray(self._calls[self._rows[floor], rung] * self._stored[floor] / ALWAYS)

    def last_doubts(self, floor: int, count: int, cups: int | slice = slice(None)) -> Array:
        """Gives the chance that the seat which passed on these cups challenges each call."""
        impossible = HIGHEST[count, cups, None] < np.arange(RUNGS)
        weights = self.suspicions[floor, self.keeps[floor, count, cups]]
        return np.where(impossible, 1, weights / ALWAYS)


strategy_of = cache(Strategy)
