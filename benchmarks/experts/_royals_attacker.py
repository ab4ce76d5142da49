"""A best response to a Royal's Die strategy, which it knows in full.

It is solved by backward induction over the floors. In play it remembers every cup that it saw,
and reads the cup from the whole round by Bayes' rule. Against one rival that is exact. Against
more, its values suppose that it will later know only the last two calls and the cup that it
passed on. The terms are those of `dicepeer.games.royals_die.situations`.
"""

from functools import cache

import numpy as np
from scipy.sparse import csr_array

from dicepeer.bots.cups import COUNTS, CUP, KEEPS, LANDINGS, OFFERED, PICKS
from dicepeer.bots.strategies import ALWAYS
from dicepeer.games.royals_die.belief import cups_of, landings
from dicepeer.games.royals_die.hands import LADDER
from dicepeer.games.royals_die.rules import Answer, call_stands
from dicepeer.games.royals_die.situations import (
    DRAW_KEEP,
    FIRST_DRAWS,
    LANDING_CUP,
    LANDING_KEEP,
    RUNGS,
    TRUE,
    draw_cups,
    floor_after,
    last_call,
)
from dicepeer.rules.cups import DICE
from training.cfr.stored import unpacked

SWEEPS = 2
TINY = 1e-6
"""Keeps a belief from vanishing, should a rival do what its tables never do."""

_DRAW_CUPS = csr_array(draw_cups())


class Attacker:
    """Plays the rounds of one number of seats, to lose as few as it can in the long run."""

    def __init__(self, strategy):
        seats = self.seats = strategy.seats
        self._strategy, self._received = strategy, 0
        self._next_round, self._picks = np.zeros(seats), np.zeros((RUNGS, len(CUP)), int)
        self._costs = np.zeros((RUNGS + 1, len(CUP), seats))
        self._counts = unpacked(strategy.counts) + TINY
        self._calls = cache(lambda floor: (unpacked(strategy.calls(floor)) + TINY).astype("f4"))
        reached = self._reached()
        for _ in range(SWEEPS):
            for floor in reversed(range(RUNGS)):
                self._solve(floor, reached[floor])
            opening = self._costs[0, 0]
            self.losses = (opening - self._next_round).mean()
            """The share of rounds that it loses."""
            self._next_round = opening - opening.mean()

    def _passing(self, floor, count, cups=slice(None)):
        """Gives the chance of a pass by each early place, and by the last for each cup it saw."""
        early = 1 - self._strategy.doubts[floor, count, :, floor:] / ALWAYS
        return early, 1 - self._strategy.last_doubts(floor, count, cups)[..., floor:]

    def _kept(self, floor, count, cups):
        """From the chances of the cups received, gives those of what is kept."""
        keeps = self._strategy.keeps[floor, count]
        return np.bincount(keeps, cups * self._counts[floor, :, count], len(KEEPS))

    def _reached(self):
        """Gives the chance of each floor and cup, among the rivals' own kind."""
        reached = np.full((RUNGS + 1, len(CUP)), TINY**2)
        reached[0] = LANDINGS[0]
        for floor in range(RUNGS):
            kept = np.zeros((RUNGS - floor, len(KEEPS)))
            for count in range(DICE + 1):
                early, last = self._passing(floor, count)
                for call, passing in enumerate((early.prod(axis=0) * last).T):
                    kept[call] += self._kept(floor, count, reached[floor] * passing)
            reached[floor + 1 :] += kept[:, DRAW_KEEP] * self._calls(floor).T[floor:] @ _DRAW_CUPS
        return reached

    def _onward(self, floor, place):
        """By the cup and the call: what it costs that the round goes on, rather than ends."""
        return self._costs[floor + 1 :, :, place - 1].T - self._next_round[place - 1]

    def _call_costs(self, floor, believed, cups=slice(None)):
        lie = ~TRUE[cups, floor:]
        return lie + believed * (self._onward(floor, 0)[cups] - lie).astype("f4")

    def _solve(self, floor, reached):
        costs, kept = np.zeros((len(CUP), self.seats)), np.zeros((len(CUP), len(KEEPS)))
        stakes = [TRUE[:, floor:], *(self._onward(floor, p) for p in range(1, self.seats))]
        calls = self._calls(floor)[:, floor:]
        made = np.array([np.add.reduceat(_DRAW_CUPS @ s * calls, FIRST_DRAWS) for s in stakes])
        for count in range(DICE + 1) if floor else [DICE]:
            early, last = self._passing(floor, count)
            believed, kinds = np.unique(early.prod(axis=0) * last, axis=0, return_inverse=True)
            best = self._call_costs(floor, believed[:, None].astype("f4")).min(axis=2)
            kept[:, count == COUNTS] = (best @ LANDINGS[count == COUNTS].T)[kinds]
            keeps, often = self._strategy.keeps[floor, count], self._counts[floor, :, count, None]
            true, *onward = made[:, keeps] * often
            for place, passed in enumerate(onward, 1):
                if place == self.seats - 1:
                    passed[:, -1] = np.inf
                    answered = np.minimum(true, passed)
                else:
                    passed *= early[place:].prod(axis=0) * last
                    answered = np.where(reached @ true < reached @ passed, true, passed)
                costs[:, place] += answered @ early[: place - 1].prod(axis=0)
        offered = OFFERED & (floor > 0 or COUNTS[PICKS] == DICE)
        picks = np.where(offered, np.take_along_axis(kept, PICKS, axis=1), np.inf)
        self._picks[floor], costs[:, 0] = picks.argmin(axis=1), picks.min(axis=1)
        self._costs[floor] = costs + np.roll(self._next_round, 1)

    def _answer(self, sight):
        s, (floor, count, rung) = sight.state, last_call(sight.state.calls)
        place, landed = self.seats - len(s.unasked), landings(sight, TINY)
        cups = cups_of(landed)
        if place < self.seats - 1:
            landed *= 1 - self._strategy.suspicions[floor, LANDING_KEEP, rung] / ALWAYS
            landed *= self._passing(floor, count)[0][place:, rung - floor].prod()
        passed = landed @ self._onward(rung, place)[LANDING_CUP, 0]
        doubts = cups @ TRUE[:, rung] < passed or Answer.PASS not in sight.legal()
        return Answer.CHALLENGE if doubts else Answer.PASS

    def __call__(self, sight, _):
        s = sight.state
        if call_stands(s):
            return self._answer(sight)
        floor, cup = floor_after(s.calls), CUP[sight.secret.dice]
        if floor and s.rerolled is None:
            self._received = cup
            return sight.legal()[self._picks[floor, cup]]
        early, last = self._passing(floor, s.rerolled if floor else DICE, self._received)
        believed = early.prod(axis=0) * last
        return LADDER[floor + self._call_costs(floor, believed, cup).argmin()]


def attacker_of(strategies):
    """Gives a player for whole games. `strategies` gives the strategy of a number of seats."""
    among = cache(lambda seats: Attacker(strategies(seats)))
    return lambda sight, random: among(len(sight.state.living))(sight, random)
