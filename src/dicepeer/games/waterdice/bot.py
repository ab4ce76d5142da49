"""Values Waterdice moves in points, with the target in mind."""

from random import Random

from dicepeer.bots.judge import Judge
from dicepeer.bots.press import turn_values
from dicepeer.games.waterdice.rules import State
from dicepeer.rules.due import Sight
from dicepeer.rules.press.turn import Move


def values(sight: Sight[State, None, Move], _: Random) -> list[tuple[Move, float]]:
    s = sight.state
    return turn_values(s.turn, needed=s.target - s.banked[s.seat])


JUDGE = Judge(values, blur=220)
