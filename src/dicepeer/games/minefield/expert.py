"""Values Minefield moves by the chance to win, over all that a dig may turn up and give away."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import nlargest

import numpy as np

from dicepeer.bots.endings import shares_of_the_win
from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.leads import lead_chances
from dicepeer.bots.tables import Array, tables
from dicepeer.bots.units import Unit
from dicepeer.games.minefield import rules
from dicepeer.games.minefield.bot import FRESH_CLUE
from dicepeer.games.minefield.field import CELLS, MINE, risks
from dicepeer.games.minefield.rules import BASE_MINES, Bank, Dig, Move, Next, State
from dicepeer.rules.due import Over, Roll, Sight, past_announcements
from dicepeer.rules.grid import Cell

DIGS, FEWEST_DIGS = 8, 3
USUAL_WORTH = 4 / 3
"""Of a dig, before the lines are lit."""
USUAL_SAFE_CELLS = len(CELLS) - BASE_MINES - 3.5

_risks = lru_cache(maxsize=512)(risks)


def _worth(s: State, cell: Cell) -> float:
    return USUAL_WORTH if s.lines_due else rules.worth(s.lit, cell)


def prospects(s: State) -> Array:
    """Gives what the digger has before it: sure points, fresh clues, and the best gambles."""
    chances = _risks(s.field)
    sure = [_worth(s, cell) for cell, risk in chances.items() if not risk]
    gambles = [(risk, _worth(s, cell)) for cell, risk in chances.items() if 0 < risk < 1]
    pile, unread = s.pile + sum(sure), min(len(gambles), 12) / 12

    def gamble(clue: float) -> float:
        return max([0, *((1 - risk) * (worth + clue) - risk * pile for risk, worth in gambles)])

    clues = len(sure) ** 0.5 * unread
    return np.array([sum(sure), clues, gamble(0), gamble(3 * unread) * (not sure), unread])


def safe_cells_to_come(s: State) -> float:
    buried = s.field.finds.count(None) - s.field.buried if s.seat is not None else 0
    return buried + USUAL_SAFE_CELLS * (len(s.banked) - s.board)


def _chances(position: Next) -> Array:
    position = past_announcements(position)
    s, fitted = position.state, tables("minefield")
    totals = np.array(s.banked, float)
    if isinstance(position, Over):
        return np.array(shares_of_the_win(position.places, s.playing))
    if s.seat is not None:
        totals[s.seat] += s.pile + prospects(s) @ fitted["weights"]
    variance = fitted["variance"] * safe_cells_to_come(s) * 2 / len(s.playing)
    return lead_chances(totals, float(variance), s.playing)


def _expected(position: Next) -> Array:
    """Gives the chances at a position.

    A dig that has been chosen is worth the mean of what it may find.
    """
    s = position.state
    if not isinstance(position, Roll) or s.seat is None or s.lines_due:
        return _chances(position)
    [die] = position.dice
    if MINE not in die.faces:  # its points were counted already, and all such cells will be dug
        return _chances(rules.ask(s))
    found = [_chances(position.then(s, (find,))) for find in die.faces]
    return np.asarray(np.array(die.weights) @ found / die.total)


def candidates(sight: Sight[State, None, Move], work: Work) -> list[Move]:
    """Lists the moves to weigh.

    A cell that is sure to be safe costs nothing, so it is dug before any risk or any banking.
    """
    s, chances = sight.state, _risks(sight.state.field)
    if sure := [cell for cell, risk in chances.items() if not risk]:
        return [Dig(cell) for cell in sorted(sure, key=lambda cell: -_worth(s, cell))]
    likely = nlargest(
        FEWEST_DIGS + work.scaled(DIGS),
        chances,
        key=lambda cell: (1 - chances[cell]) * (s.pile + _worth(s, cell) + FRESH_CLUE),
    )
    return [Bank(), *map(Dig, likely)]


def values(sight: Sight[State, None, Move], moves: Sequence[Move], _: Work) -> list[float]:
    s = sight.state
    return [_expected(rules.dig_or_bank(s, move))[rules.digger(s)] for move in moves]


def standings(sight: Sight[State, None, Move]) -> list[float]:
    return [*_expected(sight.position)]


EXPERT = Expert(Measure(Unit.CHANCE), values, standings, candidates)
