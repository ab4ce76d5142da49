"""No way of playing Craps wins, so every bot plays the cheapest: the pass line, with odds."""

from random import Random

from dicepeer.bots.judge import Judge
from dicepeer.bots.levels import SITTING
from dicepeer.games.craps.bets import Wager
from dicepeer.games.craps.rules import Move, Ready, State
from dicepeer.games.craps.zones import PASS, ZONES
from dicepeer.rules.due import Sight
from dicepeer.rules.house.bank import Finish


def habit(sight: Sight[State, None, Move], rounds: int) -> Move:
    """Gives a bot's usual move.

    A bot that is due to finish bets no more, and finishes once it may.
    """
    s, legal = sight.state, sight.legal()
    if s.purse.rounds >= rounds:
        return Finish() if Finish() in legal else Ready()
    zone = ZONES["pass-odds"] if s.point else PASS
    wagers = (move for move in legal if isinstance(move, Wager) and move.zone == zone)
    return Ready() if s.bets.on(zone) else next(wagers, Ready())


def values(sight: Sight[State, None, Move], _: Random) -> list[tuple[Move, float]]:
    usual = habit(sight, SITTING)
    return [(move, move == usual) for move in sight.legal()]


JUDGE = Judge(values, blur=0, habit=habit)
