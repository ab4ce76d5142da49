"""Plays the trained strategies of Poker Dice, and values moves in chips against the same play."""

from collections.abc import Sequence
from math import prod
from typing import TypeAlias

import numpy as np

from dicepeer.bots import cups
from dicepeer.bots.chances import normalised
from dicepeer.bots.cups import CUP, LANDINGS
from dicepeer.bots.expert import Expert, Measure, Work
from dicepeer.bots.strategies import mixture
from dicepeer.bots.tables import Array, stored_tables
from dicepeer.bots.units import Unit
from dicepeer.games.poker_dice import any_table, heads_up
from dicepeer.games.poker_dice.advice import GAME, Advice
from dicepeer.games.poker_dice.hands import BEATS, PROMISE
from dicepeer.games.poker_dice.heads_up import NOT_YET
from dicepeer.games.poker_dice.rules import Move
from dicepeer.games.poker_dice.state import State, Street
from dicepeer.rules.cups import Cup
from dicepeer.rules.dice import Faces
from dicepeer.rules.due import Over, Sight
from dicepeer.rules.reroll import Reroll
from dicepeer.rules.seats import Seat

LAST_BETS = 1.2
"""The antes that a seat usually puts in after the reroll."""

Known: TypeAlias = Sight[State, Cup, Move]


def _advice(sight: Known) -> Advice:
    s, dice = sight.state, sight.secret.dice
    depth = heads_up.depth_of(s)
    return heads_up.advice(s, dice, depth) if depth else any_table.advice(s, dice)


def strategy(sight: Known) -> dict[Move, float]:
    advice = _advice(sight)
    return mixture(advice.moves, advice.weights)


def values(sight: Known, moves: Sequence[Move], _: Work) -> list[float]:
    s, advice = sight.state, _advice(sight)
    matched = max(s.pot.put[rival] + s.chips(rival) for rival in s.live - {s.seat})
    so_far = s.pot.scores[s.seat] - min(s.pot.put[s.seat], matched)
    takings = dict(zip(advice.moves, advice.takings, strict=True))
    listed = (Reroll(tuple(sorted(m.faces))) if isinstance(m, Reroll) else m for m in moves)
    return [so_far + takings[move] for move in listed]


def _likely_cups(s: State, seat: Seat) -> Array:
    """Gives what seats ended up with in training, after such a reroll and so many bets."""
    if shown := dict(s.shown).get(seat):
        return cups.rolled(shown)
    by_bets = stored_tables(GAME)["cups"][dict(s.rerolled).get(seat, NOT_YET)]
    return normalised(by_bets[min(s.bettors.count(seat), len(by_bets) - 1)].astype(float))


def _own_cups(s: State, seat: Seat, dice: Faces) -> Array:
    if seat in dict(s.rerolled):
        return cups.rolled(dice)
    keeps = cups.PICKS[CUP[dice]]
    return np.asarray(LANDINGS[keeps[PROMISE[0, keeps].argmax()]])


def _still_to_bet(s: State, seat: Seat) -> float:
    if s.street > Street.REROLL or not s.has_a_rival_with_chips(seat):
        return 0
    return min(LAST_BETS * s.ante, s.chips(seat))


def standings(sight: Known) -> list[float]:
    """Gives each seat's share of each pot, and of what is still to be put in."""
    s, me = sight.state, sight.seat
    if isinstance(sight.position, Over):
        return [*map(float, s.pot.scores)]
    finals = {seat: _likely_cups(s, seat) for seat in s.order}
    dealt = s.street is not Street.DEAL or me not in s.queue
    if me is not None and me in finals and dealt:
        finals[me] = _own_cups(s, me, sight.secret.dice)

    def shares(seats: Sequence[Seat]) -> Array:
        beaten = {seat: BEATS @ finals[seat] for seat in seats}
        best = [
            (finals[seat] * prod(beaten[other] for other in seats if other != seat)).sum()
            for seat in seats
        ]
        return normalised(np.array(best))

    expected = np.array(s.pot.scores, float) - s.pot.put
    for part in s.parts:
        expected[[*part.seats]] += part.amount * shares(part.seats)
    if len(s.live) > 1:
        to_come = min(_still_to_bet(s, seat) for seat in s.live)
        expected[[*s.order]] += to_come * (len(s.live) * shares(s.order) - 1)
    return [*expected]


EXPERT = Expert(Measure(Unit.COINS), values, standings, strategy=strategy)
