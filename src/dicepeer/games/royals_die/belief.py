"""What the rerolls, calls and passes of a round say about the cup, if all follow the strategy."""

import numpy as np

from dicepeer.bots import cups
from dicepeer.bots.chances import normalised
from dicepeer.bots.cups import CUPS, KEEPS
from dicepeer.bots.strategies import ALWAYS
from dicepeer.bots.tables import Array
from dicepeer.games.royals_die.rules import Move, State
from dicepeer.games.royals_die.situations import (
    LANDING_CHANCE,
    LANDING_CUP,
    LANDING_DRAW,
    LANDING_KEEP,
    last_call,
)
from dicepeer.games.royals_die.strategy import strategy_of
from dicepeer.rules.cups import Cup
from dicepeer.rules.due import Sight

SLIP = 0.001
"""The chance of each move that the strategy never makes, since a person may make any."""


def landings(sight: Sight[State, Cup, Move], slip: float = SLIP) -> Array:
    """Gives the chance of each landing at the last call.

    A seat that held the cup before that starts from what it saw. One that has just taken the cup
    has no need of this.
    """
    s, received, passer = sight.state, cups.rolled(()), None
    strategy = strategy_of(len(s.living))
    for number, call in enumerate(s.calls, 1):
        floor, count, rung = last_call(s.calls[:number])
        chances = received * (strategy.counts[floor, :, count] / ALWAYS + slip)
        kept = np.bincount(strategy.keeps[floor, count], chances, len(KEEPS))
        called = strategy.calling(floor, rung)[LANDING_DRAW] + slip
        landed = kept[LANDING_KEEP] * LANDING_CHANCE * called
        if call.seat == sight.seat:
            received = cups.rolled(sight.secret.dice)
            known = (KEEPS[tuple(sorted(sight.secret.kept))] == LANDING_KEEP) + slip
            landed = known * received[LANDING_CUP]
        elif passer == sight.seat:
            received = cups_of(landed)
        else:
            passing = 1 + slip - strategy.suspicions[floor, LANDING_KEEP, rung] / ALWAYS
            received = cups_of(landed * passing)
        passer = call.seat
    return normalised(landed)


def cups_of(landed: Array) -> Array:
    """Gives the chance of each cup, from the weight of each landing."""
    return normalised(np.bincount(LANDING_CUP, landed, len(CUPS)).astype(float))
