"""Reads the strategy that self-play found for any number of seats, with any chips."""

import numpy as np

from dicepeer.bots.cups import CUP, KEEPS
from dicepeer.bots.tables import Array, stored_tables
from dicepeer.games.poker_dice import situations
from dicepeer.games.poker_dice.advice import GAME, RAISE, STAY, Advice, actions
from dicepeer.games.poker_dice.hands import PROMISE
from dicepeer.games.poker_dice.situations import NO_THREAT, OFFERED_KEEPS
from dicepeer.games.poker_dice.state import State, Street
from dicepeer.rules.dice import Faces, selections, without
from dicepeer.rules.reroll import Reroll

PER_POT = 100
"""Values are stored as whole numbers, with so many to the pot as it would be after a call."""


def _depths(s: State) -> tuple[int, float]:
    """Gives the pot that the seat can win, and its `room`."""
    put = s.pot.put
    brought = {seat: put[seat] + s.chips(seat) for seat in s.live}
    most = min(brought.pop(s.seat), max(brought.values()))
    return sum(min(each, most) for each in put), max(0, most - max(put)) / s.ante


def _row(situation: int, pot: int) -> tuple[Array, Array]:
    tables = stored_tables(GAME)
    return tables["weights"][situation], tables["values"][situation] * (pot / PER_POT)


def _rivals_counts(s: State) -> list[int]:
    return [count for seat, count in s.rerolled if seat != s.seat and seat in s.live]


def _betting(s: State, cup: int) -> Advice:
    (pot, room), owes = _depths(s), s.owes(s.seat)
    facts = s.bets, room, pot / (owes or s.unit), cup, len(s.live) - 1, len(s.queue) - 1
    if s.street is Street.FIRST_BETS:
        situation = situations.first_round(*facts)
    else:
        counts, theirs = dict(s.rerolled), _rivals_counts(s)
        threat = counts[s.bettors[-1]] if s.bets else min(theirs)
        situation = situations.second_round(*facts, counts[s.seat], threat, theirs.count(0))
    weights, takings = _row(situation, pot + owes)
    if not room:  # the rules may allow a raise, but no rival could match any of it
        takings[RAISE] = takings[STAY]
    return actions(s, weights, takings)


def _rerolling(s: State, dice: Faces) -> Advice:
    """Gives the advice for a reroll.

    A keep that the strategy never makes is valued by how much less it promises.
    """
    (pot, room), rivals = _depths(s), len(s.live) - 1
    threat, field = min(_rivals_counts(s), default=NO_THREAT), situations.field(rivals)
    weights, takings = _row(situations.reroll(CUP[dice], rivals, threat, len(s.bettors), room), pot)
    offered, picks = OFFERED_KEEPS[field, CUP[dice]], selections(dice)
    keeps = [KEEPS[without(dice, picked)] for picked in picks]
    made = [option for option, weight in enumerate(weights) if weight]
    usual = weights.argmax()
    shares = np.minimum(1, PROMISE[field] / PROMISE[field, offered[usual]])
    worth, often = takings[usual] * shares, np.zeros(len(KEEPS))
    worth[offered[made]], often[offered[made]] = takings[made], weights[made]
    return Advice([*map(Reroll, picks)], often[keeps].tolist(), worth[keeps].tolist())


def advice(s: State, dice: Faces) -> Advice:
    return _betting(s, CUP[dice]) if s.betting else _rerolling(s, dice)
