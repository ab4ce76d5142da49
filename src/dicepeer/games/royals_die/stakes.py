"""What the loss of a round does to each seat's chance to win the game."""

from functools import cache

import numpy as np

from dicepeer.bots.leads import lead_chances
from dicepeer.bots.tables import Array
from dicepeer.games.royals_die.rules import State

MOST_COUNTED = 6
"""With more tokens than this, there are too many endings to count."""


@cache
def _chance(own: int, others: tuple[int, ...], first_out: bool) -> float:
    """Gives the chance between rounds, if every seat is as likely to lose each."""
    if not own or not others:
        return float(own > 0)
    if not others[0]:
        if first_out:
            return (own >= others[-1]) / (1 + others.count(own))
        return _chance(own, others[1:], first_out)
    after = (sorted(n - (i == loser) for i, n in enumerate(others)) for loser in range(len(others)))
    chances = [_chance(own, tuple(tokens), first_out) for tokens in after]
    return (sum(chances) + _chance(own - 1, others, first_out)) / (len(others) + 1)


def _chances(s: State, tokens: list[int]) -> Array:
    living = [seat for seat in s.living if tokens[seat]]
    if max(tokens) > MOST_COUNTED and not (s.first_out and len(living) < len(s.living)):
        # The root of the time that a seat lasts is about normal, and two differ with variance 1/2.
        return lead_chances(np.sqrt(tokens), 1 / 2, living)
    chances = np.zeros(len(tokens))
    for seat in living:
        others = sorted(tokens[other] for other in s.living - {seat})
        chances[seat] = _chance(tokens[seat], tuple(others), s.first_out)
    return chances


def stakes_of(s: State) -> Array:
    """Gives each seat's chance to win, by who loses this round."""
    stakes = np.zeros((len(s.tokens), len(s.tokens)))
    for loser in s.living:
        stakes[loser] = _chances(s, [n - (seat == loser) for seat, n in enumerate(s.tokens)])
    return stakes
