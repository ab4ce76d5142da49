"""Values a Farkle match's moves in points. In a last turn it banks only to take the lead."""

from random import Random

from dicepeer.bots.judge import Judge
from dicepeer.bots.press import WINNING, turn_values
from dicepeer.games.farkle.bot import JUDGE as HOUSE_JUDGE
from dicepeer.games.farkle_match.rules import State
from dicepeer.rules.due import Sight
from dicepeer.rules.press.turn import Decision, Move


def values(sight: Sight[State, None, Move], _: Random) -> list[tuple[Move, float]]:
    s = sight.state
    if s.last_turns is None:
        return turn_values(s.turn)
    needed = s.to_beat + 1 - s.banked[s.seat]
    if not s.turn.roll and s.turn.points < needed:
        return [(Decision.ROLL, WINNING), (Decision.BANK, 0)]
    return turn_values(s.turn, needed)


JUDGE = Judge(values, HOUSE_JUDGE.blur)
