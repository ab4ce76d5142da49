"""Minimises regret by playing many games at once, for any number of seats.

This is Monte Carlo CFR with sampled outcomes. A running estimate of each move's value stands in
for the moves that a game did not try, and is the baseline of the one that it did.
"""

import numpy as np

from training.cfr.regrets import Regrets, shares_of

EXPLORING = 0.02
"""The share of moves that are made at random, so that every move is tried and answered."""
MEMORY = 5
"""The earlier estimate of a move's value counts as so many new games."""
FEW = 100
"""A situation that was met so often is played half as it learnt, and half as its kin did."""


def drawn(shares, random):
    """Draws a move from each row."""
    bounds = shares.cumsum(axis=1)
    return (bounds <= random.random((len(shares), 1)) * bounds[:, -1:]).sum(axis=1)


class SelfPlay:
    """Play a batch of games by asking `choose` for each move, and then let it `learn`."""

    def __init__(self, legal, random, *, floored=True):
        """`legal` has a row for each situation that a seat can tell apart, and a column a move."""
        self._regrets, self._random = Regrets(legal, floored=floored), random
        self._even = self._regrets.strategy
        self._values = np.zeros(legal.shape)
        self._totals, self._tries = np.zeros(legal.shape), np.zeros(legal.shape)
        self.visits, self._batches, self._turns = np.zeros(len(legal)), 0, []

    def choose(self, games, seats, situations, spent=0, unit=1):
        """Gives a move for each of these games, none of which may be listed twice.

        The move is valued by what the seat goes on to win beyond what it has `spent`, counted in
        `unit`. So one situation can stand for games with pots of many sizes.
        """
        shares = self._regrets.strategy[situations]
        tried = shares + EXPLORING * (self._even[situations] - shares)
        moves = drawn(tried, self._random)
        made = np.arange(len(moves)), moves
        likelihood = shares[made] / tried[made]
        self._turns.append((games, seats, situations, moves, likelihood, spent, unit))
        return moves

    def learn(self, payoffs):
        """Takes what each seat won, by the game and the seat."""
        ahead, width, tried, returns = payoffs.astype(float), self._values.shape[1], [], []
        expected = np.einsum("sm,sm->s", self._values, self._regrets.strategy)
        for games, seats, situations, moves, likelihood, spent, unit in reversed(self._turns):
            came = (ahead[games, seats] + spent) / unit
            tried.append(situations * width + moves)
            returns.append(came)
            surprise = came - self._values[situations, moves]
            ahead[games, seats] = (expected[situations] + likelihood * surprise) * unit - spent
        tries, totals = (
            np.bincount(np.concatenate(tried), each, self._values.size).reshape(-1, width)
            for each in (None, np.concatenate(returns))
        )
        self._batches, self._turns, visits = self._batches + 1, [], tries.sum(axis=1)
        memory = np.minimum(self._tries, MEMORY) + 1e-9
        self._values = (totals + memory * self._values) / (tries + memory)
        self._totals += self._batches * totals
        self._tries += self._batches * tries
        self.visits += visits
        self._regrets.update(self._values * visits[:, None], visits)

    def result(self, kin):
        """Gives the shares and the values of the moves.

        `kin` numbers a wider group for each situation, from which a rare one takes its play.
        """

        def pooled(amounts):
            return np.array([np.bincount(kin, column)[kin] for column in amounts.T]).T

        shares, visits = self._regrets.average(), self.visits[:, None]
        usual = shares_of(pooled(shares * visits) * self._regrets.legal, self._even)
        prior, few = pooled(self._totals) / (pooled(self._tries) + 1e-9), MEMORY * self._batches / 2
        return (
            usual + visits / (visits + FEW) * (shares - usual),
            (self._totals + few * prior) / (self._tries + few),
        )
