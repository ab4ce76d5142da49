"""Values Farmers moves exactly, in the cows that the round should bring."""

from functools import cache
from random import Random

from dicepeer.bots.judge import Judge
from dicepeer.games.farmers.hands import DICE, Hand, Kind, hand_of
from dicepeer.games.farmers.rules import REROLLS, Move, Stand, State
from dicepeer.rules.dice import D6, Faces, selections, without
from dicepeer.rules.due import Sight


@cache
def _rolling(kept: Faces, left: int, lead: Hand | None) -> float:
    """Gives a keep's worth, with the other dice in the air.

    With a `lead` to beat, the rerolls left are owed.
    """
    if len(kept) < DICE:
        return sum(_rolling(tuple(sorted((*kept, f))), left, lead) for f in D6.faces) / 6
    again = [_rolling(k, left - 1, lead) for k in selections(kept) if left and len(k) < DICE]
    may_stand = not left or lead is None or hand_of(kept).sort is Kind.BEAST
    return max([*again, _standing(kept, left, lead)] if may_stand else again)


def _standing(dice: Faces, left: int, lead: Hand | None) -> float:
    hand = hand_of(dice)
    if lead is None:
        return -_rolling((), REROLLS - left, hand)
    return hand.cows if hand > lead else -lead.cows


def values(sight: Sight[State, None, Move], _: Random) -> list[tuple[Move, float]]:
    s, dice = sight.state, tuple(sorted(sight.state.throw.dice))
    lead = None if s.seat == s.leader else hand_of(s.throws[s.leader].dice)

    def value(move: Move) -> float:
        if isinstance(move, Stand):
            return _standing(dice, s.rerolls_left, lead)
        return _rolling(without(dice, move.faces), s.rerolls_left - 1, lead)

    return [(move, value(move)) for move in sight.legal()]


JUDGE = Judge(values, blur=0.8)
