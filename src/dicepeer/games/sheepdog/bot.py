"""Values Sheepdog moves by the share of rival pens that the turn should end up beating."""

from collections import Counter
from functools import cache
from random import Random

from dicepeer.bots.judge import Judge
from dicepeer.games.sheepdog.pen import Pen, ways_to_pen
from dicepeer.games.sheepdog.rules import Decision, Move, Penning, State
from dicepeer.rules.dice import D6, Faces, outcomes
from dicepeer.rules.due import Sight

BEATS = (0.1, 0.24, 0.55, 0.68, 0.86, 0.88, 0.93, 0.99, 1)
"""The share of pens that the weakest hand of each rank beats, by rule of thumb."""
FORFEIT = -0.25
"""Worse than last place, which still earns a point."""


@cache
def standing(pen: Pen) -> float:
    if not (hand := pen.hand):
        return FORFEIT
    within = sum(face / 7**place for place, face in enumerate(hand.dice, 1))
    return BEATS[hand.rank] + within * (BEATS[hand.rank + 1] - BEATS[hand.rank])


@cache
def offers(loose: int) -> list[tuple[int, tuple[Faces, ...], float]]:
    """Lists each Dog and what it lets be penned, with the chance of that."""
    ways_to: Counter[tuple[int, tuple[Faces, ...]]] = Counter()
    for flock, ways in outcomes(loose):
        ways_to.update({(dog, ways_to_pen(flock, dog)): ways for dog in D6.faces})
    return [(dog, sets, ways / 6 ** (loose + 1)) for (dog, sets), ways in ways_to.items()]


@cache
def rolling(pen: Pen, loose: int) -> float:
    if not loose:
        return FORFEIT
    straying = rolling(pen, loose - 1)
    return sum(
        chance * max([straying, *(penned(pen.taking(d, dog), loose - len(d)) for d in sets)])
        for dog, sets, chance in offers(loose)
    )


def penned(pen: Pen, loose: int) -> float:
    return max(standing(pen), rolling(pen, loose))


def values(sight: Sight[State, None, Move], _: Random) -> list[tuple[Move, float]]:
    s, turn = sight.state, sight.state.turn

    def stopping(pen: Pen) -> float:
        """Values stopping with this pen. The last seat knows what it has to beat."""
        top = all(pen.hand and pen.hand > hand for _, hand in s.hands)
        return 1 if top and len(s.yet_to_play) == 1 else standing(pen)

    def value(move: Move) -> float:
        if not isinstance(move, Penning):
            return stopping(turn.pen) if move is Decision.STOP else rolling(turn.pen, turn.loose)
        if not move.faces:
            return rolling(turn.pen, turn.loose - 1)
        pen = turn.pen.taking(move.faces, turn.dog)
        return max(stopping(pen), rolling(pen, turn.loose - len(move.faces)))

    return [(move, value(move)) for move in sight.legal()]


JUDGE = Judge(values, blur=0.12)
