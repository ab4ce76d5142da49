"""Mixed strategies, as `training/cfr` finds them: how often to make each move in a situation."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from dicepeer.rules.due import M

ALWAYS = 255
"""The weight, in a stored table, of a move that is always made."""
SOUND = 0.02
"""A move that a strategy makes at least this often is as good as its best."""


def mixture(moves: Iterable[M], weights: Iterable[float]) -> dict[M, float]:
    """Gives the share of each move that has any weight. A move may be listed more than once."""
    found: dict[M, float] = {}
    for move, weight in zip(moves, weights, strict=True):
        if weight:
            found[move] = found.get(move, 0) + weight
    total = sum(found.values())
    return {move: weight / total for move, weight in found.items()}


def draw(shares: Mapping[M, float], random: Random) -> M:
    return random.choices([*shares], [*shares.values()])[0]


def levelled(valued: Sequence[tuple[M, float]], shares: Mapping[M, float]) -> list[tuple[M, float]]:
    """Gives every sound move the worth of the whole mixture, and no other move more.

    At an equilibrium the moves that are mixed are worth the same, so what differences remain are
    errors of training. The commonest move comes first.
    """
    worth = sum(shares.get(move, 0) * value for move, value in valued)
    commonest_first = sorted(valued, key=lambda pair: (-shares.get(pair[0], 0), -pair[1]))
    return [
        (move, worth if shares.get(move, 0) >= SOUND else min(value, worth))
        for move, value in commonest_first
    ]
