"""Solves every Farkle duel, from the seats that are nearest to the target back to the start."""

import numpy as np

from dicepeer.bots.pressing import rolling_values
from dicepeer.games.farkle.rules import FRESH
from dicepeer.games.farkle_match.race import LONGEST_NEED, LONGEST_TURN, overtaking

LONGEST_REACH = 400
SETTLED = 1e-5


def reach():
    """Gives the best chance to bank at least each number of steps in one turn."""
    needs = np.arange(LONGEST_REACH + 1)
    enough = rolling_values(
        FRESH.scoring, lambda held: 1.0 * (held[:, None] >= needs), 0, LONGEST_REACH
    )
    return np.append(1, enough[0, -1, 1:])


def duels(reach):
    """Gives the mover's chance, by its need and its rival's. Only a bust keeps their sum."""
    chances = np.full((LONGEST_NEED + 1,) * 2, 0.5)
    for both in range(2, 2 * LONGEST_NEED + 1):
        own = np.arange(max(1, both - LONGEST_NEED), min(both - 1, LONGEST_NEED) + 1)
        theirs = both - own

        def banking(held, own=own, theirs=theirs):
            left = own - held[:, None]
            racing = chances[theirs, np.maximum(left, 1)]
            return 1 - np.where(left > 0, racing, overtaking(theirs - left, reach))

        first_guess = (
            chances[own - 1, theirs] + chances[own, theirs - 1] - chances[own - 1, theirs - 1]
        )
        chances[own, theirs], before = first_guess.clip(0, 1), 2
        while np.abs(chances[own, theirs] - before).max() > SETTLED:
            before, bust = chances[own, theirs], 1 - chances[theirs, own]
            chances[own, theirs] = rolling_values(FRESH.scoring, banking, bust, LONGEST_TURN)[0, -1]
    return chances


def build():
    within_a_turn = reach()
    return {"reach": within_a_turn, "duels": duels(within_a_turn).astype(np.float32)}
