"""Values Push Your Luck in coins. Every rung is a fair bet, so no move is a mistake.

The values are not exact only because they leave out the part of a coin that a payout drops.
"""

from collections.abc import Sequence
from typing import Any

from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.house import usual_bet_first
from dicepeer.bots.units import Unit
from dicepeer.games.push_your_luck import bot
from dicepeer.games.push_your_luck.rules import RISE, State
from dicepeer.rules.due import Sight


def standings(sight: Sight[State, None, Any]) -> list[float]:
    s = sight.state
    return [
        float(purse.score + purse.riding * (RISE**climb.rung - 1))
        for purse, climb in zip(s.bank.purses, s.plays, strict=True)
    ]


def values(sight: Sight[State, None, Any], moves: Sequence[Any], _: Work) -> list[float]:
    return [standings(sight)[sight.state.seat]] * len(moves)


def candidates(sight: Sight[State, None, Any], work: Work) -> list[Any]:
    """Lists the moves by the normal bot's taste, since the first of equals is played."""
    if sight.state.betting:
        return usual_bet_first(sight, work)
    return [move for move, _ in sorted(bot.values(sight.state.play), key=lambda pair: -pair[1])]


EXPERT = Expert(Measure(Unit.COINS), values, standings, candidates)
