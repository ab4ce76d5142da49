"""Values Fleets moves in hearts: those that the rest of the turn should take, or save."""

from collections import Counter
from functools import cache, lru_cache
from random import Random

from dicepeer.bots.judge import Judge
from dicepeer.games.fleets import ships
from dicepeer.games.fleets.rules import COSTS, Extra, Layout, Move, Salvo, Scan, Shot, Slide, State
from dicepeer.games.fleets.rules import tiles as tiles_of
from dicepeer.games.fleets.ships import CELLS, HEARTS, Fleet, Seen
from dicepeer.games.fleets.waters import Waters
from dicepeer.rules.due import Sight
from dicepeer.rules.grid import Cell

LEAD = 40
"""How much likelier a berth is for each sighted or damaged segment that it would explain."""
FLOOR = 0.001
"""Ships move, so no tile under fog is ever quite ruled out."""
SCAN_WORTH = 0.15
ESCAPE_WORTH = 0.3
"""The hearts saved by taking one undamaged segment out of the enemy's line of fire."""


@cache
def _lines(size: int) -> tuple[frozenset[Cell], ...]:
    return tuple(frozenset(berth.cells) for berth in ships.berths(size))


@lru_cache(maxsize=8)
def hit_chances(waters: Waters) -> dict[Cell, float]:
    """Counts the berths that fit what is known, ship by ship, and then heeds the scans."""
    blocked = waters.wreck_cells | {cell for cell in CELLS if waters.at(cell) is Seen.WATER}
    leads = {cell for cell in CELLS if waters.at(cell) is not None} - blocked
    chances = {cell: FLOOR for cell in CELLS if waters.at(cell) is None and cell not in blocked}
    for size, count in Counter(waters.afloat).items():
        fits = {line: LEAD ** len(line & leads) for line in _lines(size) if not line & blocked}
        total = sum(fits.values())
        for line, weight in fits.items():
            for cell in line - leads:
                chances[cell] += count * weight / total
    sighted = {cell for cell in leads if waters.at(cell) is Seen.HULL}
    _scale(chances, set(chances), HEARTS - waters.hearts_lost - len(sighted))
    for survey in waters.surveys:
        if not survey.stale:
            block = {*survey.centre.block()}
            _scale(chances, block & chances.keys(), survey.badge - len(block & sighted))
    return {cell: min(chance, 0.95) for cell, chance in chances.items()} | dict.fromkeys(sighted, 1)


def _scale(chances: dict[Cell, float], cells: set[Cell], expected: int) -> None:
    total = sum(chances[cell] for cell in sorted(cells))
    for cell in cells:
        chances[cell] = max(FLOOR, chances[cell] * expected / total)


def _exposure(fleet: Fleet, waters: Waters) -> int:
    """Counts undamaged segments that the enemy can see, or will try next beside damage it sees."""
    showing = ships.showing(tuple(ship for ship in fleet if ship.hearts))
    marks = [cell for cell in showing if waters.at(cell) is not None]
    beside = {cell.shifted(*step) for cell in marks for step in ships.STEPS.values()}
    return sum(seen is Seen.HULL and c in {*marks, *beside} for c, seen in showing.items())


def values(sight: Sight[State, Fleet, Move], random: Random) -> list[tuple[Move, float]]:
    s, fleet = sight.state, sight.secret
    if not s.turn:
        return [(Layout(ships.random_layout(random)), 0)]
    waters, own = s.waters[s.enemy], s.waters[s.seat]
    chances = hit_chances(waters)
    surveyed = {cell for survey in waters.surveys for cell in survey.centre.block()}
    best = max(chances.values(), default=0)

    def gain(move: Move) -> float:
        match move:
            case Shot() | Extra() | Salvo():
                return sum(chances.get(cell, 0) for cell in tiles_of(move))
            case Scan():
                return SCAN_WORTH * sum(c in chances for c in {*tiles_of(move)} - surveyed) / 9
            case Slide(ship, direction):
                escaped = _exposure(fleet, own) - _exposure(ships.slid(fleet, ship, direction), own)
                return ESCAPE_WORTH * escaped - FLOOR
        return 0

    def value(move: Move) -> float:
        """Adds what the move gains to the best tile for each shot that it leaves affordable."""
        if not isinstance(move, Shot | Extra | Salvo | Scan | Slide):
            return 0
        shots = (s.budget - COSTS[type(move)]) // COSTS[Extra]
        shots += s.free_shot and not isinstance(move, Shot)
        return gain(move) + shots * best + FLOOR * isinstance(move, Shot)

    return [(move, value(move)) for move in sight.legal()]


JUDGE = Judge(values, blur=0.3)
