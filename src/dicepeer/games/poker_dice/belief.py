"""What each seat's bets, checks, calls and rerolls in this hand say about its dice."""

from functools import lru_cache
from typing import TypeAlias

import numpy as np

from dicepeer.bots import cups
from dicepeer.bots.beliefs import inclined
from dicepeer.bots.chances import normalised
from dicepeer.bots.cups import CUPS, LANDINGS
from dicepeer.bots.tables import Array
from dicepeer.games.poker_dice.bot import RESPECT, strength
from dicepeer.games.poker_dice.state import State, Street
from dicepeer.rules.hands import hand_of
from dicepeer.rules.seats import Seat, seats_after

BLUFFS, TRAPS = 0.07, 0.08
"""How often a seat opens the betting with a poor hand, and holds back with a good one."""
DOUBT = 0.06
"""How far a seat misjudges its chance of holding the best hand."""
ODD = 0.003
"""A person may call, or reroll any number, with any cup at all."""

_HANDS = sorted(map(hand_of, CUPS))
_RANKS = np.array([_HANDS.index(hand_of(dice)) for dice in CUPS])
BEATS = 0.5 + 0.5 * np.sign(_RANKS[:, None] - _RANKS)
"""The share that the row's cup takes from the column's, at a showdown."""

_STRENGTH = np.array([strength(dice) for dice in CUPS])
_PROMISE = LANDINGS @ _STRENGTH
_KEEPS = cups.best_rerolls(_PROMISE)
_PROSPECT = _PROMISE[_KEEPS].max(axis=0)
_COUNTS = inclined(_PROMISE[_KEEPS] - _PROSPECT, 0.015) + ODD
_COUNTS /= _COUNTS.sum(axis=0)
"""By the number of dice and the cup: the chance that a seat rerolls that many."""
IMPROVED = LANDINGS[_KEEPS[_PROMISE[_KEEPS].argmax(axis=0), np.arange(len(CUPS))]]
"""By the cup that is dealt: the chance of each, after the usual reroll."""

Beliefs: TypeAlias = dict[Seat, Array]


def habits(s: State, seat: Seat, street: Street, bets: int, odds: float) -> tuple[Array, Array]:
    """For each cup, the chance that a seat stays in, and that it bets or raises.

    It has seen this many of the hand's bets, and a call would be `odds` of the pot.
    """
    worse = 1 - (_STRENGTH if street > Street.REROLL else _PROSPECT)
    spans = np.array([[RESPECT ** s.bettors[:bets].count(rival)] for rival in s.live - {seat}])

    def best(among: Array) -> Array:
        return np.asarray(np.maximum(0, 1 - worse / among).prod(axis=0))

    staying = inclined(best(spans) - odds, DOUBT) if odds else np.ones(len(CUPS))
    bluffs = BLUFFS / 4 if odds else BLUFFS
    bold = inclined(best(spans * RESPECT) - 1 / len(s.live), DOUBT)
    return staying, bluffs + (1 - bluffs - TRAPS) * bold


def defends(belief: Array, street: Street, most_folds: float) -> Array:
    """The chance of staying in regardless, as a seat must with its better cups or be robbed."""
    order = (_STRENGTH if street > Street.REROLL else _PROSPECT).argsort()
    worse = np.empty_like(belief)
    worse[order] = belief[order].cumsum() - belief[order] / 2
    return inclined(worse - most_folds, DOUBT)


def _read_bets(beliefs: Beliefs, s: State, street: Street, first: int, last: int) -> None:
    """Goes round the table again. Whoever was passed over between two bets checked or called."""
    order = s.order
    for bets, bettor in enumerate((*s.bettors[first:last], None)):
        odds = 1 / (len(beliefs) + 1 + 2 * bets) if bets else 0
        for seat in order:
            if bettor is None and s.street is street and seat in s.queue:
                break
            staying, bold = habits(s, seat, street, first + bets, odds)
            likely = bold if seat == bettor else (1 - bold) * (staying + ODD)
            beliefs[seat] = normalised(beliefs[seat] * likely)
            if seat == bettor:
                break
        order = seats_after(bettor or 0, s.live)


@lru_cache(maxsize=64)
def believe(s: State) -> Beliefs:
    """For each seat still in the hand, the chance of each cup, as anyone watching would put it."""
    beliefs = {seat: cups.rolled(()) for seat in s.order}
    if len(beliefs) < 2 or s.street is Street.DEAL:
        return beliefs
    # The showdown does not recall in which round each bet was made, but it shows the dice.
    early = len(s.bettors) - s.bets * (s.street is Street.SECOND_BETS)
    _read_bets(beliefs, s, Street.FIRST_BETS, 0, early)
    for seat, count in s.rerolled:
        if seat in beliefs:
            dealt = normalised(beliefs[seat] * _COUNTS[count])
            beliefs[seat] = cups.after_reroll(dealt, _KEEPS[count])
    if s.street is Street.SECOND_BETS:
        _read_bets(beliefs, s, Street.SECOND_BETS, early, len(s.bettors))
    return beliefs | {seat: cups.rolled(dice) for seat, dice in s.shown if seat in beliefs}
