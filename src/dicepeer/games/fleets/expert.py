"""Values Fleets moves by the chance to win a race, in which each side has so many shots to go."""

from collections.abc import Sequence
from math import sqrt
from typing import TypeAlias

import numpy as np

from dicepeer.bots.beliefs import inclined
from dicepeer.bots.endings import shares_of_the_win
from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.tables import Array, tables
from dicepeer.bots.units import Unit
from dicepeer.games.fleets import ships, tactics
from dicepeer.games.fleets.belief import believe
from dicepeer.games.fleets.rules import COSTS, Extra, Layout, Move, State
from dicepeer.games.fleets.ships import HEARTS, Fleet
from dicepeer.games.fleets.tactics import GLANCE
from dicepeer.games.fleets.waters import Waters
from dicepeer.rules.due import Over, Sight

POPULATION = 600
USUAL_BUDGET = 7

Known: TypeAlias = Sight[State, Fleet, Move]


def _to_go(waters: Waters) -> Array:
    """Gives the hearts that are left, and how many a shot at each would be expected to miss."""
    hulls = believe(waters, GLANCE).hulls
    return np.array([HEARTS - waters.hearts_lost, hulls @ (1 - hulls)])


def race(s: State) -> tuple[Array, float]:
    """Says how the seat in turn stands against its enemy, and how far luck may upset that."""
    own, enemy = _to_go(s.waters[s.enemy]), _to_go(s.waters[s.seat])
    in_hand = s.free_shot + (s.budget if s.dice else USUAL_BUDGET) / COSTS[Extra]
    return np.array([*enemy - own, in_hand, 1]), sqrt(1 + own[1] + enemy[1])


def _chance(s: State, shots_lost: Array) -> Array:
    (leads, luck), weights = race(s), tables("fleets")["weights"]
    return inclined(leads @ weights - weights[0] * shots_lost, luck)


def standings(sight: Known) -> list[float]:
    s = sight.state
    if isinstance(sight.position, Over):
        return shares_of_the_win(sight.position.places, s.playing)
    [chance] = _chance(s, np.zeros(1))
    return [1 - chance, chance] if s.seat else [chance, 1 - chance]


def candidates(sight: Known, work: Work) -> Sequence[Move]:
    """Lists the moves to weigh.

    A layout is drawn evenly from all that are legal, so that there is no habit to learn.
    """
    return sight.legal() if sight.state.turn else [Layout(ships.random_layout(work.random))]


def values(sight: Known, moves: Sequence[Move], work: Work) -> list[float]:
    s = sight.state
    if not s.turn:
        return [standings(sight)[sight.seat or 0]] * len(moves)
    waters = s.waters[s.enemy]
    belief = believe(waters, max(GLANCE, work.scaled(POPULATION)), work.random.getrandbits(32))
    plans = tactics.plans(s, sight.secret, belief)
    shortfalls = max(plans.values()) - np.array([plans[move] for move in moves])
    return [*_chance(s, shortfalls)]


EXPERT = Expert(Measure(Unit.CHANCE), values, standings, candidates)
