"""Solves the box in play for the chance to win, supposing that later ones are played for points."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from dicepeer.bots.outlooks import Outlook, shares, win_chances
from dicepeer.bots.rounds import rounds_expert
from dicepeer.bots.tables import Array
from dicepeer.games.shut_the_box import solver
from dicepeer.games.shut_the_box.rules import TILES, Box, Shut, Throw, Tiles, score
from dicepeer.games.shut_the_box.solver import FOR_POINTS, dice_allowed, onward
from dicepeer.rules.rounds.sheet import Rounds, scores
from dicepeer.rules.seats import seats_after

HIGHEST = score(())
FARTHEST = 12
"""A longer match is judged as if only this many rounds were left."""


@dataclass(frozen=True, slots=True)
class Plan:
    rewards: list[float]
    """The chance to win, by the score of this box."""
    solved: solver.Plan
    rivals: Array

    def expected(self, play: Box) -> float:
        if play.owed or not play.open:
            return self.rewards[score(play.open)]
        return self.solved.rolling(play.open, play.dice)

    def worth(self, play: Box, move: Shut | Throw) -> float:
        return self.solved.worth(play, move)


def plan(s: Rounds[Box]) -> Plan:
    totals, left = scores(s), s.turns_left(s.seat)
    beyond = max(0, left - FARTHEST)
    rivals = tuple(
        (totals[seat] - totals[s.seat], s.turns_left(seat) - beyond)
        for seat in seats_after(s.seat, s.playing)
    )
    return _plan(left - beyond - 1, rivals)


@lru_cache(maxsize=8)
def _plan(later_boxes: int, rivals: tuple[tuple[int, int], ...]) -> Plan:
    """Plans a box.

    Each rival is given by its lead over the mover, and the boxes that it has left.
    """
    outlooks, later = [Outlook(lead, _sums(boxes)) for lead, boxes in rivals], _sums(later_boxes)
    by_total = win_chances(np.arange(HIGHEST + len(later)), outlooks)
    rewards = np.correlate(by_total, later).tolist()
    return Plan(rewards, solver.Plan(rewards.__getitem__), shares(outlooks))


@cache
def _sums(boxes: int) -> Array:
    """Gives the chance of each total that so many boxes may add up to."""
    return np.convolve(_sums(boxes - 1), _scores(TILES)) if boxes else np.ones(1)


@cache
def _scores(open_tiles: Tiles) -> Array:
    """Gives the chance of each score that a box may end with."""
    stuck = np.zeros(HIGHEST + 1)
    stuck[score(open_tiles)] = 1
    if not open_tiles:
        return stuck
    dice = max(dice_allowed(open_tiles), key=lambda dice: FOR_POINTS.rolling(open_tiles, dice))
    chances = np.zeros(HIGHEST + 1)
    for chance, boxes in onward(open_tiles, dice):
        chances += chance * (_scores(max(boxes, key=FOR_POINTS.expected)) if boxes else stuck)
    return chances


EXPERT = rounds_expert(plan)
