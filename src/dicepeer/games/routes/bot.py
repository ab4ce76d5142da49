"""Values a Routes round in points: the sheet's score, and the exits that it may yet join.

A round is built piece by piece, and only the few most promising sheets are carried on.
"""

from collections.abc import Callable
from functools import partial
from heapq import nlargest
from random import Random

from dicepeer.bots.judge import Judge
from dicepeer.games.routes import rules
from dicepeer.games.routes.longest import Ways
from dicepeer.games.routes.pieces import BLANK, EMPTY, RAIL, ROAD
from dicepeer.games.routes.rules import ROUNDS, Drawing, Move, State
from dicepeer.games.routes.scoring import EXIT_POINTS, STRAY_POINTS, networks, score
from dicepeer.games.routes.sheet import (
    CELLS,
    NEIGHBOURS,
    SIZE,
    SQUARES,
    Placement,
    Sheet,
    facing,
    frontier,
)
from dicepeer.rules.due import Sight

CARRIED_ON = 2
"""Sheets, from one piece to the next."""
LOOKED_AT = 14
"""Ways to add a piece to each of those."""
GAP_CLOSED = (0, 0.5, 0.68, 0.76, 0.8, 0.83, 0.85)
"""By the rounds to come: the chance of drawing across one empty square."""
SPECIAL_KEPT = (0, 1.5, 2.5, 3, 3.5, 3.5, 3.5)
"""By the rounds to come: what an unspent special piece is worth."""
ROOM = (0, 2, 3, 3.6, 4, 4.2)
"""By the squares where a road could go on, or a rail: what they are worth to later dice."""

_OPEN_COUNTRY = Ways(
    east=sum(1 << square for square, cell in enumerate(CELLS) if cell.column < SIZE - 1),
    south=sum(1 << square for square, cell in enumerate(CELLS) if cell.row < SIZE - 1),
)


def _first_impression(sheet: Sheet, placement: Placement) -> float:
    """Ends that meet are good. Ends that are walled off, or run off the map, are bad."""
    square, worth = SQUARES[placement.cell], 0.0
    sides = zip(placement.piece, facing(sheet, square), NEIGHBOURS[square], strict=True)
    for own, other, beyond in sides:
        if own == other:
            worth += own != BLANK
        elif own == BLANK:
            worth -= 1
        elif beyond is None:
            worth += STRAY_POINTS
        elif sheet[beyond] != EMPTY:
            worth -= 0.5
    return worth


def prospects(sheet: Sheet, gap_closed: float) -> float:
    """Grows the largest network over the empty squares, taking in the nearest other each time."""
    empty = sum(1 << square for square, piece in enumerate(sheet) if piece == EMPTY)
    (_, joined), *apart = (
        (len(network.exits), sum(1 << square for square in network.openings))
        for network in networks(sheet)
    )
    worth, reached, chance = 0.0, joined, gap_closed
    while apart:
        if met := next((network for network in apart if network[1] & reached), None):
            apart.remove(met)
            worth += EXIT_POINTS * met[0] * chance
            reached = joined = joined | met[1]
            chance = gap_closed
        elif (wider := reached | _OPEN_COUNTRY.beside(reached) & empty) != reached:
            reached, chance = wider, chance * gap_closed
        else:
            break
    return worth


def _room(sheet: Sheet) -> float:
    """Values a sheet's open ends. A sheet with no open end of one kind has to skip those dice."""
    counts = (sum(kind in around for _, around in frontier(sheet)) for kind in (ROAD, RAIL))
    return sum(ROOM[min(count, len(ROOM) - 1)] for count in counts)


def worth_of(rounds_to_come: int, drawing: Drawing) -> float:
    sheet = drawing.sheet
    if not rounds_to_come:
        return score(sheet).total
    kept = min(len(drawing.unspent), rounds_to_come) * SPECIAL_KEPT[rounds_to_come]
    return score(sheet).total + prospects(sheet, GAP_CLOSED[rounds_to_come]) + _room(sheet) + kept


def _continuations(drawing: Drawing, looked_at: int, random: Random) -> list[Drawing]:
    ways = rules.options(drawing, drawing.undrawn + (() if drawing.special else drawing.unspent))
    random.shuffle(ways)  # so that bots with the same dice draw different maps
    likely = nlargest(looked_at, ways, key=lambda way: _first_impression(drawing.sheet, way))
    return [rules.add(drawing, way) for way in likely]


def rounds_from(
    first: Drawing,
    worth: Callable[[Drawing], float],
    random: Random,
    carried_on: int,
    looked_at: int,
) -> dict[Drawing, float]:
    """Gives the finished rounds that the search comes upon, with their worth."""
    worths = {first: worth(first)}
    finished: dict[Drawing, float] = {}
    while worths:
        finished |= {d: worths[d] for d in worths if not rules.unfinished(d)}
        best = nlargest(carried_on, worths, key=worths.__getitem__)
        by_sheet = {d.sheet: d for each in best for d in _continuations(each, looked_at, random)}
        worths = {drawing: worth(drawing) for drawing in by_sheet.values()}
    return finished


def values(sight: Sight[State, Move | None, Move], random: Random) -> list[tuple[Move, float]]:
    assert sight.seat is not None
    first = rules.begin(sight.state, sight.seat)
    worth = partial(worth_of, ROUNDS - sight.state.round)
    found = rounds_from(first, worth, random, CARRIED_ON, LOOKED_AT)
    return [(Move(drawing.drawn), found[drawing]) for drawing in found]


JUDGE = Judge(values, blur=5)
