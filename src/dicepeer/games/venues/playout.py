"""Plays many copies of a round of Venues to its end at once, each seat by the rule of thumb.

A venue's piles are one number, with a digit for each seat and, between two, the neutral pile.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from dicepeer.bots.tables import Array
from dicepeer.games.venues.bot import NEUTRAL_DIE, OWN_DIE
from dicepeer.games.venues.rules import DICE, NEUTRAL_DICE, VENUES, State
from dicepeer.rules.seats import seats_after

BASE = DICE + 1
MOST_NOTES = 5


@cache
def _places(owners: int) -> NDArray[np.intp]:
    """Gives which note an owner takes, or one past the last, by the piles' number and the owner."""
    piles = (np.arange(BASE**owners)[:, None] // BASE ** np.arange(owners) % BASE).astype(np.int8)
    standing = piles * ((piles[:, :, None] == piles[:, None]).sum(axis=2) == 1)
    above = (standing[:, None] > standing[:, :, None]).sum(axis=2)
    return np.where(standing > 0, above, MOST_NOTES)


def _counts(random: np.random.Generator, futures: int, dice: int) -> NDArray[np.int8]:
    """Counts the dice that show each face, by the future and by how many of its dice are rolled."""
    counts = np.zeros((futures, dice + 1, VENUES), np.int8)
    faces = random.integers(VENUES, size=(futures, dice, 1))
    counts[:, 1:] = (faces == np.arange(VENUES)).cumsum(axis=1)
    return counts


def takings(
    starts: list[State],
    start: NDArray[np.intp],
    future: NDArray[np.intp],
    random: np.random.Generator,
) -> Array:
    """Gives what each seat takes in each row.

    The starts are what one seat's placings would leave.
    """
    s, rows = starts[0], np.arange(len(start))
    seats, futures = len(s.money), int(future.max()) + 1
    owners = seats + (seats == 2)
    digits, venues = BASE ** np.arange(owners), np.arange(VENUES)
    notes = np.array([(*v.notes, *[0] * (MOST_NOTES + 1 - len(v.notes))) for v in s.venues])
    paid = notes.astype(np.int16)[:, _places(owners)[:, :seats]]
    piles = np.array([[v.piles[:owners] @ digits for v in each.venues] for each in starts])[start]
    own = np.array([[left.own for left in each.unplaced] for each in starts])[start]
    neutral = np.array([[left.neutral for left in each.unplaced] for each in starts])[start]
    order = (*seats_after(s.seat, s.playing), s.seat)
    while (own + neutral)[:, order].any():
        for seat in order:
            rivals = [other for other in order if other != seat]
            mine = _counts(random, futures, DICE)[future, own[:, seat]]
            spare = _counts(random, futures, NEUTRAL_DICE)[future, neutral[:, seat]]
            added = mine * digits[seat] + spare * digits[-1]
            change = paid[venues, piles + added] - paid[venues, piles]
            worth = change[..., seat] - change[..., rivals].sum(axis=2) / len(rivals)
            worth -= float(OWN_DIE) * mine + float(NEUTRAL_DIE) * spare
            face = np.where(added > 0, worth, -np.inf).argmax(axis=1)
            piles[rows, face] += added[rows, face]
            own[:, seat] -= mine[rows, face]
            neutral[:, seat] -= spare[rows, face]
    return np.asarray(paid[venues, piles].sum(axis=1), float)
