"""Perfect Yacht: one turn worked out exactly, from what each card that it may leave is worth.

All that matters of a card is whether its yacht box holds 50, which boxes are filled, and its upper
total as far as 63. The array `ahead` has these three axes. It holds the points still to come before
a turn's first roll, among which it always counts the bonus.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicepeer.bots.rerolls import Rerolls
from dicepeer.bots.tables import Array, tables
from dicepeer.games.yacht.card import (
    BONUS_AT,
    BOXES,
    FIXED,
    FURTHER_YACHT,
    UPPER,
    Box,
    Card,
    is_yacht,
    points,
)
from dicepeer.games.yacht.rules import DICE, ROLLS

GRAIN = 2**-20
"""The table that ships counts in these parts of a point."""

FULL = 2 ** len(BOXES) - 1
REROLLS = Rerolls(DICE)
_YACHTS = {roll: row for roll, row in REROLLS.rolls.items() if is_yacht(roll)}
_POINTS = np.array([[points(box, roll) for roll in REROLLS.rolls] for box in BOXES])
_UPPER_POINTS = _POINTS * np.array([[box in UPPER] for box in BOXES])
_FIFTY = (_POINTS > 0) & np.array([[box is Box.YACHT] for box in BOXES])


def index(card: Card) -> tuple[int, int, int]:
    filled = sum(1 << bit for bit, box in enumerate(card.boxes) if box is not None)
    return int(bool(card[Box.YACHT])), filled, min(card.upper, BONUS_AT)


def card_of(fifty: int, filled: int) -> Card:
    """Makes a card with these first two parts of an index."""
    boxes = [0 if filled >> bit & 1 else None for bit in range(len(BOXES))]
    if fifty:
        boxes[BOXES.index(Box.YACHT)] = FIXED[Box.YACHT]
    return Card(tuple(boxes))


@cache
def solved() -> Array:
    """Gives the table `ahead`.

    It ships as the rise from each upper total to the next, which packs smaller.
    """
    ahead: Array = tables("yacht")["rises"].cumsum(axis=-1) * GRAIN
    return ahead


def keep_values(card: Card, uppers: Sequence[int], ahead: Array) -> list[Array]:
    """Gives the points to come after each keep, by the rolls made so far.

    There is a column for each of these upper totals, in place of the card's own.
    """
    return keeps_toward(box_values(card, uppers, ahead).max(axis=0))


def keeps_toward(scoring: Array) -> list[Array]:
    """Values each keep, by the rolls made so far, from what it is worth to score each roll."""
    keeps = [REROLLS.keeping(scoring)]
    while len(keeps) < ROLLS:
        keeps.insert(0, REROLLS.keeping(np.maximum(scoring, REROLLS.rerolling(keeps[0]))))
    return keeps


class Scorings(NamedTuple):
    """What scoring does to a card. Each has a row for each open box and a column for each roll."""

    gains: Array
    """The points, which are minus infinity where a joker may not go."""
    upper_gains: NDArray[np.int64]
    fifty: NDArray[np.int64]
    filled: NDArray[np.int64]
    """This one has a single column."""


def scorings(card: Card) -> Scorings:
    fifty, filled, _ = index(card)
    boxes = card.open
    bits = np.array([BOXES.index(box) for box in boxes])
    gains = _POINTS[bits].astype(float)
    for roll, row in _YACHTS.items():
        if card.is_joker(roll):
            allowed, further = card.allowed(roll), FURTHER_YACHT * fifty
            gains[:, row] = [
                points(box, roll, joker=True) + further if box in allowed else -np.inf
                for box in boxes
            ]
    return Scorings(gains, _UPPER_POINTS[bits], fifty | _FIFTY[bits], (filled | 1 << bits)[:, None])


def box_values(card: Card, uppers: Sequence[int], ahead: Array) -> Array:
    """Gives the points to come, by the open box that is scored, the roll and the upper total."""
    gains, upper_gains, fifty, filled = scorings(card)
    uppers_after = np.minimum(upper_gains[..., None] + uppers, BONUS_AT)
    values: Array = gains[..., None] + ahead[fifty[..., None], filled[..., None], uppers_after]
    return values
