"""A Farkle match as a race, in which a seat's need is the steps of 50 points it has yet to bank.

A duel is solved, but for the opening in turns to come. Among more seats, the odds against the mover
are taken to be the sum of its odds in a duel with each. A need is 0 or less once it has been met.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from dicepeer.bots.chances import normalised
from dicepeer.bots.leads import PRIDE
from dicepeer.bots.pressing import Steps, rolling_values
from dicepeer.bots.tables import Array, tables
from dicepeer.games.farkle.rules import FRESH
from dicepeer.games.farkle_match import ABOUT

LONGEST_NEED = 200
"""A longer race is judged as if every seat were nearer to the target."""
LONGEST_TURN = 160
"""The steps that a plan looks ahead."""
_SURE = 1e-9


class Standings(NamedTuple):
    need: int
    least_bank: int
    waiting: tuple[int, ...]
    """The needs of the rivals that will have another turn, in the order of play."""
    done: tuple[int, ...]
    """The needs of those that will not, as the last turns have begun."""
    last_turn: bool


class Plan(NamedTuple):
    banking: Array
    """The mover's chance, by the further steps that it banks."""
    rolling: Array
    """The same, by the further steps held and the dice left less one."""
    bust: float


@lru_cache(maxsize=16)
def plan(standings: Standings, held: int) -> Plan:
    """Solves a turn from this many steps on."""
    bust = float(_banking(standings, np.zeros(1, np.int64))[0])

    def banking(more: Steps) -> Array:
        allowed = held + more >= standings.least_bank
        return np.where(allowed, _banking(standings, held + more), 0)

    rolling = rolling_values(FRESH.scoring, banking, bust, LONGEST_TURN)
    return Plan(banking(np.arange(LONGEST_TURN + 1)), rolling, bust)


def rivals(standings: Standings) -> Array:
    """Gives how the others share what the mover does not win: the waiting, and then the done."""
    waiting, done = standings.waiting, standings.done
    needs, chances = (*waiting, *done), []
    for place, need in enumerate(needs):
        others = [*needs[:place], *needs[place + 1 :]]
        if not standings.last_turn:
            chances.append(_racing(np.array([need]), others))
        elif place < len(waiting):
            chances.append(overtaking(np.array([need - min(others, default=need)]), _reach()))
        else:
            chances.append(_holding_on(np.array([need]), waiting, others[len(waiting) :]))
    return normalised(np.concatenate(chances) + _SURE)


def overtaking(behind: Steps, reach: Array) -> Array:
    """Gives the chance to make up so many steps in one turn. To draw level counts half.

    `reach` is the best chance to bank at least each number of steps.
    """
    chances: Array = (reach.take(behind, mode="clip") + reach.take(behind + 1, mode="clip")) / 2
    return chances


def _reach() -> Array:
    return tables(ABOUT.id)["reach"]


def _banking(standings: Standings, banked: Steps) -> Array:
    needs = standings.need - banked
    chances = _holding_on(needs, standings.waiting, standings.done)
    if not standings.last_turn:
        chances = np.where(needs > 0, _racing(needs, standings.waiting), chances)
    pride: Array = PRIDE * banked / (banked + LONGEST_TURN)
    return (1 - PRIDE) * chances + pride


def _holding_on(needs: Steps, waiting: Sequence[int], done: Sequence[int]) -> Array:
    """Gives the chance to win after a last turn that leaves each of these needs."""
    chances = np.ones(len(needs))
    for rival in waiting:
        chances *= 1 - overtaking(rival - needs, _reach())
    if done:
        chances *= (needs < min(done)) + (needs == min(done)) / (1 + done.count(min(done)))
    return chances


def _racing(needs: Steps, others: Sequence[int]) -> Array:
    """Gives the chance to win after a turn that leaves each of these needs, all still unmet."""
    duels, odds_against = tables(ABOUT.id)["duels"], np.zeros(len(needs))
    for rival in others:
        too_long = np.maximum(needs, rival) - LONGEST_NEED
        nearer = np.maximum(0, np.minimum(too_long, np.minimum(needs, rival) - LONGEST_NEED // 2))
        theirs, own = (np.clip(need - nearer, 1, LONGEST_NEED) for need in (rival, needs))
        loss = duels[theirs, own]
        odds_against += loss / np.maximum(1 - loss, _SURE)
    return 1 / (1 + odds_against)
