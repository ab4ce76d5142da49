"""Hands of five dice as Royal's Die ranks them. Calls are hands too; kickers never count."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache

from dicepeer.rules.cups import DICE
from dicepeer.rules.dice import Faces, outcomes
from dicepeer.rules.hands import groups_of
from dicepeer.rules.text import Text, translate


class Category(IntEnum):
    """Weakest first. The straights stand on either side of three of a kind."""

    RAT = 0
    PAIR = 1
    TWO_PAIRS = 2
    LOW_STRAIGHT = 3
    THREE = 4
    HIGH_STRAIGHT = 5
    FULL_HOUSE = 6
    FOUR = 7
    FIVE = 8


GROUPS = {
    Category.RAT: (1,),
    Category.PAIR: (2,),
    Category.TWO_PAIRS: (2, 2),
    Category.LOW_STRAIGHT: (),
    Category.THREE: (3,),
    Category.HIGH_STRAIGHT: (),
    Category.FULL_HOUSE: (3, 2),
    Category.FOUR: (4,),
    Category.FIVE: (5,),
}
"""For each face that a hand names, how many dice show it."""

STRAIGHTS = {Category.LOW_STRAIGHT: (1, 2, 3, 4, 5), Category.HIGH_STRAIGHT: (2, 3, 4, 5, 6)}


@dataclass(frozen=True, slots=True, order=True)
class Hand:
    category: Category
    faces: Faces = ()

    @property
    def dice(self) -> Faces:
        """Gives the dice that make this hand."""
        groups = zip(self.faces, GROUPS[self.category], strict=True)
        return STRAIGHTS.get(self.category) or tuple(f for f, n in groups for _ in range(n))


@cache
def best_hand(dice: Faces) -> Hand:
    for category, straight in STRAIGHTS.items():
        if tuple(sorted(dice)) == straight:
            return Hand(category)
    groups = groups_of(dice)
    counts, faces = zip(*([group for group in groups if group[0] > 1] or groups[:1]), strict=True)
    return Hand(next(category for category in Category if GROUPS[category] == counts), faces)


LADDER = tuple(sorted({best_hand(dice) for dice, _ in outcomes(DICE)}))
"""Every hand that can be called, weakest first."""

_NAMES = {
    Category.RAT: translate("royals-die", "a rat"),
    Category.PAIR: translate("royals-die", "a pair of {a}s"),
    Category.TWO_PAIRS: translate("royals-die", "two pairs, {a}s and {b}s"),
    Category.LOW_STRAIGHT: translate("royals-die", "a low straight"),
    Category.THREE: translate("royals-die", "three {a}s"),
    Category.HIGH_STRAIGHT: translate("royals-die", "a high straight"),
    Category.FULL_HOUSE: translate("royals-die", "a full house, {a}s over {b}s"),
    Category.FOUR: translate("royals-die", "four {a}s"),
    Category.FIVE: translate("royals-die", "five {a}s"),
}


def hand_name(hand: Hand) -> Text:
    """Names a hand as it stands in a sentence: "a pair of 4s"."""
    return _NAMES[hand.category].fill(**dict(zip("ab", hand.faces, strict=False)))


CATEGORY_NAMES = {
    Category.RAT: translate("royals-die", "Rat"),
    Category.PAIR: translate("royals-die", "Pair"),
    Category.TWO_PAIRS: translate("royals-die", "Two pairs"),
    Category.LOW_STRAIGHT: translate("royals-die", "Low straight"),
    Category.THREE: translate("royals-die", "Three of a kind"),
    Category.HIGH_STRAIGHT: translate("royals-die", "High straight"),
    Category.FULL_HOUSE: translate("royals-die", "Full house"),
    Category.FOUR: translate("royals-die", "Four of a kind"),
    Category.FIVE: translate("royals-die", "Five of a kind"),
}

_TITLES = CATEGORY_NAMES | {
    Category.PAIR: translate("royals-die", "Pair of {a}s"),
    Category.THREE: translate("royals-die", "Three {a}s"),
    Category.FOUR: translate("royals-die", "Four {a}s"),
    Category.FIVE: translate("royals-die", "Five {a}s"),
}


def hand_title(hand: Hand) -> Text:
    """Names a hand as it stands alone, beside its dice: "Pair of 4s"."""
    return _TITLES[hand.category].fill(**dict(zip("a", hand.faces, strict=False)))
