"""Poker hands of one to five dice. 6 is high, kickers count, and any kicker beats none."""

from collections import Counter
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import zip_longest

from dicepeer.rules.dice import Faces, outcomes
from dicepeer.rules.text import Text, translate
from dicepeer.rules.view import Sample


class Rank(IntEnum):
    HIGH_DIE = 0
    ONE_PAIR = 1
    TWO_PAIR = 2
    THREE = 3
    STRAIGHT = 4
    FULL_HOUSE = 5
    FOUR = 6
    FIVE = 7


_BY_GROUPS = {
    (): Rank.HIGH_DIE,
    (2,): Rank.ONE_PAIR,
    (2, 2): Rank.TWO_PAIR,
    (3,): Rank.THREE,
    (3, 2): Rank.FULL_HOUSE,
    (4,): Rank.FOUR,
    (5,): Rank.FIVE,
}
_STRAIGHTS = ((5, 4, 3, 2, 1), (6, 5, 4, 3, 2))
_NAMES = {
    Rank.HIGH_DIE: translate("hands", "High {a}"),
    Rank.ONE_PAIR: translate("hands", "Pair of {a}s"),
    Rank.TWO_PAIR: translate("hands", "Two pair, {a}s and {b}s"),
    Rank.THREE: translate("hands", "Three {a}s"),
    Rank.STRAIGHT: translate("hands", "Straight to {a}"),
    Rank.FULL_HOUSE: translate("hands", "Full house, {a}s over {b}s"),
    Rank.FOUR: translate("hands", "Four {a}s"),
    Rank.FIVE: translate("hands", "Five {a}s"),
}
RANKS = (
    Sample(translate("hands", "Five of a kind"), (3, 3, 3, 3, 3)),
    Sample(translate("hands", "Four of a kind"), (5, 5, 5, 5, 2)),
    Sample(translate("hands", "Full house"), (2, 2, 2, 6, 6)),
    Sample(translate("hands", "Straight"), (2, 3, 4, 5, 6)),
    Sample(translate("hands", "Three of a kind"), (4, 4, 4, 6, 1)),
    Sample(translate("hands", "Two pair"), (6, 6, 3, 3, 2)),
    Sample(translate("hands", "One pair"), (5, 5, 6, 3, 1)),
    Sample(translate("hands", "High die"), (6, 5, 3, 2, 1)),
)


@dataclass(frozen=True, slots=True, order=True)
class Hand:
    rank: Rank
    dice: Faces
    """The most telling first."""

    @property
    def name(self) -> Text:
        return _NAMES[self.rank].fill(**dict(zip("ab", dict.fromkeys(self.dice), strict=False)))


def groups_of(dice: Faces) -> list[tuple[int, int]]:
    """Lists each count with its face: the largest group first, and of equal ones the highest."""
    return sorted(((count, face) for face, count in Counter(dice).items()), reverse=True)


@cache
def hand_of(dice: Faces, wilds: int = 0) -> Hand:
    """Wilds take the values that make the best hand."""
    if wilds:
        return max(hand_of(tuple(sorted(dice + faces))) for faces, _ in outcomes(wilds))
    groups = groups_of(dice)
    ordered = tuple(face for count, face in groups for _ in range(count))
    counts = tuple(count for count, _ in groups if count > 1)
    return Hand(Rank.STRAIGHT if ordered in _STRAIGHTS else _BY_GROUPS[counts], ordered)


def why_it_wins(best: Hand, next_best: Hand) -> Text:
    """Says what sets a hand above a lower one."""
    if best.name != next_best.name:
        text = translate("hands", "The best hand: {best}. Next best: {other}.")
        return text.fill(best=best.name, other=next_best.name)
    pairs = zip_longest(best.dice, next_best.dice)
    high, low = next((high, low) for high, low in pairs if high != low)
    if low is None:
        text = translate("hands", "The same hand ({hand}), so the extra {high} decides.")
    else:
        text = translate("hands", "The same hand ({hand}), so a spare {high} beats a {low}.")
    return text.fill(hand=best.name, high=high, low=low or 0)
