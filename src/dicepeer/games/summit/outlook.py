"""What may come of a turn of Summit: alone, when the climb will end, and in company, who will win.

A network gives the chance that a climb is finished within each number of turns. In company the
seats' climbs are raced against each other, on the columns that are open now.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dicepeer.bots.chances import Guide, first_home
from dicepeer.bots.tables import Array
from dicepeer.games.summit.climbs import BITS, ODDS, Climbs, best_plays

HORIZON = 32


@dataclass(frozen=True)
class Outlook:
    """Alone. A climb's prospects are its chances to be over within 1, 2 ... `HORIZON` turns."""

    guide: Guide

    def merit(self, prospects: Array) -> Array:
        """Gives the turns to go, this one included, counted below zero."""
        return np.asarray(prospects.sum(axis=-1) - HORIZON - 1)

    def guess(self, climbs: Climbs) -> Array:
        """Estimates the prospects of climbs with a roll due."""
        return np.maximum.accumulate(self.guide(climbs.features()), axis=1)

    def stopping(self, climbs: Climbs) -> Array:
        prospects = np.zeros((len(climbs), HORIZON))
        prospects[:, 1:] = Outlook.guess(self, climbs.stopped())[:, :-1]
        prospects[climbs.won] = 1
        return prospects

    def rolling(self, climbs: Climbs, depth: int = 0) -> Array:
        """Looks this many rolls ahead."""
        return self.ahead(climbs, depth - 1)[0] if depth else self.guess(climbs)

    def deciding(self, climbs: Climbs, depth: int = 0) -> tuple[Array, NDArray[np.bool_]]:
        """Gives the better of stopping and rolling, and whether that is to stop."""
        stop, roll = self.stopping(climbs), self.rolling(climbs, depth)
        stops = self.merit(stop) >= self.merit(roll)
        return np.where(stops[:, None], stop, roll), stops

    def ahead(self, climbs: Climbs, depth: int = 0) -> tuple[Array, NDArray[np.intp]]:
        """Gives the mean over the next roll, and each roll's best play, or -1 for a bust."""
        playable, prospects = climbs.playable(), self.stopping(climbs.busted())
        rows, plays = playable.nonzero()
        merits = np.full(playable.shape, -np.inf)
        if not len(rows):
            return prospects, np.full((len(climbs), len(ODDS)), -1)
        after, _ = self.deciding(climbs[rows].after(plays), depth)
        merits[playable] = self.merit(after)
        best = best_plays(merits)
        slots = best + playable.shape[1] * np.arange(len(climbs))[:, None]
        odds = np.bincount(slots.ravel(), np.tile(ODDS, len(climbs)), playable.size)
        gains = odds[playable.ravel(), None] * (after - prospects[rows])
        movers, firsts = np.unique(rows, return_index=True)
        prospects[movers] += np.add.reduceat(gains, firsts)
        return prospects, np.where(playable.ravel()[slots], best, -1)


@dataclass(frozen=True)
class Race(Outlook):
    """In company. A climb's prospects are the seats' chances to win, in the order of turns."""

    rivals: Climbs

    def merit(self, prospects: Array) -> Array:
        return prospects[..., 0]

    def guess(self, climbs: Climbs) -> Array:
        return self._raced(super().guess(climbs), climbs.closed)

    def stopping(self, climbs: Climbs) -> Array:
        return self._raced(super().stopping(climbs), climbs.stopped().closed)

    def _raced(self, own: Array, closed: NDArray[np.bool_]) -> Array:
        _, firsts, kinds = np.unique(closed @ BITS, return_index=True, return_inverse=True)
        markers = np.tile(self.rivals.markers, (len(firsts), 1))
        rivals = Climbs(markers, markers, closed[firsts].repeat(len(self.rivals), axis=0))
        finished = np.zeros((len(own), 1 + len(self.rivals), 1 + HORIZON))
        finished[:, 0, 1:] = own
        finished[:, 1:, 1:] = super().guess(rivals).reshape(len(firsts), -1, HORIZON)[kinds]
        return first_home(finished)
