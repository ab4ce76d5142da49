"""Many climbs at once, as arrays: what a roll can make of them, and what a network sees in them."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from dicepeer.bots.chances import Floats, feature_rows
from dicepeer.bots.tables import Array
from dicepeer.games.summit.mountain import HEIGHTS, ROLLS, RUNNERS, TO_WIN, Climb, Sums, rolls

TOPS = np.array([*HEIGHTS.values()], np.int8)
BITS = 1 << np.arange(len(HEIGHTS))

_PAIRS: list[Sums] = [*combinations_with_replacement(HEIGHTS, 2)]
PLAYS = [*_PAIRS, *((column,) for column in HEIGHTS)]
_STEPS = np.array([[play.count(column) for column in HEIGHTS] for play in PLAYS], np.int8)
_LOW, _HIGH = (np.array(_PAIRS) - min(HEIGHTS)).T
_PAIRINGS = np.array([[*map(_PAIRS.index, pairs)] for pairs, _ in rolls()])
ODDS = np.array([ways / ROLLS for _, ways in rolls()])


@dataclass(frozen=True, slots=True)
class Climbs:
    """A row for each climb, and a column for each of the mountain's."""

    markers: NDArray[np.int8]
    reached: NDArray[np.int8]
    closed: NDArray[np.bool_]
    """Claimed by anybody."""

    @staticmethod
    def of(*climbs: Climb) -> "Climbs":
        cells = np.array([(c.markers, c.runners) for c in climbs], np.int8)[..., min(HEIGHTS) :]
        closed = np.array([[column in c.closed for column in HEIGHTS] for c in climbs])
        return Climbs(cells[:, 0], cells.max(axis=1), closed)

    def __len__(self) -> int:
        return len(self.markers)

    def __getitem__(self, rows: NDArray[np.intp]) -> "Climbs":
        return Climbs(self.markers[rows], self.reached[rows], self.closed[rows])

    @property
    def won(self) -> NDArray[np.bool_]:
        """Says which climbs have won, once the seat stops."""
        return np.asarray((self.reached == TOPS).sum(axis=1) >= TO_WIN)

    def stopped(self) -> "Climbs":
        return Climbs(self.reached, self.reached, self.closed | (self.reached == TOPS))

    def busted(self) -> "Climbs":
        return Climbs(self.markers, self.markers, self.closed)

    def after(self, plays: NDArray[np.intp]) -> "Climbs":
        return Climbs(self.markers, self.reached + _STEPS[plays], self.closed)

    def openings(self) -> tuple[NDArray[np.bool_], NDArray[np.intp], NDArray[np.bool_]]:
        """Gives the columns with runners, the number of spare runners, and the live columns."""
        running = self.reached > self.markers
        spare = RUNNERS - running.sum(axis=1, keepdims=True)
        return running, spare, ~self.closed & (self.reached < TOPS) & (running | (spare > 0))

    def playable(self) -> NDArray[np.bool_]:
        """Says, for each of `PLAYS`, whether there is room for it, and a runner."""
        running, spare, live = self.openings()
        runners = running[:, _LOW] | running[:, _HIGH] | (spare > 1)
        both = np.where(_LOW == _HIGH, (TOPS - self.reached)[:, _LOW] > 1, runners)
        return np.hstack([both & live[:, _LOW] & live[:, _HIGH], live])

    def features(self) -> Floats:
        running, spare, live = self.openings()
        counts = ~self.closed | (self.markers == TOPS)
        kept, held = (counts * cells / TOPS.astype("f4") for cells in (self.markers, self.reached))
        topped, odds = self.reached == TOPS, _odds()[live @ BITS]
        gained = (held - kept).sum(axis=1, keepdims=True)
        return feature_rows(
            kept,
            held,
            running,
            live,
            ~counts,
            np.sort(kept, axis=1)[:, -5:],
            np.sort(held, axis=1)[:, -5:],
            odds,
            gained,
            gained * odds,
            spare > np.arange(RUNNERS),
            topped.sum(axis=1, keepdims=True) > np.arange(TO_WIN),
            (self.markers == TOPS).sum(axis=1, keepdims=True) > np.arange(TO_WIN - 1),
        )


@cache
def _odds() -> Floats:
    """Gives the chance of a bust and the mean share climbed, by the live columns as bits."""
    live = np.arange(2 * BITS[-1])[:, None] & BITS > 0
    climbed = ((live / TOPS) @ _STEPS.T)[:, _PAIRINGS].max(axis=2)
    return feature_rows(3 * (climbed == 0) @ ODDS, 5 * climbed @ ODDS)


def best_plays(merits: Array) -> NDArray[np.intp]:
    """Picks each roll's best play, from each play's merit, which is -inf if it is unplayable.

    A sum is played alone only where its pair cannot be. For a bust, the play is unplayable.
    """
    low, high, both = len(_PAIRS) + _LOW, len(_PAIRS) + _HIGH, np.arange(len(_PAIRS))
    alone = np.where(merits[:, low] >= merits[:, high], low, high)
    by_pair = np.where(np.isfinite(merits[:, both]), both, alone)
    best = np.take_along_axis(merits, by_pair, axis=1)[:, _PAIRINGS].argmax(axis=2)
    return np.take_along_axis(by_pair, _PAIRINGS[np.arange(len(_PAIRINGS)), best], axis=1)
