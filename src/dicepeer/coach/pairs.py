"""Compares the totals and doubles of two dice with what fair ones give."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import exp, lgamma, log, sqrt

TOTALS = range(2, 13)
_DEVIATIONS = 8
"""Counts that lie farther than this from the mean have no weight to speak of."""


@dataclass(frozen=True, slots=True)
class Pairs:
    throws: int
    totals: tuple[int, ...]
    """How often each of `TOTALS` came."""
    fewest: tuple[int, ...]
    most: tuple[int, ...]
    doubles: int
    fewest_doubles: int
    most_doubles: int


def count_pairs(throws: Iterable[Sequence[int]]) -> tuple[int, ...]:
    """Gives a count for each of `TOTALS`, and then the count of doubles."""
    counts = [0] * (len(TOTALS) + 1)
    for first, second in throws:
        counts[TOTALS.index(first + second)] += 1
        counts[-1] += int(first == second)
    return tuple(counts)


def compare_pairs(counts: Sequence[int], surprise: float) -> Pairs:
    """Sets the counts beside the bands that fair dice keep to.

    Fair dice leave any band of the totals, or that of the doubles, with a chance of at most
    `surprise`.
    """
    *totals, doubles = counts
    throws = sum(totals)
    chances = ((6 - abs(total - 7)) / 36 for total in TOTALS)
    bands = [usual_counts(throws, chance, surprise / len(TOTALS)) for chance in chances]
    fewest, most = zip(*bands, strict=True)
    return Pairs(
        throws, tuple(totals), fewest, most, doubles, *usual_counts(throws, 1 / 6, surprise)
    )


def usual_counts(tries: int, chance: float, surprise: float) -> tuple[int, int]:
    """Gives the binomial's quantiles that leave at most half of `surprise` on each side."""

    def weight(hits: int) -> float:
        ways = lgamma(tries + 1) - lgamma(hits + 1) - lgamma(tries - hits + 1)
        return exp(ways + hits * log(chance) + (tries - hits) * log(1 - chance))

    mean, reach = tries * chance, _DEVIATIONS * (1 + sqrt(tries * chance))
    counts = range(max(0, int(mean - reach)), min(tries, int(mean + reach)) + 1)
    at_most = [*zip(counts, accumulate(map(weight, counts)), strict=True)]
    return (
        next(hits for hits, share in at_most if share > surprise / 2),
        next(hits for hits, share in at_most if share >= 1 - surprise / 2),
    )
