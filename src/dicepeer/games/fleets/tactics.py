"""What a turn's moves are worth, in shots that they spare a seat or cost its enemy.

Every heart takes one shot, and every bit of doubt about where they lie takes part of another. So
a shot is worth what it hits and what it tells, and a scan only what it tells.
"""

from collections.abc import Mapping
from functools import cache

import numpy as np

from dicepeer.bots.beliefs import entropy
from dicepeer.bots.tables import Array
from dicepeer.games.fleets import rules, ships
from dicepeer.games.fleets.belief import Belief, believe, marked
from dicepeer.games.fleets.rules import COSTS, End, Extra, Move, Salvo, Scan, Shot, Slide, State
from dicepeer.games.fleets.ships import CELLS, Fleet, Seen
from dicepeer.games.fleets.waters import Waters, after_slide

GLANCE = 24
"""The population of a belief that has to be quick."""
SHOT_BIT, SCAN_BIT = 0.25, 0.3
"""The misses that a bit spares."""
ESCAPE = 1.0
"""The misses that it costs the enemy to lose sight of a segment."""
LATER = 0.97
"""What is bought later is a little less sure to be as good."""

_TILE = {cell: tile for tile, cell in enumerate(CELLS)}


@cache
def _digits(aim: Salvo | Scan) -> Array:
    """Numbers each answer: a salvo's tells its tiles apart, and a scan's only counts them."""
    tiles = marked([cell] for cell in rules.tiles(aim))
    return np.asarray(tiles.sum(axis=0) if isinstance(aim, Scan) else (1, 2, 4) @ tiles)


def _aims(belief: Belief, legal: list[Move]) -> dict[Move, float]:
    hulls = belief.hulls
    shots = (hulls + SHOT_BIT * entropy(np.stack([hulls, 1 - hulls], axis=1))).tolist()
    gains: dict[Move, float] = {
        move: shots[_TILE[move.cell]] for move in legal if isinstance(move, Shot | Extra)
    }
    if wide := [move for move in legal if isinstance(move, Salvo | Scan)]:
        digits = np.array([*map(_digits, wide)])
        answers = digits @ belief.fleets.T
        bits = entropy(np.stack([(answers == n).mean(axis=1) for n in range(10)], axis=1))
        for aim, told, hits in zip(wide, bits, (digits > 0) @ hulls, strict=True):
            gains[aim] = SCAN_BIT * told if isinstance(aim, Scan) else hits + SHOT_BIT * told
    return gains


def _exposure(fleet: Fleet, waters: Waters) -> float:
    """Counts the undamaged segments that the enemy can place, the likelier ones for more."""
    hulls, showing = believe(waters, GLANCE).hulls, ships.showing(fleet)
    return float(sum(hulls[_TILE[cell]] for cell, seen in showing.items() if seen is Seen.HULL))


def _escape(s: State, fleet: Fleet, slide: Slide) -> float:
    """Gives what a slide gains. A ship that the enemy has not found gains nothing by moving."""
    own = s.waters[s.seat]
    hulls, ship = believe(own, GLANCE).hulls, fleet[slide.ship]
    if not ship.damaged and max(hulls[_TILE[cell]] for cell in ship.berth.cells) < 0.6:
        return 0
    moved, seen = rules.act(s, fleet, slide)
    assert isinstance(seen, rules.Repositioned)
    return ESCAPE * (_exposure(fleet, own) - _exposure(moved, after_slide(own, seen.sightings)))


def _best_buys(budget: int, best: Mapping[type, float]) -> list[float]:
    """Gives what each budget up to this one is worth. A ship needs to escape only once."""
    worth = [0.0]
    for left in range(1, budget + 1):
        kinds = [kind for kind in (Scan, Extra, Salvo) if COSTS[kind] <= left]
        worth.append(max([0, *(best[kind] + LATER * worth[left - COSTS[kind]] for kind in kinds)]))
    return worth


def plans(s: State, fleet: Fleet, belief: Belief) -> dict[Move, float]:
    """Gives each legal move's gain, with that of the best use of what it leaves of the turn."""
    legal = rules.actions(s, fleet)
    gains = _aims(belief, legal)
    gains |= {move: _escape(s, fleet, move) for move in legal if isinstance(move, Slide)}
    best: dict[type, float] = dict.fromkeys(COSTS, 0.0)
    for move, gain in gains.items():
        best[type(move)] = max(best[type(move)], gain)
    buys = _best_buys(s.budget, best)

    def rest(kind: type) -> float:
        left = s.budget - COSTS[kind]
        bought = buys[left]
        if kind is not Slide and left >= COSTS[Slide]:
            bought = max(bought, best[Slide] + buys[left - COSTS[Slide]])
        # A scan is best made before the shots that it can guide.
        return (1 if kind is Scan else LATER) * (bought + best[Shot] * (kind is not Shot))

    rests = {kind: rest(kind) for kind in {*map(type, gains)}}
    return {m: 0 if isinstance(m, End) else gains[m] + rests[type(m)] for m in legal}
