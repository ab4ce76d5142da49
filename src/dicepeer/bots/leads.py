"""Chances to win a game of points, from what each seat expects to score and how sure that is."""

from collections.abc import Collection

import numpy as np

from dicepeer.bots.chances import normalised
from dicepeer.bots.tables import Array
from dicepeer.rules.seats import Seat

LOGISTIC_SCALE = 1.7
"""Makes the logistic curve lie along the normal one."""
PRIDE = 1e-6
"""The weight of the points themselves, so that a seat still plays for them in a decided game."""


def lead_chances(totals: Array, variance: float, playing: Collection[Seat]) -> Array:
    """Gives each seat's chance to end with the highest total.

    The last axis is the seats. `variance` is that of one seat's final lead over another. With no
    variance the highest totals share the win. A seat that has left has no chance.
    """
    stayed = [seat in playing for seat in range(totals.shape[-1])]
    leads = np.where(stayed, totals, -np.inf)
    leads -= leads.max(axis=-1, keepdims=True)
    odds = np.exp(LOGISTIC_SCALE * leads / variance**0.5) if variance else 1.0 * (leads == 0)
    return (1 - PRIDE) * normalised(odds) + PRIDE * normalised(np.exp(leads / 100))
