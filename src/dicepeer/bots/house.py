"""How every bot bets at a house table, and how an expert values a round there."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.judge import Judge
from dicepeer.bots.units import Unit
from dicepeer.rules.due import Choose, Sight
from dicepeer.rules.house.bank import USUAL_BET, Finish
from dicepeer.rules.house.session import Bet, Session
from dicepeer.rules.seats import Seat
from dicepeer.rules.turns import T


def house_judge(
    values: Callable[[T], Sequence[tuple[Any, float]]], blur: float
) -> Judge[Session[T], None, Any]:
    """Makes a house game's judge. `values` judges the moves of a play, whatever is bet on it."""

    def any_values(sight: Sight[Session[T], None, Any], _: Random) -> Sequence[tuple[Any, float]]:
        s = sight.state
        return [(move, 0) for move in sight.legal()] if s.betting else values(s.play)

    return Judge(any_values, blur, _habit)


def house_expert(
    scored: Callable[[T], float], expected: Callable[[T], float], worth: Callable[[T, Any], float]
) -> Expert[Session[T], None, Any]:
    """Makes the expert for a play that is solved, and paid in proportion to its points.

    A play has `scored` its points once it has ended or been left. It is `expected` to end with some
    when its next step is a roll. `worth` is what it should end with after a move.
    """

    def values(sight: Sight[Session[T], None, Any], moves: Sequence[Any], _: Work) -> list[float]:
        s = sight.state
        return [expected(s.fresh) if s.betting else worth(s.play, move) for move in moves]

    def standing(sight: Sight[Session[T], None, Any], seat: Seat) -> float:
        s, position = sight.state, sight.position
        if not s.bank.purses[seat].riding:
            return scored(s.plays[seat])
        if isinstance(position, Choose) and seat == position.seat:
            return max(worth(s.play, move) for move in position.legal(s))
        return expected(s.plays[seat])

    def standings(sight: Sight[Session[T], None, Any]) -> list[float]:
        return [standing(sight, seat) for seat in range(len(sight.state.plays))]

    return Expert(Measure(Unit.POINTS, exact=True), values, standings, usual_bet_first)


def usual_bet_first(sight: Sight[Session[T], None, Any], _: Work) -> list[Any]:
    usual = _usual_bet(sight.state)
    return sorted(sight.legal(), key=lambda move: move != usual)


def _usual_bet(s: Session[T]) -> Bet:
    return Bet(min(USUAL_BET, s.purse.chips))


def _habit(sight: Sight[Session[T], None, Any], rounds: int) -> Bet | Finish | None:
    s = sight.state
    if not s.betting:
        return None
    return Finish() if s.purse.rounds >= rounds else _usual_bet(s)
