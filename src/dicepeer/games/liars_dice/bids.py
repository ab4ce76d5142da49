"""Bids: their order, their names, the dice that count for them, and their chances."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from math import comb

from dicepeer.rules.dice import D6, Faces
from dicepeer.rules.text import Text, translate

WILD = 1


@dataclass(frozen=True, slots=True)
class Bid:
    count: int
    face: int


def least_count(face: int, after: Bid | None) -> int:
    """Gives the lowest count of this face that raises a bid."""
    if after is None:
        return 1
    if after.face == WILD:
        return after.count + 1 if face == WILD else 2 * after.count + 1
    if face == WILD:
        return (after.count + 1) // 2
    return after.count if face > after.face else after.count + 1


def counts(face: int, after: Bid | None, dice: int) -> range:
    """Gives every count of this face that may be bid. The opener may not bid 1s."""
    if after is None and face == WILD:
        return range(0)
    return range(least_count(face, after), dice + 1)


def height(bid: Bid) -> tuple[int, int]:
    """Sorts bids so that each raises all before it. 1s stand just above twice as many 6s."""
    return (2 * bid.count, max(D6.faces) + 1) if bid.face == WILD else (bid.count, bid.face)


@cache
def raises(after: Bid | None, dice: int) -> tuple[Bid, ...]:
    """Gives every bid that may follow, the least first."""
    bids = (Bid(count, face) for face in D6.faces for count in counts(face, after, dice))
    return tuple(sorted(bids, key=height))


def matching(face: int, dice: Iterable[int]) -> int:
    return sum(die in (face, WILD) for die in dice)


def chance(bid: Bid, seen: Faces, unseen: int) -> float:
    """Gives the chance that a bid holds by the dice alone, whatever has been bid."""
    return at_least(bid.count - matching(bid.face, seen), unseen, 1 if bid.face == WILD else 2)


@cache
def at_least(needed: int, dice: int, sides: int) -> float:
    """Gives the chance that so many dice or more land on one of so many sides."""
    hits = range(max(0, needed), dice + 1)
    return float(sum(comb(dice, n) * sides**n * (6 - sides) ** (dice - n) for n in hits) / 6**dice)


def bid_name(bid: Bid) -> Text:
    return (
        translate("liars-dice", "%n ones", None, bid.count),
        translate("liars-dice", "%n twos", None, bid.count),
        translate("liars-dice", "%n threes", None, bid.count),
        translate("liars-dice", "%n fours", None, bid.count),
        translate("liars-dice", "%n fives", None, bid.count),
        translate("liars-dice", "%n sixes", None, bid.count),
    )[bid.face - 1]
