"""Values Summit by the chance to win, or by the turns that the whole climb takes if it is alone."""

from collections.abc import Sequence

import numpy as np

from dicepeer.bots.chances import by_seat, shipped
from dicepeer.bots.endings import shares_of_the_win
from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.tables import Array
from dicepeer.bots.units import Unit
from dicepeer.games.summit.climbs import Climbs
from dicepeer.games.summit.mountain import FOOT, Climb
from dicepeer.games.summit.outlook import Outlook, Race
from dicepeer.games.summit.rules import Advance, Decision, Move, State, advances
from dicepeer.rules.due import Over, Roll, Sight
from dicepeer.rules.seats import seats_after, seats_from

DEEPEST = 2
"""The rolls looked ahead at full effort."""

_GUIDE = shipped("summit")


def _alone(s: State) -> bool:
    return len(s.markers) == 1


def measure(s: State) -> Measure:
    return Measure(Unit.TURNS if _alone(s) else Unit.CHANCE)


def _outlook(s: State) -> Outlook:
    closed = s.climb.closed
    rivals = [Climb(s.markers[seat], FOOT, closed) for seat in seats_after(s.seat, s.playing)]
    return Race(_GUIDE, Climbs.of(*rivals)) if rivals else Outlook(_GUIDE)


def _prospects(s: State, outlook: Outlook, moves: Sequence[Move], depth: int) -> Array:
    if climbs := [s.climb.after(move.columns) for move in moves if isinstance(move, Advance)]:
        return outlook.deciding(Climbs.of(*climbs), depth)[0]
    now = Climbs.of(s.climb)
    return np.concatenate(
        [
            outlook.stopping(now) if m is Decision.STOP else outlook.rolling(now, depth)
            for m in moves
        ]
    )


def values(sight: Sight[State, None, Move], moves: Sequence[Move], work: Work) -> list[float]:
    """Values each move.

    A seat whom the others have left is sure to win, and its moves differ only in their haste.
    """
    s = sight.state
    outlook = _outlook(s)
    merits = outlook.merit(_prospects(s, outlook, moves, min(DEEPEST, work.scaled(DEEPEST))))
    if _alone(s):
        merits -= s.round - 1
    elif len(s.playing) == 1:
        merits = 1 + 1e-9 * merits
    return [*map(float, merits)]


def standings(sight: Sight[State, None, Move]) -> list[float]:
    s, position = sight.state, sight.position
    if isinstance(position, Over):
        return [-s.round] if _alone(s) else shares_of_the_win(position.places, s.playing)
    rolling, outlook = isinstance(position, Roll), _outlook(s)
    moves = [Decision.ROLL] if rolling else [*Decision] if s.played else advances(s)
    prospects = _prospects(s, outlook, moves, 0)
    merits = outlook.merit(prospects)
    if _alone(s):
        return [float(merits.max()) - (s.round - 1)]
    chances = prospects[merits.argmax()] if len(s.playing) > 1 else np.ones(1)
    return by_seat(chances, seats_from(s.seat, s.playing), len(s.markers))


EXPERT = Expert(measure, values, standings)
