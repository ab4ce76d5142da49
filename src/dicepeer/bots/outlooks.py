"""Chances to win a game of points, from the whole spread of each rival's final total."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dicepeer.bots.chances import normalised
from dicepeer.bots.leads import PRIDE
from dicepeer.bots.tables import Array

Totals: TypeAlias = NDArray[np.int64]

_POINTS = 0.5 + 0.15**0.5 * np.array([-1, 0, 1])
_WEIGHTS = np.array([5, 8, 5]) / 18
"""Gauss's rule for an integral from 0 to 1, which is exact for up to five rivals."""


class Outlook(NamedTuple):
    """The chance of each total that a seat may end with, from the least up."""

    least: int
    chances: Array

    @property
    def totals(self) -> Totals:
        return self.least + np.arange(len(self.chances))

    def under(self, totals: Totals) -> Array:
        """Gives the chance to end with less than each of these."""
        return np.append(0, self.chances.cumsum()).take(totals - self.least, mode="clip")


def win_chances(totals: Totals, rivals: Sequence[Outlook]) -> Array:
    """Gives the chance to win with each of these rising totals. A tie is split, as if by lot."""
    ahead = np.ones((len(totals), len(_POINTS)))
    for rival in rivals:
        under, tied = rival.under(totals), rival.under(totals + 1) - rival.under(totals)
        ahead *= under[:, None] + tied[:, None] * _POINTS
    pride = np.linspace(0, 1, len(totals))
    chances: Array = (1 - PRIDE) * (ahead @ _WEIGHTS) + PRIDE * pride
    return chances


def shares(outlooks: Sequence[Outlook]) -> Array:
    """Gives each one's chance to win among these alone."""
    wins = [
        own.chances @ win_chances(own.totals, [*outlooks[:place], *outlooks[place + 1 :]])
        for place, own in enumerate(outlooks)
    ]
    return normalised(np.array(wins))
