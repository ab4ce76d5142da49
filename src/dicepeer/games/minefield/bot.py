"""Values Minefield moves in points, from the exact risk that the clues put on each cell."""

from random import Random

from dicepeer.bots.judge import Judge
from dicepeer.games.minefield.field import risks
from dicepeer.games.minefield.rules import Bank, Dig, Move, State, worth
from dicepeer.rules.due import Sight

FRESH_CLUE = 1.5
"""About what the digger goes on to make of being the first to read a new clue."""


def values(sight: Sight[State, None, Move], _: Random) -> list[tuple[Move, float]]:
    s = sight.state
    digs: list[tuple[Move, float]] = [
        (Dig(cell), (1 - risk) * (s.pile + worth(s.lit, cell) + FRESH_CLUE))
        for cell, risk in risks(s.field).items()
    ]
    return [*digs, (Bank(), s.pile)]


JUDGE = Judge(values, blur=0.9)
