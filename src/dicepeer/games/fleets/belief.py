"""Where the ships afloat may lie, given all that both seats have seen of their waters.

Each clue says how many segments lie on some tiles, and a fleet is less likely by the square of its
error. That makes a cost for each berth and one for each pair of berths. A population of fleets is
then annealed: the clues are tightened step by step, and at each the likelier fleets are copied and
every ship is laid afresh beside the others.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from dicepeer.bots.chances import normalised
from dicepeer.bots.tables import Array
from dicepeer.games.fleets import ships
from dicepeer.games.fleets.ships import CELLS, SIZES, STEPS, Seen
from dicepeer.games.fleets.waters import Waters
from dicepeer.rules.grid import Cell

CERTAIN = 12.0
"""The cost of going against what is known for sure. Each unit is e times less likely."""
STALE, WAKE, TOUCHING = 1.0, 3.0, 2.5
"""The costs of going against a scan, a wake or the rule of placement, once ships have moved."""
TIGHTENING = (0.03, 0.07, 0.13, 0.22, 0.36, 0.6, 1, 1)


def marked(groups: Iterable[Collection[Cell]]) -> Array:
    """Gives a row for each group, with a 1 for each of its tiles."""
    return np.array([[cell in group for cell in CELLS] for group in groups], float).reshape(-1, 64)


_BERTHS = [berth for size in sorted({*SIZES}) for berth in ships.berths(size)]
_SIZE = np.array([berth.size for berth in _BERTHS])
_HULL = marked({*berth.cells} for berth in _BERTHS)
_AROUND = marked({near for cell in berth.cells for near in cell.block()} for berth in _BERTHS)
_OVERLAP, _TOUCH = _HULL @ _HULL.T > 0, _HULL @ _AROUND.T > 0


@dataclass(frozen=True, slots=True)
class Belief:
    hulls: Array
    """For each tile, the chance that a shot there takes a heart."""
    fleets: Array
    """Likely fleets, each a row with a 1 for every tile where it would."""


@cache
def _a_step_from(cell: Cell) -> Array:
    """Says, for each berth, whether a ship could have slid to it from this tile."""
    beside = marked([{cell.shifted(*step) for step in STEPS.values()}])[0]
    return np.asarray(np.minimum(_HULL @ beside, 1))


def _clues(waters: Waters, damage: Array) -> Iterator[tuple[Array, int, float]]:
    """Yields what each berth would add to a count, what that should be, and an error's cost."""
    wrecked = waters.wreck_cells
    for tile, (cell, seen) in enumerate(zip(CELLS, waters.tiles, strict=True)):
        if seen in (Seen.HULL, Seen.DAMAGE) and cell not in wrecked:
            yield _HULL[:, tile], 1, CERTAIN
    for survey in waters.surveys:
        block = marked([survey.centre.block()])[0] * (1 - damage)
        yield _HULL @ block, survey.badge, STALE if survey.stale else CERTAIN / 2
    for cell in sorted(waters.wake):
        if wrecked.isdisjoint(cell.block()):
            yield _a_step_from(cell), 1, WAKE


def _costs(waters: Waters, damage: Array) -> tuple[Array, Array, Array]:
    """Gives each berth's cost by the clues and each pair's, and 1 for each berth ruled out."""
    wrecked = marked([waters.wreck_cells])[0]
    water = np.array([seen is Seen.WATER for seen in waters.tiles])
    touching = TOUCHING if waters.slides else CERTAIN
    alone = touching * (_AROUND @ wrecked > 0)
    pairs = touching * _TOUCH + CERTAIN * 2 * _OVERLAP
    if clues := [*_clues(waters, damage)]:
        adds, totals, costs = (np.array(column) for column in zip(*clues, strict=True))
        alone = alone + costs @ (adds * (adds - 2 * totals[:, None]))
        pairs += 2 * (adds.T * costs) @ adds
    return alone, pairs, (_HULL @ (wrecked + water) > 0) | (_HULL @ damage == _SIZE)


@lru_cache(maxsize=256)
def believe(waters: Waters, population: int, seed: int = 0) -> Belief:
    random, afloat = np.random.default_rng(seed), waters.afloat
    damage = np.array([seen is Seen.DAMAGE for seen in waters.tiles], float)
    alone, pairs, ruled_out = _costs(waters, damage)
    # A cheat's answers may leave a ship nowhere to lie, and then it may be anywhere.
    options = [np.flatnonzero(size == _SIZE) for size in afloat]
    options = [free if len(free := each[ruled_out[each] == 0]) else each for each in options]
    beside = [pairs[:, each] for each in options]
    fleets = np.array([random.choice(each, population) for each in options])
    hulls, before = np.zeros(len(CELLS)), 0.0
    for tightness in TIGHTENING if afloat else ():
        cost = alone[fleets].sum(axis=0)
        cost += sum(pairs[fleets[a], fleets[b]] for a in range(len(afloat)) for b in range(a))
        shares = normalised(np.exp((cost.min() - cost) * (tightness - before))).cumsum()
        fleets = fleets[:, shares[:-1].searchsorted((np.arange(population) + 0.5) / population)]
        for ship, berths in enumerate(options):
            costs = np.tile(alone[berths], (population, 1))
            for other in np.delete(fleets, ship, axis=0):
                costs += beside[ship][other]
            chances = normalised(np.exp((costs.min(axis=1, keepdims=True) - costs) * tightness))
            drawn = (chances.cumsum(axis=1)[:, :-1] < random.random((population, 1))).sum(axis=1)
            fleets[ship] = berths[drawn]
            if tightness == 1:
                hulls += chances.mean(axis=0) @ _HULL[berths] / TIGHTENING.count(1)
        before = tightness
    lying = _HULL[fleets].sum(axis=0) if afloat else np.zeros((population, len(CELLS)))
    return Belief(np.minimum(hulls, 1) * (1 - damage), np.minimum(lying, 1) * (1 - damage))
