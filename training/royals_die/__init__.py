"""The strategy of Royal's Die, by CFR over the floors of a round, for each number of seats.

Every history that leaves the same call standing is merged, so a round is 72 floors and not a
tree. A sweep up finds which cups reach each floor, and a sweep down solves each in turn.

The seat that passed the cup on can guess what the holder keeps, so in training it is told. That
makes the holder's bluffs fit the dice that it was given.

A seat's *cost* is its chance of losing the round, and what its place will cost it in the next.
`dicepeer.games.royals_die.situations` explains the other terms.
"""

import numpy as np

from dicepeer.bots.cups import CUPS, LANDINGS
from dicepeer.games.royals_die.situations import HELD, RUNGS
from training.cfr.regrets import shares_of
from training.royals_die.floor import DRAW_CUPS, Floor
from training.royals_die.packing import tables

SWEEPS = {2: 60, 3: 120, 4: 50, 5: 40, 6: 40}
"""By the number of seats."""
SETTLING = 0.15
"""How far a sweep moves the cost of each place in the next round."""


def _usual_cups():
    """For each floor, guesses the cups that reach it: any at all, or one that was called truly."""
    exactly = (np.arange(-1, RUNGS)[:, None] == HELD) * LANDINGS[0]
    return shares_of(exactly, exactly) + LANDINGS[0]


def _sweep_up(floors):
    """Gives the chance that each floor is reached with each cup."""
    received = _usual_cups() / 10_000
    received[0] = LANDINGS[0]
    for number, floor in enumerate(floors):
        received[number + 1 :] += floor.passed_on(received[number])
    return received


def _sweep_down(floors, next_round, received=None):
    """Gives the costs by place, floor and cup. `next_round` is the cost of each place in that."""
    costs = np.zeros((len(next_round), RUNGS + 1, len(CUPS)), "f4")
    ended_here = np.roll(next_round, 1).astype("f4")[:, None]
    for number, floor in reversed([*enumerate(floors)]):
        onward = np.roll(costs[:, number + 1 :], 1, axis=0) - ended_here[..., None]
        by_draw = np.array([(DRAW_CUPS @ each.T).T for each in onward])
        if received is not None:
            floor.improve(received[number] / received[number].sum(), onward, by_draw)
        costs[:, number] = ended_here + floor.costs(by_draw)
    return costs[:, :RUNGS]


def solve(seats, sweeps):
    floors = [Floor(seats, number) for number in range(RUNGS)]
    received, next_round = _usual_cups(), np.zeros(seats)
    for _ in range(sweeps):
        opening = _sweep_down(floors, next_round, received)[:, 0, 0]
        next_round += (opening - opening.mean() - next_round) * SETTLING
        received = _sweep_up(floors)
    return floors


def stored(floors, seats):
    found = tables(floors, losers=_sweep_down(floors, np.zeros(seats)))
    return {f"{name}{seats}": table for name, table in found.items()}


def build():
    found = {}
    for seats, sweeps in SWEEPS.items():
        found |= stored(solve(seats, sweeps), seats)
    return found
