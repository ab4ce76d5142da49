"""Whether the dice that someone has thrown look like fair ones."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from math import erfc, exp, pi, sqrt
from statistics import NormalDist

from dicepeer.coach.pairs import Pairs, compare_pairs, count_pairs
from dicepeer.protocol.log import Log
from dicepeer.rules.dice import D6
from dicepeer.rules.text import Text, translate

FEWEST = 30
"""With fewer dice than this, a test says nothing."""
SURPRISE = 0.01
"""How seldom fair dice may be called unusual, over all the groups together."""
_SPREAD = NormalDist().inv_cdf(1 - SURPRISE / 2 / len(D6.faces))
"""Standard deviations within which all six counts lie, but for a share `SURPRISE` of the time."""

Counts = tuple[int, ...]


class Throwers(StrEnum):
    YOU = "you"
    FRIENDS = "friends"
    BOTS = "bots"


_NAMES = {
    Throwers.YOU: translate("coach", "Your dice"),
    Throwers.FRIENDS: translate("coach", "Your friends' dice"),
    Throwers.BOTS: translate("coach", "The bots' dice"),
}


@dataclass(frozen=True, slots=True)
class Sample:
    throwers: Throwers
    name: Text
    counts: Counts
    """Of each face, from 1 to 6."""
    total: int
    fewest: int
    most: int
    """Fair dice keep every count from `fewest` to `most`, 99 times in 100."""
    pairs: Pairs
    average: float | None
    average_margin: float | None
    """Fair dice keep the average this near 3.5, 99 times in 100."""
    chance: float | None
    """That fair dice would be at least this uneven, by Pearson's test."""


@dataclass(frozen=True, slots=True)
class DiceReport:
    samples: tuple[Sample, ...]
    conclusion: Text


def tally(log: Log, own_app: int) -> dict[str, Counts]:
    """Counts each plain six-sided die that a seat threw, with the hidden ones that the log sees.

    Each group has its faces under its own name, and its throws of two dice under `_pairs_of` it.
    """
    throws: dict[Throwers, list[list[int]]] = {throwers: [] for throwers in Throwers}
    own = log.people_of(own_app)[:1]
    for roll in (step.roll for step in log.steps):
        if roll and roll.seat is not None and roll.faces:
            person = Throwers.YOU if roll.seat in own else Throwers.FRIENDS
            plain = [
                int(face) for die, face in zip(roll.dice, roll.faces, strict=True) if die == D6
            ]
            throws[Throwers.BOTS if log.chairs[roll.seat].bot else person].append(plain)
    counts = {}
    for throwers, thrown in throws.items():
        counts[throwers.value] = tuple(
            sum(each.count(face) for each in thrown) for face in D6.faces
        )
        counts[_pairs_of(throwers)] = count_pairs(each for each in thrown if len(each) == 2)
    return counts


def _pairs_of(throwers: Throwers) -> str:
    return f"{throwers}:pairs"


def dice_report(tallies: Iterable[Mapping[str, Counts]]) -> DiceReport:
    totals = {throwers.value: (0,) * len(D6.faces) for throwers in Throwers}
    totals |= dict.fromkeys(map(_pairs_of, Throwers), count_pairs(()))
    for each in tallies:
        for key, counts in each.items():
            totals[key] = tuple(map(sum, zip(totals[key], counts, strict=True)))
    samples = tuple(
        _sample(throwers, totals[throwers], compare_pairs(totals[_pairs_of(throwers)], SURPRISE))
        for throwers in Throwers
    )
    return DiceReport(samples, _conclusion(samples))


def _sample(throwers: Throwers, counts: Counts, pairs: Pairs) -> Sample:
    total = sum(counts)
    expected, margin = total / 6, _SPREAD * sqrt(total * 5 / 36)
    usual = max(0, round(expected - margin)), min(total, round(expected + margin))
    if total < FEWEST:
        return Sample(throwers, _NAMES[throwers], counts, total, *usual, pairs, None, None, None)
    average = sum(face * count for face, count in enumerate(counts, 1)) / total
    leeway = NormalDist().inv_cdf(1 - SURPRISE / 2) * sqrt(35 / 12 / total)
    chance = chi_squared_tail(sum((count - expected) ** 2 / expected for count in counts))
    return Sample(throwers, _NAMES[throwers], counts, total, *usual, pairs, average, leeway, chance)


def chi_squared_tail(x: float) -> float:
    """Gives the chance of at least `x` with five degrees of freedom, where it has a closed form."""
    return erfc(sqrt(x / 2)) + sqrt(2 * x / pi) * exp(-x / 2) * (1 + x / 3)


def _conclusion(samples: tuple[Sample, ...]) -> Text:
    tested = [(sample.chance, sample) for sample in samples if sample.chance is not None]
    if not tested:
        return translate("coach", "Too few dice have been thrown to say anything yet.")
    chance, oddest = min(tested, key=lambda pair: pair[0])
    if chance * len(tested) >= SURPRISE:
        return translate(
            "coach", "These dice look fair: nobody's are more uneven than chance explains."
        )
    unusual = translate("coach", "{dice} are more uneven than fair dice are 99 times in 100.")
    return unusual.fill(dice=oddest.name)
