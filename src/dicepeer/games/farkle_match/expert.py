"""Values a Farkle match in chances to win, which heed the rivals' scores and their last turns."""

from collections.abc import Sequence

import numpy as np

from dicepeer.bots.chances import by_seat
from dicepeer.bots.endings import shares_of_the_win
from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.pressing import move_worth, steps
from dicepeer.bots.units import Unit
from dicepeer.games.farkle_match import race
from dicepeer.games.farkle_match.rules import State
from dicepeer.rules.due import Choose, Over, Roll, Sight
from dicepeer.rules.press.turn import Decision, Move, Turn
from dicepeer.rules.seats import Seat, seats_after

REPLAN = race.LONGEST_TURN // 2
"""A turn is solved afresh whenever it has gained this many steps more."""


def _standings(s: State) -> race.Standings:
    """Gives the race as the mover sees it.

    The rivals that are still to play come before those that are done, in the order of play.
    """

    def need(seat: Seat) -> int:
        return steps(s.target - s.banked[seat])

    others = seats_after(s.seat, s.playing)
    waiting = tuple(need(seat) for seat in others if seat in (s.last_turns or s.playing))
    done = tuple(map(need, others[len(waiting) :]))
    return race.Standings(need(s.seat), steps(s.least_bank), waiting, done, bool(s.last_turns))


def _chances(s: State, moves: Sequence[Move]) -> list[float]:
    standings = _standings(s)

    def planned(turn: Turn) -> tuple[race.Plan, int]:
        more = steps(turn.points) % REPLAN
        return race.plan(standings, steps(turn.points) - more), more

    def banking(turn: Turn) -> float:
        plan, more = planned(turn)
        return float(plan.banking[more])

    def rolling(turn: Turn) -> float:
        plan, more = planned(turn)
        return float(plan.rolling[more, turn.dice_left - 1])

    return [move_worth(s.turn, move, banking, rolling) for move in moves]


def values(sight: Sight[State, None, Move], moves: Sequence[Move], _: Work) -> list[float]:
    return _chances(sight.state, moves)


def standings(sight: Sight[State, None, Move]) -> list[float]:
    s, position = sight.state, sight.position
    if isinstance(position, Over):
        return shares_of_the_win(position.places, s.playing)
    if s.turn.bust:
        mover = race.plan(_standings(s), 0).bust
    elif isinstance(position, Choose):
        mover = max(_chances(s, s.turn.moves()))
    else:
        (mover,) = _chances(s, [Decision.ROLL if isinstance(position, Roll) else Decision.BANK])
    chances = np.append(mover, (1 - mover) * race.rivals(_standings(s)))
    return by_seat(chances, (s.seat, *seats_after(s.seat, s.playing)), len(s.banked))


EXPERT = Expert(Measure(Unit.CHANCE), values, standings)
