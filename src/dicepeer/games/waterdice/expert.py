"""Values Waterdice in chances to win, which heed how near each rival is to the target."""

from collections.abc import Sequence

import numpy as np

from dicepeer.bots.chances import by_seat
from dicepeer.bots.endings import shares_of_the_win
from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.pressing import move_worth, steps
from dicepeer.bots.units import Unit
from dicepeer.games.waterdice import race
from dicepeer.games.waterdice.rules import State
from dicepeer.games.waterdice.scoring import WaterScoring
from dicepeer.rules.due import Choose, Over, Sight
from dicepeer.rules.press.turn import Decision, Move, Turn
from dicepeer.rules.seats import seats_from


def _scoring(s: State) -> WaterScoring:
    assert isinstance(s.turn.scoring, WaterScoring)
    return s.turn.scoring


def measure(s: State) -> Measure:
    return Measure(Unit.CHANCE, race.is_solved(_scoring(s), (steps(s.target),) * len(s.banked)))


def _plan(s: State) -> race.Plan:
    needs = (steps(s.target - s.banked[seat]) for seat in seats_from(s.seat, s.playing))
    return race.plan(_scoring(s), tuple(needs))


def _chances(s: State, moves: Sequence[Move]) -> list[float]:
    """Gives each move's chance of being the next to finish."""
    plan, needed = _plan(s), s.target - s.banked[s.seat]

    def held(turn: Turn) -> int:
        return min(steps(needed) - steps(needed - turn.points), len(plan.banking) - 1)

    def banking(turn: Turn) -> float:
        return float(plan.banking[held(turn)])

    def rolling(turn: Turn) -> float:
        return float(plan.rolling[held(turn), turn.dice_left - 1])

    return [move_worth(s.turn, move, banking, rolling) for move in moves]


def values(sight: Sight[State, None, Move], moves: Sequence[Move], _: Work) -> list[float]:
    return [0.0] * len(moves) if sight.state.finished else _chances(sight.state, moves)


def candidates(sight: Sight[State, None, Move], _: Work) -> list[Move]:
    """Lists the moves to weigh.

    Once the game is won no move has a chance, and the first is the best for the next place.
    """
    moves = sight.legal()
    if sight.state.finished:
        chances = dict(zip(moves, _chances(sight.state, moves), strict=True))
        return sorted(moves, key=lambda move: -chances[move])
    return [*moves]


def standings(sight: Sight[State, None, Move]) -> list[float]:
    s, position = sight.state, sight.position
    if isinstance(position, Over):
        return shares_of_the_win(position.places, {*s.playing, *s.finished})
    if s.finished:
        return [float(seat == s.finished[0]) for seat in range(len(s.banked))]
    mover = max(_chances(s, s.turn.moves() if isinstance(position, Choose) else [Decision.ROLL]))
    chances = np.append(mover, (1 - mover) * _plan(s).rivals)
    return by_seat(chances, seats_from(s.seat, s.playing), len(s.banked))


EXPERT = Expert(measure, values, standings, candidates)
