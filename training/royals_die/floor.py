"""One floor of a round of Royal's Die, as a small game of its own. Arrays run by the call first."""

from itertools import accumulate
from operator import mul

import numpy as np
from scipy.sparse import csr_array

from dicepeer.bots.cups import COUNTS, CUPS, LANDINGS, best_rerolls
from dicepeer.games.royals_die.situations import (
    DRAW_CHANCE,
    DRAW_KEEP,
    DRAW_RUNG,
    FIRST_DRAWS,
    RUNGS,
    TRUE,
    draw_cups,
)
from training.cfr.regrets import Regrets

ITERATIONS = 3
"""In each sweep."""
SLIP = 0.002
"""Listeners suppose that a holder rerolls any number so often, and so learn an answer to each."""
FLUKE = 2e-5
"""They suppose that any call is made truly so often. Without that they would always challenge a
call that the holder never makes, and a rival could count on it."""
WILD = 0.01
"""They suppose that a holder calls at random so often, and so they punish a wild lie."""
LEAST_RISK = 0.005
"""A pass costs the last place at least this, so that it challenges what is surely a lie."""

_CHANCES = DRAW_CHANCE.astype("f4")
_DRAWS_OF = np.bincount(DRAW_KEEP)
DRAW_CUPS = csr_array(draw_cups(), dtype="f4")
_BY_COUNT = (COUNTS[:, None] == np.arange(6)).astype("f4")


def summed_by_keep(by_draw):
    return np.add.reduceat(by_draw, FIRST_DRAWS, axis=-1)


def spread_by_draw(by_keep):
    return by_keep.repeat(_DRAWS_OF, axis=-1)


def _running_product(chances):
    """Gives 1, the first, the first times the second, and so on."""
    return np.array([*accumulate(chances, mul, initial=np.ones(chances.shape[1:], "f4"))])


class Floor:
    """The play from taking the cup to the last answer, with one call to beat."""

    def __init__(self, seats, floor):
        self.floor, calls = floor, RUNGS - floor
        suspicions = np.ones((2, calls, len(LANDINGS)), bool)
        suspicions[0, -1] = False  # the last one asked must challenge five 6s
        counts = np.tile((np.arange(6) == 5)[:, None] | (floor > 0), len(CUPS))
        self._counts = Regrets(counts.T, "f4")
        self._calls = Regrets(np.ones((calls, len(DRAW_KEEP)), bool).T, "f4")
        self._doubts = Regrets(np.ones((2, seats - 2, calls, 6), bool).T, "f4")
        self._suspicions = Regrets(suspicions.T, "f4")
        self._lie = (np.arange(floor, RUNGS)[:, None] > DRAW_RUNG).astype("f4")
        self._worth = LANDINGS @ TRUE[:, floor] - 1
        self.keeps = best_rerolls(self._worth)

    def improve(self, received, onward, by_draw):
        """Takes a few steps, given the chance of each cup that is received.

        `onward` is the cost of an unchallenged call, by the place, the call and the cup. `by_draw`
        is the same by the draw, weighted by its chance.
        """
        stakes = np.concatenate([[(1 - self._lie) * _CHANCES], by_draw[1:]])
        stakes[-1] = np.maximum(stakes[-1], LEAST_RISK * _CHANCES)
        saved = self._lie - by_draw[0] / _CHANCES
        true = TRUE[:, self.floor :].T
        flukes = FLUKE * np.vstack(
            [true.any(axis=1), (onward * true).sum(axis=2)[1:] / true.sum(1)]
        )
        slips = (WILD / len(true) * summed_by_keep(stakes) + flukes[..., None]).astype("f4")
        for _ in range(ITERATIONS):
            made = summed_by_keep(stakes * self._calls.strategy.T) + slips
            kept = self._kept(received, self._counts.strategy)
            self._improve_answers(made, kept)
            self._improve_holder(saved, received, kept)
        tables = self._counts, self._calls, self._doubts, self._suspicions
        self.counts, self.calls, self.doubts, self.suspicions = (t.average().T for t in tables)

    def _kept(self, received, counts):
        """Gives the chance of each keep."""
        chances = (counts + SLIP * self._counts.legal).T * received
        kept = np.bincount(self.keeps.ravel(), chances.ravel(), len(LANDINGS))
        return (kept + FLUKE / 10 * kept.sum()).astype("f4")

    def _asked(self):
        """Gives the chance that each place is asked, by the call and the number rerolled."""
        return _running_product(self._doubts.strategy.T[0])

    def _improve_answers(self, made, kept):
        """A challenge costs the truth, and a pass what follows if nobody else challenges.

        An answer is averaged by how often it is asked for. The holder faces the listeners'
        passes multiplied together, and only this makes the product of averages the right one.
        """
        asked, weights = self._asked() + np.float32(SLIP), kept[:, None] * _BY_COUNT
        last = asked[-1][:, COUNTS]
        self._suspicions.update(-(made[[-1, 0]] * (last * kept)).T, last.T * kept.sum())
        passed = (made[1:-1] * self._suspicions.strategy.T[0]) @ weights
        passed *= _running_product(self._doubts.strategy.T[0][::-1])[-2::-1]
        costs = np.stack(np.broadcast_arrays(passed, made[0] @ weights)) * asked[:-1]
        self._doubts.update(-costs.T, asked[:-1].T * kept.sum())

    def _improve_holder(self, saved, received, kept):
        """What to keep follows the mean worth of each keep so far, or it would never settle."""
        unchallenged = self._asked()[-1][:, COUNTS] * self._suspicions.strategy.T[0]
        values = spread_by_draw(unchallenged) * saved - self._lie
        worth = summed_by_keep(np.einsum("bd,bd->d", values, self._calls.strategy.T) * _CHANCES)
        values *= kept.sum()
        self._calls.update(values.T, spread_by_draw(kept))
        self._worth += (worth - self._worth) * 3 / (self._calls.updates + 2)
        self.keeps = best_rerolls(self._worth)
        self._counts.update((worth[self.keeps] * received).T, received)

    def _answers(self):
        """By the call and the keep: the chance that each place challenges, and that none does."""
        passing = np.concatenate([self.doubts[0][..., COUNTS], self.suspicions[:1]])
        asked = _running_product(passing)
        return asked[:-1] - asked[1:], asked[-1]

    def costs(self, onward):
        """Gives the cost of each place, by the cup received. `onward` is by the draw."""
        challengers, unchallenged = self._answers()
        lies, truths = summed_by_keep(np.array([self._lie, 1 - self._lie]) * self.calls * _CHANCES)
        lifted = np.concatenate([[lies * (1 - unchallenged)], truths * challengers])
        by_keep = (lifted + unchallenged * summed_by_keep(onward * self.calls)).sum(axis=1)
        return (by_keep[:, self.keeps] * self.counts).sum(axis=1)

    def passed_on(self, received):
        """Gives the chance of each call and cup going unchallenged."""
        kept = self._kept(received, self.counts.T)
        return (self.calls * spread_by_draw(kept * self._answers()[1])) @ DRAW_CUPS
