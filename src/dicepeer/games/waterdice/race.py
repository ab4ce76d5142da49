"""Waterdice as a race, in which a seat's need is the steps of 50 points that it has yet to bank.

The turn in hand is always solved for the chance to win, and so is all of a short duel. Otherwise
each seat is then taken to finish within any number of turns as often as if it played for just that.
"""

from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from dicepeer.bots.chances import first_home, normalised
from dicepeer.bots.pressing import rolling_values
from dicepeer.bots.tables import Array, tables
from dicepeer.games.waterdice.scoring import WaterScoring

LONGEST_DUEL = 40
LONGEST_NEED = 300
LONGEST_LEADING_NEED = 200
"""A longer race is judged as if every seat were as much nearer to the target."""


class Plan(NamedTuple):
    banking: Array
    """The mover's chance, by the steps that it banks. A bust banks none."""
    rolling: Array
    """The same, by the steps held and the dice left less one."""
    rivals: Array
    """How the others share the rest."""


def is_solved(scoring: WaterScoring, needs: tuple[int, ...]) -> bool:
    usual = scoring.high_run in tables("waterdice")["high_runs"]
    return usual and len(needs) == 2 and max(needs) <= LONGEST_DUEL


@lru_cache(maxsize=64)
def plan(scoring: WaterScoring, needs: tuple[int, ...]) -> Plan:
    """Plans a turn, given what each seat needs, in the order of play from the mover."""
    if not is_solved(scoring, needs):
        return estimate(scoring, needs)
    need, rival = needs
    return _plan(scoring, 1 - _table("duels", scoring)[rival - 1, need - 1 :: -1], np.ones(1))


def estimate(scoring: WaterScoring, needs: tuple[int, ...]) -> Plan:
    nearer = max(0, min(needs) - LONGEST_LEADING_NEED)
    need, *others = (min(each - nearer, LONGEST_NEED) for each in needs)
    within = _table("within", scoring)
    rivals_short = (1 - within[1:, others]).prod(axis=1)
    banking = rivals_short @ np.diff(within[:, need:0:-1], axis=0)
    after_a_bust = first_home(within[:, [*others, need]].T)
    return _plan(scoring, banking, normalised(after_a_bust[:-1]))


def _plan(scoring: WaterScoring, banking_short: Array, rivals: Array) -> Plan:
    banking, need = np.append(banking_short, 1), len(banking_short)
    rolling = rolling_values(scoring, partial(banking.take, mode="clip"), banking[0], need)
    return Plan(banking, rolling, rivals)


def _table(name: str, scoring: WaterScoring) -> Array:
    """Gives a solved table.

    `duels` is the mover's chance, by its need and its rival's, each less one. `within` is the
    chance to finish, by the turns allowed and the need. An odd high run borrows the nearest's.
    """
    solved = tables("waterdice")
    table: Array = solved[name][np.abs(solved["high_runs"] - scoring.high_run).argmin()]
    return table
