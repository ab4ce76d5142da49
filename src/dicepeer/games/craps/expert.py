"""Values Craps in coins: what a seat has, and what its bets should win or lose when next decided.

Each bet's edge is exact. The values are not those of perfect play, which would take every bet down.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.levels import SITTING
from dicepeer.bots.units import Unit
from dicepeer.games.craps import bot, rules
from dicepeer.games.craps.bets import Bets, Wager
from dicepeer.games.craps.rules import Move, Ready, State, Take, point_after
from dicepeer.games.craps.zones import Fate
from dicepeer.rules.dice import outcomes
from dicepeer.rules.due import Sight
from dicepeer.rules.house.bank import Finish
from dicepeer.rules.seats import Seat


@lru_cache(maxsize=4096)
def expected_gain(wager: Wager, point: int) -> Fraction:
    """Gives a bet's gain on average. A bet that is off is valued as it will be once it works."""
    bets, aim = Bets((wager,)), wager.zone.aim(point)
    point, gain, counted = point or aim, Fraction(0), 0
    for dice, ways in outcomes(2):
        results = tuple(bets.results(point, dice))
        if results and results[0].fate is not Fate.MOVES:
            gain += ways * results[0].net
        elif aim:
            continue  # the wait only starts again
        else:
            (numbered,) = bets.after(results, sum(dice)).wagers
            gain += ways * expected_gain(numbered, point_after(point, sum(dice)))
        counted += ways
    return gain / counted


def _coins(s: State, seat: Seat) -> float:
    gains = (expected_gain(wager, s.point) for wager in s.spots[seat].bets.wagers)
    return float(s.bank.purses[seat].score + sum(gains))


def standings(sight: Sight[State, None, Move]) -> list[float]:
    return [_coins(sight.state, seat) for seat in range(len(sight.state.spots))]


def values(sight: Sight[State, None, Move], moves: Sequence[Move], _: Work) -> list[float]:
    s = sight.state
    return [_coins(rules.play(s, move).state, s.seat) for move in moves]


def candidates(sight: Sight[State, None, Move], _: Work) -> list[Move]:
    """Lists the moves to weigh.

    No move that takes chips down is offered, or a bet would cost its edge again at each roll that
    it was left for. The usual move is the first among equals.
    """
    usual = bot.habit(sight, SITTING)
    takes_down = (Take, Finish) if sight.state.bets.wagers else ()
    moves = [move for move in sight.legal() if not isinstance(move, takes_down)]
    return sorted(moves, key=lambda move: (move != usual, move != Ready()))


EXPERT = Expert(Measure(Unit.COINS), values, standings, candidates)
